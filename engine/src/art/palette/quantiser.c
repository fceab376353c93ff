/* Weighted k-means. It is seeded with the worst-served colour, again and again, so that a small
 * patch of a hue of its own gets an entry, and then refined by Lloyd's method. */
#include "art/palette/quantiser.h"

#include <math.h>

enum { REFINEMENTS = 6 };

/* The demand, as one array for each property so that loops over it become vector code. */
struct samples {
    int count;
    uint32_t *colours;
    float *axes[3];
    float *urgencies; /* the root of the weight: by the weight itself, seeds would crowd */
    float *needs;     /* urgency times the squared distance to the nearest entry */
};

static struct percept sample_percept(const struct samples *samples, int i) {
    return (struct percept){{samples->axes[0][i], samples->axes[1][i], samples->axes[2][i]}};
}

static bool samples_create(struct samples *samples, const struct histogram *demand,
                           struct arena *scratch) {
    size_t count = (size_t)demand->count;
    uint32_t *colours = ARENA_NEW(scratch, uint32_t, count);
    float *values = ARENA_NEW(scratch, float, 5 * count);
    if (!colours || !values) {
        return false;
    }
    *samples = (struct samples){.count = demand->count,
                                .colours = colours,
                                .axes = {values, values + count, values + 2 * count},
                                .urgencies = values + 3 * count,
                                .needs = values + 4 * count};
    for (size_t i = 0; i < count; i++) {
        colours[i] = colour_mean_value(&demand->bins[i]);
        struct percept percept = percept_of(colours[i]);
        for (int axis = 0; axis < 3; axis++) {
            samples->axes[axis][i] = percept.axes[axis];
        }
        samples->urgencies[i] = sqrtf(demand->bins[i].weight);
        samples->needs[i] = INFINITY;
    }
    return true;
}

static void serve(const struct samples *samples, uint32_t colour) {
    struct percept entry = percept_of(colour);
    float *restrict needs = samples->needs;
    for (int i = 0; i < samples->count; i++) {
        float need =
            samples->urgencies[i] * percept_distance_squared(entry, sample_percept(samples, i));
        needs[i] = need < needs[i] ? need : needs[i];
    }
}

/* -1 if every sample is served exactly. */
static int neediest(const struct samples *samples) {
    int found = -1;
    float most = 0;
    for (int i = 0; i < samples->count; i++) {
        if (__builtin_expect(samples->needs[i] > most, false)) {
            most = samples->needs[i];
            found = i;
        }
    }
    return found;
}

static void seed(const struct samples *samples, struct colour_list *list) {
    for (int entry = 1; entry < list->count; entry++) {
        serve(samples, list->colours[entry]);
    }
    while (list->count < PALETTE_SIZE) {
        int sample = neediest(samples);
        if (sample < 0) {
            return;
        }
        list->colours[list->count++] = samples->colours[sample];
        serve(samples, samples->colours[sample]);
    }
}

/* Moves each entry from `first_free` on to the mean of the samples that it stands for. */
static void refine(const struct samples *samples, const struct histogram *demand,
                   struct colour_list *list, int first_free, struct matcher *matcher) {
    struct colour_mean means[PALETTE_SIZE] = {0};
    for (int i = 0; i < samples->count; i++) {
        uint8_t entry = matcher_find(matcher, sample_percept(samples, i));
        colour_mean_add(&means[entry], samples->colours[i], demand->bins[i].weight);
    }
    for (int entry = first_free; entry < list->count; entry++) {
        if (means[entry].weight > 0) {
            list->colours[entry] = colour_mean_value(&means[entry]);
        }
    }
}

bool quantise(const struct histogram *demand, struct colour_list *list, struct matcher *matcher,
              struct arena *scratch) {
    struct samples samples;
    if (!samples_create(&samples, demand, scratch)) {
        return false;
    }
    int first_free = list->count;
    seed(&samples, list);
    matcher_set_palette(matcher, list->colours, list->count);
    for (int pass = 0; pass < REFINEMENTS; pass++) {
        refine(&samples, demand, list, first_free, matcher);
        matcher_set_palette(matcher, list->colours, list->count);
    }
    return true;
}
