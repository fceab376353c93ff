/* Telling the user what a conversion left out. */
#ifndef IMPORT_DOOM_OMISSIONS_H
#define IMPORT_DOOM_OMISSIONS_H

#include "import/doom/conversion.h"

/* Adds a warning for each sort of omission. */
void omissions_report(const struct conversion *conversion, const char *path, tc_report *report);

/* Whether Doom or Boom has a way to end the level, other than the death of a boss. */
bool omissions_map_has_exit(const struct conversion *conversion);

#endif
