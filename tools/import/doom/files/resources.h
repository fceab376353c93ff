/* Gathering the files that a level takes its art from. */
#ifndef IMPORT_DOOM_FILES_RESOURCES_H
#define IMPORT_DOOM_FILES_RESOURCES_H

#include "import/doom/files/wad.h"
#include "import/import.h"

/* Adds a WAD or an archive, or the folder `path` if `bytes` is null. False after adding an error.
 */
bool resources_add(struct wad *wad, const char *path, const char *bytes, size_t size,
                   struct import *import, tc_report *report);

/* Fills `named` with the request's resources and the level's project. Then fills `all` with an
 * installed Freedoom if no file is an IWAD, with `named`, and with `own`, the level's file. */
bool resources_gather(struct wad *all, struct wad *named, const struct wad *own,
                      struct wad_name level, const struct import_request *request,
                      struct import *import, tc_report *report);

#endif
