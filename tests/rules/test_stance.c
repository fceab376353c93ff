/* Jumping and crouching. */
#include "playing.h"
#include "rules/saves/recording.h"
#include "rules/saves/save.h"

#define JUMP ((struct command){.buttons = COMMAND_CLIMB})
#define LEAP ((struct command){.forward = COMMAND_FULL, .buttons = COMMAND_CLIMB})
#define CRAWL ((struct command){.forward = COMMAND_FULL, .buttons = COMMAND_DESCEND})

static const char BOTH[] = "'jump': true, 'crouch': true";

static struct game *open_with(const char *abilities, const char *row) {
    const char *map =
        text_of("{'legend': {'.': {'floor': '#444'}, 'P': {'floor': '#444', 'start': true},"
                "'^': {'floor': '#444', 'floor_z': 0.6}, 'A': {'floor': '#444', 'floor_z': 0.8},"
                "'v': {'floor': '#444', 'ceiling': '#888', 'ceiling_z': 0.4, 'top_z': 3}},"
                "'body': {'height': 0.7, 'eye': 0.5, 'step': 0.3}, 'grid': ['%s']}",
                row);
    struct game_setup setup = {.game_path = scratch_write_text(
                                   "game.json", json_of(text_of("{'player': {%s}}", abilities))),
                               .map_path = scratch_write_text("map.json", json_of(map))};
    struct game *game = game_open(NULL, &setup, NULL);
    assert_non_null(game);
    return game;
}

static double furthest(const char *abilities, const char *row, struct command command) {
    struct game *game = open_with(abilities, row);
    play_for(game, 4, command);
    double x = game->player.body.position.x;
    game_destroy(game);
    return x;
}

TEST(a_jump_is_as_high_as_the_game_says) {
    struct game *game = open_with("'jump': 1.5", "P.");
    double highest = 0;
    for (int tick = 0; tick < 3 * TICKS_PER_SECOND; tick++) {
        game_step(game, JUMP);
        highest = fmax(highest, game->player.body.position.z);
    }
    assert_near(highest, 1.5, 0.001);
    game_destroy(game);
}

TEST(a_jump_and_a_step_take_a_ledge) {
    assert_true(furthest(BOTH, "P.^^^", LEAP) > 3);
    assert_true(furthest(BOTH, "P.^^^", FORWARD) < 2);
    assert_true(furthest(BOTH, "P.AAA", LEAP) < 2);
}

TEST(the_buttons_do_nothing_in_a_game_that_has_neither) {
    assert_true(furthest("", "P.^^^", LEAP) < 2);
    assert_true(furthest("'crouch': false", "P.vvv", CRAWL) < 2);
    assert_near(furthest("", "P...............", CRAWL), furthest("", "P...............", FORWARD),
                0);
}

TEST(a_player_stays_down_under_a_low_roof_and_through_a_save) {
    struct game *game = open_with(BOTH, "P.vvv...");
    play_for(game, 2, CRAWL);
    assert_near(game->player.body.position.x, 0.5 + 2 * 1.5, 0.1);
    assert_near(game_status_of(game).eye.z, 0.25, 1e-9);
    play_for(game, 1, NOTHING);
    assert_between(game->player.body.size.height, 0.35, 0.4);
    assert_true(save_write(NULL, game, scratch_path("low.save"), NULL));
    struct game *loaded = save_load(NULL, scratch_path("low.save"), NULL);
    struct game *reloaded = game_reload(NULL, game, NULL);
    assert_int_equal(game_hash(reloaded), game_hash(game));
    for (int tick = 0; tick < 2 * TICKS_PER_SECOND; tick++) {
        assert_int_equal(game_hash(loaded), game_hash(game));
        game_step(game, FORWARD);
        game_step(loaded, FORWARD);
    }
    assert_near(game_status_of(loaded).eye.z, 0.5, 1e-9);
    game_destroy(reloaded);
    game_destroy(loaded);
    game_destroy(game);
}

TEST(wild_play_stays_out_of_solids_and_replays) {
    struct game *game = open_with(BOTH, "v.^.P.v^A");
    struct recording *tape = recording_begin(game);
    for (int tick = 0; tick < 5000; tick++) {
        recording_add(tape, wild_command(7, tick));
        game_step(game, wild_command(7, tick));
        assert_true(tc_body_fits(game->level, &game->player.body.size, game->player.body.position));
    }
    assert_true(recording_write(NULL, tape, game, scratch_path("wild.demo"), NULL));
    recording_destroy(tape);
    game_destroy(game);
    tape = recording_load(NULL, scratch_path("wild.demo"), &game, NULL);
    for (int tick = 0; tick < recording_length(tape); tick++) {
        game_step(game, recording_command(tape, tick));
    }
    assert_true(recording_matches(tape, game));
    recording_destroy(tape);
    game_destroy(game);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_jump_is_as_high_as_the_game_says),
        cmocka_unit_test(a_jump_and_a_step_take_a_ledge),
        cmocka_unit_test(the_buttons_do_nothing_in_a_game_that_has_neither),
        cmocka_unit_test(a_player_stays_down_under_a_low_roof_and_through_a_save),
        cmocka_unit_test(wild_play_stays_out_of_solids_and_replays),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
