/* tiltcast_demos: the bot plays levels at normal difficulty, and records those that it finishes. */
#include <popt.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include <tiltcast/files.h>

#include "demos/play.h"
#include "script/scripts.h"

enum { NAME_SIZE = 512, BAD_USAGE = 2 };

struct job {
    struct game_library library;
    const char *folder;
    char *stuck_path;
    int attempts;
    tc_report report;
};

/* FOLDER/LEVEL.SUFFIX; null when memory runs out. */
static char *path_for(const struct job *job, const struct game *game, const char *suffix) {
    const char *map = tc_path_file_name(game->map_path);
    char name[NAME_SIZE];
    snprintf(name, sizeof name, "%.*s%s", (int)strcspn(map, "."), map, suffix);
    return tc_path_join(job->folder, name);
}

static void print_step(const struct bot *bot) {
    const struct step *step = &bot->route->steps[bot->progress.step];
    printf(" in steps[%d], %s", bot->progress.step, verb_name(step->verb));
    if (verb_has_place(step->verb)) {
        printf(" (%g, %g)", step->place.x, step->place.y);
    }
    printf(",");
}

static void print_outcome(const struct bot *bot) {
    const struct game *game = bot->game;
    const struct tally *tally = &game->tally;
    tc_vec3 feet = game->player.body.position;
    printf("%s: %s", tc_path_file_name(game->map_path), *bot->trouble ? bot->trouble : "finished");
    if (bot->progress.step < bot->route->step_count) {
        print_step(bot);
    }
    printf(" at (%.1f, %.1f, %.1f) after %.0f s; health %d, kills %d of %d, items %d of %d", feet.x,
           feet.y, feet.z, tally->ticks * TICK, game->player.inventory.health, tally->kills,
           tally->enemies, tally->items, tally->all_items);
    for (int i = 0; i < game->data->ammunition_count; i++) {
        printf(", %s %d", game->data->ammunition[i].name, game->player.inventory.ammunition[i]);
    }
    if (*bot->trouble && bot->foe) {
        printf("; it was fighting the %s at (%.1f, %.1f)", bot->foe->kind->name,
               bot->foe->position.x, bot->foe->position.y);
    }
    printf("\n");
}

static void write_demo(struct job *job, const struct recording *recording,
                       const struct game *game) {
    char *path = path_for(job, game, ".demo");
    if (path && tc_folder_create(job->folder, &job->report)) {
        recording_write(&job->library, recording, game, path, &job->report);
    }
    free(path);
}

static bool attempt_level(struct job *job, struct game *game, const struct route *route,
                          int attempt) {
    game_restart(game);
    struct bot *bot = bot_create(game, route, attempt);
    struct recording *recording = recording_begin(game);
    if (bot && recording) {
        bot_play(bot, recording);
        print_outcome(bot);
    }
    bool is_finished = game->phase == PHASE_FINISHED && !scripts_fault(game);
    if (is_finished) {
        write_demo(job, recording, game);
    } else if (recording && job->stuck_path) {
        recording_write(&job->library, recording, game, job->stuck_path, &job->report);
    }
    recording_destroy(recording);
    bot_destroy(bot);
    return is_finished;
}

static void record_level(struct job *job, struct game *game) {
    struct route route = {0};
    char *path = path_for(job, game, ".route.json");
    bool can_play = path && (!tc_file_is_same(path, path) ||
                             route_load(&route, path, game->data, &job->report));
    bool is_finished = false;
    if (can_play && route.has_brought) {
        game_restart_with(game, &route.brought);
    }
    for (int attempt = 0; can_play && attempt < job->attempts && !is_finished; attempt++) {
        is_finished = attempt_level(job, game, &route, attempt);
    }
    if (!is_finished && (can_play || !path)) { /* a faulty route has said what is wrong */
        tc_report_add(&job->report, TC_ERROR, "%s: the bot could not finish this level",
                      game->map_path);
    }
    route_free(&route);
    free(path);
}

/* With no map, it plays each level in turn and carries on from the one before. */
static void record(struct job *job, const char *map_path) {
    struct game_setup setup = {job->library.shipped_game, map_path, DIFFICULTY_NORMAL, NULL};
    struct game *game = game_open(&job->library, &setup, &job->report);
    while (game) {
        record_level(job, game);
        struct game *next = !map_path && game_has_next_level(game)
                                ? game_open_next_level(&job->library, game, &job->report)
                                : NULL;
        game_destroy(game);
        game = next;
    }
}

static int run(struct job *job, const char **words) {
    job->library = (struct game_library){.shipped_game = words[0], .bake.skip = true};
    job->folder = words[1];
    setvbuf(stdout, NULL, _IOLBF, BUFSIZ);
    record(job, words[2]);
    for (int i = 0; i < job->report.problem_count; i++) {
        fprintf(stderr, "%s\n", job->report.problems[i].text);
    }
    int status = job->report.error_count > 0;
    tc_report_clear(&job->report);
    return status;
}

int main(int argc, const char **argv) {
    struct job job = {.attempts = BOT_ATTEMPTS};
    const struct poptOption options[] = {
        {"attempts", 0, POPT_ARG_INT, &job.attempts, 0, "at each level (6)", "N"},
        {"stuck", 0, POPT_ARG_STRING, &job.stuck_path, 0, "record the last attempt that fails",
         "FILE"},
        POPT_AUTOHELP POPT_TABLEEND};
    poptContext context = poptGetContext(NULL, argc, argv, options, 0);
    poptSetOtherOptionHelp(context, "GAME.json FOLDER [MAP] [OPTION...]");
    bool is_understood = poptGetNextOpt(context) == -1 && job.attempts > 0;
    const char **words = poptGetArgs(context);
    int status = BAD_USAGE;
    if (is_understood && words && words[1] && (!words[2] || !words[3])) {
        status = run(&job, words);
    } else {
        poptPrintHelp(context, stderr, 0);
    }
    free(job.stuck_path);
    poptFreeContext(context);
    return status;
}
