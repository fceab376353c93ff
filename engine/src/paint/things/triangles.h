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
    vi32 flags;         /* of their faces; 0 for a shadow */
    const struct model *model;
    int first; /* the number of lane 0's in the model */
};

/* A model's triangles on their way into a layer, and the bounds of those drawn so far by lane. */
struct triangle_run {
    const struct band *band;
    struct thing_layers *layers;
    struct layer *layer;
    vi32 first_column, end_column, first_row, end_row;
    vf32 least_nearness;
};

LANES_INLINE void triangles_begin(struct triangle_run *run, const struct band *band,
                                  struct thing_layers *layers, struct layer *layer) {
    run->band = band;
    run->layers = layers;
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

/* ---- For their skins ---- */

/* A corner is its x, which counts from `centre_x`, and its drop, each times its depth; and that
 * depth. What is linear over the picture has a factor for x, one for the drop, and a constant. */
enum { X, DROP, DEPTH };

/* The line drop = start + x * slope. */
struct edge {
    vf32 start, slope;
    vf32 side; /* INFINITY if the triangle is below it, or else -INFINITY */
};

struct setups {
    vf32 corners[3][3];
    struct edge edges[3];
    vf32 crosses[3][3]; /* by the opposite corner: its weight, times the nearness and the volume */
    vf32 nearness[3];
    vf32 per_volume;
    vf32 least_nearness;
    vi32 colours; /* words of the layer */
    vi32 first_column, end_column, first_row, end_row;
};

/* One triangle over one beam. Its pixels have drops above `top` and up to `bottom`. */
struct triangle_part {
    vf32 x, top, bottom;
    vf32 nearness, per_drop; /* the first is on a row with no drop */
    int32_t tag, colour;
    const struct layer_column *column;
};

LANES_INLINE vf32 x_of(const struct view *view, vi32 columns) {
    return vf_from(columns) + (0.5F - view->projection.centre_x);
}

LANES_INLINE vmask part_covers(const struct triangle_part *part, float drop) {
    return mask_without(vf_less(part->top, vf_all(drop)), vf_less(part->bottom, vf_all(drop)));
}

LANES_INLINE vi32 part_words(const struct triangle_part *part, float drop) {
    return depth_words(part->nearness + drop * part->per_drop, part->tag);
}

#endif
