/* The Universal Doom Map Format: a level as text. */
#ifndef IMPORT_DOOM_UDMF_H
#define IMPORT_DOOM_UDMF_H

#include "import/doom/map.h"

/* Fills in the records, with their indexes unchecked. Returns false after adding an error. */
bool udmf_read(struct doom_map *map, const struct lump *text, const char *path, tc_report *report);

#endif
