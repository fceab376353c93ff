/* Opening a map in any format. */
#ifndef IMPORT_FORMATS_H
#define IMPORT_FORMATS_H

#include "import/import.h"

/* Converts a foreign map. For a native one it succeeds and leaves the document null. */
bool import_read(const struct import_request *request, struct import *import, tc_report *report);

/* Validates and builds what import_read gave. The level does not need the import afterwards. */
tc_level *import_load(const struct import_request *request, const struct import *import,
                      tc_report *report);

/* Both steps. Returns null after adding every error that it found to the report. */
tc_level *import_open(const struct import_request *request, tc_report *report);

#endif
