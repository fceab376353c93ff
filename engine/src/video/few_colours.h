/* Small palettes, for frames of 16, 64 or 256 colours. */
#ifndef VIDEO_FEW_COLOURS_H
#define VIDEO_FEW_COLOURS_H

#include "art/palette/palette.h"

enum { MOST_FEW_COLOURS = 256, MOST_COLOUR_SAMPLES = 320 };

struct colour_sample {
    uint32_t colour;
    int weight; /* how much it matters that this is shown well */
};

struct few_colours {
    int count;
    uint32_t colours[MOST_FEW_COLOURS]; /* opaque */
    uint8_t inverse[COLOUR_CELLS];      /* each of the colours is found as itself */
};

/* Two colours to dither: `other` shows in `share` pixels out of a number of levels. */
struct dither {
    uint32_t colour, other;
    int share;
};

/* Chooses `count` colours for the samples. The first `fixed` samples are kept as they are. */
void few_colours_choose(struct few_colours *few, int count, const struct colour_sample *samples,
                        int sample_count, int fixed);

uint32_t few_colours_nearest(const struct few_colours *few, uint32_t colour);

struct dither few_colours_dither(const struct few_colours *few, uint32_t colour, int levels);

/* Replaces pixels with the nearest colours, to the precision of the inverse table. */
void few_colours_apply(const struct few_colours *few, uint32_t *pixels, int count);

#endif
