#include "cli/map_options.h"

#include <stdlib.h>
#include <string.h>

#include "cli/data.h"
#include "import/formats.h"

struct poptOption map_options_entry(struct map_options *options) {
    const struct poptOption table[MAP_TABLE_SIZE] = {
        {"level", 0, POPT_ARG_STRING, &options->level, 0, "which level; default: the first",
         "NAME"},
        {"iwad", 0, POPT_ARG_ARGV, &options->resources, 0,
         "a WAD, PK3 or folder with its art; later ones win", "FILE"},
        {"file", 0, POPT_ARG_ARGV, &options->resources, 0, "the same", "FILE"},
        POPT_TABLEEND,
    };
    memcpy(options->table, table, sizeof table);
    return (struct poptOption){
        .argInfo = POPT_ARG_INCLUDE_TABLE, .arg = options->table, .descrip = "For a Doom WAD:"};
}

struct import_request map_request(const struct map_options *options, const char *path,
                                  const char *game) {
    return (struct import_request){
        .path = path, .level = options->level, .resources = options->resources, .art_path = game};
}

tc_level *map_open(const struct map_options *options, const char *path, tc_report *report) {
    char *game = data_game_of_map(path);
    struct import_request request = map_request(options, path, game);
    request.skip_unused_art = true;
    tc_level *level = import_open(&request, report);
    free(game);
    return level;
}

static bool open_first_level(const struct map_options *options, const char *game,
                             struct subject *subject, tc_report *report) {
    struct game_data *data = game_data_load(game, report);
    if (!data) {
        return false;
    }
    bool opened = false;
    if (data->level_count == 0) {
        tc_report_add(report, TC_ERROR, "%s: the game has no levels; name a map", game);
    } else {
        struct import_request request = map_request(options, data->levels[0].path, game);
        opened = subject_open(subject, &request, report);
    }
    game_data_destroy(data);
    return opened;
}

bool map_open_subject(const struct map_options *options, const char *path, struct subject *subject,
                      tc_report *report) {
    char *named = data_game_named_by(path);
    char *game = named ? named : data_game_of_map(path);
    struct import_request request = map_request(options, path, game);
    bool opened = named ? open_first_level(options, game, subject, report)
                        : subject_open(subject, &request, report);
    free(game);
    return opened;
}
