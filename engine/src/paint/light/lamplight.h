/* The light of lamps, the sun and moving lights, at a point of each column. */
#ifndef PAINT_LIGHT_LAMPLIGHT_H
#define PAINT_LIGHT_LAMPLIGHT_H

#include "paint/slice.h"
#include "view/frame_lights.h"

/* What is the same all over one surface in a slice. */
struct lamplight {
    const struct view *view;
    const struct beam *beams;
    const struct look *look;
    int facing;
    int axes[3]; /* of a page: along, across and through it */
    /* The eye on those axes, in cells and in slices: a whole number and the rest. */
    int32_t eye_whole[3];
    float eye_rest[3], scales[3];
    const struct light_page *last_page; /* or null */
    const struct placed_light *moving[MAX_LIGHTS_IN_VIEW];
    int moving_count;
    uint32_t near[ROW_BEAMS]; /* bits for those that may reach the rows in hand */
};

struct glow {
    vf32 added[CHANNELS]; /* 1 is full */
    vf32 openness;        /* the share of the space's own light that is left */
};

/* False if there is no such light in the slice's block of columns. */
bool lamplight_begin(struct lamplight *lamps, const struct paint_slice *slice,
                     const struct look *look) KERNEL(lamplight_begin);

/* Leaves out for a beam the moving lights that miss all between two points of each column. */
void lamplight_narrow(struct lamplight *lamps, int beam, const vf32 nearness[2],
                      const vf32 drops[2], vmask lanes) KERNEL(lamplight_narrow);

/* Only `lanes` are of use. */
void lamplight_at(struct lamplight *lamps, int beam, vf32 nearness, vf32 drop, vmask lanes,
                  struct glow *glow) KERNEL(lamplight_at);

#endif
