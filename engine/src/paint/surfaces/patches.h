/* Painting the strips of the level's surfaces, and whatever else comes as packets. */
#ifndef PAINT_SURFACES_PATCHES_H
#define PAINT_SURFACES_PATCHES_H

#include "base/stage_clock.h"
#include "paint/slice.h"

/* Gives a patch its strips, for one slice of their block. Missing packets are null. False if the
 * slice has none. */
bool patch_gather(struct patch *patch, const struct paint_slice *slice,
                  const struct packet *const block[BLOCK_BEAMS]) KERNEL(patch_gather);

/* Gives it the look and the picture of its surface's material. */
void patch_dress(struct patch *patch, const struct view *view) KERNEL(patch_dress);

void paint_patch(const struct paint_slice *slice, const struct patch *patch) KERNEL(paint_patch);

#endif
