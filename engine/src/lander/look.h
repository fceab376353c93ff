/* A tile's look: all that its colour depends on, apart from its row. */
#ifndef LANDER_LOOK_H
#define LANDER_LOOK_H

#include <stdint.h>

enum { LOOK_COUNT = 96 }; /* every look is below this */

/* From the altitudes of the tile's near left and near right corners. */
uint8_t look_of_tile(int32_t previous, int32_t altitude);

/* The VIDC colour byte of a look in a row from 1 (far) to 10 (near). */
uint8_t look_colour(uint8_t look, int row);

#endif
