/* Lines of light: those of shots that hit at once, and the beams by which enemies aim. */
#ifndef RULES_VIEW_STREAKS_H
#define RULES_VIEW_STREAKS_H

#include "rules/state.h"

void streaks_add(struct game *game, struct streak_style style, tc_vec3 from, tc_vec3 to);

/* Where to show a point of the player's shot. It leaves the eye, and so would hide its target; it
 * is shown rising to its true line from the muzzle. */
tc_vec3 streaks_from_muzzle(const struct game *game, tc_vec3 point);

/* Adds their dots to a frame, which has its camera. */
void streaks_show(struct game *game, tc_frame *frame);

#endif
