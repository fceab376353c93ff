#include "video/screen.h"

#include <stdlib.h>
#include <string.h>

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

void screen_begin(struct screen *screen, double roll, flat_painter *paint, void *data) {
    const struct chunky *flat = video_begin(screen->video, roll);
    int most_columns = 0;
    int most_rows = 0;
    video_largest_picture(screen->video, &most_columns, &most_rows);
    assert_true(flat->width <= most_columns && flat->height <= most_rows);
    assert_int_equal(((uintptr_t)flat->pixels | flat->stride) % 64, 0);
    for (int column = 0; column < flat->width || column % CHUNKY_BLOCK_COLUMNS != 0; column++) {
        uint8_t *pixels = flat->pixels + column * flat->stride;
        memset(pixels, UNPAINTED_INDEX, flat->stride);
        assert_true(flat->first_row[column] >= 0 && flat->end_row[column] <= flat->height);
        assert_true(column < flat->width || flat->first_row[column] >= flat->end_row[column]);
        for (int row = flat->first_row[column]; row < flat->end_row[column]; row++) {
            pixels[row] = paint(flat, column, row, data);
        }
    }
    screen->flat = flat;
    screen->frame.gradient.horizon_row = flat->centre_y;
    screen->frame.gradient.focal_y = 0.5f * (float)screen->options.width * flat->scale_y;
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

uint8_t paint_nothing(const struct chunky *flat, int column, int row, void *data) {
    (void)flat, (void)column, (void)row, (void)data;
    return 0;
}

uint8_t paint_patches(const struct chunky *flat, int column, int row, void *data) {
    (void)flat, (void)data;
    unsigned noise = ((unsigned)column * 2654435761u ^ (unsigned)row * 40503u) * 2246822519u >> 16;
    int patch = (column / 150 + row / 90) % 3;
    bool hole = patch == 0 || (patch == 1 && noise % 2 == 0);
    return hole ? 0 : (uint8_t)(1 + noise % (UNPAINTED_INDEX - 1));
}
