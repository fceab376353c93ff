/* Decodes the cells of a tile layer, or of one chunk of it. */
#ifndef TILED_LAYER_DATA_H
#define TILED_LAYER_DATA_H

#include "import/tiled/conversion.h"

/* Fills exactly `count` GIDs from `data`, which `layer` says how to read. False after an error. */
bool layer_data_decode(const tc_json *layer, const tc_json *data, uint32_t *gids, size_t count);

#endif
