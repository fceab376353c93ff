/* Numbers by which things and movers are known from one edit of a map to the next. */
#ifndef WORLD_IDENTITIES_H
#define WORLD_IDENTITIES_H

#include "base/hash.h"
#include "world/job.h"

/* The planner gives a thing its identity, and a mover one that lacks only its place. Those that
 * come from an `id` are marked, and take nothing from their place. */
enum { IDENTITY_IS_NAMED = 1 };

static inline uint64_t identity_of(const char *id, uint64_t hash) {
    return id ? hash_text(0, id) | IDENTITY_IS_NAMED : hash & ~(uint64_t)IDENTITY_IS_NAMED;
}

/* Adds the movers' places, and tells apart those that are still alike by their order. */
bool identities_settle(struct job *job, tc_thing *things, tc_mover *movers);

#endif
