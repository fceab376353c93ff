/* Finding where lines end, touch and cross. */
#ifndef IMPORT_DOOM_CUTS_H
#define IMPORT_DOOM_CUTS_H

#include "import/doom/map.h"

struct cut {
    int line;
    double distance; /* from the line's first end */
    struct doom_point point;
};

/* Lists the cuts of the listed lines, ends included, by line and then by distance. False if there
 * are too many to find quickly. */
bool cuts_find(const struct doom_map *map, const int *lines, struct cut **cuts);

#endif
