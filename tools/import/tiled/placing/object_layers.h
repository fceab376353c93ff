/* Turns objects into walls, sectors, cells, things and the start. */
#ifndef TILED_OBJECT_LAYERS_H
#define TILED_OBJECT_LAYERS_H

#include "import/tiled/draft/draft.h"

void object_layers_convert(struct draft *draft, struct layers *layers);

/* Looks ahead for Tiled's cell in which an object puts the start. False if none does. */
bool object_layers_find_start(struct draft *draft, const struct layers *layers, int cell[2]);

#endif
