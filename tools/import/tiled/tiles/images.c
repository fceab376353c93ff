#include "import/tiled/tiles/images.h"

#include <stdlib.h>

#include "import/tiled/files/parts.h"

enum { MAX_IMAGE_PIXELS = 96 << 20, NO_KEY = -1, PLACEHOLDER_SIDE = 4 };

static const char placeholder_note[] = "a placeholder is shown until it is mended";

bool images_reserve(struct conversion *conversion, int64_t pixels) {
    bool was_within = conversion->pixel_count <= MAX_IMAGE_PIXELS;
    conversion->pixel_count += pixels;
    if (was_within && conversion->pixel_count > MAX_IMAGE_PIXELS) {
        tc_json_error(&conversion->map,
                      "its pictures and tiles come to more than %d pixels; use smaller ones",
                      MAX_IMAGE_PIXELS);
    }
    return conversion->pixel_count <= MAX_IMAGE_PIXELS;
}

/* Tiles are cut out by their pixels, so a picture is kept at its full size. It counts again as
 * tiles, and once more when they are stored. */
static bool can_keep(tc_picture *picture, const char *path, tc_report *report) {
    enum { MOST_PIXELS = MAX_IMAGE_PIXELS / 3 };
    if (picture->width * picture->height <= MOST_PIXELS) {
        return true;
    }
    tc_report_add(report, TC_ERROR, "%s: the picture is %dx%d; scale it down to %d megapixels",
                  path, picture->width, picture->height, MOST_PIXELS / 1000000);
    *picture = (tc_picture){0};
    return false;
}

static tc_picture load(struct conversion *conversion, const tc_json *place, const char *path) {
    size_t size = 0;
    char *bytes = parts_read(conversion, place, path, placeholder_note, &size);
    tc_picture picture = {0};
    tc_report report = {0};
    if (bytes && tc_picture_measure(bytes, size, path, &picture, &report) &&
        can_keep(&picture, path, &report) &&
        images_reserve(conversion, (int64_t)picture.width * picture.height) &&
        tc_picture_decode(bytes, size, path, &picture, &report)) {
        conversion_keep(conversion, picture.pixels);
    } else if (report.error_count) {
        tc_json_warn(place, "%s; %s", tc_report_first_error(&report), placeholder_note);
    }
    tc_report_clear(&report);
    free(bytes);
    return picture;
}

struct cutting images_open(struct conversion *conversion, struct image **images,
                           const tc_json *place, const char *path) {
    if (shgeti(*images, path) < 0) {
        tc_picture loaded = load(conversion, place, path);
        shput(*images, path, loaded);
    }
    tc_picture picture = shget(*images, path);
    return (struct cutting){picture.pixels, picture.width, picture.height,
                            picture.width,  NO_KEY,        0};
}

struct cutting cutting_part(struct cutting whole, int64_t x, int64_t y, int width, int height) {
    if (!whole.pixels || width < 1 || height < 1 || x + width > whole.width ||
        y + height > whole.height) {
        return (struct cutting){0};
    }
    return (struct cutting){
        whole.pixels + y * whole.pitch + x, width, height, whole.pitch, whole.key, whole.shade};
}

struct cutting cutting_placeholder(void) {
#define PINK 0xFFD040C0
#define GREY 0xFF303030
    static const uint32_t chequers[PLACEHOLDER_SIDE * PLACEHOLDER_SIDE] = {
        PINK, GREY, PINK, GREY, GREY, PINK, GREY, PINK,
        PINK, GREY, PINK, GREY, GREY, PINK, GREY, PINK};
    return (struct cutting){chequers,         PLACEHOLDER_SIDE, PLACEHOLDER_SIDE,
                            PLACEHOLDER_SIDE, NO_KEY,           0};
}

uint32_t pixel_tinted(uint32_t pixel, uint32_t tint) {
    enum { FULL = 255 };
    uint32_t tinted = 0;
    for (int shift = 0; shift <= ALPHA_SHIFT; shift += 8) {
        tinted |= ((pixel >> shift & FULL) * (tint >> shift & FULL) + FULL / 2) / FULL << shift;
    }
    return tinted;
}

uint32_t cutting_pixel(const struct cutting *cutting, int x, int y) {
    uint32_t pixel = cutting->pixels[y * cutting->pitch + x];
    if ((pixel & ~ALPHA_BITS) == cutting->key) {
        return 0;
    }
    return cutting->shade ? pixel_tinted(pixel, ~cutting->shade) : pixel;
}

bool cutting_stands_free(const struct cutting *cutting) {
    const double most_solid = 0.45; /* bars between two rails have a half */
    int64_t solid = 0;
    for (int x = 0; x < cutting->width; x++) {
        solid += cutting_pixel(cutting, x, 0) >> 31;
        solid += cutting_pixel(cutting, x, cutting->height - 1) >> 31;
    }
    for (int y = 0; y < cutting->height; y++) {
        solid += cutting_pixel(cutting, 0, y) >> 31;
        solid += cutting_pixel(cutting, cutting->width - 1, y) >> 31;
    }
    return (double)solid < most_solid * 2 * (cutting->width + cutting->height);
}

bool cutting_has_alpha_below(const struct cutting *cutting, uint32_t alpha) {
    for (int y = 0; y < cutting->height; y++) {
        for (int x = 0; x < cutting->width; x++) {
            if (cutting_pixel(cutting, x, y) >> ALPHA_SHIFT < alpha) {
                return true;
            }
        }
    }
    return false;
}
