#include "interface/draw/lit_picture.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { CHANNELS = 3, FULL_LIGHT = 64, CHANNEL_MAX = 255 };

struct lit_picture {
    const uint32_t *source;
    uint32_t light[CHANNELS];
    uint32_t pixels[];
};

lit_picture *lit_picture_create(int most_pixels) {
    return calloc(1, sizeof(lit_picture) + (size_t)most_pixels * sizeof(uint32_t));
}

static uint32_t lit_pixel(uint32_t pixel, const uint32_t light[CHANNELS]) {
    uint32_t lit = pixel >> 24;
    for (int c = 0; c < CHANNELS; c++) {
        uint32_t channel = (pixel >> (16 - 8 * c) & CHANNEL_MAX) * light[c] / FULL_LIGHT;
        lit = lit << 8 | (channel < CHANNEL_MAX ? channel : CHANNEL_MAX);
    }
    return lit;
}

const uint32_t *lit_picture_of(lit_picture *lit, const tc_picture *sheet, int left, int width,
                               const float light[3]) {
    uint32_t steps[CHANNELS];
    for (int c = 0; c < CHANNELS; c++) {
        steps[c] = (uint32_t)lroundf(light[c] * FULL_LIGHT);
    }
    if (lit->source == sheet->pixels + left && memcmp(steps, lit->light, sizeof steps) == 0) {
        return lit->pixels;
    }
    lit->source = sheet->pixels + left;
    memcpy(lit->light, steps, sizeof steps);
    for (int y = 0; y < sheet->height; y++) {
        for (int x = 0; x < width; x++) {
            lit->pixels[y * width + x] = lit_pixel(lit->source[y * sheet->width + x], steps);
        }
    }
    return lit->pixels;
}
