#include "playing.h"

static tc_vec3 feet_of(const struct game *game) {
    return game->player.body.position;
}

TEST(walking_and_running_have_their_speeds_in_any_direction) {
    struct game *game =
        game_of_map("{'sectors': [{'outline': [[-99,-99],[99,-99],[99,99],[-99,99]], 'floor': "
                    "'#444'}], 'start': {'x': 0, 'y': 0}}");
    play_for(game, 2, (struct command){.forward = COMMAND_FULL, .strafe = COMMAND_FULL});
    assert_near(tc_vec3_length(game->player.body.velocity), 3, 1e-6);
    assert_near(feet_of(game).x, feet_of(game).y, 1e-6);
    play_for(game, 2, (struct command){.forward = INT8_MIN, .buttons = COMMAND_RUN});
    assert_near(game->player.body.velocity.x, -4.5, 1e-6);
    game_destroy(game);
}

TEST(leaning_moves_the_eye_and_stops_at_a_wall) {
    struct game *game = game_of_grid("'###', '#P#', '#.#', '###'");
    play_for(game, 1, (struct command){.lean = COMMAND_FULL});
    assert_near(game_status_of(game).eye.y, 1.92, 1e-6);
    assert_near(feet_of(game).y, 1.5, 0);
    play_for(game, 1, (struct command){.lean = -COMMAND_FULL, .strafe = -COMMAND_FULL});
    assert_between(game_status_of(game).eye.y, 1.09, 1.2);
    game_destroy(game);
}

TEST(a_door_opens_on_use_and_shuts_again) {
    struct game *game = game_of_grid("'#####', '#PD.#', '#####'");
    assert_string_equal(game_status_of(game).hint, "Open");
    game_step(game, USE);
    int count = 0;
    assert_int_equal(game_events(game, &count)->sound,
                     game_data_find_sound(game->data, "door_open"));
    play_for(game, 0.6, NOTHING);
    assert_near(tc_mover_position(game->level, 0), 1, 0);
    play_for(game, 2, NOTHING);
    assert_near(tc_mover_position(game->level, 0), 0, 0);
    game_destroy(game);
}

TEST(a_closing_door_never_traps_the_player) {
    for (int delay = 0; delay < 100; delay += 3) {
        struct game *game = game_of_grid("'#####', '#PD.#', '#####'");
        game_step(game, USE);
        play_for(game, delay * TICK, NOTHING);
        for (int tick = 0; tick < 400; tick++) {
            game_step(game, feet_of(game).x < 2.3 ? FORWARD : NOTHING);
            assert_true(tc_body_fits(game->level, &game->player.body.size, feet_of(game)));
        }
        play_for(game, 1, FORWARD);
        assert_near(feet_of(game).x, 3.8, 0.01);
        game_destroy(game);
    }
}

TEST(a_locked_door_names_its_key_and_yields_to_it) {
    struct game *game = game_of_grid("'#######', '#k.PKE#', '#######'");
    game_step(game, USE);
    assert_contains(last_message(game), "Brass key");
    play_for(game, 2, FORWARD);
    assert_near(feet_of(game).x, 3.8, 0.01);
    play_for(game, 2, (struct command){.forward = -COMMAND_FULL});
    assert_int_equal(game_status_of(game).keys, 1);
    play_for(game, 3, FORWARD);
    assert_int_equal(game->phase, PHASE_FINISHED);
    game_destroy(game);
}

TEST(a_gate_answers_only_to_its_switch) {
    struct game *game = game_of_grid("'######', '#sPGE#', '######'");
    game_step(game, USE);
    play_for(game, 1, NOTHING);
    assert_near(tc_mover_position(game->level, 0), 0, 0);
    turn_to(game, 180);
    game_step(game, USE);
    play_for(game, 2, (struct command){.forward = -COMMAND_FULL});
    assert_int_equal(game->phase, PHASE_FINISHED);
    game_destroy(game);
}

TEST(a_lift_carries_the_player_and_what_lies_on_it) {
    struct game *game = game_of_map(grid_map(
        "'######', '#PL^^#', '######'", ", 'things': [{'kind': 'medkit', 'x': 2.5, 'y': 1.5}]"));
    play_for(game, 3, FORWARD);
    assert_near(feet_of(game).z, 1.5, 1e-6);
    assert_between(feet_of(game).x, 4, 5);
    assert_near(first_of_kind(game, "medkit")->position.z, 1.5, 1e-6);
    play_for(game, 5, NOTHING);
    assert_near(first_of_kind(game, "medkit")->position.z, 0, 1e-6);
    game_destroy(game);
}

