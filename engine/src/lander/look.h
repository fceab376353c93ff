/* A tile's look: all that its colour depends on, apart from its row. */
#ifndef LANDER_LOOK_H
#define LANDER_LOOK_H

#include <stdint.h>

/* A look is its kind of ground times LOOK_SLOPES, plus the quarter tiles that it rises by. */
enum { LOOK_SLOPES = 16, LOOK_COUNT = 6 * LOOK_SLOPES };

/* From the altitudes of the tile's near left and near right corners. */
uint8_t look_of_tile(int32_t previous, int32_t altitude);

/* The VIDC colour byte of a look in a row from 1 (far) to 10 (near). */
uint8_t look_colour(uint8_t look, int row);

#endif
