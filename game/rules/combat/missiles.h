/* Homing shots that chase a pilot: the warning of them, and the roll that throws them off. */
#ifndef RULES_COMBAT_MISSILES_H
#define RULES_COMBAT_MISSILES_H

#include "rules/state.h"

bool missile_is_chasing(const struct game *game, const struct projectile *shot);
enum threat missiles_threat(const struct game *game);

/* Sounds the warning, and throws off those that are near a craft that rolls. */
void missiles_meet_craft(struct game *game);

#endif
