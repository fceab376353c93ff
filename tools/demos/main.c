/* tiltcast_demos GAME.json FOLDER: plays each level of a game at normal difficulty, carrying on
 * from the one before, and writes FOLDER/LEVEL.demo for each that it finishes. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include <tiltcast/files.h>

#include "demos/aloft.h"
#include "demos/on_foot.h"
#include "demos/talk.h"
#include "rules/saves/recording.h"

enum { MOST_TICKS = 10 * 60 * TICKS_PER_SECOND, ATTEMPTS = 6, NAME_SIZE = 512 };

/* Null if the level was finished, else why not. */
static const char *play(struct bot *bot, struct recording *recording) {
    struct game *game = bot->game;
    while (game->phase == PHASE_PLAYING) {
        struct command command = {0};
        if (story_is_open(game)) {
            command = talk_answer(bot);
        } else if (!(player_is_aboard(game) ? aloft_decide(bot, &command)
                                            : on_foot_decide(bot, &command))) {
            return "found no way on";
        }
        if (game->tally.ticks == MOST_TICKS || !recording_add(recording, command)) {
            return "ran out of time";
        }
        game_step(game, command);
    }
    return game->phase == PHASE_DEAD ? "died" : NULL;
}

static void print_outcome(const struct game *game, const char *failure) {
    const struct tally *tally = &game->tally;
    tc_vec3 feet = game->player.body.position;
    printf("%s: %s at (%.1f, %.1f, %.1f) after %.0f s; health %d, kills %d of %d, items %d of %d\n",
           tc_path_file_name(game->map_path), failure ? failure : "finished", feet.x, feet.y,
           feet.z, tally->ticks * TICK, game->player.inventory.health, tally->kills, tally->enemies,
           tally->items, tally->all_items);
}

static void write_demo(const struct game_library *library, const struct recording *recording,
                       const struct game *game, const char *folder, tc_report *report) {
    const char *map = tc_path_file_name(game->map_path);
    char name[NAME_SIZE];
    snprintf(name, sizeof name, "%.*s.demo", (int)strcspn(map, "."), map);
    char *path = tc_path_join(folder, name);
    if (path && tc_folder_create(folder, report)) {
        recording_write(library, recording, game, path, report);
    }
    free(path);
}

/* Each attempt has other luck, and the later ones take the first way out. */
static void record_level(const struct game_library *library, struct game *game, const char *folder,
                         tc_report *report) {
    for (int attempt = 0; attempt < ATTEMPTS; attempt++) {
        struct bot *bot = calloc(1, sizeof *bot);
        game_restart(game);
        struct recording *recording = recording_begin(game);
        if (bot && recording && survey_create(&bot->survey, game)) {
            bot->game = game;
            bot->random = (uint64_t)attempt;
            bot->dodge = attempt % 2 ? -1 : 1;
            bot->thorough = attempt < ATTEMPTS / 2;
            print_outcome(game, play(bot, recording));
        }
        if (game->phase == PHASE_FINISHED) {
            write_demo(library, recording, game, folder, report);
        }
        recording_destroy(recording);
        if (bot) {
            search_destroy(&bot->survey);
        }
        free(bot);
        if (game->phase == PHASE_FINISHED) {
            return;
        }
    }
    tc_report_add(report, TC_ERROR, "%s: the bot could not finish this level", game->map_path);
}

int main(int argc, char **argv) {
    if (argc != 3) {
        fputs("Usage: tiltcast_demos GAME.json FOLDER\n", stderr);
        return 2;
    }
    setvbuf(stdout, NULL, _IOLBF, 0);
    tc_report report = {0};
    struct game_library library = {.shipped_game = argv[1], .bake.skip = true};
    struct game *game = game_open(
        &library, &(struct game_setup){.game_path = argv[1], .difficulty = DIFFICULTY_NORMAL},
        &report);
    while (game) {
        record_level(&library, game, argv[2], &report);
        struct game *next =
            game_has_next_level(game) ? game_open_next_level(&library, game, &report) : NULL;
        game_destroy(game);
        game = next;
    }
    for (int i = 0; i < report.problem_count; i++) {
        fprintf(stderr, "%s\n", report.problems[i].text);
    }
    int status = report.error_count > 0;
    tc_report_clear(&report);
    return status;
}
