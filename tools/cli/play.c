/* tiltcast play [MAP | DIR] */
#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "cli/arguments.h"
#include "cli/commands.h"
#include "cli/data.h"
#include "cli/display_request.h"
#include "cli/library.h"
#include "cli/output.h"
#include "interface/application.h"

static enum difficulty read_difficulty(const char *text) {
    static const char *const NAMES[DIFFICULTY_COUNT] = {"easy", "normal", "hard"};
    for (enum difficulty hardness = 0; hardness < DIFFICULTY_COUNT; hardness++) {
        if (strcasecmp(text, NAMES[hardness]) == 0) {
            return hardness;
        }
    }
    usage_error("--difficulty takes easy, normal or hard, not '%s'", text);
}

static bool play(const char *path, application_options options) {
    options.library = library_create();
    char *own = path ? data_game_named_by(path) : NULL;
    if (path && !own) {
        options.map_path = path;
        own = data_game_of_map(path);
    }
    options.game_path = own ? own : options.library.shipped_game;
    options.print = print_report;
    const char *lent = options.library.lent_game;
    bool needs_data = !own || (lent && strcmp(own, lent) == 0);
    bool well = (!needs_data || data_require()) && application_run(&options);
    free(own);
    library_destroy(&options.library);
    return well;
}

int command_play(int argc, const char **argv) {
    struct draw_options draw = {0};
    char *record = NULL;
    char *hardness = NULL;
    const struct poptOption table[] = {
        {"record", 0, POPT_ARG_STRING, &record, 0, "record the first level played", "FILE"},
        {"difficulty", 0, POPT_ARG_STRING, &hardness, 0, "for a map: easy, normal or hard", "D"},
        draw_options_entry(&draw),
        library_options_entry(),
        POPT_TABLEEND,
    };
    struct arguments arguments = arguments_parse(
        argc, argv, &(struct syntax){"[MAP | DIR | WAD...] [OPTION...]", 0, INT_MAX, table});
    application_options options = {
        .record_path = record,
        .difficulty = hardness ? read_difficulty(hardness) : DIFFICULTY_NORMAL,
        .display = display_request_of(&draw),
    };
    bool well = play(library_choose_map(arguments.words, arguments.count), options);
    arguments_free(&arguments);
    return well ? STATUS_DONE : STATUS_FAILED;
}
