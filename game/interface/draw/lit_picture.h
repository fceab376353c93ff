/* A copy of part of a picture under a coloured light, which is made again only when it changes. */
#ifndef INTERFACE_DRAW_LIT_PICTURE_H
#define INTERFACE_DRAW_LIT_PICTURE_H

#include <tiltcast/picture.h>

typedef struct lit_picture lit_picture;

/* Null when memory runs out. Free it with free(). */
lit_picture *lit_picture_create(int most_pixels);

/* `width` columns of a sheet from `left`, with no gaps between the rows. The light is red, green
 * and blue, where 1 changes nothing. */
const uint32_t *lit_picture_of(lit_picture *lit, const tc_picture *sheet, int left, int width,
                               const float light[3]);

#endif
