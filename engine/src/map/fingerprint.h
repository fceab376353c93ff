/* A hash of all in a level that can change play, and of nothing that only changes its looks. */
#ifndef MAP_FINGERPRINT_H
#define MAP_FINGERPRINT_H

#include "world/build.h"

/* Takes the plan as the map gives it, before world_build. */
uint64_t fingerprint_of(const tc_level *level, const struct world_settings *world);

#endif
