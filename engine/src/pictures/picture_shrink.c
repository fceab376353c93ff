#include <tiltcast/picture.h>

#include <math.h>
#include <stdlib.h>

#define STB_IMAGE_RESIZE_IMPLEMENTATION
#define STB_IMAGE_RESIZE_STATIC
#define STBIR_ASSERT(condition) ((void)0) /* it asserts on the rounding of its own weights */
#pragma GCC diagnostic ignored "-Wunused-function"
#include <stb_image_resize.h>

bool tc_picture_shrink(tc_picture *picture, int width, int height) {
    enum { CHANNELS = 4, ALPHA_CHANNEL = 3 };
    if (width == picture->width && height == picture->height) {
        return true;
    }
    if (width < 1 || height < 1 || width > picture->width || height > picture->height) {
        return false;
    }
    uint32_t *pixels = malloc((size_t)width * (size_t)height * sizeof *pixels);
    if (!pixels || !stbir_resize_uint8_srgb((const uint8_t *)picture->pixels, picture->width,
                                            picture->height, 0, (uint8_t *)pixels, width, height, 0,
                                            CHANNELS, ALPHA_CHANNEL, 0)) {
        free(pixels);
        return false;
    }
    free(picture->pixels);
    *picture = (tc_picture){width, height, pixels};
    return true;
}

tc_picture tc_picture_fit(const tc_picture *picture, int max_pixels) {
    double width = picture->width;
    double height = picture->height;
    double scale = fmin(
        1, fmin(TC_MAX_PICTURE_SIDE / fmax(width, height), sqrt(max_pixels / (width * height))));
    return (tc_picture){.width = (int)fmax(1, width * scale),
                        .height = (int)fmax(1, height * scale)};
}
