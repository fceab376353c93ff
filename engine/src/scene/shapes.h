/* Spaces that are not plain: those with slopes or slabs. */
#ifndef SCENE_SHAPES_H
#define SCENE_SHAPES_H

#include "scene/crossing.h"

/* Claims the tops and undersides that rays pass between their entry and a nearness. */
void shapes_leave(struct band *band, struct beam *beam, vmask lanes, const struct space *space,
                  vf32 nearness) KERNEL(shapes_leave);

/* Claims the sides of the far space, where either space is not plain. */
void shapes_meet(struct band *band, struct beam *beam, const struct crossing *crossing,
                 const struct segment_side *side, const struct space *far) KERNEL(shapes_meet);

#endif
