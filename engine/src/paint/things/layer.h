/* A band's solid things, drawn apart from the strips and then held against them.
 *
 * A pixel's depth word is the bits of its nearness, so the depth test compares integers. The low
 * ones say whose it is, and settle ties. Empty pixels are 0. Where a strip may hide something, its
 * own nearness is written too, and so the layer also serves to clip what is painted over it. */
#ifndef PAINT_THINGS_LAYER_H
#define PAINT_THINGS_LAYER_H

#include "base/arena.h"
#include "paint/slice.h"
#include "scene/span.h"

enum {
    CHUNK_ROWS = 16, /* rows that are marked as used together */
    OF_A_THING = 1,
    TAG_MASK = 31, /* that bit, and a triangle's place in its batch */
};
/* A colour word has ten bits for each channel, of which the top one is for more than full light and
 * the low ones are a fraction. With IS_SKIN, its high bits name a skin instead; see skins.h. */
enum { RED_SHIFT = 22, GREEN_SHIFT = 11, LAYER_CHANNEL_MAX = 1023, IS_SKIN = 1 << 10 };
enum { LAYER_CHANNEL_SHIFT = 5 }; /* from those to the channels of paint/pixels.h */
static const float UNUSED_CHUNK = 1e30F;

enum chunk_contents { CHUNK_EMPTY, CHUNK_STRIPS, CHUNK_THINGS };

struct chunk {
    float nearness; /* the least of all that may be hidden in it, or UNUSED_CHUNK */
    enum chunk_contents contents;
};

/* The part of a layer over one beam. */
struct layer_column {
    vi32 *depths;
    vi32 *colours; /* null in the layer of shadows */
    struct chunk *chunks;
    int first_row, end_row; /* bounds of what has been marked */
    float least_nearness;   /* likewise */
};

struct layer {
    struct layer_column columns[BAND_BEAMS];
};

struct skin;
struct chunk_tally;

/* What a beam's strips surely hide. */
struct beam_cover {
    float beyond;  /* whatever is less near than this, in all its lanes */
    float *chunks; /* likewise in each chunk, once it is measured */
    bool is_measured;
};

struct thing_layers {
    struct layer solids;
    struct layer shadows; /* lying on the ground */
    struct beam_cover covers[BAND_BEAMS];
    struct chunk_tally *tallies; /* for measuring one */
    struct skin *skins;
    int skin_count;
};

/* A shadow darkens ground whose depth is within `units` and a `part` of its own. A flat triangle
 * only roughly follows hills, but as it marks the ground's own pixels it cannot sink into them. */
struct shadow_reach {
    float units, part;
};
static const struct shadow_reach LAND_REACH = {1.5F, 0.25F};
static const struct shadow_reach LEVEL_REACH = {0.1F, 0.02F};

LANES_INLINE struct shadow_reach longest_reach(const struct view *view) {
    return view->world->landscape ? LAND_REACH : LEVEL_REACH;
}

/* Of any ground that a shadow of some nearness could darken. */
LANES_INLINE float shadow_most_nearness(float nearness, struct shadow_reach reach) {
    float rest = 1 - reach.units * nearness;
    return rest > 0 ? nearness * (1 + reach.part) / rest : INFINITY;
}

bool layers_allocate(struct thing_layers *layers, struct arena *arena, int rows)
    KERNEL(layers_allocate);

LANES_INLINE vi32 depth_words(vf32 nearness, int tag) {
    return ((vi32)nearness & ~TAG_MASK) | tag;
}

/* From channels of 0 to 255, or more in bright light. */
LANES_INLINE vi32 colour_words(const vf32 channels[CHANNELS]) {
    const float rounding = 1e-3F;
    vu32 values[CHANNELS];
#pragma GCC unroll 3
    for (int c = 0; c < CHANNELS; c++) {
        float scale = (float)(FULL_CHANNELS[c] >> LAYER_CHANNEL_SHIFT) / CHANNEL_MAX;
        values[c] =
            (vu32)vi_truncate(vf_clamp(channels[c] * scale + rounding, 0, LAYER_CHANNEL_MAX));
    }
    return (vi32)(values[0] << RED_SHIFT | values[1] << GREEN_SHIFT | values[2]);
}

LANES_INLINE void layer_plot(const struct layer_column *column, int row, vmask lanes, vi32 words,
                             vi32 colours) {
    vi32 before = column->depths[row];
    words = vi_keep(lanes, words);
    column->depths[row] = vi_max(before, words);
    if (column->colours) {
        column->colours[row] = vi_select(vi_less(before, words), colours, column->colours[row]);
    }
}

LANES_INLINE struct chunk *layer_chunk(const struct layer_column *column, int row) {
    return &column->chunks[(unsigned)row / CHUNK_ROWS];
}

/* Must cover all that is plotted, as CHUNK_THINGS, and all that is to be clipped, as CHUNK_EMPTY.
 */
LANES_INLINE void layer_mark(struct layer_column *column, int first_row, int end_row,
                             float nearness, enum chunk_contents contents) {
    if (first_row >= end_row) {
        return;
    }
    for (struct chunk *chunk = layer_chunk(column, first_row);
         chunk <= layer_chunk(column, end_row - 1); chunk++) {
        chunk->nearness = nearness < chunk->nearness ? nearness : chunk->nearness;
        chunk->contents = contents > chunk->contents ? contents : chunk->contents;
    }
    column->first_row = int_min(first_row, column->first_row);
    column->end_row = int_max(end_row, column->end_row);
    column->least_nearness = nearness < column->least_nearness ? nearness : column->least_nearness;
}

void layer_empty(struct layer_column *column) KERNEL(layer_empty);

/* Holds a slice's columns against its strips and its land, and paints what is left. */
void paint_layer(const struct paint_slice *slice, const struct thing_layers *layers, int first_beam)
    KERNEL(paint_layer);

/* Takes from a run's alphas what the slice's `depths` hide of a patch. */
void layer_hide_patch(const struct paint_slice *slice, const struct patch *patch)
    KERNEL(layer_hide_patch);

/* Darkens the ground in a slice, and empties its columns. */
void paint_shadows(const struct paint_slice *slice, struct layer_column columns[ROW_BEAMS])
    KERNEL(paint_shadows);

void draw_models(const struct band *band, struct thing_layers *layers,
                 const struct thing_list *things) KERNEL(draw_models);

#endif
