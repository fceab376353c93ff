/* Making an import into a folder that stands alone. */
#ifndef IMPORT_BUNDLE_H
#define IMPORT_BUNDLE_H

#include "import/import.h"

/* Adds to the import's files each picture, model and sound that a document names beside `anchor`.
 * A path that would leave the folder is changed in the document. Returns how many were, or
 * -1 after adding an error. */
int bundle_gather(struct import *import, cJSON *document, const char *anchor, tc_report *report);

/* Reads a file from disk into the import's files, as `name`. False after adding an error. */
bool bundle_copy(struct import *import, const char *name, const char *path, tc_report *report);

/* Writes the import's files into a folder, in order. Unless `replace` is set, it writes none if
 * any exists. False after adding an error. */
bool bundle_write(const struct import *import, const char *folder, bool replace, tc_report *report);

#endif
