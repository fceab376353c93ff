/* Looking up a name among the map's own art and then its game's. */
#ifndef MAP_CATALOGUE_H
#define MAP_CATALOGUE_H

#include "map/loader.h"

void catalogue_open(struct loader *loader, struct catalogue *catalogue, const char *key);

/* Adds an error for a name that is not there, with the one that may have been meant. */
void catalogue_refuse(const struct catalogue *catalogue, const tc_json *use, const char *name);

#endif
