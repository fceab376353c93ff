/* The colour that a traced ray brings back, by the manual's formulas and in true colour. A ray's
 * veils must be sorted, the farthest first. */
#ifndef REFERENCE_SHADING_H
#define REFERENCE_SHADING_H

#include "reference/ray.h"

/* How far the renderer's choices may stray from those for the ray itself. */
struct liberty {
    double mip_reach[2]; /* pixels across and down to where a mip level is chosen */
    double light_reach;  /* pixels to where light and fog are sampled */
    double step_factor;  /* by which the texels a pixel may be more or fewer; 0 for no liberty */
};

/* As 0xFFRRGGBB, with no rounding but to 8 bits. */
uint32_t ray_colour(const struct ray *ray, const tc_frame *frame);

/* Whether rounding to the chunky buffer's depth, and the dither, could make it `colour`. */
bool ray_may_show(const struct ray *ray, const tc_frame *frame, struct liberty liberty,
                  uint32_t colour);

#endif
