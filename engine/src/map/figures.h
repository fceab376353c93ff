/* Sprites and models. Each gets a number in the level as it is loaded. */
#ifndef MAP_FIGURES_H
#define MAP_FIGURES_H

#include "map/loader.h"

/* Loads the map's own, and with `all` its game's too. Others are loaded when a thing uses them. */
bool figures_open(struct loader *loader, bool all);

/* The number of the one that a member names; TC_NONE if it is absent or bad. */
int figures_use_sprite(struct loader *loader, const tc_json *object, const char *key);
int figures_use_model(struct loader *loader, const tc_json *object, const char *key);

#endif
