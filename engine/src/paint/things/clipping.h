/* What hides the boards and veils that are painted over a band's solids. */
#ifndef PAINT_THINGS_CLIPPING_H
#define PAINT_THINGS_CLIPPING_H

#include "paint/things/layer.h"

void clipping_allocate(struct thing_layers *layers, struct arena *arena, int rows)
    KERNEL(clipping_allocate);

/* Notes a board over some rows of a beam. What is less near than `nearness` has no effect on it. */
void clipping_expect(struct board_bounds *bounds, int first_row, int end_row, float nearness)
    KERNEL(clipping_expect);

/* Adds to the layer those of a slice's strips and land that may hide a board. */
void clipping_add_strips(const struct paint_slice *slice, struct thing_layers *layers,
                         int first_beam) KERNEL(clipping_add_strips);

/* Takes from a run's alphas what the slice's `depths` hide of a patch. */
void clip_patch(const struct paint_slice *slice, const struct patch *patch) KERNEL(clip_patch);

#endif
