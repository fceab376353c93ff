/* The state of one conversion. A part that meets a fault adds an error and goes on harmlessly. */
#ifndef TILED_CONVERSION_H
#define TILED_CONVERSION_H

#include <stb_ds.h>
#include <tiltcast/json.h>

#include "import/import.h"

enum {
    MAX_MAP_SIDE = 4096,   /* cells */
    MAX_PIXELS = 10000000, /* of any place or size in a Tiled file */
};

/* Pointers marked as lists or tables are those of stb_ds. */
struct conversion {
    tc_json map;
    struct import *import;
    tc_map *native; /* the import's */
    tc_json
        game; /* with the names of its kinds and materials; may be absent, and reports nothing */
    double cell_size[2]; /* pixels */
    /* Saves and recordings of format 1 need the level as the rules of their day made it. */
    bool for_format_1;

    struct known_class {
        char *key; /* its name */
        tc_json members;
        const struct properties *defaults; /* once they are read */
    } * classes;                           /* a table, from the project */
    int class_depth;                       /* how many are being read */

    struct shared_keys {
        char *key; /* a signature */
        const struct properties *value;
    } * shared_keys; /* a table */
    struct lock {
        tc_map_mover *door;
        const char *label; /* its author's */
    } * locks;             /* a list */

    void **blocks;             /* list: freed at the end */
    tc_json_value **documents; /* list: deleted at the end */
    size_t bytes_read;
    int64_t pixel_count, cell_count;
    int earlier_errors;
};

/* Has a block from malloc freed when the conversion ends. Null is reported as a lack of memory. */
void *conversion_keep(struct conversion *conversion, void *block);
tc_json_value *conversion_keep_document(struct conversion *conversion, tc_json_value *document);
void conversion_release(struct conversion *conversion);

/* Text that lasts as long as the conversion. Never null. */
const char *conversion_format(struct conversion *conversion, const char *format, ...)
    __attribute__((format(printf, 2, 3)));

bool conversion_has_failed(const struct conversion *conversion);

/* Whether the game has this name in one of its sections. */
bool conversion_game_has(const struct conversion *conversion, const char *section,
                         const char *name);

/* Members of Tiled's objects. Absent text is "". */
const char *text_in(const tc_json *object, const char *key);
int integer_in(const tc_json *object, const char *key, int low, int fallback);
double pixels_in(const tc_json *object, const char *key, double fallback);

/* Whether it is true, or in XML 1. */
bool flag_in(const tc_json *object, const char *key, bool fallback);

/* The author's label for an object or a tile, which versions of Tiled call `type` or `class`. */
const char *class_of(const tc_json *object);

#endif
