/* Thin walls, and the points and facings that sectors share with them. */
#ifndef MAP_WALLS_H
#define MAP_WALLS_H

#include "map/materials.h"

/* Reads `vertices` and `walls`. */
void walls_read(struct loader *loader);

void walls_add(struct loader *loader, const struct plan_wall *wall);

/* [x, y] or an index into `vertices`. Returns false after adding an error. */
bool walls_read_point(const struct loader *loader, const tc_json *json, double point[2]);

/* A material's name, or an object with `material` and offsets, whose keys the caller checks. */
struct facing walls_read_facing(struct loader *loader, const tc_json *json, enum material_use use);

/* Reads `bottom_z` and `top_z` over the defaults that are there. Whether the wall has any height.
 */
bool walls_read_span(const tc_json *json, float *bottom_z, float *top_z);

#endif
