/* A hash of all in a world that can change play, and of nothing that only changes its looks. */
#ifndef WORLD_FINGERPRINT_H
#define WORLD_FINGERPRINT_H

#include "world/land/settings.h"
#include "world/world.h"

/* Takes the plan as the planner leaves it. Released saves hold this, so what they could describe
 * must go on hashing as it does. */
uint64_t fingerprint_of(const tc_world *world, const struct land_settings *land);

#endif
