/* The palette of a true-colour picture. */
#ifndef VIDEO_PICTURE_PALETTE_H
#define VIDEO_PICTURE_PALETTE_H

#include <stdbool.h>
#include <tiltcast/picture.h>

/* Fills in PALETTE_SIZE colours, of which the first stands for holes. They are the picture's own if
 * there is room for them all. Returns false if memory runs out. */
bool picture_choose_palette(const tc_picture *picture, uint32_t *palette);

#endif
