/* The weapon in the player's hand. */
#ifndef RULES_COMBAT_WEAPONS_H
#define RULES_COMBAT_WEAPONS_H

#include "rules/state.h"

enum { RAISING_TICKS = 14 };

void weapons_step(struct game *game, struct command command);
void weapon_take_up(struct game *game, int weapon);
/* Whether the player holds it, and has ammunition for a shot. */
bool weapon_is_ready(const struct game *game, int weapon);

#endif
