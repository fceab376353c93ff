/* Loose things: they slide down a level that heels, crush what they meet, and can be stood on. */
#ifndef RULES_ACTORS_CARGO_H
#define RULES_ACTORS_CARGO_H

#include "rules/state.h"

void cargo_step(struct game *game, struct actor *cargo);

/* Whether feet at this place are high enough to get onto it, if it is loose and solid. */
bool cargo_is_step(const struct game *game, const struct actor *actor, tc_vec3 feet);
/* The highest such thing under the player, were their feet at this height; or null. */
const struct actor *cargo_under_player(const struct game *game, double feet_z);
/* Keeps the player, who has just moved from this height, on top of it. */
void cargo_bear_player(struct game *game, double last_z);

#endif
