/* Flat-shaded triangles, set up a vector at a time and drawn into a layer. */
#ifndef PAINT_TRIANGLES_H
#define PAINT_TRIANGLES_H

#include "paint/layer.h"
#include "view/pose.h"

/* A triangle in each lane, in the eye's space. */
struct triangles {
    vf32 corners[3][3]; /* [corner][EYE_ACROSS, EYE_DEPTH or EYE_UP] */
    int32_t colours[LANES];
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

/* Cuts them off at THING_NEAR_DEPTH. Either side of a triangle shows. */
void triangles_draw(struct triangle_run *run, const struct triangles *triangles, vmask lanes)
    KERNEL(triangles_draw);

void triangles_end(const struct triangle_run *run) KERNEL(triangles_end);

#endif
