#include "kit/image.h"

#include <stdlib.h>

#include "kit/noise.h"
#include "kit/output.h"

enum { CHANNEL_STEPS = 85 }; /* finer steps would be lost in a level's 256 colours anyway */

vec3s rgb(uint32_t hex) {
    vec3s bytes = {{(float)(hex >> 16 & 255), (float)(hex >> 8 & 255), (float)(hex & 255)}};
    return glms_vec3_divs(bytes, 255);
}

struct image image_create(int width, int height) {
    return (struct image){width, height, allocate(width * height, sizeof(struct pixel))};
}

struct pixel *image_at(struct image image, int x, int y) {
    return &image.pixels[wrap(y, image.height) * image.width + wrap(x, image.width)];
}

static bool contains(struct image image, int x, int y) {
    return x >= 0 && y >= 0 && x < image.width && y < image.height;
}

void image_plot(struct image image, int x, int y, vec3s colour) {
    if (contains(image, x, y)) {
        *image_at(image, x, y) = (struct pixel){colour, true};
    }
}

void image_paste(struct image image, struct image part, int left, int top) {
    for (int i = 0; i < part.width * part.height; i++) {
        if (part.pixels[i].solid) {
            image_plot(image, left + i % part.width, top + i / part.width, part.pixels[i].colour);
        }
    }
    free(part.pixels);
}

static bool is_solid(struct image image, int x, int y) {
    return contains(image, x, y) && image_at(image, x, y)->solid;
}

void image_outline(struct image image, uint32_t colour) {
    struct image line = image_create(image.width, image.height);
    for (int y = 0; y < image.height; y++) {
        for (int x = 0; x < image.width; x++) {
            bool touches = is_solid(image, x - 1, y) || is_solid(image, x + 1, y) ||
                           is_solid(image, x, y - 1) || is_solid(image, x, y + 1);
            if (touches && !is_solid(image, x, y)) {
                image_plot(line, x, y, rgb(colour));
            }
        }
    }
    image_paste(image, line, 0, 0);
}

static uint32_t pack(struct pixel pixel) {
    uint32_t packed = 255;
    for (int channel = 0; channel < 3; channel++) {
        long step = lroundf(glm_clamp_zo(pixel.colour.raw[channel]) * CHANNEL_STEPS);
        packed = packed << 8 | (uint32_t)step * (255 / CHANNEL_STEPS);
    }
    return pixel.solid ? packed : 0;
}

void image_save(struct image image, const char *folder, const char *name) {
    uint32_t *packed = allocate(image.width * image.height, sizeof *packed);
    for (int i = 0; i < image.width * image.height; i++) {
        packed[i] = pack(image.pixels[i]);
    }
    output_picture(output_path(folder, name, "png").text, packed, image.width, image.height);
    free(packed);
    free(image.pixels);
}
