/* Turns objects into walls, sectors, cells, things and the start. */
#ifndef TILED_OBJECT_LAYERS_H
#define TILED_OBJECT_LAYERS_H

#include "import/tiled/draft/draft.h"

void object_layers_convert(struct draft *draft, const struct layers *layers);

#endif
