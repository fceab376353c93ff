/* The painted map: a picture whose pixels are small cells. */
#ifndef MAP_PAINTED_H
#define MAP_PAINTED_H

#include "map/loader.h"

enum { MAX_PAINTED_COLOURS = 256 };

void painted_read(struct loader *loader);

#endif
