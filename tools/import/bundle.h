/* Gathering files from disk into an import, and writing an import as a folder. */
#ifndef IMPORT_BUNDLE_H
#define IMPORT_BUNDLE_H

#include <tiltcast/files.h>
#include <tiltcast/json.h>

#include "import/import.h"

/* The path `written` beside `anchor`, with no "." or "..". False if it leaves their folder. */
bool bundle_name_inside(const char *anchor, const char *written, char name[TC_PATH_SIZE]);

/* Reads a file from disk into the import's files, as `name`. False after adding an error. */
bool bundle_copy(struct import *import, const char *name, const char *path, tc_report *report);

/* Adds the import's pictures to its files, as PNG. False after adding an error. */
bool bundle_encode_pictures(struct import *import, tc_report *report);

/* Copies every file beside `anchor` that a document names, under that name. It trusts the document,
 * so it is only for those that ship with the program. False after adding an error. */
bool bundle_gather_shipped(struct import *import, const tc_json *document, const char *anchor,
                           tc_report *report);

/* Writes the import's files into a folder, in order. It writes none if any would go through a link
 * in the folder or, unless `replace` is set, if any exists. False after adding an error. */
bool bundle_write(const struct import *import, const char *folder, bool replace, tc_report *report);

#endif
