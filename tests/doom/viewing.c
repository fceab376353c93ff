#include "doom/viewing.h"

#include <stdlib.h>
#include <string.h>

#include "bench/canvas.h"
#include "support/testing.h"

tc_vec3 at(double x, double y, double z) {
    return (tc_vec3){x / 64, -y / 64, z * 1.2 / 64};
}

void view_draw(const tc_level *level, tc_camera camera, double seconds,
               uint32_t pixels[VIEW_SIDE * VIEW_SIDE]) {
    struct canvas canvas;
    assert_true(canvas_open(&canvas,
                            &(tc_renderer_options){.width = VIEW_SIDE, .height = VIEW_SIDE}, NULL));
    canvas_draw(
        &canvas,
        &(tc_frame){.level = level, .camera = camera, .time = seconds, .mode = TC_VIEW_UNLIT});
    memcpy(pixels, canvas.picture.pixels, sizeof *pixels * VIEW_SIDE * VIEW_SIDE);
    canvas_close(&canvas);
}

uint32_t colour_seen(const tc_level *level, double y, double z) {
    uint32_t pixels[VIEW_SIDE * VIEW_SIDE];
    view_draw(level, (tc_camera){.position = at(128, y, z), .fov = 10}, 0, pixels);
    return pixels[VIEW_SIDE * VIEW_SIDE / 2] & 0xFFFFFF;
}

void hide_freedoom(void) {
    unsetenv("DOOMWADDIR");
    unsetenv("DOOMWADPATH");
    setenv("XDG_DATA_DIRS", "/nowhere", true);
}
