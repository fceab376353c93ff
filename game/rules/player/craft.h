/* Flying: by Lander's rules, or on wings. */
#ifndef RULES_PLAYER_CRAFT_H
#define RULES_PLAYER_CRAFT_H

#include "rules/state.h"

void craft_board(struct game *game, struct actor *craft);
/* Only once it has landed, and where there is room to stand. */
void craft_leave(struct game *game);
void craft_step(struct game *game, struct command command);

bool craft_is_slow_enough(const struct actor *craft);

#endif
