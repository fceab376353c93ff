/* Lighting a run's texels into the chunky buffer.
 *
 * Light and fog are worked out on every few rows, and are even in between. With no lamps that is
 * done in every column, and with them on a lattice. */
#ifndef PAINT_LIGHT_SHADING_H
#define PAINT_LIGHT_SHADING_H

#include "paint/light/lamplight.h"
#include "paint/light/lattice.h"

/* The light of a space at a nearness n is most - loss / (1 + distance * n). */
struct dimmer {
    float most, loss, distance;
};

struct lighting {
    struct lattice lattice;
    const struct paint_slice *slice;
    const struct look *look;
    struct lamplight lamps;
    struct dimmer dimmer;
    uint16_t fog_colour[CHANNELS]; /* as channels */
    int spacing;                   /* rows */
    bool has_lamps, is_tinted;
    int sample_count; /* shades in the run's samples */
    int patch_parts;  /* the most that any run of the patch needs; -1 before the first */
};

void lighting_begin(struct lighting *lighting, const struct paint_slice *slice,
                    const struct patch *patch) KERNEL(lighting_begin);

void shade_patch(struct lighting *lighting, const struct patch *patch) KERNEL(shade_patch);

#endif
