/* The steps that fill a run's texels for a patch, and its alphas if the picture has them. */
#ifndef PAINT_SURFACES_FETCHING_H
#define PAINT_SURFACES_FETCHING_H

#include "paint/surfaces/columns.h"

/* A plane over one block of columns. Its ends are the block's first column and the next block's. */
struct plane_mapping {
    float origin[2];   /* of u and v, in pictures */
    float runs[2][2];  /* [end][u or v]: pictures for a unit of depth */
    float nearness[2]; /* at each end, on a row with no drop */
    float slope;       /* of the nearness, by the drop */
    float middle_ray[2];
    float gains[2]; /* how the plane's own depth changes along the camera's right and down */
    float density;  /* finest texels to a unit */
};

void plane_map(struct plane_mapping *mapping, const struct paint_slice *slice,
               const struct patch *patch) KERNEL(plane_map);
void plane_fetch(const struct plane_mapping *mapping, const struct paint_slice *slice,
                 const struct patch *patch) KERNEL(plane_fetch);

/* An upright face over one beam. Steps are in the finest texels. */
struct upright_lanes {
    vf32 u;
    vf32 v, v_per_drop; /* in pictures */
    vf32 u_step;        /* from pixel to pixel, on a row of scale 1 */
    vf32 v_scale;       /* likewise, if the camera faced it squarely */
    vf32 per_approach;  /* 1 / (its normal . the ray) */
};

struct upright_mapping {
    struct upright_lanes beams[ROW_BEAMS];
    struct column_lanes columns[ROW_BEAMS];
    float gains[2]; /* its normal along the camera's right and down */
};

void upright_map(struct upright_mapping *mapping, const struct paint_slice *slice,
                 const struct patch *patch) KERNEL(upright_map);
void upright_fetch(struct upright_mapping *mapping, const struct paint_slice *slice,
                   const struct patch *patch) KERNEL(upright_fetch);

/* These lay the slice's marks over a run's texels, and over its sheet of land. */
void paint_marks(const struct paint_slice *slice, const struct patch *patch) KERNEL(paint_marks);
void mark_land(const struct paint_slice *slice, const struct look *look) KERNEL(mark_land);

/* Replaces a run's texels with greys, by their nearness and by the ends of the patch's strips. */
void paint_diagram(const struct paint_slice *slice, const struct patch *patch)
    KERNEL(paint_diagram);
/* Puts such greys straight into a row, where it is `shown`. */
void paint_diagram_row(const struct paint_slice *slice, int row, const vf32 nearness[ROW_BEAMS],
                       const vrow *shown) KERNEL(paint_diagram_row);

#endif
