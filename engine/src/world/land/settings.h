/* What a map says about its landscape, with the defaults applied. */
#ifndef WORLD_LAND_SETTINGS_H
#define WORLD_LAND_SETTINGS_H

#include <tiltcast/picture.h>

enum { LANDER_PERIOD = 256 }; /* tiles, after which Lander's landscape repeats */

struct scenery_kind {
    int model, sprite; /* one of them is TC_NONE */
    int wreck;         /* the model of it once destroyed, or TC_NONE */
    double scale;      /* above 0 */
    double weight;     /* above 0: its share of the items */
};

struct scenery_settings {
    const struct scenery_kind *kinds;
    int kind_count;
    int tries; /* random tiles; sea, pad, taken and built-on ones stay bare */
    uint32_t seed;
};

struct land_settings {
    int origin[2], size[2];
    double sea_z;
    const tc_picture *heightmap; /* or null, for Lander's sampler */
    uint64_t heightmap_version;
    double height;
    bool is_island;
    int32_t picture; /* the material that colours it, or TC_NONE */
    struct scenery_settings scenery;
};

#endif
