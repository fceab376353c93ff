/* From the symbols of a grid to their spaces. */
#ifndef MAP_LEGEND_H
#define MAP_LEGEND_H

#include "map/cell_entries.h"

enum { LEGEND_ASCII = 128, LEGEND_NUMBERS = 1024 };

struct legend {
    struct loader *loader;
    bool is_plain; /* the map has none, so entries are made up as symbols are met */
    struct cell_entries entries;
    struct name_table symbols; /* to struct cell_entry, or to this legend if they mean nothing */
    /* The spaces of the common symbols that have been met, plus one. */
    int32_t ascii[LEGEND_ASCII], numbers[LEGEND_NUMBERS];
};

/* Null only when memory runs out. */
struct legend *legend_read(struct loader *loader);

/* Each gives EMPTY_SPACE for an unknown symbol, and the first time adds an error at `place`. */
int32_t legend_find_character(struct legend *legend, const char *character, int size,
                              const tc_json *place);
int32_t legend_find_item(struct legend *legend, const tc_json *item);

#endif
