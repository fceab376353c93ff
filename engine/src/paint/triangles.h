/* Flat-shaded triangles, set up a vector at a time and drawn into a layer. */
#ifndef PAINT_TRIANGLES_H
#define PAINT_TRIANGLES_H

#include "paint/layer.h"

/* A triangle in each lane, in the eye's space. */
struct triangles {
    vf32 corners[3][3]; /* [corner][EYE_ACROSS, EYE_DEPTH or EYE_UP] */
    vi32 colours;
};

/* Cuts them off at THING_NEAR_DEPTH. Either side of a triangle shows. */
void draw_triangles(const struct band *band, struct layer *layer, const struct triangles *triangles,
                    vmask lanes) KERNEL(draw_triangles);

#endif
