/* Finding the things of a frame. */
#ifndef VIEW_GATHERING_H
#define VIEW_GATHERING_H

#include "view/thing_list.h"

/* False if memory runs out. */
bool thing_list_allocate(struct thing_list *list, struct arena *arena);

/* Lists the frame's things, and the level's own marks and scenery. */
void thing_list_fill(struct thing_list *list, const struct view *view, const tc_frame *frame);

/* The level's decorations are listed by each band, which knows what its walls hide. */
bool decoration_list_allocate(struct thing_list *list, struct arena *arena);

/* Names the decoration that is to be listed at an index. */
static inline void decoration_list_choose(struct thing_list *list, int index, int decoration) {
    list->spare_order[index] = (uint64_t)decoration << 32;
}

/* Lists so many chosen ones, in the order of the map. */
void decoration_list_fill(struct thing_list *list, const struct view *view, int count);

/* How a thing that stands `at` is drawn. */
tc_sprite thing_as_sprite(const tc_thing *thing, tc_vec3 at, double time);
tc_polygon_object thing_as_object(const tc_thing *thing, tc_vec3 at);

#endif
