/* The built-in materials, which let a bare grid be a level. */
#ifndef ART_MASONRY_H
#define ART_MASONRY_H

#include <stdint.h>

enum { MASONRY_SIDE = 64, MASONRY_WALLS = 8 };

struct masonry;

/* The style called "builtin:1" to "builtin:8" or "builtin:floor", or null. */
const struct masonry *masonry_find(const char *name);

/* The name of a wall's style, from 0 up to MASONRY_WALLS. */
const char *masonry_wall_name(int wall);

/* Paints MASONRY_SIDE rows of MASONRY_SIDE pixels, which repeat without a seam. */
void masonry_paint(const struct masonry *style, uint32_t *pixels);

#endif
