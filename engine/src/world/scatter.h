/* Choosing where the scenery stands. */
#ifndef WORLD_SCATTER_H
#define WORLD_SCATTER_H

#include <stdbool.h>
#include <stdint.h>

struct job;

struct scenery_kind {
    int model, sprite; /* one of them is TC_NONE */
    int wreck;         /* the model of it once destroyed, or TC_NONE */
    double scale;      /* above 0 */
    double weight;     /* above 0: its share of the items */
};

struct scenery_settings {
    const struct scenery_kind *kinds;
    int kind_count;
    int tries; /* random tiles, of 65,536; sea, pad, taken and built-on ones stay bare */
    uint32_t seed;
};

bool scenery_scatter(struct job *job, const struct scenery_settings *settings);

#endif
