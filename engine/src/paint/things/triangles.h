/* Triangles, set up a vector at a time and drawn into a layer.
 *
 * Each edge is a plane through the eye, and so a line in columns and drops. Nothing is divided by a
 * corner's depth, so a triangle that reaches behind the eye needs no clipping. */
#ifndef PAINT_THINGS_TRIANGLES_H
#define PAINT_THINGS_TRIANGLES_H

#include "paint/things/layer.h"
#include "view/pose.h"

/* A triangle in each lane, in the eye's space. */
struct triangles {
    vf32 corners[3][3]; /* [corner][EYE_ACROSS, EYE_DEPTH or EYE_UP] */
    vf32 colours[3];    /* red, green and blue, lit; they may be over 255 */
    vmask varying;      /* those that have a picture or tints */
    const struct model *model;
    int first; /* the number of lane 0's in the model */
};

/* A model's triangles on their way into a layer, and the bounds of those drawn so far by lane. */
struct triangle_run {
    const struct band *band;
    struct layer *layer;
    vi32 first_column, end_column, first_row, end_row;
    vf32 least_nearness;
};

LANES_INLINE void triangles_begin(struct triangle_run *run, const struct band *band,
                                  struct layer *layer) {
    run->band = band;
    run->layer = layer;
    run->first_column = vi_all(band->end_column);
    run->end_column = vi_all(0);
    run->first_row = vi_all(BEYOND_ALL_ROWS);
    run->end_row = vi_all(0);
    run->least_nearness = vf_all(NEAREST);
}

/* Either side of a triangle shows. */
void triangles_draw(struct triangle_run *run, const struct triangles *triangles, vmask lanes)
    KERNEL(triangles_draw);

void triangles_end(const struct triangle_run *run) KERNEL(triangles_end);

/* ---- For the painter of those that vary ---- */

/* A quantity that is constant + x * per_x + drop * per_drop, where x counts from `centre_x`. */
struct linear {
    float constant, per_x, per_drop;
};

/* One triangle over one beam. Its pixels have drops above `top` and up to `bottom`. */
struct triangle_part {
    vf32 x, top, bottom;
    struct linear nearness;
    int first_row, end_row;
    int tag;
};

LANES_INLINE vf32 linear_at(struct linear linear, vf32 x, float drop) {
    return (linear.constant + x * linear.per_x) + drop * linear.per_drop;
}

LANES_INLINE vmask part_covers(const struct triangle_part *part, float drop) {
    return mask_without(vf_less(part->top, vf_all(drop)), vf_less(part->bottom, vf_all(drop)));
}

LANES_INLINE vi32 rgb_of(const vf32 channels[CHANNELS]) {
    vi32 colours = vi_all(0);
#pragma GCC unroll 3
    for (int c = 0; c < CHANNELS; c++) {
        colours = colours << 8 | vi_round(vf_clamp(channels[c], 0, CHANNEL_MAX));
    }
    return colours;
}

/* `weights` are those of its second and third corners, times the nearness. */
void fill_varying(const struct view *view, const struct triangles *triangles, int lane,
                  const struct triangle_part *part, const struct linear weights[2],
                  const struct layer_column *column) KERNEL(fill_varying);

#endif
