/* tiltcast replay: runs a recording, with no window unless it is to be watched. */
#include <inttypes.h>
#include <stdio.h>

#include "cli/arguments.h"
#include "cli/commands.h"
#include "cli/display_request.h"
#include "cli/library.h"
#include "cli/output.h"
#include "rules/saves/recording.h"
#include "rules/status.h"
#include "script/scripts.h"

static void print_result(const struct recording *recording, const struct game *game, bool json) {
    int ticks = recording_length(recording);
    bool finished = game_status_of(game).phase == PHASE_FINISHED;
    char hash[sizeof "0123456789abcdef"];
    snprintf(hash, sizeof hash, "%016" PRIx64, recording_hash(recording, game));
    if (!json) {
        printf("%d ticks (%.1f s), hash %s, %s\n", ticks, (double)ticks / TICKS_PER_SECOND, hash,
               finished ? "finished" : "not finished");
        return;
    }
    cJSON *result = cJSON_CreateObject();
    cJSON_AddNumberToObject(result, "ticks", ticks);
    cJSON_AddStringToObject(result, "hash", hash);
    cJSON_AddBoolToObject(result, "finished", finished);
    print_json(result);
}

static int replay(const struct game_library *library, const char *path, bool json) {
    tc_report report = {0};
    struct game *game = NULL;
    struct recording *recording = recording_load(library, path, &game, &report);
    if (recording) {
        for (int tick = 0; tick < recording_length(recording); tick++) {
            game_step(game, recording_command(recording, tick));
        }
        print_result(recording, game, json);
        if (scripts_report(game, &report) && !recording_matches(recording, game)) {
            tc_report_add(&report, TC_ERROR,
                          "%s: it did not end as it was recorded; it needs the version of Tiltcast "
                          "that made it",
                          path);
        }
    }
    recording_destroy(recording);
    game_destroy(game);
    return print_report(&report);
}

static int watch(const struct game_library *library, const char *path,
                 const struct draw_options *draw) {
    application_options options = {
        .game_path = library->shipped_game,
        .watch_path = path,
        .display = display_request_of(draw),
        .library = *library,
        .print = print_report,
    };
    return application_run(&options) ? STATUS_DONE : STATUS_FAILED;
}

int command_replay(int argc, const char **argv) {
    int json = 0;
    int watching = 0;
    struct draw_options draw = {0};
    const struct poptOption options[] = {
        {"json", 0, POPT_ARG_NONE, &json, 0, "print one JSON object", NULL},
        {"watch", 0, POPT_ARG_NONE, &watching, 0, "show it in a window", NULL},
        draw_options_entry(&draw),
        library_options_entry(),
        POPT_TABLEEND,
    };
    struct arguments arguments =
        arguments_parse(argc, argv, &(struct syntax){"DEMO [OPTION...]", 1, 1, options});
    if (json && watching) {
        usage_error("--json and --watch do not go together");
    }
    struct game_library library = library_create();
    library.bake.skip = !watching;
    int status = watching ? watch(&library, arguments.words[0], &draw)
                          : replay(&library, arguments.words[0], json);
    library_destroy(&library);
    arguments_free(&arguments);
    return status;
}
