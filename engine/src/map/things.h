/* Things, from the list of that name and from legend entries. */
#ifndef MAP_THINGS_H
#define MAP_THINGS_H

#include "map/loader.h"

void things_read(struct loader *loader);

/* An object with no x and y, or just a kind. Returns false after adding an error. */
bool things_read_for_cell(struct loader *loader, const tc_json *json, tc_thing *thing);

void things_add(struct loader *loader, const tc_thing *thing);

/* The `scale` of a thing or of scenery. */
double things_read_scale(const tc_json *json);

#endif
