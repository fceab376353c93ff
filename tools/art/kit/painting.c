#include "kit/painting.h"

#include <stdlib.h>

#include "kit/noise.h"
#include "kit/output.h"

void painting_save(const char *folder, const char *name, int width, int height, painter *paint) {
    uint32_t *pixels = allocate(width * height, sizeof *pixels);
    for (int y = 0; y < height; y++) {
        for (int x = 0; x < width; x++) {
            vec4s colour =
                paint(((float)x + 0.5F) / (float)width, ((float)y + 0.5F) / (float)height);
            uint32_t pixel = 0;
            for (int byte = 0; byte < 4; byte++) {
                float channel = glm_clamp_zo(colour.raw[(byte + 3) % 4]);
                pixel = pixel << 8 | (uint32_t)lroundf(UINT8_MAX * channel);
            }
            pixels[y * width + x] = pixel >> 24 ? pixel : 0;
        }
    }
    output_picture(output_path(folder, name, "png").text, pixels, width, height);
    free(pixels);
}

float painting_billows(float u, float v, int seed) {
    return 0.62F * noise_clouds(u, v, 6, 6, seed) + 0.26F * noise_clouds(u, v, 19, 19, seed + 1) +
           0.12F * noise_clouds(u, v, 61, 61, seed + 2);
}
