/* Turns the objects that are spaces into cells or sectors.
 *
 * One sector replaces another, where a slab or a shape upstairs must leave what is under it. So
 * those wait until the rest are placed, and are fitted to the cells if a sector is in their way. */
#ifndef TILED_AREAS_H
#define TILED_AREAS_H

#include "import/tiled/placing/outline.h"

/* Start from {.draft}. */
struct areas {
    struct draft *draft;
    struct area *waiting; /* a list */
    int64_t point_count;  /* of sectors; a strip of a slope counts as one */
};

void areas_add(struct areas *areas, const struct object *object);

/* Places those that wait, and releases them. */
void areas_finish(struct areas *areas);

#endif
