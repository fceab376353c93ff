/* What the fuzz targets of the map readers share. */
#ifndef FUZZ_VIEWED_H
#define FUZZ_VIEWED_H

#include <tiltcast/level.h>

/* Walks a little, draws a small frame, and destroys the level, which may be null. */
void viewed_briefly(tc_level *level);

#endif
