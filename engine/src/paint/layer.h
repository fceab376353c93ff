/* A band's things, drawn apart from the strips and then clipped against them.
 *
 * A pixel is the bits of its nearness, with its colour in place of the lowest eight. So one integer
 * maximum is the whole depth test, and the order of drawing does not matter. Empty pixels are 0. */
#ifndef PAINT_LAYER_H
#define PAINT_LAYER_H

#include "scene/span.h"
#include "view/thing_list.h"

enum { CHUNK_ROWS = 16 }; /* rows that are marked as used together */

static const float UNUSED_CHUNK = 1e30F;

/* The part of a layer over one beam. */
struct layer_column {
    vi32 *rows;
    float *chunk_nearness;  /* the least that has been drawn in each chunk, or UNUSED_CHUNK */
    int first_row, end_row; /* bounds of what has been drawn */
    float least_nearness;   /* likewise */
};

struct layer {
    struct layer_column columns[BAND_BEAMS];
};

struct thing_layers {
    struct layer solids;
    struct layer shadows; /* lying on the ground, with no colour */
    int32_t *row_starts;  /* scratch, for each row */
    /* For each beam: whatever is less near than this is hidden in all its lanes. */
    float hidden_beyond[BAND_BEAMS];
};

/* A shadow darkens ground whose depth is within `units` and a `part` of its own. A flat triangle
 * only roughly follows hills, but as it marks the ground's own pixels it cannot sink into them. */
struct shadow_reach {
    float units, part;
};
static const struct shadow_reach LAND_REACH = {1.5F, 0.25F};
static const struct shadow_reach LEVEL_REACH = {0.1F, 0.02F};

/* Whether a shadow of some nearness could darken any ground that is at least as near as `bound`. */
LANES_INLINE bool shadow_may_reach(float nearness, float bound) {
    return bound - nearness < nearness * (LAND_REACH.part + LAND_REACH.units * bound);
}

bool layers_allocate(struct thing_layers *layers, struct arena *arena, int rows)
    KERNEL(layers_allocate);

/* Whatever is less near than this is hidden all across a span. */
LANES_INLINE float layers_hidden_beyond(const struct thing_layers *layers, const struct band *band,
                                        struct span span) {
    float least = NEAREST;
    for (int index = span_first_beam(band, span); index < span_end_beam(band, span); index++) {
        least = layers->hidden_beyond[index] < least ? layers->hidden_beyond[index] : least;
    }
    return least;
}

LANES_INLINE vi32 layer_pixels(vf32 nearness, vi32 colours) {
    return vi_with_low_byte((vi32)nearness, colours, 0);
}

LANES_INLINE void layer_plot(vi32 *row, vmask lanes, vi32 pixels) {
    *row = vi_select(lanes, vi_max(*row, pixels), *row);
}

LANES_INLINE float *layer_chunk(const struct layer_column *column, int row) {
    return &column->chunk_nearness[(unsigned)row / CHUNK_ROWS];
}

LANES_INLINE bool layer_is_used(const struct layer_column *column, int row) {
    return *layer_chunk(column, row) < UNUSED_CHUNK;
}

/* The first row of the next used chunk, looking from `row`; `end_row` or more if there is none. */
LANES_INLINE int layer_next_used(const struct layer_column *column, int row, int end_row) {
    row &= -CHUNK_ROWS;
    while (row < end_row && !layer_is_used(column, row)) {
        row += CHUNK_ROWS;
    }
    return row;
}

LANES_INLINE void layer_reset_bounds(struct layer_column *column) {
    column->first_row = BEYOND_ALL_ROWS;
    column->end_row = 0;
    column->least_nearness = NEAREST;
}

/* Must cover all that is plotted. */
LANES_INLINE void layer_mark(struct layer_column *column, int first_row, int end_row,
                             float nearness) {
    for (int chunk = first_row / CHUNK_ROWS; chunk * CHUNK_ROWS < end_row; chunk++) {
        float before = column->chunk_nearness[chunk];
        column->chunk_nearness[chunk] = nearness < before ? nearness : before;
    }
    column->first_row = int_min(first_row, column->first_row);
    column->end_row = int_max(end_row, column->end_row);
    column->least_nearness = nearness < column->least_nearness ? nearness : column->least_nearness;
}

void draw_billboards(const struct band *band, struct thing_layers *layers,
                     const struct thing_list *things) KERNEL(draw_billboards);
void draw_models(const struct band *band, struct thing_layers *layers,
                 const struct thing_list *things) KERNEL(draw_models);

/* Darkens the ground in a beam's tiles, and empties the column. */
void paint_shadows(const struct view *view, const struct beam *beam, struct layer_column *column,
                   vu8 *tiles) KERNEL(paint_shadows);

/* Erases what the strips hide of a beam's things, and paints those that are above or below all its
 * walls into its tiles. */
void paint_things_in_tiles(const struct view *view, const struct beam *beam,
                           struct layer_column *column, vu8 *tiles) KERNEL(paint_things_in_tiles);

/* Paints the rest and the see-through walls, from far to near, and empties the column. `tiles` is
 * zeroed scratch, and is left so. */
void paint_things_over_walls(const struct view *view, const struct beam *beam,
                             struct layer_column *column, vu8 *tiles, uint8_t *wall_scratch)
    KERNEL(paint_things_over_walls);

#endif
