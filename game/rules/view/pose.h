/* How the camera moves with the player: lean, sway, bob, reel and the fall of death. */
#ifndef RULES_VIEW_POSE_H
#define RULES_VIEW_POSE_H

#include "rules/places/heel.h"
#include "rules/view/view_options.h"

/* Fades what is only for show, before a tick. */
void pose_begin_tick(struct show *show);
void pose_end_tick(struct game *game, struct command command);
/* After a jump in place or time: nothing is interpolated from before. */
void pose_snap(struct game *game);

struct pose pose_between(const struct show *show, double between);
/* What the level's heel adds to the pitch and the roll of a view that faces `yaw`. */
struct plumb pose_heel(const struct game *game, const struct view_options *options, double yaw);
tc_camera pose_camera(const struct game *game, const struct view_options *options);

/* In the chase view, and when a flight has ended in a landing or a wreck. */
bool pose_is_outside_craft(const struct game *game, const struct view_options *options);

#endif
