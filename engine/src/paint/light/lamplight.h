/* The light of lamps, the sun and moving lights, at a point in each lane. */
#ifndef PAINT_LIGHT_LAMPLIGHT_H
#define PAINT_LIGHT_LAMPLIGHT_H

#include "paint/slice.h"
#include "view/frame_lights.h"

/* What is the same all over one surface in a slice. */
struct lamplight {
    const struct view *view;
    const struct look *look;
    int facing;
    int axes[3]; /* of a page: along, across and through it */
    /* The eye on those axes, in cells and in slices: a whole number and the rest. */
    int32_t eye_whole[3];
    float eye_rest[3], scales[3];
    const struct light_page *last_page; /* or null */
    const struct placed_light *moving[MAX_LIGHTS_IN_VIEW];
    int moving_count;
};

/* Points on a surface, by the rays to them. */
struct probes {
    vf32 ray[3]; /* from the eye, for a unit of depth */
    vf32 nearness;
    vmask lanes; /* that are of use */
};

enum { GLOW_ONE = 1 << 15 }; /* as a colour, light that shows a texel as it is */

/* The channels of a lumel, with eight more bits each; the first is in the high half. */
struct glow {
    vu16 red_blue;
    vu16 shut_green; /* shut is the share of the space's own light that is taken away */
};

/* False if there is no such light in the slice's block of columns. */
bool lamplight_begin(struct lamplight *lamps, const struct paint_slice *slice,
                     const struct look *look) KERNEL(lamplight_begin);

void lamplight_at(struct lamplight *lamps, const struct probes *probes, struct glow *glow)
    KERNEL(lamplight_at);

#endif
