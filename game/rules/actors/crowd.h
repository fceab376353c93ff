/* Finding the actors that can be bumped into or hurt near a place, without looking at all of them.
 */
#ifndef RULES_ACTORS_CROWD_H
#define RULES_ACTORS_CROWD_H

#include "rules/state.h"

bool crowd_create(struct crowd *crowd, int actor_count);
void crowd_destroy(struct crowd *crowd);

/* Notes where everyone stands now. */
void crowd_update(struct game *game);

struct crowd_search {
    const struct game *game;
    int low[2], high[2], cell[2];
    bool everyone; /* the area has more cells than there are actors */
    int next;
};

/* Gives each such actor whose cylinder may come within `reach` of a point on the plan, then null.
 */
struct crowd_search crowd_search(const struct game *game, tc_vec3 centre, double reach);
struct actor *crowd_next(struct crowd_search *search);

/* A body's velocity, changed to slide round solid actors other than `self`, which may be null. */
tc_vec3 crowd_avoid(const struct game *game, const tc_body *body, const struct actor *self);

/* The same for one obstacle, of which only the size and position count. */
tc_vec3 body_avoid(const tc_body *body, tc_vec3 position, double radius, double height);

#endif
