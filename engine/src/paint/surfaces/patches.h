/* Painting the strips of the level's surfaces, and whatever else comes as packets. */
#ifndef PAINT_SURFACES_PATCHES_H
#define PAINT_SURFACES_PATCHES_H

#include "base/stage_clock.h"
#include "paint/slice.h"

/* Gives a patch its strips. Missing parts are null. False if there are none. */
bool patch_gather(struct patch *patch, const struct packet *const parts[ROW_BEAMS])
    KERNEL(patch_gather);

/* Gives it the look and the picture of its surface's material. */
void patch_dress(struct patch *patch, const struct view *view) KERNEL(patch_dress);

void paint_patch(const struct paint_slice *slice, const struct patch *patch) KERNEL(paint_patch);

/* All that a slice's beams have in the strip z-buffer, and the sky. `land` is zeroed scratch for
 * each row, and is left so. */
void paint_strips(struct paint_slice *slice, vi32 (*land)[ROW_BEAMS], struct stage_clock *clock)
    KERNEL(paint_strips);

#endif
