/* The shapes of objects, as points of the level. */
#ifndef TILED_OUTLINE_H
#define TILED_OUTLINE_H

#include "import/tiled/placing/object.h"

enum { MAX_POINTS = 500000 }; /* of all the objects */

struct shape_point {
    double at[2];
};

/* A list, to free with arrfree. */
struct shape_point *shape_of(const struct draft *draft, const struct object *object);

bool shape_has_area(const struct object *object);

void shape_middle(const struct draft *draft, const struct object *object, double point[2]);

/* The cells whose middles a shape's bounds cover, or else the one under its own middle. Returns
 * whether they are the shape exactly. */
bool shape_cells(const struct draft *draft, const struct object *object, struct cell_box *box);

#endif
