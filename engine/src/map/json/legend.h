/* From the symbols of a grid to their entries. */
#ifndef MAP_JSON_LEGEND_H
#define MAP_JSON_LEGEND_H

#include "base/name_table.h"
#include "map/json/reader.h"

enum { LEGEND_ASCII = 128, LEGEND_NUMBERS = 1024 };

struct legend {
    struct reader *reader;
    struct arena *scratch;
    bool is_plain;               /* the map has none, so entries are made up as symbols are met */
    bool is_full;                /* and it has said so */
    struct name_table symbols;   /* to what a cell of each holds */
    struct name_table materials; /* the map's own */
    /* What a cell holds for the common symbols that have been met, plus one. */
    int32_t ascii[LEGEND_ASCII], numbers[LEGEND_NUMBERS];
};

/* Fills a legend that has only its reader and its scratch memory. */
void legend_read(struct legend *legend, const tc_json *root);

/* What a cell of a tc_map_grid holds. Each gives 0 for an unknown symbol, and the first time adds
 * an error at `place`. */
int32_t legend_find_character(struct legend *legend, const char *character, int size,
                              const tc_json *place);
int32_t legend_find_item(struct legend *legend, const tc_json *item);

#endif
