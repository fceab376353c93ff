/* Moving actors through the level. */
#ifndef RULES_ACTORS_MOTION_H
#define RULES_ACTORS_MOTION_H

#include "rules/state.h"

#define RESTING_HEIGHT 0.02 /* a thing that is no higher over the ground lies on it */
#define BOLDEST_DROP 1.2    /* units that an enemy in a hurry jumps down */

/* Finds the ground under an actor that has just been placed, and lifts a flyer off it. */
void motion_settle(const struct game *game, struct actor *actor);
/* An enemy goes where it wishes, if it can. */
void motion_walk(struct game *game, struct actor *enemy);
/* Gives it the speed that, once it has slid to a stop, has taken it about so far. */
void motion_push(struct actor *enemy, tc_vec3 way);
/* One tick's move for a script, with gravity unless it flies or `velocity` rises or sinks. False if
 * a wall or a ledge is in the way. */
bool motion_steer(struct game *game, struct actor *actor, tc_vec3 velocity);
/* For one that a script has placed. */
void motion_find_ground(const struct game *game, struct actor *actor);
/* A loose thing goes on as it is going, and over any edge. */
void motion_slide(const struct game *game, struct actor *actor);
/* A dead flyer comes down. */
void motion_fall(const struct game *game, struct actor *actor);
/* Whatever rests on a lift goes with it. */
void motion_ride(const struct game *game, struct actor *actor);

#endif
