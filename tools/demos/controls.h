/* Working the controls as a hand would. */
#ifndef DEMOS_CONTROLS_H
#define DEMOS_CONTROLS_H

#include "rules/state.h"

/* Turns the view towards a point, at a human speed. Returns the degrees that are then left. */
double controls_aim(const struct player *player, tc_vec3 point, struct command *command);

/* Pushes the stick in a direction on the plan, whose length of 1 is full speed. Aim first. */
void controls_move(const struct player *player, tc_vec3 way, struct command *command);

/* Presses the use button a few times a second. */
void controls_tap_use(const struct game *game, struct command *command);

#endif
