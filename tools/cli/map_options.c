#include "cli/map_options.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "cli/data.h"
#include "import/formats.h"

struct poptOption map_options_entry(struct map_options *options) {
    const struct poptOption table[MAP_TABLE_SIZE] = {
        {"level", 0, POPT_ARG_STRING, &options->level, 0, "which level; default: the first", "NAME"},
        {"iwad", 0, POPT_ARG_STRING, &options->iwad, 0, "a WAD with the missing textures", "FILE"},
        POPT_TABLEEND,
    };
    memcpy(options->table, table, sizeof table);
    return (struct poptOption){
        .argInfo = POPT_ARG_INCLUDE_TABLE, .arg = options->table, .descrip = "For a Doom WAD:"};
}

tc_level *map_open(const struct map_options *options, const char *path, tc_report *report) {
    char *game = data_game_of_map(path);
    bool has_game = game && access(game, F_OK) == 0;
    struct import_request request = {path, options->level, options->iwad, has_game ? game : NULL};
    tc_level *level = import_open(&request, report);
    free(game);
    return level;
}
