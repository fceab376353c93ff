/* Copying the art that a level uses into an import's files. The loader says which files those are,
 * so no other file is shared by mistake with a map. */
#ifndef IMPORT_USED_ART_H
#define IMPORT_USED_ART_H

#include "import/art_paths.h"
#include "import/import.h"

struct used_art {
    struct import *import;
    const tc_level_info *info;
    char *folders[2]; /* real paths of the map's and the game's; either may be null */
    struct used_file *files;
    struct taken_name *names;
    tc_report *report;
};

/* `reserved` is a name that no copy may take. Warns of each file from outside the map's and the
 * game's folders that an importer has already worked into the import. */
struct used_art used_art_begin(struct import *import, const struct import_request *request,
                               const tc_level *level, const char *reserved, tc_report *report);
void used_art_end(struct used_art *art);

/* Copies the file that is `written` in the file `anchor`, once, and gives its name in the import; a
 * model takes its MTL files along. Null if the level did not read it, or it is not art. Warns if it
 * is from outside the folders. */
const char *used_art_take(struct used_art *art, const char *anchor, const char *written,
                          enum art_type type);

/* A Lua file that a map's script has run. */
struct used_script {
    const char *path;
    const char *name; /* a module's, from the folder in which it is looked for */
};

/* Copies the map's script, which is first in the list and is `written` in the map, and puts the
 * modules beside it. Gives the script's name in the import; null after adding an error. */
const char *used_art_take_scripts(struct used_art *art, const char *written,
                                  const struct used_script *scripts, int count);

#endif
