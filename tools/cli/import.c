/* tiltcast import: writes a map of any format as a native one, with its pictures. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include <stb_ds.h>
#include <tiltcast/files.h>

#include "check/findings.h"
#include "check/inspection.h"
#include "cli/arguments.h"
#include "cli/commands.h"
#include "cli/data.h"
#include "cli/map_options.h"
#include "cli/output.h"
#include "import/bundle.h"
#include "import/formats.h"
#include "import/packing.h"
#include "rules/data/game_data.h"
#include "rules/game.h"
#include "script/scripts.h"

/* The game that a map in a folder will belong to. A folder that is not there yet has no "..". */
static char *game_of_folder(const char *folder) {
    char bare[TC_PATH_SIZE];
    size_t length = strlen(folder);
    while (length > 1 && strchr("/\\", folder[length - 1])) {
        length--;
    }
    snprintf(bare, sizeof bare, "%.*s", (int)length, folder);
    char *above = tc_path_beside(bare, "game.json");
    if (above && !tc_file_exists(folder) && tc_file_exists(above)) {
        return above;
    }
    char *map = tc_path_join(folder, PACKED_MAP_NAME);
    char *game = map ? data_game_of_map(map) : NULL;
    free(map);
    free(above);
    return game;
}

/* What the map will lack in the game that it goes to. */
static void warn_of_losses(const tc_level *level, const struct import *import, const char *folder,
                           const char *game_path, tc_report *report) {
    struct game_data *game = game_data_load(game_path, NULL);
    char *path = tc_path_join(folder, PACKED_MAP_NAME);
    if (game && path) {
        findings_report_kinds(level, game, path, report);
        inspection_report_end(level, game, path, import->had_exit, report);
    }
    free(path);
    game_data_destroy(game);
}

/* Loads what was written, so that success means a map that opens. Its warnings were given. */
static bool opens_again(const char *folder, tc_report *report) {
    char *path = tc_path_join(folder, PACKED_MAP_NAME);
    tc_report found = {0};
    tc_level *level = path ? map_open(&(struct map_options){0}, path, &found) : NULL;
    bool opened = level != NULL;
    if (!opened) {
        tc_report_add(report, TC_ERROR, "%s: the map was written, but does not load there: %s",
                      folder, tc_report_first_error(&found));
    }
    tc_level_destroy(level);
    tc_report_clear(&found);
    free(path);
    return opened;
}

/* The level's game at its first tick, when its script has required all that it can. The game's own
 * script runs only if the level stays with it. Null if the map has no script. */
static struct game *start_script(const struct import_request *request, const tc_level *level,
                                 bool leaves_game, tc_report *report) {
    struct game_data *data = game_data_load(request->art_path, NULL);
    if (data && data->script && leaves_game) {
        tc_report_add(report, TC_WARNING, "%s: the game's script, \"%s\", stays behind",
                      request->path, data->script);
        data->script = NULL;
    }
    bool is_scripted = tc_level_describe(level)->script != NULL;
    tc_level *state = data && is_scripted ? tc_level_create(tc_level_world(level)) : NULL;
    struct game_setup setup = {.map_path = request->path, .difficulty = DIFFICULTY_HARD};
    if (!state) {
        game_data_destroy(data);
    }
    struct game *game = state ? game_create(data, state, &setup, NULL) : NULL;
    if (is_scripted && (!game || scripts_fault(game))) {
        tc_report_add(report, TC_WARNING,
                      "%s: Lua files may be left behind, as its script does not run: %s",
                      request->path, game ? scripts_fault(game) : "the game does not load");
    }
    return game;
}

static bool pack(struct import *import, const struct import_request *request, const tc_level *level,
                 bool leaves_game, tc_report *report) {
    struct game *game = start_script(request, level, leaves_game, report);
    struct used_script *scripts = NULL;
    for (int i = 0; game && scripts_source(game, i); i++) {
        const struct script_source *source = scripts_source(game, i);
        if (leaves_game || !source->is_shared) {
            arrput(scripts, ((struct used_script){source->path, source->name}));
        }
    }
    bool packed = packing_add_map(import, request, level, scripts, leaves_game, report);
    arrfree(scripts);
    game_destroy(game);
    return packed;
}

static void convert(const struct map_options *map, const char *path, const char *folder,
                    bool replace, tc_report *report) {
    char *game = data_game_of_map(path);
    char *new_game = game_of_folder(folder);
    struct import_request request = map_request(map, path, game);
    request.skip_unused_art = true;
    request.bake.skip = true;
    struct import import = {0};
    tc_level *level =
        import_read(&request, &import, report) ? import_load(&request, &import, report) : NULL;
    if (level && pack(&import, &request, level, !tc_file_is_same(game, new_game), report) &&
        bundle_write(&import, folder, replace, report) && opens_again(folder, report)) {
        warn_of_losses(level, &import, folder, new_game, report);
        fprintf(stderr, "Wrote %s and %d other files.\n", PACKED_MAP_NAME,
                (int)arrlen(import.files) - 1);
    }
    tc_level_destroy(level);
    import_clear(&import);
    free(new_game);
    free(game);
}

int command_import(int argc, const char **argv) {
    char *folder = NULL;
    int force = 0;
    struct map_options map = {0};
    const struct poptOption options[] = {
        {"output", 'o', POPT_ARG_STRING, &folder, 0, "the folder for map.json", "DIR"},
        {"force", 0, POPT_ARG_NONE, &force, 0, "replace files that are there", NULL},
        map_options_entry(&map),
        POPT_TABLEEND,
    };
    struct arguments arguments =
        arguments_parse(argc, argv, &(struct syntax){"FILE -o DIR [OPTION...]", 1, 1, options});
    if (!folder || folder[0] == '\0') {
        usage_error("say where the map goes, with -o DIR");
    }
    tc_report report = {0};
    char *game = data_game_named_by(arguments.words[0]);
    if (game) {
        tc_report_add(&report, TC_ERROR,
                      "%s: this is a game or a folder, not a map; name one level",
                      arguments.words[0]);
    } else {
        convert(&map, arguments.words[0], folder, force, &report);
    }
    free(game);
    arguments_free(&arguments);
    return print_report(&report);
}
