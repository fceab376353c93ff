/* Mending outer walls that do not close. */
#ifndef IMPORT_DOOM_GAPS_H
#define IMPORT_DOOM_GAPS_H

#include "import/doom/map.h"

/* Joins each loose end of a one-sided line to the nearest place where the outer wall breaks off
 * the other way. Returns how many lines it added. */
int gaps_close(struct doom_map *map);

#endif
