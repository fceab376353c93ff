/* The landscape of David Braben's Lander, bit for bit.
 *
 * Lengths are Lander's own 8.24 words, which wrap: the world repeats every 256 tiles. x points
 * right, z away and y down, so a smaller altitude is higher ground. */
#ifndef TILTCAST_LANDER_H
#define TILTCAST_LANDER_H

#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

enum {
    TC_LANDER_TILE = 0x01000000,
    TC_LANDER_SEA_LEVEL = 0x05500000,
    TC_LANDER_PAD_ALTITUDE = 0x03500000,
    TC_LANDER_PAD_SIZE = 8 * TC_LANDER_TILE,     /* the launchpad covers 0 <= x, z < this */
    TC_LANDER_LANDSCAPE_Z = 20 * TC_LANDER_TILE, /* from the eye to what Lander calls the camera */
    TC_LANDER_NEAREST_ROW = 10,                  /* rows of tiles count from 1, the farthest */
};

/* GetLandscapeAltitude. */
int32_t tc_lander_altitude(int32_t x, int32_t z);

/* GetLandscapeBelowVertex: the view-space y of the ground under a vertex in view space. */
int32_t tc_lander_below_vertex(const int32_t vertex[3], const int32_t camera[3]);

/* A tile's VIDC colour byte, from the altitudes of its near left and near right corners. */
uint8_t tc_lander_tile_colour(int32_t previous, int32_t altitude, int row);

/* A VIDC colour byte as 0xRRGGBB. */
uint32_t tc_lander_colour_to_rgb(uint8_t colour);

#ifdef __cplusplus
}
#endif

#endif
