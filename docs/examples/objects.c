/* Paints one object list, with each kind of object in it, into the PNG file that is named. */
#include <stdio.h>
#include <stdlib.h>

#include <tiltcast/object_processor.h>
#include <tiltcast/picture.h>

enum { WIDTH = 720, HEIGHT = 200, TOP = 52, FLAG_SIDE = 8, ZOOM = 12 };

/* A flag, at two bits a pixel. */
static const uint8_t flag[FLAG_SIDE][2] = {{0x6A, 0x00}, {0x6A, 0xA0}, {0x6F, 0xAA}, {0x6A, 0xA0},
                                           {0x6A, 0x00}, {0x40, 0x00}, {0x40, 0x00}, {0x54, 0x00}};

/* Three sets of four colours. The last holds offsets for RMW. */
static const uint32_t palette[] = {0x101018, 0xE8E0D0, 0xD83828, 0xFFD040, 0x101018, 0xE8E0D0,
                                   0x30B060, 0xFFFFFF, 0x000000, 0xD0D0D0, 0x404040, 0x7F7F7F};

static tc_object flag_at(int x, unsigned flags, uint8_t palette_offset) {
    return (tc_object){
        .type = TC_OBJECT_SCALED_BITMAP,
        .bitmap = {.pixels = flag,
                   .stride = sizeof flag[0],
                   .x = x,
                   .y = TOP,
                   .width = FLAG_SIDE,
                   .height = FLAG_SIDE,
                   .depth = 2,
                   .flags = flags,
                   .palette_offset = palette_offset,
                   .scale_x = ZOOM * TC_SCALE_ONE,
                   .scale_y = ZOOM * TC_SCALE_ONE},
    };
}

static void paint_background(tc_scanline *scanline, void *data) {
    (void)data;
    uint32_t line = (uint32_t)scanline->line;
    for (int x = scanline->left; x < scanline->right; x++) {
        scanline->pixels[x] = 0xFF203060 + line / 2 * 0x010101;
    }
}

static void lean(tc_scanline *scanline, void *data) {
    (void)data;
    scanline->next->bitmap.x += (HEIGHT / 2 - scanline->line) / 3;
}

int main(int argc, char **argv) {
    const tc_object objects[] = {
        {.type = TC_OBJECT_INTERRUPT, .interrupt = {paint_background, NULL}},
        flag_at(16, 0, 0),
        flag_at(132, TC_BITMAP_TRANS, 4),
        flag_at(340, TC_BITMAP_TRANS | TC_BITMAP_REFLECT, 0),
        flag_at(368, TC_BITMAP_RMW, 8),
        {.type = TC_OBJECT_INTERRUPT, .interrupt = {lean, NULL}},
        flag_at(490, TC_BITMAP_TRANS, 0),
        {.type = TC_OBJECT_BRANCH, .link = 2, .branch = {TC_BRANCH_BELOW_LINE, TOP + 29}},
        flag_at(608, TC_BITMAP_TRANS, 0),
        {.type = TC_OBJECT_STOP},
        flag_at(608, TC_BITMAP_TRANS, 4),
    };
    tc_object_list list = {objects, sizeof objects / sizeof *objects, .palette = palette};
    static uint32_t pixels[WIDTH * HEIGHT];
    tc_object_list_draw(&list, pixels, WIDTH, HEIGHT, WIDTH);

    tc_report report = {0};
    bool saved = tc_picture_save_png(&(tc_picture){WIDTH, HEIGHT, pixels},
                                     argc > 1 ? argv[1] : "objects.png", &report);
    if (!saved) {
        (void)fprintf(stderr, "%s\n", tc_report_first_error(&report));
    }
    tc_report_clear(&report);
    return saved ? EXIT_SUCCESS : EXIT_FAILURE;
}
