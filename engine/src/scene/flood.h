/* Where earlier sources have laid a surface over everything low, as a sea does. The landscape need
 * not be followed under it. */
#ifndef SCENE_FLOOD_H
#define SCENE_FLOOD_H

#include "scene/beam.h"

/* In each lane, the rows from `top` down have a strip that is nowhere lower than `height`, which
 * counts from the eye and is below it. A lane that is not flooded has no such rows. */
struct flood {
    vf32 height;
    vi32 top;
};

struct flood flood_of(const struct view *view, const struct beam *beam) KERNEL(flood_of);

/* The first row on which the flood is nearer than a nearness. */
LANES_INLINE vi32 flood_row(const struct flood *flood, const struct view *view,
                            const struct beam *beam, vf32 nearness) {
    return row_below_drop(view, -flood->height * view->projection.focal_y * nearness - beam->drop);
}

#endif
