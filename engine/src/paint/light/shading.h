/* Lighting a run's texels into the chunky buffer.
 *
 * Light and fog are worked out in every column, but only on every few rows, and are even in
 * between. Lamps are never sampled beyond a strip's ends, so no light crosses a surface's edge. */
#ifndef PAINT_LIGHT_SHADING_H
#define PAINT_LIGHT_SHADING_H

#include "paint/light/lamplight.h"

struct lighting {
    const struct paint_slice *slice;
    const struct look *look;
    struct lamplight lamps;
    float ambient, dimming;
    float land_glow;               /* what Lander's row adds beside the eye; below 0 for all else */
    uint16_t fog_colour[CHANNELS]; /* as channels */
    int spacing;                   /* rows */
    bool has_lamps, is_tinted;
    int patch_parts; /* the most that any run of the patch needs; -1 before the first */
};

void lighting_begin(struct lighting *lighting, const struct paint_slice *slice,
                    const struct look *look) KERNEL(lighting_begin);

void shade_patch(struct lighting *lighting, const struct patch *patch) KERNEL(shade_patch);

/* For a run that has its nearness and all its alphas. It leaves out what is too far. */
void shade_pixels(struct lighting *lighting) KERNEL(shade_pixels);

#endif
