/* Reading JSON into a map. A reader that meets a fault adds an error and goes on with a harmless
 * value, so that one run finds every problem. */
#ifndef MAP_JSON_READER_H
#define MAP_JSON_READER_H

#include <tiltcast/json.h>

#include "map/fields.h"

struct reader {
    tc_map *map;
    TC_LIST(tc_vec2) vertices;
};

/* Fills a struct of zeros. */
void reader_read_record(struct reader *reader, const tc_json *json, const struct record *record,
                        void *data);

/* Reads the legend and the grid, in each of the forms that people write them. The map's own
 * materials come first. */
void reader_read_grid(struct reader *reader, const tc_json *root);

/* These leave the map unchecked. They return false if it could not be read at all. The second takes
 * only the art of a game's file. */
bool map_read(tc_map *map, const tc_json *root);
bool map_load_art(tc_map *map, const char *path, tc_report *report);

#endif
