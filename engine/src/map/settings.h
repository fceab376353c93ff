/* What a map says about the level as a whole: its name, air, body, start and landscape. */
#ifndef MAP_SETTINGS_H
#define MAP_SETTINGS_H

#include "map/loader.h"

void settings_read(struct loader *loader);

#endif