TEST(each_secret_counts_once) {
    struct game *game = game_of_grid("'#############', '#??.?.PW..###', '#############'");
    assert_int_equal(game->tally.all_secrets, 3);
    assert_null(game_status_of(game).hint);
    game_step(game, USE);
    play_for(game, 4, FORWARD);
    assert_near(feet_of(game).x, 8.8, 0.01);
    play_for(game, 4, (struct command){.forward = -COMMAND_FULL});
    play_for(game, 4, FORWARD);
    assert_int_equal(game->tally.secrets, 3);
    game_destroy(game);
}

TEST(a_harmful_floor_kills_and_a_retry_starts_afresh) {
    struct game *game = game_of_grid("'####', '#P~#', '####'");
    uint64_t fresh = game_hash(game);
    play_for(game, 5.25, FORWARD);
    assert_near(game->player.inventory.health, 50, 3);
    play_for(game, 6, FORWARD);
    assert_int_equal(game_status_of(game).phase, PHASE_DEAD);
    assert_int_equal(game_status_of(game).inventory.health, 0);
    game_restart(game);
    assert_true(game_hash(game) == fresh);
    game_destroy(game);
}

TEST(a_medkit_waits_until_it_is_needed) {
    struct game *game = game_of_grid("'####', '#Pm#', '####'");
    play_for(game, 1, FORWARD);
    assert_int_equal(game->tally.items, 0);
    game->player.inventory.health = 90;
    game_step(game, NOTHING);
    assert_int_equal(game->tally.items, 1);
    assert_int_equal(game->player.inventory.health, 100);
    game_destroy(game);
}

TEST(starting_on_another_actor_is_no_trap) {
    struct game *game = game_of_map(grid_map("'#####', '#P..#', '#####'",
                                             ", 'things': [{'kind': 'post', 'x': 1.5, 'y': 1.5}]"));
    play_for(game, 2, FORWARD);
    assert_near(feet_of(game).x, 3.8, 0.01);
    game_destroy(game);
}

TEST(the_next_level_gets_the_weapons_but_not_the_keys) {
    tc_report report = {0};
    struct game *game = game_at(fixture_path("../fixture/yard.json"), DIFFICULTY_HARD);
    play_for(game, 0.5, FORWARD);
    game->player.keys = game->player.inventory.health = 1;
    struct game *next = game_open_next_level(NULL, game, &report);
    struct game_status status = game_status_of(next);
    assert_int_equal(status.level_number, 1);
    assert_int_equal(status.difficulty, DIFFICULTY_HARD);
    assert_int_equal(status.inventory.weapons, 7);
    assert_int_equal(status.inventory.ammunition[0], 8);
    assert_int_equal(status.inventory.health, 50);
    assert_int_equal(status.keys, 0);
    assert_false(game_has_next_level(next));
    game_destroy(next);
    game_destroy(game);
}

TEST(a_reload_keeps_the_player_where_they_stood) {
    tc_report report = {0};
    struct game *game = game_of_grid("'#####', '#P..#', '#####'");
    play_for(game, 2, FORWARD);
    scratch_write_text("map.json", "{");
    assert_null(game_reload(NULL, game, &report));
    scratch_write_text("map.json", grid_map("'######', '#P^^^#', '######'", ""));
    struct game *reloaded = game_reload(NULL, game, &report);
    assert_near(tc_vec3_flat_distance(feet_of(reloaded), feet_of(game)), 0, 0);
    assert_near(feet_of(reloaded).z, 1.5, 1e-6);
    tc_report_clear(&report);
    game_destroy(reloaded);
    game_destroy(game);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(walking_and_running_have_their_speeds_in_any_direction),
        cmocka_unit_test(leaning_moves_the_eye_and_stops_at_a_wall),
        cmocka_unit_test(a_door_opens_on_use_and_shuts_again),
        cmocka_unit_test(a_closing_door_never_traps_the_player),
        cmocka_unit_test(a_locked_door_names_its_key_and_yields_to_it),
        cmocka_unit_test(a_gate_answers_only_to_its_switch),
        cmocka_unit_test(a_lift_carries_the_player_and_what_lies_on_it),
        cmocka_unit_test(each_secret_counts_once),
        cmocka_unit_test(a_harmful_floor_kills_and_a_retry_starts_afresh),
        cmocka_unit_test(a_medkit_waits_until_it_is_needed),
        cmocka_unit_test(starting_on_another_actor_is_no_trap),
        cmocka_unit_test(the_next_level_gets_the_weapons_but_not_the_keys),
        cmocka_unit_test(a_reload_keeps_the_player_where_they_stood),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
