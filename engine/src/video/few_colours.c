#include "video/few_colours.h"

#include <limits.h>

#include "video/region.h"

enum {
    REFINEMENTS = 6,
    /* A dither's graininess counts for this fraction of the difference between its two colours. */
    GRAIN_DIVISOR = 24,
};

static int nearest_index(const struct few_colours *few, uint32_t colour) {
    int best = INT_MAX;
    for (int i = 0; i < few->count; i++) {
        best = lesser(best, colour_difference(few->colours[i], colour) * MOST_FEW_COLOURS + i);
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
            gain += (int64_t)samples[i].weight * greater(errors[i] - error, 0);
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
        few->colours[picked] = colour | OPAQUE;
        for (int i = 0; i < count; i++) {
            errors[i] = lesser(errors[i], colour_difference(colour, samples[i].colour));
        }
    }
}

/* One round of k-means: each colour moves to the mean of the samples that are nearest to it. */
static void refine(struct few_colours *few, const struct colour_sample *samples, int count,
                   int fixed) {
    int sums[MOST_FEW_COLOURS][CHANNELS] = {{0}};
    int weights[MOST_FEW_COLOURS] = {0};
    for (int i = 0; i < count; i++) {
        int nearest = nearest_index(few, samples[i].colour);
        weights[nearest] += samples[i].weight;
        for (int channel = 0; channel < CHANNELS; channel++) {
            sums[nearest][channel] +=
                samples[i].weight * colour_channel(samples[i].colour, channel);
        }
    }
    for (int i = fixed; i < few->count; i++) {
        if (weights[i] == 0) {
            continue;
        }
        few->colours[i] = OPAQUE;
        for (int channel = 0; channel < CHANNELS; channel++) {
            int mean = (sums[i][channel] + weights[i] / 2) / weights[i];
            few->colours[i] |= (uint32_t)mean << 8 * channel;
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

struct colour_mix few_colours_mix(const struct few_colours *few, uint32_t colour, int levels) {
    uint32_t nearest = few_colours_nearest(few, colour);
    struct colour_mix best = {nearest, nearest, 0};
    int least_error = colour_difference(nearest, colour);
    for (int i = 0; i < few->count; i++) {
        int contrast = colour_difference(nearest, few->colours[i]);
        for (int share = 1; share <= levels / 2; share++) {
            uint32_t seen = colour_between(nearest, few->colours[i], share, levels);
            int error =
                colour_difference(seen, colour) + contrast * share / (levels * GRAIN_DIVISOR);
            if (error < least_error) {
                best = (struct colour_mix){nearest, few->colours[i], share};
                least_error = error;
            }
        }
    }
    return best;
}

void few_colours_apply(const struct few_colours *few, uint32_t *pixels, int count) {
    for (int i = 0; i < count; i++) {
        pixels[i] = few->colours[few->inverse[colour_cell(pixels[i])]];
    }
}
