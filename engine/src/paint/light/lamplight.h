/* The light of lamps, the sun and moving lights, at a point in each lane.
 *
 * Each step is taken for many vectors of points before the next, since one vector's steps make so
 * long a chain that the processor would mostly wait. */
#ifndef PAINT_LIGHT_LAMPLIGHT_H
#define PAINT_LIGHT_LAMPLIGHT_H

#include "paint/slice.h"
#include "view/frame_lights.h"

/* Those of the pages of one facing: along, across and through them. */
struct page_axes {
    int axes[3];
    /* The eye on those axes, in cells and in slices: a whole number and the rest. */
    int32_t eye_whole[3];
    float eye_rest[3], scales[3];
};

/* What is the same all over one surface in a slice. */
struct lamplight {
    const struct view *view;
    const struct look *look;
    bool has_pages;
    float page_bounds[2][2]; /* for land: the least and the most x and y of any, from the eye */
    int facing;
    bool is_stepped;           /* a painted curve, whose lanes each have a facing of their own */
    struct page_axes pages[2]; /* for a curve, of the steps that face along x and along y */
    const struct placed_light *moving[MAX_LIGHTS_IN_VIEW];
    int moving_count;
};

enum { MAX_PROBES = 16 }; /* vectors at a time */

/* Points on a surface. */
struct probes {
    vf32 point[3]; /* from the eye */
    vmask lanes;   /* that are of use */
    vmask along_y; /* on a curve: those on steps that face that way */
};

/* `ray` is how far each goes for a unit of depth. */
LANES_INLINE struct probes probes_at(const struct view *view, const vf32 ray[3], vf32 nearness,
                                     vmask lanes) {
    vf32 depth = 1 / vf_max(nearness, vf_all(view->far_nearness / 2));
    return (struct probes){{ray[0] * depth, ray[1] * depth, ray[2] * depth}, lanes, mask_none()};
}

enum { GLOW_ONE = 1 << 15 }; /* as a colour, light that shows a texel as it is */

/* The channels of a lumel, with eight more bits each; the first is in the high half. */
struct glow {
    vu16 red_blue;
    vu16 shut_green; /* shut is the share of the space's own light that is taken away */
};

/* False if there is no such light in the slice's block of columns. */
bool lamplight_begin(struct lamplight *lamps, const struct paint_slice *slice,
                     const struct look *look) KERNEL(lamplight_begin);

void lamplight_at(const struct lamplight *lamps, const struct probes *probes, int count,
                  struct glow *glows) KERNEL(lamplight_at);

/* The last step of that. */
void lamplight_add_moving(const struct lamplight *lamps, const struct probes *probes, int count,
                          struct glow *glows) KERNEL(lamplight_add_moving);

#endif
