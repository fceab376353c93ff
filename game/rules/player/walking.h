/* The player on foot. */
#ifndef RULES_PLAYER_WALKING_H
#define RULES_PLAYER_WALKING_H

#include "rules/state.h"

#define LEAN_REACH 0.42 /* units */
#define RUN_FACTOR 1.5

void walking_step(struct game *game, struct command command);
/* Stands the player at a place, or as near to it as they fit. False if there is no room. */
bool walking_place(struct game *game, tc_vec3 feet);

#endif
