/* Doors, lifts and push-walls. */
#ifndef MAP_MOVER_H
#define MAP_MOVER_H

#include "map/heights.h"

/* Whether an entry moves, and how. */
bool mover_read(struct loader *loader, const tc_json *entry, enum key_set keys,
                const struct heights *heights, tc_mover *mover);

/* Adds a mover to the level and gives its number. TC_NONE after adding an error. */
int mover_add(struct loader *loader, const tc_mover *mover);

#endif
