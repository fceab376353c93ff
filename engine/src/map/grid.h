/* The grid, in each of the forms that people write it. */
#ifndef MAP_GRID_H
#define MAP_GRID_H

#include "map/loader.h"

void grid_read(struct loader *loader);

#endif
