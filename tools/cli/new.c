/* tiltcast new: copies a starter game, with the shipped art that it names, into a folder. */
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

/* An example names the shipped art from three folders down. In the new game it lies beside it. */
static void drop_way_up(tc_memory_file *file) {
    static const char WAY_UP[] = "../../../";
    char *text = (char *)file->bytes;
    for (char *at = strstr(text, WAY_UP); at; at = strstr(at, WAY_UP)) {
        memmove(at, at + strlen(WAY_UP), strlen(at + strlen(WAY_UP)) + 1);
    }
    file->size = strlen(text);
}

static bool add_example_file(struct import *game, const char *name, tc_report *report) {
    char *folder = data_path("maps/examples/ghost");
    char *path = tc_path_join(folder, name);
    bool added = bundle_copy(game, name, path, report);
    if (added && tc_path_has_suffix(name, ".json")) {
        tc_memory_file file = arrpop(game->files); /* to follow the files that it names */
        drop_way_up(&file);
        char *anchor = data_path(name);
        tc_json_value *document = tc_json_parse(file.bytes, file.size, path, report);
        tc_json root = tc_json_root(document, path, report);
        added = document && bundle_gather_shipped(game, &root, anchor, report);
        arrput(game->files, file);
        tc_json_free(document);
        free(anchor);
    }
    free(path);
    free(folder);
    return added;
}

static bool add_ghost_story(struct import *game, tc_report *report) {
    static const char *const names[] = {
        "ada.png",   "ada_face.png", "letter.png", "lantern.png", "lantern_lit.png",
        "music.ogg", "house.lua",    "house.json", "game.json",   NULL};
    bool added = true;
    for (const char *const *name = names; *name && added; name++) {
        added = add_example_file(game, *name, report);
    }
    return added;
}

static bool add_shooter(struct import *game, tc_report *report) {
    return add_starter_file(game, "starter/first.json", report) &&
           add_starter_file(game, "starter/game.json", report);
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
    char *from = NULL;
    const struct poptOption options[] = {
        {"force", 0, POPT_ARG_NONE, &force, 0, "replace files that are there", NULL},
        {"from", 0, POPT_ARG_STRING, &from, 0, "shooter (the default), or ghost for a story",
         "GAME"},
        POPT_TABLEEND,
    };
    struct arguments arguments =
        arguments_parse(argc, argv, &(struct syntax){"DIR [OPTION...]", 1, 1, options});
    const char *folder = arguments.words[0];
    if (folder[0] == '\0') {
        usage_error("name the folder for the new game");
    }
    bool is_ghost = from && strcmp(from, "ghost") == 0;
    if (from && !is_ghost && strcmp(from, "shooter") != 0) {
        usage_error("--from is shooter or ghost");
    }
    if (!data_require()) {
        arguments_free(&arguments);
        return STATUS_FAILED;
    }
    tc_report report = {0};
    struct import game = {0};
    if ((is_ghost ? add_ghost_story : add_shooter)(&game, &report) && give_id(&game, &report) &&
        bundle_write(&game, folder, force, &report)) {
        fprintf(stderr, "Made a game. Start it with 'tiltcast play %s', and edit its %s.\n", folder,
                is_ghost ? "house.lua" : "first.json");
    }
    import_clear(&game);
    arguments_free(&arguments);
    return print_report(&report);
}
