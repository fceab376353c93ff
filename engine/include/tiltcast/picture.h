/* Pictures as 32-bit pixels: reading PNG, JPEG, GIF (the first frame), TGA and BMP, and writing
 * files. Each function that fails adds the error "NAME: cause" to the report. */
#ifndef TILTCAST_PICTURE_H
#define TILTCAST_PICTURE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include <tiltcast/report.h>

#ifdef __cplusplus
extern "C" {
#endif

enum {
    TC_MAX_PICTURE_SIDE = 8192, /* of a picture in use; a larger one is scaled down to fit */
    TC_MAX_PICTURE_PIXELS = 4096 * 4096,
    TC_MAX_PHOTO_SIDE = 32768, /* of a picture that is decoded */
    TC_MAX_PHOTO_PIXELS = 128000000,
    TC_MAX_PICTURE_FILE = 160 << 20, /* bytes */
};

typedef struct tc_picture {
    int width, height;
    uint32_t *pixels; /* 0xAARRGGBB, not premultiplied, by rows from the top with no gaps */
} tc_picture;

/* The size that an encoded picture claims, turned as its Exif data say, and held to the limits
 * of a photo. It leaves `pixels` null. */
bool tc_picture_measure(const void *bytes, size_t size, const char *name, tc_picture *picture,
                        tc_report *report);

/* These check the limits before they allocate. On failure the picture is left empty. Decoding
 * gives the size that was measured; loading also scales it down to the limits of a picture in use.
 */
bool tc_picture_decode(const void *bytes, size_t size, const char *name, tc_picture *picture,
                       tc_report *report);
bool tc_picture_load(const char *path, tc_picture *picture, tc_report *report);

/* The largest size, with null `pixels`, that has the picture's shape, is no larger than it, and is
 * within `max_pixels` and TC_MAX_PICTURE_SIDE. */
tc_picture tc_picture_fit(const tc_picture *picture, int max_pixels);

/* Scales a decoded picture down, in linear light and with colours weighted by alpha. False, with
 * the picture unchanged, if a side would grow or be under 1, or when memory runs out. */
bool tc_picture_shrink(tc_picture *picture, int width, int height);

/* Frees the pixels of a picture that was decoded or loaded, and empties it. */
void tc_picture_free(tc_picture *picture);

/* The bytes of a PNG file, to free with free(); null only when memory runs out. It has an alpha
 * channel only if some pixel is not opaque. */
void *tc_picture_encode_png(const tc_picture *picture, size_t *size);

/* Replaces a file whole or not at all. */
bool tc_picture_save_png(const tc_picture *picture, const char *path, tc_report *report);

/* The same, as the PNG, JPEG, BMP, TGA or ILBM that the name's suffix asks for; with no suffix, a
 * PNG. It refuses any other suffix, and to replace a file that is not such a picture. */
bool tc_picture_save(const tc_picture *picture, const char *path, tc_report *report);
/* Makes those refusals before the picture is drawn. */
bool tc_picture_prepare_save(const char *path, tc_report *report);

#ifdef __cplusplus
}
#endif

#endif
