/* Loads a map, draws it into our own pixels, and saves them: draw MAP.json PICTURE.png */
#include <stdio.h>

#include <tiltcast/picture.h>
#include <tiltcast/render.h>

enum { WIDTH = 640, HEIGHT = 360 };

static uint32_t pixels[WIDTH * HEIGHT];

int main(int argc, char **argv) {
    if (argc != 3) {
        fputs("Usage: draw MAP.json PICTURE.png\n", stderr);
        return 2;
    }
    tc_report report = {0};
    tc_level *level = tc_level_load(argv[1], NULL, &report);
    tc_renderer_options options = {.width = WIDTH, .height = HEIGHT};
    tc_renderer *renderer = tc_renderer_create(&options, &report);

    if (level && renderer) {
        tc_frame frame = {.level = level, .camera = tc_camera_at_start(level)};
        frame.camera.roll = 10;
        tc_render(renderer, &frame, pixels, WIDTH);
        tc_picture_save_png(&(tc_picture){WIDTH, HEIGHT, pixels}, argv[2], &report);
    }

    for (int i = 0; i < report.problem_count; i++) {
        fprintf(stderr, "%s\n", report.problems[i].text);
    }
    int status = report.error_count > 0;
    tc_report_clear(&report);
    tc_renderer_destroy(renderer);
    tc_level_destroy(level);
    return status;
}
