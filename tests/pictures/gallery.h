/* Art for the tests of palettes and textures. Each build lasts until the next. */
#ifndef PICTURES_GALLERY_H
#define PICTURES_GALLERY_H

#include "art/level_art.h"

enum { GALLERY_HORIZON = 0xC0D0E0 };

/* Fills in the name and, if there is none, the atmosphere. */
struct level_art gallery_build(struct art_source source);

/* The greatest difference in any channel. */
int colour_gap(uint32_t a, uint32_t b);

#endif
