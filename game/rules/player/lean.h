/* Leaning out of cover. */
#ifndef RULES_PLAYER_LEAN_H
#define RULES_PLAYER_LEAN_H

#include "rules/state.h"

/* After the body has moved. */
void lean_step(struct game *game, struct command command);
/* Whether the player leans, and enemies have not yet made out where the head is. */
bool lean_is_peek(const struct game *game);

#endif
