/* Several targets, delays, `when_all` and prompts. */
#include <string.h>

#include <tiltcast/map.h>

#include "playing.h"
#include "rules/combat/damage.h"
#include "rules/saves/save.h"

enum { EAST = 0, SOUTH = 90, NORTH = -90 };

#define DOOR(keys) "{'floor': '#444', 'ceiling': '#888', 'door': {'wait': 0, " keys "}}"

/* The player stands among three switches, and doors 0 and 1 lie out of reach. */
static const char *hall(const char *east_keys, const char *more_things) {
    return text_of(
        "{'legend': {'.': {'floor': '#444'}, 'P': {'floor': '#444', 'start': true},"
        "'t': {'floor': '#444', 'target': ['a', 'b', 'c'], 'delay': 1},"
        "'A': " DOOR("'when_all': ['a', 'b', 'c']") ", 'B': " DOOR(
            "'tag': 'other'") "},"
                              "'grid': ['.......A', 'tP......', '.......B'], 'things': ["
                              "{'kind': 'switch', 'x': 1.5, 'y': 0.8, 'target': 'a', 'prompt': "
                              "'Read the note'},"
                              "{'kind': 'switch', 'x': 1.5, 'y': 2.2, 'target': 'b', 'prompt': ''},"
                              "{'kind': 'switch', 'x': 2.2, 'y': 1.5, %s}%s]}",
        east_keys, more_things);
}

static void press(struct game *game, double yaw) {
    turn_to(game, yaw);
    game_step(game, USE);
}

static bool has_opened(const struct game *game, int door) {
    return game->movers[door].has_moved;
}

static struct game *saved_and_loaded(struct game *game) {
    assert_true(save_write(NULL, game, scratch_path("puzzle.save"), NULL));
    game_destroy(game);
    return save_load(NULL, scratch_path("puzzle.save"), NULL);
}

TEST(a_door_waits_for_all_three_switches_in_any_order) {
    const double orders[][3] = {{NORTH, SOUTH, EAST}, {EAST, NORTH, SOUTH}, {SOUTH, EAST, NORTH}};
    struct game *game = game_of_map(hall("'target': ['c', 'other']", ""));
    for (int i = 0; i < COUNT_OF(orders); i++) {
        game_restart(game);
        press(game, orders[i][0]);
        press(game, orders[i][0]);
        press(game, orders[i][1]);
        assert_false(has_opened(game, 0));
        press(game, orders[i][2]);
        assert_true(has_opened(game, 0) && has_opened(game, 1));
    }
    game_destroy(game);
}

TEST(a_delay_and_a_half_done_puzzle_outlast_a_save) {
    struct game *game = game_of_map(hall("'target': 'c', 'delay': 2", ""));
    press(game, NORTH);
    press(game, SOUTH);
    press(game, EAST);
    play_for(game, 1, NOTHING);
    uint64_t hash = game_hash(game);
    game = saved_and_loaded(game);
    assert_int_equal(game_hash(game), hash);
    play_for(game, 1 - TICK, NOTHING);
    assert_false(has_opened(game, 0));
    game_step(game, NOTHING);
    assert_true(has_opened(game, 0));
    game_destroy(game);
}

TEST(an_edit_neither_hurries_nor_loses_what_is_on_its_way) {
    struct game *old = game_of_map(hall("'target': 'other', 'delay': 2", ""));
    press(old, EAST);
    scratch_write_text("map.json", json_of(hall("'target': 'other', 'delay': 9", "")));
    struct game *game = game_reload(NULL, old, NULL);
    play_for(game, 1.9, NOTHING);
    assert_false(has_opened(game, 1));
    play_for(game, 0.2, NOTHING);
    assert_true(has_opened(game, 1));
    game_destroy(game);
    game_destroy(old);
}

