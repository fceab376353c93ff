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

/* Leaves the map unchecked. Returns false if it could not be read at all. */
bool map_read(tc_map *map, const tc_json *root);

#endif
