/* A Doom level takes its art from files that a friend does not have, and needs little of them. So
 * it is packed as a native map of the same name, with its pictures in a folder beside it. */
#ifndef PACK_DOOM_LEVELS_H
#define PACK_DOOM_LEVELS_H

#include "import/import.h"

bool doom_level_is_at(const char *path);

/* Fills the import's `files`, whose names are from the level's folder, and its `sources`. False
 * after adding an error. */
bool doom_level_convert(const struct import_request *request, struct import *import,
                        tc_report *report);

#endif
