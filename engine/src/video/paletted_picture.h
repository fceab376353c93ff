/* A true-colour picture, turned into palette indices. */
#ifndef VIDEO_PALETTED_PICTURE_H
#define VIDEO_PALETTED_PICTURE_H

#include <tiltcast/picture.h>

#include "art/palette/palette.h"

/* Fills in PALETTE_SIZE colours, and an index for each pixel; holes get index 0. Colours stay exact
 * if there is room for them all. Returns false if memory runs out. */
bool picture_make_paletted(const tc_picture *picture, uint32_t *palette, uint8_t *indices);

#endif
