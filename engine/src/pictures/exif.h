/* Which way up a camera was held. */
#ifndef PICTURES_EXIF_H
#define PICTURES_EXIF_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* What to do to the stored pixels to show them: the mirrors first, then the swap of x and y. */
struct orientation {
    bool mirrors_x, mirrors_y, swaps_axes;
};

/* From the Exif data of a JPEG or PNG file. With none, or none that can be read, nothing is set. */
struct orientation exif_orientation(const uint8_t *bytes, size_t size);

#endif
