/* How flight is shown: the chase camera, the rush of speed, and the fall of a wreck. */
#ifndef RULES_VIEW_ALOFT_H
#define RULES_VIEW_ALOFT_H

#include "rules/state.h"

/* After each tick in a craft. `effort` is its engine's, from 0 to 1. */
void aloft_note_engine(struct game *game, double effort);
void aloft_leave_wake(struct game *game);

/* Moves the pilot's camera to behind the craft, aimed at what the pilot aims at. */
tc_camera aloft_chase(const struct game *game, tc_camera pilot, const struct pose *pose,
                      double tilt);
/* A wider field of view at speed. `strength` is 1 as designed. */
double aloft_widen(double fov, const struct pose *pose, double strength);
/* Adds up to MAX_MOTE_DOTS particles. */
void aloft_show_motes(struct game *game, tc_frame *frame, const struct pose *pose);

/* Where a thing is shown: a wrecked craft falls to the ground. */
tc_vec3 aloft_fallen(const struct game *game, const struct actor *actor, tc_vec3 position,
                     double between);

#endif
