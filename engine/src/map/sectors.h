/* Sectors, with their outlines, holes and edges. */
#ifndef MAP_SECTORS_H
#define MAP_SECTORS_H

#include "map/loader.h"

void sectors_read(struct loader *loader);

#endif
