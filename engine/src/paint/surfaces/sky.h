/* The sky: a gradient, and perhaps a picture over it. Where only the gradient shows, the chunky
 * buffer holds GAP, and the video stage paints it in full colour. */
#ifndef PAINT_SURFACES_SKY_H
#define PAINT_SURFACES_SKY_H

#include "paint/surfaces/columns.h"

/* Down a group of tiles, both are taken as even between the rows at its ends. */
enum { MOST_GROUP_TILES = 4, MOST_GROUP_ROWS = MOST_GROUP_TILES * TILE_ROWS };

/* The gradient on its way down a slice. */
struct sky_gradient {
    vf32 squares[ROW_BEAMS]; /* of the length of a ray, but for its rise */
    vrow sines[2]; /* of the elevation, signed: on the first row of `group`, and of the next */
    vrow horizon[CHANNELS], zenith[CHANNELS], ground[CHANNELS];
    int group;
};

/* The sky on its way down a slice. Nothing else is set until it is needed, and `is_begun`. */
struct sky_painting {
    struct sky_gradient gradient;
    struct column_lanes columns[ROW_BEAMS];
    vf32 per_lengths[ROW_BEAMS]; /* of the rays on the plan */
    vf32 v[ROW_BEAMS];           /* on `row` */
    vrow top, bottom;
    const struct texture *texture; /* null if there is no picture */
    float opacity, v_at_horizon, v_per_degree;
    int row, group_rows;
    bool is_begun;
    bool may_show; /* or else the slice has no GAP; this is always set */
};

/* The colours that GAP stands for in a tile. */
void sky_fetch(const struct paint_slice *slice, int first_row, vrow rows[TILE_ROWS])
    KERNEL(sky_fetch);

/* Paints the picture wherever there is a GAP, and fills the tiles that nothing has written. */
void paint_sky(const struct paint_slice *slice) KERNEL(paint_sky);

#endif
