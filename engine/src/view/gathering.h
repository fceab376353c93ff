/* Finding the things of a frame. */
#ifndef VIEW_GATHERING_H
#define VIEW_GATHERING_H

#include "view/thing_list.h"

/* False if memory runs out. */
bool thing_list_allocate(struct thing_list *list, struct arena *arena);

/* Lists the frame's things, and the level's own decorations and scenery. */
void thing_list_fill(struct thing_list *list, const struct view *view, const tc_frame *frame);

/* How a thing that stands `at` is drawn. */
tc_sprite thing_as_sprite(const tc_thing *thing, tc_vec3 at, double time);
tc_polygon_object thing_as_object(const tc_thing *thing, tc_vec3 at);

#endif
