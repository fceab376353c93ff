/* The input is a model, and also its own MTL file if it names "m.obj" as that. */
#include <string.h>

#include <tiltcast/render.h>

#include "quick_palette.h"

enum { WIDTH = 32, HEIGHT = 18 };

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

static void draw(const tc_level *level) {
    uint32_t pixels[WIDTH * HEIGHT];
    tc_renderer *renderer = tc_renderer_create(
        &(tc_renderer_options){.width = WIDTH, .height = HEIGHT, .threads = 1}, NULL);
    tc_polygon_object object = {.position = {2, 0.5, 0.5}, .yaw = 30, .roll = 10, .shadow = true};
    tc_frame frame = {
        .level = level, .camera = tc_camera_at_start(level), .objects = &object, .object_count = 1};
    tc_render(renderer, &frame, pixels, WIDTH);
    tc_renderer_destroy(renderer);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    static const char map[] = "{\"models\": {\"m\": \"m.obj\"}, \"grid\": [\">...\"]}";
    tc_memory_file file = {"m.obj", data, size};
    tc_report report = {0};
    quick_palette_begin(data, size);
    tc_level *level = tc_level_parse(map, strlen(map), "nowhere/map.json",
                                     &(tc_load_options){.files = &file, .file_count = 1}, &report);
    if (level) {
        draw(level);
    }
    tc_level_destroy(level);
    tc_report_clear(&report);
    return 0;
}
