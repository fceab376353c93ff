/* A band's solid things, drawn apart from the strips and then held against them.
 *
 * A pixel's depth word is the bits of its nearness, so the depth test compares integers. Empty
 * pixels are 0. Once the things are painted, the strips that may hide a board are written too, and
 * so the layer also serves to clip what is painted over it. */
#ifndef PAINT_THINGS_LAYER_H
#define PAINT_THINGS_LAYER_H

#include "base/arena.h"
#include "paint/slice.h"
#include "scene/span.h"

/* A colour word has ten bits for each channel, of which the top one is for more than full light and
 * the low ones are a fraction. With IS_SKIN, its high bits name a skin instead; see skins.h. */
enum { RED_SHIFT = 22, GREEN_SHIFT = 11, LAYER_CHANNEL_MAX = 1023, IS_SKIN = 1 << 10 };
enum { LAYER_CHANNEL_SHIFT = 5 }; /* from those to the channels of paint/pixels.h */

/* The part of a layer over one beam. */
struct layer_column {
    vi32 *depths;
    vi32 *colours;           /* null in the layer of shadows */
    struct tile_set plotted; /* beyond which it is empty */
};

/* Where a beam has boards, and the least nearness that has any effect on them. */
struct board_bounds {
    float *chunks; /* NEAREST in those that have none */
    float least_nearness;
    int first_row, end_row;
};

struct part_queue;

struct layer {
    struct layer_column columns[BAND_BEAMS];
    struct part_queue *queue;
};

struct skins;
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
    struct board_bounds boards[BAND_BEAMS];
    struct beam_cover covers[BAND_BEAMS];
    struct chunk_tally *tallies; /* for measuring one */
    struct skins *skins;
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

/* From channels that count in the word's own steps. */
LANES_INLINE vi32 join_channels(const vf32 channels[CHANNELS]) {
    vu32 values[CHANNELS];
#pragma GCC unroll 3
    for (int c = 0; c < CHANNELS; c++) {
        values[c] = (vu32)vi_truncate(vf_clamp(channels[c], 0, LAYER_CHANNEL_MAX));
    }
    return (vi32)(values[0] << RED_SHIFT | values[1] << GREEN_SHIFT | values[2]);
}

/* From channels of 0 to 255, or more in bright light. */
LANES_INLINE vi32 colour_words(const vf32 channels[CHANNELS]) {
    const float rounding = 1e-3F;
    vf32 steps[CHANNELS];
#pragma GCC unroll 3
    for (int c = 0; c < CHANNELS; c++) {
        float scale = (float)(FULL_CHANNELS[c] >> LAYER_CHANNEL_SHIFT) / CHANNEL_MAX;
        steps[c] = channels[c] * scale + rounding;
    }
    return join_channels(steps);
}

/* `colour` is null for a shadow. The row's tile must be among those plotted. */
LANES_INLINE void layer_plot(vi32 *depth, vi32 *colour, vi32 words, vi32 colours) {
    vi32 before = *depth;
    *depth = vi_max(before, words);
    if (colour) {
        *colour = vi_select(vi_less(before, words), colours, *colour);
    }
}

LANES_INLINE bool layer_is_empty(const struct view *view, const struct layer_column *column) {
    return tiles_next(&column->plotted, 0, view->picture->height) >= view->picture->height;
}

/* The tiles that are plotted in any of a slice's columns, as far down as the picture goes. */
LANES_INLINE void layer_slice_tiles(struct tile_set *tiles, const struct view *view,
                                    const struct layer_column columns[ROW_BEAMS]) {
    for (int run = 0; run < runs_of(view); run++) {
        tiles->runs[run] = columns[0].plotted.runs[run] | columns[ROW_BEAMS - 1].plotted.runs[run];
    }
}

void layer_empty(const struct view *view, struct layer_column *column) KERNEL(layer_empty);

/* Erases what a slice's strips and its land hide, and keeps in `hidden` only the tiles in which
 * things then hide all of those. */
void layer_meet_strips(const struct paint_slice *slice, struct layer_column columns[ROW_BEAMS],
                       struct tile_set *hidden) KERNEL(layer_meet_strips);

void paint_layer(const struct paint_slice *slice, const struct thing_layers *layers, int first_beam)
    KERNEL(paint_layer);

/* Darkens the ground in a slice, and empties its columns. */
void paint_shadows(const struct paint_slice *slice, struct layer_column columns[ROW_BEAMS])
    KERNEL(paint_shadows);

void draw_models(const struct band *band, struct thing_layers *layers,
                 const struct thing_list *things) KERNEL(draw_models);

#endif
