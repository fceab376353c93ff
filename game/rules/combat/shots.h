/* Firing an attack, and the flight of projectiles. Enemies' shots pass through each other. */
#ifndef RULES_COMBAT_SHOTS_H
#define RULES_COMBAT_SHOTS_H

#include "rules/state.h"

enum { GUTTERING_TICKS = 90 }; /* the last of a shot that burns, in which it dims */

struct shot {
    const struct attack *attack;
    tc_vec3 origin;
    double yaw, pitch;
    bool hostile; /* at the player, not by the player */
};

void shot_fire(struct game *game, const struct shot *shot);
/* What the player's shot would meet first. `actor` is null unless it is one. */
tc_hit shot_trace(const struct game *game, tc_vec3 from, tc_vec3 to, struct actor **actor);
void projectiles_step(struct game *game);

#endif
