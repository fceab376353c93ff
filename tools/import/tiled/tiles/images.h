/* The pictures that tiles are cut from. Each is read once, when it is first needed. */
#ifndef TILED_IMAGES_H
#define TILED_IMAGES_H

#include "import/tiled/conversion.h"

#define ALPHA_BITS 0xFF000000U
#define NO_TINT 0xFFFFFFFFU

enum { ALPHA_SHIFT = 24 };

/* A rectangle of a picture. */
struct cutting {
    const uint32_t *pixels; /* 0xAARRGGBB */
    int width, height, pitch;
    int64_t key;    /* 0xRRGGBB of the colour that is transparent, or -1 */
    uint32_t shade; /* 0xRRGGBB that a tint takes away from white */
};

/* A table by path. Start from null. */
struct image {
    char *key;
    tc_picture value;
};

/* The whole picture. Its pixels are null, after a warning, if it cannot be read. */
struct cutting images_open(struct conversion *conversion, struct image **images,
                           const tc_json *place, const char *path);

/* A part of a cutting. Its pixels are null unless it lies inside. */
struct cutting cutting_part(struct cutting whole, int64_t x, int64_t y, int width, int height);

/* What stands in for a picture that is missing. */
struct cutting cutting_placeholder(void);

uint32_t cutting_pixel(const struct cutting *cutting, int x, int y);
/* Whether any pixel is less opaque than this, of 255. */
bool cutting_has_alpha_below(const struct cutting *cutting, uint32_t alpha);

/* Whether its edges are mostly clear, as a torch's are and a window's are not. */
bool cutting_stands_free(const struct cutting *cutting);

/* Multiplies each of the four channels. */
uint32_t pixel_tinted(uint32_t pixel, uint32_t tint);

/* Counts pixels towards the limit for the map. False after adding an error. */
bool images_reserve(struct conversion *conversion, int64_t pixels);

#endif
