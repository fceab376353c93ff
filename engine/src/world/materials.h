/* The materials of one state of a world: swapped, or showing a program's pixels. */
#ifndef WORLD_MATERIALS_H
#define WORLD_MATERIALS_H

#include "world/world.h"

/* From the world, or from another of its levels. It lets go of the pictures that they replace. */
void materials_copy(tc_level *level, const struct material *materials);

#endif
