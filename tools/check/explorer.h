/* Walks the player's own body over a level, by the engine's collision, to fill in a territory. */
#ifndef CHECK_EXPLORER_H
#define CHECK_EXPLORER_H

#include "check/territory.h"

struct explorer {
    tc_level *level;
    struct territory *territory;
    const bool *workable; /* for each mover */
    int explored_count;   /* stands that have been walked from */
};

/* Adds the stand where a body comes down from a point. */
void explorer_drop(struct explorer *explorer, tc_vec3 from);

/* Adds a stand wherever a craft could land: on all ground under open sky. */
void explorer_fly(struct explorer *explorer);

/* Works the movers that the stands were waiting for and now can, and walks on until there is
 * nowhere new. Doors and push-walls are left open. Returns whether it did anything. */
bool explorer_walk(struct explorer *explorer);

#endif
