/* Filling the landscape's tables, from Lander's sampler or a heightmap. */
#ifndef WORLD_LAND_TABLES_H
#define WORLD_LAND_TABLES_H

#include <tiltcast/lander.h>

#include "world/job.h"
#include "world/land/settings.h"

bool land_tables_build(struct job *job, const struct land_settings *settings);

static inline int32_t word_from_tiles(double tiles) {
    double within = tiles - floor(tiles / LANDER_PERIOD) * LANDER_PERIOD;
    return (int32_t)(uint32_t)(int64_t)(within * TC_LANDER_TILE);
}

static inline double height_from_altitude(double sea_z, int32_t altitude) {
    return sea_z + ((double)TC_LANDER_SEA_LEVEL - altitude) / TC_LANDER_TILE;
}

#endif
