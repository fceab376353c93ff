/* Projecting one thing, and adding it to the list if any of it is in view. Things with a number
 * that is out of range or not finite are left out. */
#ifndef VIEW_PLACING_H
#define VIEW_PLACING_H

#include "view/thing_list.h"

void place_sprite(struct thing_list *list, const struct view *view, const tc_sprite *sprite);
void place_particle(struct thing_list *list, const struct view *view, const tc_particle *particle);
void place_object(struct thing_list *list, const struct view *view,
                  const tc_polygon_object *object);

void place_mark(struct thing_list *list, const struct view *view, const tc_mark *mark);

/* The frame and the direction that an eye sees. */
const struct texture *sprite_texture(const struct sprite *art, const tc_sprite *sprite,
                                     tc_vec2 eye);

static inline float scale_or_one(float scale) {
    return scale > 0 ? scale : 1;
}

#endif
