/* tiltcast import: writes a map of any format as a native one, with its pictures. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include <tiltcast/json.h>

#include "cli/arguments.h"
#include "cli/commands.h"
#include "cli/data.h"
#include "cli/map_options.h"
#include "cli/output.h"
#include "import/bundle.h"
#include "import/formats.h"

static const char MAP_NAME[] = "map.json";

static bool is_valid(const struct import_request *request, const struct import *import,
                     tc_report *report) {
    tc_level *level = import_load(request, import, report);
    tc_level_destroy(level);
    return level != NULL;
}

static bool add_document(struct import *import, tc_report *report) {
    char *text = cJSON_Print(import->document);
    if (!import_add_file(import, MAP_NAME, text, text ? strlen(text) : 0)) {
        tc_report_add(report, TC_ERROR, "%s: out of memory", MAP_NAME);
        return false;
    }
    return true;
}

/* A native map keeps its own layout, unless a path in it has to change. */
static bool add_map(struct import *import, const char *path, tc_report *report) {
    bool is_native = !import->document;
    if (is_native) {
        import->document = tc_json_load(path, report);
    }
    int changes = import->document ? bundle_gather(import, import->document, path, report) : -1;
    if (is_native && changes == 0) {
        return bundle_copy(import, MAP_NAME, path, report);
    }
    return changes >= 0 && add_document(import, report);
}

static void convert(const struct map_options *map, const char *path, const char *folder,
                    bool replace, tc_report *report) {
    char *game = data_game_of_map(path);
    struct import_request request = {path, map->level, map->iwad, game, true};
    struct import import = {0};
    if (import_read(&request, &import, report) && is_valid(&request, &import, report) &&
        add_map(&import, path, report) && bundle_write(&import, folder, replace, report)) {
        fprintf(stderr, "Wrote %s and %d other files.\n", MAP_NAME, import.file_count - 1);
    }
    import_clear(&import);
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
    convert(&map, arguments.words[0], folder, force, &report);
    arguments_free(&arguments);
    return print_report(&report);
}
