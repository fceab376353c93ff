/* Opening a map in any format. */
#ifndef IMPORT_FORMATS_H
#define IMPORT_FORMATS_H

#include "import/import.h"

/* Converts a foreign map. For a native one it succeeds and leaves the import empty. */
bool import_read(const struct import_request *request, struct import *import, tc_report *report);

/* What tc_world_compile needs with import->map: its art, and that of the game. */
tc_load_options import_options(const struct import_request *request, const struct import *import);

/* Validates and builds what import_read gave. The level does not need the import afterwards. */
tc_level *import_load(const struct import_request *request, const struct import *import,
                      tc_report *report);

/* Both steps. Returns null after adding every error that it found to the report. */
tc_level *import_open(const struct import_request *request, tc_report *report);

#endif
