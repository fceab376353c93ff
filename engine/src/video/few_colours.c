#include "video/few_colours.h"

#include <limits.h>

#include "video/region.h"

enum {
    REFINEMENTS = 6,
    GRAIN_DIVISOR = 64, /* an error in a dither's mean shows this much more than its variance */
};

/* The colour at the middle of a cell of an inverse table. */
static uint32_t cell_colour(int cell) {
    int channels[CHANNELS];
    for (int channel = CHANNELS - 1; channel >= 0; channel--, cell >>= INVERSE_BITS) {
        channels[channel] = (2 * (cell % (1 << INVERSE_BITS)) + 1) << (CHAR_BIT - 1 - INVERSE_BITS);
    }
    return colour_pack(channels);
}

static int nearest_index(const struct few_colours *few, uint32_t colour) {
    int best = INT_MAX;
    for (int i = 0; i < few->count; i++) {
        best = int_min(best, colour_difference(few->colours[i], colour) * MOST_FEW_COLOURS + i);
    }
    return best % MOST_FEW_COLOURS;
}

uint32_t few_colours_nearest(const struct few_colours *few, uint32_t colour) {
    return few->colours[nearest_index(few, colour)];
}

/* The sample which, as one more colour, would take most off the samples' present errors. */
static uint32_t most_useful(const struct colour_sample *samples, const int *errors, int count) {
    int best = 0;
    int64_t best_gain = 0;
    for (int candidate = 0; candidate < count; candidate++) {
        int64_t gain = 0;
        for (int i = 0; i < count; i++) {
            int error = colour_difference(samples[candidate].colour, samples[i].colour);
            gain += (int64_t)samples[i].weight * int_max(errors[i] - error, 0);
        }
        if (gain > best_gain) {
            best = candidate;
            best_gain = gain;
        }
    }
    return samples[best].colour;
}

static void pick_greedily(struct few_colours *few, const struct colour_sample *samples, int count,
                          int fixed) {
    int errors[MOST_COLOUR_SAMPLES];
    for (int i = 0; i < count; i++) {
        errors[i] = INT_MAX;
    }
    for (int picked = 0; picked < few->count; picked++) {
        uint32_t colour =
            picked < fixed ? samples[picked].colour : most_useful(samples, errors, count);
        few->colours[picked] = colour | OPAQUE_ALPHA;
        for (int i = 0; i < count; i++) {
            errors[i] = int_min(errors[i], colour_difference(colour, samples[i].colour));
        }
    }
}

/* One round of k-means: each colour moves to the mean of the samples that are nearest to it. */
static void refine(struct few_colours *few, const struct colour_sample *samples, int count,
                   int fixed) {
    struct colour_mean means[MOST_FEW_COLOURS] = {0};
    for (int i = 0; i < count; i++) {
        colour_mean_add(&means[nearest_index(few, samples[i].colour)], samples[i].colour,
                        (float)samples[i].weight);
    }
    for (int i = fixed; i < few->count; i++) {
        if (means[i].weight > 0) {
            few->colours[i] = colour_mean_value(&means[i]) | OPAQUE_ALPHA;
        }
    }
}

/* Two colours in one cell could not both be found as themselves, so the later one gives way. */
static void merge_close_colours(struct few_colours *few) {
    for (int later = 1; later < few->count; later++) {
        for (int i = 0; i < later; i++) {
            if (colour_cell(few->colours[i]) == colour_cell(few->colours[later])) {
                few->colours[later] = few->colours[i];
            }
        }
    }
}

static void invert(struct few_colours *few) {
    for (int cell = 0; cell < COLOUR_CELLS; cell++) {
        few->inverse[cell] = (uint8_t)nearest_index(few, cell_colour(cell));
    }
    for (int i = 0; i < few->count; i++) {
        few->inverse[colour_cell(few->colours[i])] = (uint8_t)i;
    }
}

void few_colours_choose(struct few_colours *few, int count, const struct colour_sample *samples,
                        int sample_count, int fixed) {
    few->count = count;
    pick_greedily(few, samples, sample_count, fixed);
    for (int round = 0; round < REFINEMENTS; round++) {
        refine(few, samples, sample_count, fixed);
    }
    merge_close_colours(few);
    invert(few);
}

/* The share of `to` that comes nearest to a colour: its projection on the line between the two. */
static int best_share(uint32_t from, uint32_t to, uint32_t colour, int levels) {
    int length = colour_difference(from, to);
    int twice_along = length + colour_difference(from, colour) - colour_difference(to, colour);
    return length == 0 ? 0 : (twice_along * levels + length) / (2 * length);
}

/* How wrong a mix looks: by its mean, and by its grain. */
static int mix_error(struct dither mix, uint32_t colour, int levels) {
    uint32_t mean = colour_blend(mix.colour, mix.other, mix.share, levels);
    int grain = colour_difference(mix.colour, mix.other) * mix.share * (levels - mix.share);
    return colour_difference(mean, colour) + grain / (levels * levels * GRAIN_DIVISOR);
}

struct dither few_colours_dither(const struct few_colours *few, uint32_t colour, int levels) {
    uint32_t nearest = few_colours_nearest(few, colour);
    struct dither best = {nearest, nearest, 0};
    int least_error = colour_difference(nearest, colour);
    for (int first = 0; first < few->count; first++) {
        for (int second = 0; second < first; second++) {
            struct dither mix = {few->colours[first], few->colours[second], 0};
            mix.share = best_share(mix.colour, mix.other, colour, levels);
            int error =
                mix.share > 0 && mix.share < levels ? mix_error(mix, colour, levels) : INT_MAX;
            if (error < least_error) {
                best = mix;
                least_error = error;
            }
        }
    }
    return best;
}

/* In two loops, because the first can be vectorised and the second cannot. */
void few_colours_apply(const struct few_colours *few, uint32_t *pixels, int count) {
    for (int i = 0; i < count; i++) {
        pixels[i] = (uint32_t)colour_cell(pixels[i]);
    }
#pragma GCC unroll 4
    for (int i = 0; i < count; i++) {
        pixels[i] = few->colours[few->inverse[pixels[i]]];
    }
}
