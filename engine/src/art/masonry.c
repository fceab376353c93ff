#include "art/masonry.h"

#include <string.h>

#include "base/hash.h"

struct masonry {
    const char *name;
    uint32_t colour;
    int width, height; /* of a block, in pixels */
    int stagger;       /* how far every other course is shifted */
};

static const struct masonry styles[] = {
    {"builtin:1", 0xA4553C, 16, 8, 8},      {"builtin:2", 0x8A8F98, 32, 16, 16},
    {"builtin:3", 0x4668A8, 16, 16, 0},     {"builtin:4", 0x5C8A4C, 32, 8, 16},
    {"builtin:5", 0xC2A46A, 32, 16, 8},     {"builtin:6", 0x7A5230, 8, 64, 0},
    {"builtin:7", 0x7C5A94, 16, 32, 8},     {"builtin:8", 0x4A9294, 64, 16, 32},
    {"builtin:floor", 0x6A665E, 32, 32, 0},
};

/* Brightness, in hundredths of the style's colour. */
enum { JOINT = 45, LIT_EDGE = 18, SHADED_EDGE = -22, FACE = 88, BLOCK_RANGE = 20, GRAIN = 9 };

const struct masonry *masonry_find(const char *name) {
    for (size_t i = 0; i < sizeof styles / sizeof *styles; i++) {
        if (strcmp(name, styles[i].name) == 0) {
            return &styles[i];
        }
    }
    return NULL;
}

const char *masonry_wall_name(int wall) {
    return styles[wall].name;
}

static int noise(int x, int y, int range) {
    return (int)(hash_word(hash_word(0, (uint64_t)x), (uint64_t)y) % (uint64_t)range);
}

static int brightness_at(const struct masonry *style, int x, int y) {
    int course = y / style->height;
    int along = (x + course % 2 * style->stagger) % MASONRY_SIDE;
    int u = along % style->width;
    int v = y % style->height;
    if (u == 0 || v == 0) {
        return JOINT;
    }
    int face = FACE + noise(along / style->width, course, BLOCK_RANGE) + noise(x, y, GRAIN);
    if (u == 1 || v == 1) {
        return face + LIT_EDGE;
    }
    return u == style->width - 1 || v == style->height - 1 ? face + SHADED_EDGE : face;
}

static uint32_t shade(uint32_t colour, int brightness) {
    uint32_t pixel = 0xFF000000;
    for (int shift = 0; shift < 24; shift += 8) {
        uint32_t channel = (colour >> shift & 0xFF) * (uint32_t)brightness / 100;
        pixel |= (channel > 0xFF ? 0xFF : channel) << shift;
    }
    return pixel;
}

void masonry_paint(const struct masonry *style, uint32_t *pixels) {
    for (int y = 0; y < MASONRY_SIDE; y++) {
        for (int x = 0; x < MASONRY_SIDE; x++) {
            *pixels++ = shade(style->colour, brightness_at(style, x, y));
        }
    }
}
