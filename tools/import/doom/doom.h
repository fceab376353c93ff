/* The importer of Doom levels. docs/doom.md says what it carries over. */
#ifndef IMPORT_DOOM_DOOM_H
#define IMPORT_DOOM_DOOM_H

#include "import/import.h"

extern const struct importer doom_importer;

/* Whether a path is a folder with Doom levels, and is not one of our games. */
bool doom_is_project(const char *path);

#endif
