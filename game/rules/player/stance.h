/* Jumping and crouching, in a game that has them. They take the buttons of climbing and descending,
 * which otherwise do nothing on foot. */
#ifndef RULES_PLAYER_STANCE_H
#define RULES_PLAYER_STANCE_H

#include "rules/state.h"

/* The player's body on foot, from 0 upright to 1 fully crouched. */
tc_body_size stance_size(const struct game *game, double crouch);

/* The upward speed that lifts a body so high, when it is advanced by steps of so many seconds. */
double jump_speed(double height, double step_seconds);

/* Before the body moves. One who has no room to stand stays down. */
void stance_step(struct game *game, struct command command);
/* The share of their speed that the player has. */
double stance_pace(const struct player *player);

#endif
