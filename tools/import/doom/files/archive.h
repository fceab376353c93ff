/* PK3 and ZIP files, and folders that are laid out like them. */
#ifndef IMPORT_DOOM_FILES_ARCHIVE_H
#define IMPORT_DOOM_FILES_ARCHIVE_H

#include "import/doom/files/wad.h"
#include "import/import.h"

bool archive_has_signature(const char *bytes, size_t size);

/* These return false after adding an error. An archive is unpacked in memory only. */
bool archive_add_zip(struct wad *wad, const char *bytes, size_t size, const char *path,
                     tc_report *report);
/* With `art_only`, it enters only the folders that hold art. The files that it reads, but for
 * pictures, become sources of the import. */
bool archive_add_folder(struct wad *wad, const char *folder, bool art_only, struct import *import,
                        tc_report *report);

/* Whether a folder has a WAD in it, or in its folder of levels. */
bool archive_folder_has_levels(const char *folder);
/* The unpacked project that has this file in its folder of levels, to free; or null. */
char *archive_project_of(const char *path);

#endif
