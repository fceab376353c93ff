#define _XOPEN_SOURCE 700
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include <tiltcast/files.h>

#include "playing.h"
#include "rules/saves/save.h"
#include "support/run.h"

static const char *own_program;

/* A hash of the game at every fiftieth of the next 1,000 ticks. */
static const char *play_on(struct game *game) {
    uint64_t hash = 0;
    for (int tick = 0; tick <= 1000; tick++) {
        hash = hash * 31 + (tick % 50 == 0 ? game_hash(game) : 0);
        game_step(game, wild_command(7, tick));
    }
    game_destroy(game);
    return text_of("%" PRIx64, hash);
}

static const char *saved(const struct game *game) {
    const char *path = scratch_path("saves/slot.save");
    assert_true(save_write(NULL, game, path, NULL));
    return path;
}

static void assert_goes_on_in_a_new_process(struct game *game) {
    struct run run = run_program(own_program, saved(game));
    assert_status(run, 0);
    assert_string_equal(run.out, play_on(game));
}

static void assert_refused(struct game *game, tc_report *report, const char *cause) {
    assert_null(game);
    assert_contains(tc_report_first_error(report), cause);
    tc_report_clear(report);
}

TEST(a_save_with_a_door_and_a_shot_in_motion_goes_on_the_same) {
    struct game *game = game_at(fixture_path("yard.json"), DIFFICULTY_HARD);
    play_for(game, 1.05, FORWARD);
    play_for(game, 1, (struct command){.weapon = 3});
    play_for(game, 1, (struct command){.forward = COMMAND_FULL});
    for (int tick = 0; tick < 600 && game->movers[1].phase != MOVER_RETURNING; tick++) {
        game_step(game, NOTHING);
    }
    game_step(game, FIRE);
    assert_int_equal(game->movers[1].phase, MOVER_RETURNING);
    assert_true(game->projectile_count > 0);
    assert_goes_on_in_a_new_process(game);
}

TEST(a_save_in_flight_goes_on_the_same) {
    struct game *game = game_at(fixture_path("strip.json"), DIFFICULTY_NORMAL);
    play_for(game, 0.5, FORWARD);
    game_step(game, USE);
    play_for(game, 5,
             (struct command){.forward = COMMAND_FULL, .buttons = COMMAND_FIRE | COMMAND_CLIMB});
    assert_true(game_status_of(game).flight.speed > 1);
    assert_goes_on_in_a_new_process(game);
}

TEST(a_save_at_any_moment_of_a_shipped_level_goes_on_the_same) {
    tc_report report = {0};
    struct game_data *data = game_data_load(source_path("maps/game.json"), &report);
    for (int i = 0; i < data->level_count; i++) {
        struct game *game = game_open(
            NULL, &(struct game_setup){data->path, data->levels[i].path, DIFFICULTY_EASY, NULL},
            &report);
        for (int tick = 0; tick < 700 + 111 * i; tick++) {
            game_step(game, wild_command(11, tick));
        }
        assert_goes_on_in_a_new_process(game);
    }
    game_data_destroy(data);
}

TEST(a_save_that_is_cut_or_has_a_bit_flipped_is_refused) {
    struct game *game = game_of_grid("'PD.g'");
    size_t size = 0;
    const char *path = saved(game);
    char *bytes = (char *)contents_of(path, &size);
    tc_report report = {0};
    for (size_t at = 0; at < size; at++) {
        assert_refused(save_parse(NULL, bytes, at, path, &report), &report, "damaged");
        bytes[at] ^= 4;
        assert_refused(save_parse(NULL, bytes, size, path, &report), &report,
                       at < 8 ? "not a Tiltcast" : "damaged");
        bytes[at] ^= 4;
    }
    game_destroy(game);
}

TEST(a_field_out_of_range_is_named) {
    struct game *game = game_of_grid("'PD.g'");
    tc_report report = {0};
    game->movers[0].position = NAN;
    assert_refused(save_load(NULL, saved(game), &report), &report, "mover's position");
    game->movers[0].position = 0;
    game->player.craft = 0;
    assert_refused(save_load(NULL, saved(game), &report), &report, "craft");
    game->player.inventory.weapon = 3;
    game->player.craft = TC_NONE;
    assert_refused(save_load(NULL, saved(game), &report), &report, "weapon");
    game_destroy(game);
}

