/* Levels made as a program makes them, through the public headers. Any failure fails the test. */
#ifndef LIBRARY_WORKSHOP_H
#define LIBRARY_WORKSHOP_H

#include <tiltcast/art.h>
#include <tiltcast/map.h>

enum { FLOOR_ENTRY = 1, WALL_ENTRY, DOOR_ENTRY };
enum { DOOR_CELL = 2, WALL_CELL = 4 };

#define FLOOR_COLOUR 0xFF00FF00U
#define DOOR_COLOUR 0xFF0000FFU

/* A row of five cells. It starts in the first, facing a wall of the material "end" in the last. The
 * legend also has a door, which no cell uses. */
tc_map corridor_map(tc_map_material end);

/* `art` may be null. */
tc_level *level_of(const tc_map *map, tc_art *art);

/* What is straight ahead of the start, unlit. */
uint32_t colour_ahead(const tc_level *level);
uint32_t colour_ahead_in(const tc_map *map, tc_art *art);

#endif
