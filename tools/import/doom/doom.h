/* The importer of Doom levels. docs/doom.md says what it carries over. */
#ifndef IMPORT_DOOM_DOOM_H
#define IMPORT_DOOM_DOOM_H

#include "import/import.h"

extern const struct importer doom_importer;

#endif
