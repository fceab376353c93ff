/* The use button. */
#ifndef RULES_PLAYER_USE_H
#define RULES_PLAYER_USE_H

#include "rules/state.h"

/* The switch or craft that is within the player's reach, or null. */
struct actor *use_find_actor(const struct game *game);
/* The mover that the player faces or stands on, or TC_NONE. */
int use_find_mover(const struct game *game);

void use_press(struct game *game);
/* What a press would do now, or null. It gives no secret away. */
const char *use_hint(const struct game *game);

#endif
