/* Seeded maps for the studio, within about 12 units of the origin. */
#ifndef REFERENCE_RANDOM_MAP_H
#define REFERENCE_RANDOM_MAP_H

#include <tiltcast/level.h>

#include "support/random.h"

enum { RANDOM_MAP_SIDE = 12 };

enum ingredient {
    WITH_GRID = 1 << 0,
    WITH_SECTORS = 1 << 1,
    WITH_WALLS = 1 << 2,
    WITH_LANDSCAPE = 1 << 3,
    WITH_PAINTED = 1 << 4,
    WITH_VEILS = 1 << 5,  /* cut-outs and glass among the walls and edges */
    WITH_EDGES = 1 << 6,  /* sectors' edges have materials of their own */
    WITH_MOVERS = 1 << 7, /* in the grid, caught on their way */
    WITH_REGION_LIGHT = 1 << 8,
    WITH_THINGS = 1 << 9, /* in the frame, not the map */
    WITH_LIGHT = 1 << 10, /* the same */
    WITH_SLOPES = 1 << 11,
    WITH_SLABS = 1 << 12,     /* they cut through all else, unless regions have lights */
    WITH_STOREYS = 1 << 13,   /* in place of one grid */
    WITH_HEIGHTMAP = 1 << 14, /* of the landscape; at times an island, or with a picture */
    WITH_WATER = 1 << 15,
    /* Lamps, a sun, a sky picture and textured models; and in the frame, lights, marks and soft
     * particles. The tracer has none of these. */
    WITH_EFFECTS = 1 << 16,
};

enum {
    ALL_SOURCES = WITH_GRID | WITH_SECTORS | WITH_WALLS | WITH_LANDSCAPE | WITH_PAINTED,
    ALL_SHAPES = WITH_SLOPES | WITH_SLABS | WITH_HEIGHTMAP,
    EVERYTHING = ALL_SOURCES | WITH_VEILS | WITH_EDGES | WITH_MOVERS | WITH_THINGS,
};

tc_level *random_map(struct rng *rng, unsigned ingredients);

/* How many maps of a kind a test tries. Set TILTCAST_RANDOM_MAPS for a longer hunt. */
int random_map_count(void);

#endif
