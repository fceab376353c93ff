/* How high and low a sloping solid is under a body. */
#ifndef WORLD_BODIES_SLOPES_H
#define WORLD_BODIES_SLOPES_H

#include "world/bodies/obstacles.h"

/* Sets the heights of an obstacle that stands for one of a space's solids. False if the solid has
 * no thickness anywhere near. */
bool slope_measure(const struct obstacle_search *search, const struct space *space,
                   const struct solid *solid, struct obstacle *obstacle);

#endif
