/* What an importer makes of another program's map: a native map and the pictures that it names.
 * What was left out goes into the report, as warnings. */
#ifndef IMPORT_IMPORT_H
#define IMPORT_IMPORT_H

#include <tiltcast/art.h>
#include <tiltcast/map.h>

struct import_request {
    const char *path;
    const char *level;            /* which of a WAD's levels; null for its first */
    const char *saved_level;      /* is taken in its place, if the file has it; or null */
    const char *const *resources; /* Doom files with art for it, ending in a null; or null */
    const char *art_path;         /* these five as in tc_load_options */
    bool skip_unused_art;
    tc_art *art; /* for a native map only, as a converted one's pictures would stay in it */
    tc_bake_options bake;
    bool for_format_1;
};

/* Start from {0} and end with import_clear, whether or not the importer succeeded. The lists are
 * those of stb_ds, and their names are relative paths that stay inside the map's folder. */
struct import {
    bool has_map;          /* a native one is left in its file */
    tc_map map;            /* a path in it is one of `pictures`, or is relative to the source */
    tc_art *art;           /* may be null */
    const char **pictures; /* the names of those in `art` */
    tc_memory_file *files;
    const char **sources; /* the files that the importer read, to watch for changes */
    struct cJSON *layers; /* what each of a Tiled map's became, as `check` gives it; else null */
    bool had_exit; /* the source has a way to end the level, whether or not it was carried over */
};

struct importer {
    bool (*recognises)(const char *bytes, size_t size);
    /* `bytes` are those of request->path, and a zero; null for a folder. Returns false after adding
     * an error. */
    bool (*convert)(const struct import_request *request, const char *bytes, size_t size,
                    struct import *import, tc_report *report);
};

/* Copies the pixels, and gives the name as the map is to hold it. When memory runs out, the map is
 * marked as lacking something. */
const char *import_add_picture(struct import *import, const char *name, const tc_picture *picture);
void import_add_source(struct import *import, const char *path);
bool import_is_folder(const char *path);

/* A material with the name, the picture, the frames, the size and the look of a sprite. */
tc_map_material import_material_like(tc_map_sprite look);

/* Takes over `bytes`, which are from malloc. False if they are null, or when memory runs out. */
bool import_add_file(struct import *import, const char *name, void *bytes, size_t size);

/* A number that misses one of 15 digits only in its last bit becomes that one, so that 0.1 + 0.2 is
 * written as 0.3. Saves know their level by a hash of numbers that were tidied so. */
double import_tidy(double number);

void import_clear(struct import *import);

#endif
