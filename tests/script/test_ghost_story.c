/* Plays the example game to its end, by ordinary input. Given a path, it records that there. */
#include <string.h>

#include "rules/saves/recording.h"
#include "rules/status.h"
#include "scripting.h"

enum { READING_TICKS = 150, LONGEST_LEG = 30 * TICKS_PER_SECOND, WAITING_TICKS = 90 };

/* A place to walk to. With a `prompt`, what is there is used as soon as that is offered. */
static const struct leg {
    double x, y;
    const char *prompt;
} ROUTE[] = {
#define TO(x, y)                                                                                   \
    { x, y, NULL }
#define IN_FROM_THE_PORCH TO(23.5, 31.5), TO(23.5, 27.5), TO(23.5, 25.3)
#define OUT_TO_THE_PORCH TO(23.5, 25.3), TO(23.5, 31.5)
#define UP TO(22.4, 24.5), TO(22.4, 23.5), TO(25.5, 23.5), TO(25.5, 24.5)
#define DOWN TO(25.5, 24.5), TO(25.5, 23.5), TO(22.4, 23.5), TO(22.4, 24.6)
#define TO_THE_BALCONY TO(23.5, 25.3), TO(23.5, 27.5)
    TO(23.5, 29),
    {24.5, 27.9, "Talk"},
    TO(23.5, 28.5),
    TO(23.5, 31.5),
    TO(12.5, 28.5),
    IN_FROM_THE_PORCH,
    /* The levers in the wrong order, then the letter, then the right order. */
    {21.3, 25.5, "wave"},
    TO(25.5, 24.5),
    {26.6, 23.4, "bell"},
    UP,
    TO_THE_BALCONY,
    {25.6, 27.5, "crescent"},
    TO(23.5, 27.5),
    {25.6, 27.5, "crescent"},
    TO(23.5, 27.5),
    TO(23.5, 25.3),
    DOWN,
    {24.7, 25.7, "Read"},
    {21.3, 25.5, "wave"},
    TO(25.5, 24.5),
    {26.6, 23.4, "bell"},
    UP,
    TO(21.5, 24.5),
    {21.5, 25.6, "Light"},
    TO(21.5, 24.5),
    DOWN,
    OUT_TO_THE_PORCH,
    TO(34, 33),
    IN_FROM_THE_PORCH,
    UP,
    TO(21.5, 24.5),
    {21.5, 25.6, "Light"},
    TO(21.5, 24.5),
    TO(23.5, 24.5),
    TO_THE_BALCONY,
    {21.6, 27.5, "Talk"},
};

struct visit {
    struct game *game;
    struct recording *recording;
    const char *said;
};

static void step(struct visit *visit, struct command command) {
    recording_add(visit->recording, command);
    const char *said = play_ticks(visit->game, 1, command);
    visit->said = *said ? text_of("%s%s", visit->said, said) : visit->said;
    assert_null(scripts_fault(visit->game));
}

static void wait_for(struct visit *visit, int ticks) {
    for (int tick = 0; tick < ticks && visit->game->phase == PHASE_PLAYING; tick++) {
        step(visit, (struct command){0});
    }
}

static void read_all(struct visit *visit) {
    while (story_is_open(visit->game)) {
        struct card_in_view view = story_in_view(visit->game);
        bool chooses = view.card->choice_count > 0;
        wait_for(visit, READING_TICKS + view.page_size * 2);
        step(visit, (struct command){.weapon = chooses ? COMMAND_FIRST_CHOICE + 1 : COMMAND_GO_ON});
    }
}

static void follow(struct visit *visit, const struct leg *leg) {
    const struct player *player = &visit->game->player;
    for (int tick = 0; tick < LONGEST_LEG; tick++) {
        tc_vec3 way =
            tc_vec3_flat(tc_vec3_minus((tc_vec3){leg->x, leg->y, 0}, player->body.position));
        double off = angle_wrap(vec_yaw(way) - player->yaw);
        const char *hint = game_status_of(visit->game).hint;
        if (leg->prompt && hint && strstr(hint, leg->prompt) && fabs(off) < 2) {
            step(visit, (struct command){.buttons = COMMAND_USE});
            read_all(visit);
            wait_for(visit, WAITING_TICKS);
            return;
        }
        if (!leg->prompt && tc_vec3_length(way) < 0.2) {
            return;
        }
        step(visit,
             (struct command){.forward = fabs(off) < 10 ? COMMAND_FULL : 0,
                              .turn = (int16_t)(tc_clamp(off, -3, 3) * COMMAND_STEPS_PER_DEGREE)});
    }
    fail_msg("stuck at %.1f, %.1f, %.1f on leg %d", player->body.position.x,
             player->body.position.y, player->body.position.z, (int)(leg - ROUTE));
}

static const char *record_path;

TEST(a_new_game_from_the_ghost_story_is_sound_and_can_be_finished) {
    const char *folder = scratch_path("mine");
    assert_status(run_tiltcast("new", folder, "--from", "ghost"), 0);
    struct run check = run_tiltcast("check", folder);
    assert_status(check, 0);
    assert_string_equal(check.err, "");
    const char *shipped = source_path("maps/examples/ghost/game.json");
    struct game_setup setup = {.game_path = record_path ? shipped : scratch_path("mine/game.json"),
                               .difficulty = DIFFICULTY_NORMAL};
    struct visit visit = {.game = game_open_unseen(NULL, &setup), .said = ""};
    visit.recording = recording_begin(visit.game);
    for (int i = 0; i < COUNT_OF(ROUTE); i++) {
        follow(&visit, &ROUTE[i]);
    }
    assert_contains(visit.said, "The levers spring back.");
    assert_int_equal(visit.game->phase, PHASE_FINISHED);
    struct game_library library = {.shipped_game = source_path("maps/game.json")};
    assert_true(!record_path ||
                recording_write(&library, visit.recording, visit.game, record_path, NULL));
    recording_destroy(visit.recording);
    game_destroy(visit.game);
}

int main(int count, char **words) {
    record_path = count > 1 ? words[1] : NULL;
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_new_game_from_the_ghost_story_is_sound_and_can_be_finished),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
