/* Draws a rolled view with one list in its flat picture and another over it:
 * flat MAP.json GAME.json PICTURE.png */
#include <stdio.h>
#include <stdlib.h>

#include <tiltcast/object_processor.h>
#include <tiltcast/picture.h>
#include <tiltcast/render.h>

enum { WIDTH = 640, HEIGHT = 360, ARROWS = 12, SIDE = 8, ZOOM = 5, SPACING = 48, MARGIN = 36 };

static const uint8_t arrow[SIDE] = {0x18, 0x3C, 0x7E, 0xFF, 0x18, 0x18, 0x18, 0x18};
static uint32_t pixels[WIDTH * HEIGHT];

static tc_object_list row_of_arrows(tc_object objects[ARROWS], int y, const uint32_t palette[2]) {
    for (int i = 0; i < ARROWS; i++) {
        objects[i] = (tc_object){.type = TC_OBJECT_SCALED_BITMAP,
                                 .bitmap = {.pixels = arrow,
                                            .stride = 1,
                                            .x = MARGIN + i * SPACING,
                                            .y = y,
                                            .width = SIDE,
                                            .height = SIDE,
                                            .depth = 1,
                                            .flags = TC_BITMAP_TRANS,
                                            .scale_x = ZOOM * TC_SCALE_ONE,
                                            .scale_y = ZOOM * TC_SCALE_ONE}};
    }
    return (tc_object_list){objects, ARROWS, .palette = palette};
}

static void draw(tc_renderer *renderer, const tc_level *level) {
    static const uint32_t yellow[2] = {0, 0xFFD040};
    static const uint32_t white[2] = {0, 0xFFFFFF};
    tc_object objects[2][ARROWS];
    tc_object_list flat = row_of_arrows(objects[0], HEIGHT / 3, yellow);
    tc_object_list overlay = row_of_arrows(objects[1], HEIGHT - SPACING, white);
    tc_frame frame = {
        .level = level, .camera = tc_camera_at_start(level), .flat = &flat, .overlay = &overlay};
    frame.camera.roll = 20;
    tc_render(renderer, &frame, pixels, WIDTH);
}

int main(int argc, char **argv) {
    if (argc != 4) {
        (void)fputs("Usage: flat MAP.json GAME.json PICTURE.png\n", stderr);
        return 2;
    }
    tc_report report = {0};
    tc_level *level = tc_level_load(argv[1], &(tc_load_options){.art_path = argv[2]}, &report);
    tc_renderer *renderer =
        tc_renderer_create(&(tc_renderer_options){.width = WIDTH, .height = HEIGHT}, &report);
    if (level && renderer) {
        draw(renderer, level);
        tc_picture_save_png(&(tc_picture){WIDTH, HEIGHT, pixels}, argv[3], &report);
    }
    bool failed = report.error_count > 0;
    if (failed) {
        (void)fprintf(stderr, "%s\n", tc_report_first_error(&report));
    }
    tc_report_clear(&report);
    tc_renderer_destroy(renderer);
    tc_level_destroy(level);
    return failed ? EXIT_FAILURE : EXIT_SUCCESS;
}
