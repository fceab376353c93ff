/* The options of every command that opens a map, and opening it. */
#ifndef CLI_MAP_OPTIONS_H
#define CLI_MAP_OPTIONS_H

#include <popt.h>

#include "bench/subject.h"

enum { MAP_TABLE_SIZE = 4 };

struct map_options {
    char *level;
    const char **resources; /* ending in a null */
    struct poptOption table[MAP_TABLE_SIZE];
};

/* An entry for a command's popt table, which fills in `options`. */
struct poptOption map_options_entry(struct map_options *options);

/* What opens a map with these options, and the art of the game.json `game`. */
struct import_request map_request(const struct map_options *options, const char *path,
                                  const char *game);

/* Opens a map of any format, with the art of its game. Returns null after adding errors. */
tc_level *map_open(const struct map_options *options, const char *path, tc_report *report);

/* The same, to be looked at. A game's folder or its game.json stands for its first level. */
bool map_open_subject(const struct map_options *options, const char *path, struct subject *subject,
                      tc_report *report);

#endif
