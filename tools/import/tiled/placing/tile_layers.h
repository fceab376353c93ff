/* Stamps the tile layers onto the mosaic, guessing what their tiles are where nothing says. */
#ifndef TILED_TILE_LAYERS_H
#define TILED_TILE_LAYERS_H

#include "import/tiled/draft/draft.h"

void tile_layers_convert(struct draft *draft, struct layers *layers);

#endif
