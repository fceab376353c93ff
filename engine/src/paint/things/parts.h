/* Filling triangles into a layer. A part is one triangle over one beam.
 *
 * How many beams a triangle has, and how many rows a part, is too hard to predict for either to be
 * a loop of its own. So parts are listed first, and then their rows, in groups of GROUP_ROWS. They
 * keep their order, so the first of two that are equally near shows. */
#ifndef PAINT_THINGS_PARTS_H
#define PAINT_THINGS_PARTS_H

#include "paint/things/triangles.h"

enum { GROUP_ROWS = 4, QUEUED_PARTS = 64, QUEUED_GROUPS = 512 };

/* Its pixels have drops above `top` and up to `bottom`. */
struct part {
    vf32 top, bottom;
    vf32 nearness; /* on a row with no drop */
    vi32 *depths, *colours;
    float per_x, per_drop; /* of the nearness */
    int32_t colour;
    int beam;
};

struct part_queue {
    struct part parts[QUEUED_PARTS];
    int32_t groups[QUEUED_GROUPS + LANES]; /* each is its first row, and below it its part */
    int part_count, group_count;
};

/* The depth words of a group's rows; 0 where the part is not. */
LANES_INLINE void part_words(const struct part *part, const float drops[GROUP_ROWS],
                             vi32 words[GROUP_ROWS]) {
    vf32 per_drop = vf_spread(&part->per_drop);
#pragma GCC unroll 4
    for (int i = 0; i < GROUP_ROWS; i++) {
        vf32 drop = vf_all(drops[i]);
        vmask lanes = mask_without(vf_less(part->top, drop), vf_less(part->bottom, drop));
        words[i] = vi_keep(lanes, (vi32)(part->nearness + drop * per_drop));
    }
}

void parts_add(const struct band *band, struct thing_layers *layers, struct layer *layer,
               const struct setups *setups, vmask lanes) KERNEL(parts_add);

/* Fills those that still wait. */
void parts_finish(const struct band *band, struct thing_layers *layers, struct layer *layer)
    KERNEL(parts_finish);

#endif
