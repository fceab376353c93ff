/* From Doom's measures to ours: 64 map units to a unit, y turned to the south, and heights
 * stretched by 1.2, as Doom's tall pixels show them. */
#ifndef IMPORT_DOOM_LEVEL_UNITS_H
#define IMPORT_DOOM_LEVEL_UNITS_H

#include <tiltcast/map.h>

#include "import/doom/level/map.h"

double units_length(double map_units); /* to a millionth */
double units_height(double map_units);
tc_vec2 units_point(tc_vec2 point);
tc_vec2 units_slope(tc_vec2 slope);
/* Of a picture with a texel to a map unit. */
tc_vec2 units_size(double width, double height);

/* A thing that has only a kind, which may be null, and a place. */
tc_map_thing units_thing(const char *kind, tc_vec2 place, double z, double angle);

#endif
