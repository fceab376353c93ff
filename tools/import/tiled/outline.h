/* The shapes of objects, as points of the level. */
#ifndef TILED_OUTLINE_H
#define TILED_OUTLINE_H

#include "import/tiled/object.h"

struct outline_point {
    double at[2];
};

/* A list, to free with arrfree. */
struct outline_point *outline_of(const struct draft *draft, const struct object *object);

void outline_middle(const struct draft *draft, const struct object *object, double point[2]);

/* The cells whose middles a shape's bounds cover, or else the one under its own middle. Returns
 * whether they are the shape exactly. */
bool outline_cells(const struct draft *draft, const struct object *object, struct cell_box *box);

#endif
