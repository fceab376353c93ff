/* The moving lights of a frame: flashes, things that shine, and the torch. */
#ifndef RULES_VIEW_GLEAMS_H
#define RULES_VIEW_GLEAMS_H

#include "rules/state.h"
#include "rules/view/view_options.h"

void gleams_flash(struct game *game, struct gleam gleam, tc_vec3 position, double seconds);

/* Gives a frame, which has its camera, those that matter most to it. */
void gleams_show(struct game *game, tc_frame *frame, const struct view_options *options);

#endif
