/* The planes of a tile or an object. Its author gives their heights at its own top left corner, and
 * their slopes as it lies before it is flipped or turned. */
#ifndef TILED_SLOPES_H
#define TILED_SLOPES_H

#include "import/tiled/draft/draft_state.h"

/* Supplies the heights and slopes that those of a slab or a sloping piece leave to be understood.
 */
void slopes_complete(struct piece *piece);

/* As the tile of a GID is flipped within its cell. */
void slopes_flip(struct properties *properties, uint32_t gid);
/* Clockwise, about the point where the heights hold. */
void slopes_turn(struct properties *properties, double degrees);
/* Gives the heights at a point that is `offset` from where they held. */
void slopes_move(struct properties *properties, tc_vec2 offset);

/* Whether any plane rises or falls to the east (axis 0), or to the south. */
bool slopes_run_along(const struct properties *properties, int axis);

#endif
