/* Moving actors through the level. */
#ifndef RULES_ACTORS_MOTION_H
#define RULES_ACTORS_MOTION_H

#include "rules/state.h"

#define BOLDEST_DROP 1.2 /* units that an enemy in a hurry jumps down */

/* Finds the ground under an actor that has just been placed, and lifts a flyer off it. */
void motion_settle(const struct game *game, struct actor *actor);
/* An enemy goes where it wishes, if it can. */
void motion_walk(struct game *game, struct actor *enemy);
/* A dead flyer comes down. */
void motion_fall(const struct game *game, struct actor *actor);
/* Whatever rests on a lift goes with it. */
void motion_ride(const struct game *game, struct actor *actor);

#endif
