/* A map of several floors. The native grid knows storeys, but walls, sectors, things and the start
 * do not: they are made as if on the ground, and raised once the storeys' heights are known. */
#ifndef TILED_STOREYS_H
#define TILED_STOREYS_H

#include "import/tiled/draft/draft_state.h"

enum raised_type { RAISED_WALL, RAISED_SECTOR, RAISED_THING, RAISED_LAMP };

struct raised {
    enum raised_type type;
    int index; /* in the map's list */
    int storey;
};

/* Gives each layer its storey, counted from the lowest that has anything. Returns how many. */
int storeys_number(struct layers *layers);

/* Notes that an item of the map is on the mosaic's present storey. */
void storeys_note(struct draft *draft, enum raised_type type, int index);

/* Comes after the mosaic is written. */
void storeys_raise(struct draft *draft, const struct layers *layers);

#endif
