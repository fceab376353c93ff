/* tiltcast pack: writes a game with a player, for the web, Windows or Linux. */
#include <stdio.h>
#include <stdlib.h>
#include <strings.h>

#include <tiltcast/files.h>

#include "cli/arguments.h"
#include "cli/commands.h"
#include "cli/data.h"
#include "cli/library.h"
#include "cli/output.h"
#include "pack/pack.h"

static enum pack_target read_target(const char *text) {
    for (enum pack_target target = 0; text && target < PACK_TARGET_COUNT; target++) {
        if (strcasecmp(text, pack_target_name(target)) == 0) {
            return target;
        }
    }
    usage_error("say where the game is to be played: --for web, --for windows or --for linux");
}

static void print_advice(const struct pack_request *request, struct pack_totals totals) {
    static const char *const ADVICE[PACK_TARGET_COUNT] = {
        [PACK_WEB] = "Put it on any web server, or upload it to itch.io as a ZIP.",
        [PACK_WINDOWS] = "A friend starts the .exe in it.",
        [PACK_LINUX] = "A friend starts the program in it; its README.txt lists what that needs."};
    fprintf(stderr, "Packed %d files of %.1f MB in all. %s\n", totals.files,
            (double)totals.bytes / 1e6, ADVICE[request->target]);
    fprintf(stderr,
            "The player has libraries under the LGPL. If you give the game out, put their sources "
            "beside it. In Tiltcast's source folder, this gathers them: "
            "tools/pack/sources.sh %s sources.tar.gz\n",
            pack_target_name(request->target));
}

static int pack(const char *path, struct pack_request request) {
    char *game = data_game_named_by(path);
    if (!game) {
        return print_failure("%s: this is not a game; name a folder that has a game.json", path);
    }
    char *players = data_path("players");
    char *player = tc_path_join(players, pack_target_name(request.target));
    char *data_folder = data_path(".");
    char *shipped = data_path(SHIPPED_GAME);
    request.game = map_request(library_map_options(), NULL, game);
    request.player = request.player ? request.player : player;
    request.data_folder = data_folder;
    request.shipped_game = shipped;
    tc_report report = {0};
    struct pack_totals totals;
    pack_game(&request, &totals, &report);
    int status = print_report(&report);
    if (status == STATUS_DONE) {
        print_advice(&request, totals);
    }
    free(shipped);
    free(data_folder);
    free(player);
    free(players);
    free(game);
    return status;
}

int command_pack(int argc, const char **argv) {
    char *target = NULL;
    char *output = NULL;
    char *player = NULL;
    int force = 0;
    int outside = 0;
    const struct poptOption options[] = {
        {"for", 0, POPT_ARG_STRING, &target, 0, "web, windows or linux", "TARGET"},
        {"output", 'o', POPT_ARG_STRING, &output, 0, "a folder, or a file that ends in .zip",
         "OUT"},
        {"force", 0, POPT_ARG_NONE, &force, 0, "replace an earlier pack", NULL},
        {"outside", 0, POPT_ARG_NONE, &outside, 0, "also take files from outside the game's folder",
         NULL},
        {"player", 0, POPT_ARG_STRING, &player, 0, "take the player from this folder", "DIR"},
        library_options_entry(),
        POPT_TABLEEND,
    };
    struct arguments arguments = arguments_parse(
        argc, argv, &(struct syntax){"DIR --for TARGET -o OUT [OPTION...]", 1, 1, options});
    struct pack_request request = {.target = read_target(target),
                                   .player = player,
                                   .output = output,
                                   .may_replace = force,
                                   .may_leave_folder = outside};
    if (!output || !*output) {
        usage_error("name the folder or the ZIP to write, with -o");
    }
    int status = pack(arguments.words[0], request);
    arguments_free(&arguments);
    return status;
}
