/* The use button. */
#ifndef RULES_PLAYER_USE_H
#define RULES_PLAYER_USE_H

#include "rules/state.h"

#define ARM_REACH 1.2 /* units */

/* Whether a player could work a switch or board a craft, on turning to it. */
bool use_is_within_reach(const tc_level *level, const struct player *player,
                         const struct actor *actor);
/* A switch, a craft, a thing whose use a script awaits, or a decoration that has a story and cannot
 * be destroyed. */
bool use_can_work(const struct game *game, const struct actor *actor);
/* The one of those that the player faces and can reach, or null. */
struct actor *use_find_actor(const struct game *game);
/* The mover that the player faces or stands on, or TC_NONE. */
int use_find_mover(const struct game *game);

void use_press(struct game *game);
/* What a press would do now, or null. It gives no secret away. */
const char *use_hint(const struct game *game);

#endif
