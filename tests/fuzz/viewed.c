#include "viewed.h"

#include <tiltcast/render.h>
#include <tiltcast/world.h>

enum { WIDTH = 48, HEIGHT = 32, TICKS = 8, GRAVITY = 10 };

void viewed_briefly(tc_level *level) {
    if (!level) {
        return;
    }
    const tc_level_info *info = tc_level_describe(level);
    tc_body body = {.size = info->body, .position = info->start, .velocity = {3, 2, 0}};
    for (int tick = 0; tick < TICKS; tick++) {
        tc_body_advance(level, &body, GRAVITY, 0.05);
    }
    tc_renderer *renderer = tc_renderer_create(
        &(tc_renderer_options){.width = WIDTH, .height = HEIGHT, .threads = 1}, NULL);
    uint32_t pixels[WIDTH * HEIGHT];
    tc_render(renderer, &(tc_frame){.level = level, .camera = tc_camera_at_start(level)}, pixels,
              WIDTH);
    tc_renderer_destroy(renderer);
    tc_level_destroy(level);
}
