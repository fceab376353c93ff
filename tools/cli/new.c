/* tiltcast new: copies the starter game, with the shipped art that it names, into a folder. */
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include <stb_ds.h>
#include <tiltcast/files.h>
#include <tiltcast/json.h>

#include "cli/arguments.h"
#include "cli/commands.h"
#include "cli/data.h"
#include "cli/output.h"
#include "import/bundle.h"
#include "platform/files.h"

/* The starter's paths are as they will be in the new folder, and as they are in the data folder. */
static bool add_starter_file(struct import *game, const char *starter_path, tc_report *report) {
    char *path = data_path(starter_path);
    char *anchor = data_path(tc_path_file_name(starter_path));
    tc_json_value *document = tc_json_load(path, report);
    tc_json root = tc_json_root(document, path, report);
    bool added = document && bundle_gather_shipped(game, &root, anchor, report) &&
                 bundle_copy(game, tc_path_file_name(path), path, report);
    tc_json_free(document);
    free(anchor);
    free(path);
    return added;
}

/* The time to the nanosecond tells games apart. It is written over the starter's own id, so that
 * the text keeps its layout. */
static bool give_id(const struct import *game, tc_report *report) {
    static const char BLANK[] = "xxxxxxxxxxxxxxxx";
    const tc_memory_file *file = &arrlast(game->files);
    char id[sizeof BLANK];
    size_t length = (size_t)snprintf(id, sizeof id, "%016" PRIx64, (uint64_t)platform_file_time());
    char *text = (char *)file->bytes;
    for (size_t at = 0; at + length <= file->size; at++) {
        if (memcmp(text + at, BLANK, length) == 0) {
            memcpy(text + at, id, length);
            return true;
        }
    }
    tc_report_add(report, TC_ERROR, "the starter game's %s has no blank for an id", file->name);
    return false;
}

int command_new(int argc, const char **argv) {
    int force = 0;
    const struct poptOption options[] = {
        {"force", 0, POPT_ARG_NONE, &force, 0, "replace files that are there", NULL},
        POPT_TABLEEND,
    };
    struct arguments arguments =
        arguments_parse(argc, argv, &(struct syntax){"DIR [OPTION...]", 1, 1, options});
    const char *folder = arguments.words[0];
    if (folder[0] == '\0') {
        usage_error("name the folder for the new game");
    }
    tc_report report = {0};
    struct import game = {0};
    if (add_starter_file(&game, "starter/first.json", &report) &&
        add_starter_file(&game, "starter/game.json", &report) && give_id(&game, &report) &&
        bundle_write(&game, folder, force, &report)) {
        fprintf(stderr, "Made a game. Start it with 'tiltcast play %s', and edit its first.json.\n",
                folder);
    }
    import_clear(&game);
    arguments_free(&arguments);
    return print_report(&report);
}
