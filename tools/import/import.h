/* What an importer makes of another program's map: a native document and the files that it names.
 * What was left out goes into the report, as warnings. */
#ifndef IMPORT_IMPORT_H
#define IMPORT_IMPORT_H

#include <cjson/cJSON.h>
#include <tiltcast/level.h>
#include <tiltcast/picture.h>

struct import_request {
    const char *path;
    const char *level;    /* which of a WAD's levels; null for its first */
    const char *iwad;     /* a WAD with the pictures that `path` lacks, or null */
    const char *art_path; /* these two as in tc_load_options */
    bool skip_unused_art;
};

/* Start from {0} and end with import_clear, whether or not the importer succeeded. */
struct import {
    cJSON *document;       /* a path in it names one of `files`, or is relative to the source */
    tc_memory_file *files; /* with relative names that stay inside the map's folder */
    int file_count;
    char **sources; /* the other files that the importer read, to watch for changes */
    int source_count;
    bool had_exit; /* the source has a way to end the level, whether or not it was carried over */
};

struct importer {
    bool (*recognises)(const char *bytes, size_t size);
    /* `bytes` are those of request->path, and a zero. Returns false after adding an error. */
    bool (*convert)(const struct import_request *request, const char *bytes, size_t size,
                    struct import *import, tc_report *report);
};

/* Each copies the name, and returns false only when memory runs out. import_add_file takes over
 * `bytes`, which are from malloc; import_add_picture stores the picture as a PNG. */
bool import_add_file(struct import *import, const char *name, void *bytes, size_t size);
bool import_add_picture(struct import *import, const char *name, const tc_picture *picture);
bool import_add_source(struct import *import, const char *path);

void import_clear(struct import *import);

#endif