TEST(a_space_sets_off_several_tags_after_its_delay) {
    struct game *game = game_of_map(hall("'target': 'c'", ""));
    play_for(game, 0.8, (struct command){.forward = -COMMAND_FULL});
    assert_false(has_opened(game, 0));
    play_for(game, 1, NOTHING);
    assert_true(has_opened(game, 0));
    game_destroy(game);
}

TEST(a_guard_holds_back_each_of_its_targets) {
    struct game *game = game_of_map(hall(
        "'target': 'c'", ", {'kind': 'post', 'x': 5, 'y': 1, 'target': 'other'},"
                         "{'kind': 'post', 'x': 5, 'y': 2, 'target': ['other', 'a', 'b', 'c']}"));
    actor_hurt(game, &game->actors[game->actor_count - 1], MAX_AMOUNT, (tc_vec3){0});
    game_step(game, NOTHING);
    assert_true(has_opened(game, 0) && !has_opened(game, 1));
    actor_hurt(game, first_of_kind(game, "post"), MAX_AMOUNT, (tc_vec3){0});
    game_step(game, NOTHING);
    assert_true(has_opened(game, 1));
    game_destroy(game);
}

TEST(a_task_points_to_the_switch_that_is_left) {
    const char *kinds = "{'kinds': {'switch': {'type': 'switch'}, 'task': {'type': 'task'}}}";
    const char *map =
        hall("'target': 'c'", ", {'kind': 'task', 'x': 6, 'y': 1, 'when_all': ['a', 'b']}");
    struct game_setup setup = {.game_path = scratch_write_text("tasks.json", json_of(kinds)),
                               .map_path = scratch_write_text("map.json", json_of(map))};
    struct game *game = game_open(NULL, &setup, NULL);
    press(game, NORTH);
    assert_near(game_status_of(game).objective.place.y, 2.2, 1e-9);
    game_destroy(game);
}

TEST(a_switch_shows_its_own_prompt) {
    struct game *game = game_of_map(hall("'target': 'c'", ""));
    assert_string_equal(game_status_of(game).hint, "Press the switch");
    turn_to(game, NORTH);
    assert_string_equal(game_status_of(game).hint, "Read the note");
    turn_to(game, SOUTH);
    assert_null(game_status_of(game).hint);
    game_destroy(game);
}

TEST(the_keys_are_written_back_and_their_faults_are_named) {
    const char *const cases[][2] = {
        {"'target': ['c', 'other'], 'delay': 2", ""},
        {"'tag': 'a', 'when_all': ['b']", "keep one"},
        {"'delay': 2", "does nothing"},
        {"'target': 'c', 'delay': -1", "things[2].delay"},
        {"'target': ['c', []]", "things[2].target[1]"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        tc_map map = {0};
        tc_report report = {0};
        const char *text = json_of(hall(cases[i][0], ""));
        tc_map_parse(&map, text, strlen(text), "hall.json", &report);
        assert_contains(report.problem_count > 0 ? report.problems[0].text : "", cases[i][1]);
        if (i == 0) {
            struct game *game = game_of_map(text);
            assert_true(tc_map_save(&map, scratch_path("again.json"), NULL));
            struct game *again = game_at(scratch_path("again.json"), DIFFICULTY_NORMAL);
            assert_int_equal(again->info->fingerprint, game->info->fingerprint);
            game_destroy(again);
            game_destroy(game);
        }
        tc_report_clear(&report);
        tc_map_clear(&map);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_door_waits_for_all_three_switches_in_any_order),
        cmocka_unit_test(a_delay_and_a_half_done_puzzle_outlast_a_save),
        cmocka_unit_test(an_edit_neither_hurries_nor_loses_what_is_on_its_way),
        cmocka_unit_test(a_space_sets_off_several_tags_after_its_delay),
        cmocka_unit_test(a_guard_holds_back_each_of_its_targets),
        cmocka_unit_test(a_task_points_to_the_switch_that_is_left),
        cmocka_unit_test(a_switch_shows_its_own_prompt),
        cmocka_unit_test(the_keys_are_written_back_and_their_faults_are_named),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
