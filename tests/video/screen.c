#include "video/screen.h"

#include <stdlib.h>
#include <string.h>

#include "base/chunky_colour.h"
#include "base/renderer_options.h"
#include "support/testing.h"

enum { GUARD_PIXELS = 67, ROW_GAP = 3, GUARD = 0x5A5A5A5A };

struct screen *screen_create(tc_renderer_options options) {
    options.threads = options.threads ? options.threads : 1;
    options = renderer_options_with_defaults(options);
    struct screen *screen = calloc(1, sizeof *screen);
    assert_non_null(screen);
    screen->options = options;
    screen->video = video_create(&options);
    screen->pool = thread_pool_create(options.threads);
    screen->size = (size_t)(options.width + ROW_GAP) * options.height + 2 * (size_t)GUARD_PIXELS;
    screen->memory = calloc(screen->size, sizeof *screen->memory);
    assert_true(screen->video && screen->pool && screen->memory);
    for (uint32_t i = 0; i < PALETTE_SIZE; i++) {
        screen->palette[i] = 0xFF000000 | i * 0x010101;
    }
    screen->frame = (struct video_frame){
        .palette = screen->palette,
        .gradient = {.zenith = 0x0020FF, .horizon = 0xFFC080, .ground = 0x004000},
        .pixels = screen->memory + GUARD_PIXELS,
        .pitch = options.width + ROW_GAP,
    };
    return screen;
}

void screen_destroy(struct screen *screen) {
    video_destroy(screen->video);
    thread_pool_destroy(screen->pool);
    free(screen->memory);
    free(screen);
}

struct attitude screen_rolled(const struct screen *screen, double roll) {
    return (struct attitude){0, roll, screen->options.width / 2.0};
}

static void paint_wedge(const struct wedge *wedge, flat_painter *paint, void *data) {
    const struct chunky *flat = &wedge->flat;
    assert_int_equal(((uintptr_t)flat->pixels | flat->stride * sizeof *flat->pixels) % 64, 0);
    memset(flat->pixels, UNPAINTED, flat->height * flat->stride * sizeof *flat->pixels);
    for (int column = 0; column < flat->width || column % CHUNKY_BLOCK_COLUMNS != 0; column++) {
        assert_true(flat->first_row[column] >= 0 && flat->end_row[column] <= flat->height);
        assert_true(column < flat->width || flat->first_row[column] >= flat->end_row[column]);
        for (int row = flat->first_row[column]; row < flat->end_row[column]; row++) {
            flat->pixels[row * flat->stride + column] = paint(wedge->turns, column, row, data);
        }
    }
}

void screen_begin(struct screen *screen, struct attitude attitude, flat_painter *paint,
                  void *data) {
    screen->tilt = video_begin(screen->video, attitude);
    for (int turns = 0; turns < WEDGES; turns++) {
        assert_true(screen->tilt->wedges[turns].flat.height <= video_most_rows(screen->video));
        paint_wedge(&screen->tilt->wedges[turns], paint, data);
    }
}

void screen_present(struct screen *screen) {
    for (size_t i = 0; i < screen->size; i++) {
        screen->memory[i] = GUARD;
    }
    video_present(screen->video, screen->pool, &screen->frame);
    size_t opaque = 0;
    for (int y = 0; y < screen->options.height; y++) {
        for (int x = 0; x < screen->options.width; x++) {
            opaque += screen_pixel(screen, x, y) >> 24 == 0xFF;
        }
    }
    size_t guards = 0;
    for (size_t i = 0; i < screen->size; i++) {
        guards += screen->memory[i] == GUARD;
    }
    assert_int_equal(opaque, (size_t)screen->options.width * screen->options.height);
    assert_int_equal(guards, screen->size - opaque);
}

uint32_t screen_pixel(const struct screen *screen, int x, int y) {
    return screen->frame.pixels[(ptrdiff_t)y * screen->frame.pitch + x];
}

uint16_t paint_nothing(int turns, int column, int row, void *data) {
    (void)turns, (void)column, (void)row, (void)data;
    return GAP;
}

uint16_t paint_patches(int turns, int column, int row, void *data) {
    (void)turns, (void)data;
    unsigned noise = ((unsigned)column * 2654435761u ^ (unsigned)row * 40503u) * 2246822519u >> 16;
    int patch = (column / 150 + row / 90) % 3;
    bool hole = patch == 0 || (patch == 1 && noise % 2 == 0);
    return hole ? GAP : (uint16_t)noise;
}
