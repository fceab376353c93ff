/* The memory that a map owns. */
#ifndef MAP_MEMORY_H
#define MAP_MEMORY_H

#include <tiltcast/map.h>

/* As tc_map_reserve, for any number of items. */
bool map_reserve_items(tc_map *map, void *list, size_t item_size, int extra);

#endif
