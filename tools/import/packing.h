/* Making an import's files into a native map that opens wherever they are put together. */
#ifndef IMPORT_PACKING_H
#define IMPORT_PACKING_H

#include "import/import.h"
#include "import/used_art.h"

#define PACKED_MAP_NAME "map.json"

/* Adds the art that `level`, which was loaded from the import, uses, then `scripts`, a list of
 * stb_ds, and last the map. One that leaves its game takes along what it uses of the game's
 * definitions. A native map keeps its comments and its way of writing things. False after adding an
 * error. */
bool packing_add_map(struct import *import, const struct import_request *request,
                     const tc_level *level, const struct used_script *scripts, bool leaves_game,
                     tc_report *report);

#endif
