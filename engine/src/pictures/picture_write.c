#include <tiltcast/picture.h>

#include <stdlib.h>

#include <tiltcast/files.h>

#include "base/colour.h"

#define STB_IMAGE_WRITE_IMPLEMENTATION
#define STB_IMAGE_WRITE_STATIC
#define STBI_WRITE_NO_STDIO
#pragma GCC diagnostic ignored "-Wunused-function"
#include <stb_image_write.h>

static bool all_opaque(const uint32_t *pixels, size_t count) {
    uint32_t common = OPAQUE_ALPHA;
    for (size_t i = 0; i < count; i++) {
        common &= pixels[i];
    }
    return common == OPAQUE_ALPHA;
}

void *tc_picture_encode_png(const tc_picture *picture, size_t *size) {
    static const int shifts[] = {16, 8, 0, ALPHA_SHIFT};
    size_t count = (size_t)picture->width * (size_t)picture->height;
    int channels = all_opaque(picture->pixels, count) ? CHANNELS : CHANNELS + 1;
    uint8_t *samples = calloc(count, (size_t)channels);
    if (!samples) {
        return NULL;
    }
    for (size_t i = 0; i < count; i++) {
        for (int c = 0; c < channels; c++) {
            samples[i * channels + c] = (uint8_t)(picture->pixels[i] >> shifts[c]);
        }
    }
    int length = 0;
    void *png =
        stbi_write_png_to_mem(samples, 0, picture->width, picture->height, channels, &length);
    free(samples);
    *size = (size_t)length;
    return png;
}

bool tc_picture_save_png(const tc_picture *picture, const char *path, tc_report *report) {
    size_t size = 0;
    void *png = tc_picture_encode_png(picture, &size);
    if (!png) {
        tc_report_add(report, TC_ERROR, "%s: not enough memory to encode the picture", path);
        return false;
    }
    bool saved = tc_file_write(path, png, size, report);
    free(png);
    return saved;
}
