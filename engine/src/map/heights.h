/* The heights of a legend entry, a sector or a painted colour, with their defaults. */
#ifndef MAP_HEIGHTS_H
#define MAP_HEIGHTS_H

#include "map/loader.h"

struct heights {
    double floor_z, ceiling_z, top_z;
    double open_z; /* of the ceiling once a door has moved it; else ceiling_z */
};

/* The mover of this key, which is absent if it is `false`. */
tc_json heights_mover(const tc_json *entry, const char *key);

bool heights_has_slab(const tc_json *entry);

struct heights heights_read(const tc_json *entry, double default_top_z);

/* The highest ceiling in the map, or 1. It reports nothing. */
double heights_default_top(const cJSON *document);

#endif