TEST(a_missing_map_is_named) {
    struct game *game = game_of_grid("'PD.g'");
    const char *path = saved(game);
    tc_report report = {0};
    assert_true(tc_file_remove(scratch_path("map.json")));
    assert_refused(save_load(NULL, path, &report), &report, "map.json, which is not there");
    assert_refused(save_load(NULL, scratch_path("none.save"), &report), &report, "none.save");
    game_destroy(game);
}

TEST(a_failed_write_is_reported) {
    struct game *game = game_of_grid("'P'");
    tc_report report = {0};
    assert_false(
        save_write(NULL, game, text_of("%s/slot.save", scratch_path("map.json")), &report));
    assert_refused(NULL, &report, "slot.save");
    game_destroy(game);
}

TEST(a_save_of_format_1_still_opens) {
    tc_report report = {0};
    struct save_summary summary;
    assert_true(save_describe(fixture_path("format-1.save"), &summary, NULL, &report));
    assert_string_equal(summary.level_name, "Yard");
    struct game *game = save_load(NULL, fixture_path("format-1.save"), &report);
    assert_string_equal(tc_report_first_error(&report), "");
    assert_int_equal(game_status_of(game).tally.ticks, 150);
    assert_int_equal(game_status_of(game).inventory.weapons, 7);
    assert_near(game_status_of(game).eye.x, 3.8, 0.001);
    game_destroy(game);
}

static struct game *game_on_a_rising_lift(void) {
    struct game *game = game_of_grid("'########', '#PL^...#', '########'");
    play_for(game, 0.35, FORWARD);
    game_step(game, USE);
    play_for(game, 1.2, NOTHING);
    assert_int_equal(game->movers[0].phase, MOVER_GOING);
    assert_true(game->player.body.position.z > 0.3);
    return game;
}

TEST(a_save_on_a_moving_lift_goes_on_the_same) {
    assert_goes_on_in_a_new_process(game_on_a_rising_lift());
}

TEST(a_save_in_a_leap_goes_on_the_same) {
    struct game *game = game_on_a_rising_lift();
    play_for(game, 1, NOTHING);
    play_for(game, 0.8, FORWARD);
    assert_false(game->player.body.on_ground);
    assert_goes_on_in_a_new_process(game);
}

TEST(a_save_upside_down_goes_on_the_same) {
    struct game *game = game_at(fixture_path("strip.json"), DIFFICULTY_NORMAL);
    play_for(game, 0.5, FORWARD);
    game_step(game, USE);
    play_for(game, 3, (struct command){.buttons = COMMAND_CLIMB});
    play_for(game, 0.7, (struct command){.lean = COMMAND_FULL});
    assert_true(fabs(game->flight.bank) > 170);
    assert_goes_on_in_a_new_process(game);
}

TEST(a_save_while_dying_goes_on_the_same) {
    struct game *game = game_of_grid("'####', '#P~#', '####'");
    game->player.inventory.health = 5;
    play_for(game, 1.5, FORWARD);
    assert_int_equal(game->phase, PHASE_DEAD);
    assert_goes_on_in_a_new_process(game);
}

/* With a save as its argument, this program is the new process. */
static int play_on_from(const char *path) {
    tc_report report = {0};
    struct game *game = save_load(NULL, path, &report);
    fputs(game ? play_on(game) : tc_report_first_error(&report), stdout);
    return 0;
}

int main(int argc, char **argv) {
    if (argc > 1) {
        return play_on_from(argv[1]);
    }
    own_program = argv[0];
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_save_with_a_door_and_a_shot_in_motion_goes_on_the_same),
        cmocka_unit_test(a_save_in_flight_goes_on_the_same),
        cmocka_unit_test(a_save_at_any_moment_of_a_shipped_level_goes_on_the_same),
        cmocka_unit_test(a_save_that_is_cut_or_has_a_bit_flipped_is_refused),
        cmocka_unit_test(a_field_out_of_range_is_named),
        cmocka_unit_test(a_missing_map_is_named),
        cmocka_unit_test(a_failed_write_is_reported),
        cmocka_unit_test(a_save_of_format_1_still_opens),
        cmocka_unit_test(a_save_on_a_moving_lift_goes_on_the_same),
        cmocka_unit_test(a_save_in_a_leap_goes_on_the_same),
        cmocka_unit_test(a_save_upside_down_goes_on_the_same),
        cmocka_unit_test(a_save_while_dying_goes_on_the_same),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
