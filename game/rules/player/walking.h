/* The player on foot. */
#ifndef RULES_PLAYER_WALKING_H
#define RULES_PLAYER_WALKING_H

#include "rules/state.h"

#define LEAN_REACH 0.42 /* units */
#define RUN_FACTOR 1.5
#define STEEPEST_WALK 1.0 /* rise over run: the default of a tc_body */

void walking_step(struct game *game, struct command command);
/* Stands the player at a place, or as near to it as they fit. False if there is no room. */
bool walking_place(struct game *game, tc_vec3 feet);

bool walking_is_in_sea(const tc_level *level, tc_vec3 feet);
/* The damage a second that the ground does to someone who stands here. */
double walking_harm_at(const tc_level *level, const tc_body_size *size, tc_vec3 feet);

#endif
