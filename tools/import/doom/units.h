/* From Doom's measures to ours: 64 map units to a unit, y turned to the south, and heights
 * stretched by 1.2, as Doom's tall pixels show them. */
#ifndef IMPORT_DOOM_UNITS_H
#define IMPORT_DOOM_UNITS_H

#include <cjson/cJSON.h>

#include "import/doom/map.h"

void add_length(cJSON *object, const char *key, double map_units);
void add_height(cJSON *object, const char *key, double map_units);
/* "size", for a picture with a texel to a map unit. */
void add_size(cJSON *object, int width, int height);
/* "x", "y", "z" and "yaw". */
void add_place(cJSON *object, struct doom_point place, double z, double angle);
cJSON *point_json(struct doom_point point);

/* Adds an empty object to a list, and returns it. */
cJSON *append_object(cJSON *list);
cJSON *append_thing(cJSON *things, const char *kind, struct doom_point place, int z, double angle);

#endif
