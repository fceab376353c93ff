/* The handling of a craft whose kind has `flight`: it goes where the pilot looks, turns as it
 * banks, gains speed in a dive, boosts, rolls and stands on edge. */
#ifndef RULES_PLAYER_WINGS_H
#define RULES_PLAYER_WINGS_H

#include "rules/state.h"

/* Spends or regains the boost's charge. */
void wings_boost(struct game *game, bool is_asked);

/* Sets the craft's attitude and velocity for this tick. Returns how hard its engine works: 0 at
 * rest on the ground, and 1 under full throttle. */
double wings_fly(struct game *game, struct command command);

static inline bool player_has_wings(const struct game *game) {
    return player_is_aboard(game) && player_craft(game)->kind->has_wings;
}

/* Whether it is going right round, which throws off homing shots. */
bool wings_are_rolling(const struct flight *flight);

#endif
