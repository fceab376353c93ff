/* Supplies the floor and the outer walls that a flat map takes for granted. */
#ifndef TILED_ENCLOSURE_H
#define TILED_ENCLOSURE_H

#include "import/tiled/draft/draft.h"

void enclosure_add(struct draft *draft);

#endif
