/* The one judge of a map, whoever made it. */
#ifndef MAP_VALIDATOR_H
#define MAP_VALIDATOR_H

#include <tiltcast/json.h>

#include "map/fields.h"

/* Adds every problem that needs no art to be read. `is_damaged` says that a reader has put
 * harmless values in place of bad ones, so its shapes deserve no warnings. Returns whether the map
 * is safe to read further, as it can be in spite of errors. */
bool map_validate(const tc_map *map, bool is_damaged, tc_report *report);
/* The same for a game's art. */
bool map_validate_art(const tc_map *map, tc_report *report);

/* The first half of both: each value against the tables of fields. */
bool map_check_fields(const tc_map *map, const tc_json *root);

/* Adds an error where it is not. */
bool grid_size_is_allowed(const tc_map_grid *grid, const tc_json *place);

static inline const char *map_file_name(const tc_map *map) {
    return map->path ? map->path : "the map";
}

/* The place of a legend entry. `number` is room for the key of one that has no symbol. */
enum { ENTRY_NUMBER_SIZE = 12 };
tc_json map_entry_place(const tc_json *legend, const tc_map *map, int index,
                        char number[ENTRY_NUMBER_SIZE]);

#endif
