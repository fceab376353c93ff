#include "playing.h"
#include "rules/combat/shots.h"
#include "rules/saves/save.h"
#include "rules/view/view.h"

#define BOOST ((struct command){.forward = COMMAND_FULL, .buttons = COMMAND_BOOST})
#define ON_EDGE ((struct command){.forward = COMMAND_FULL, .lean = COMMAND_FULL})
#define RAW ((struct command){.buttons = COMMAND_RAW})

static const char GAME[] =
    "{'kinds': {'plane': {'type': 'craft', 'radius': 0.9, 'flight': {'speed': 16, 'boost': 28,"
    " 'boost_seconds': 3, 'turn': 60, 'span': 2.4, 'thickness': 0.4}},"
    " 'missile': {'type': 'projectile', 'speed': 24, 'homing': 200}, 'pad': {'type': 'goal', "
    "'radius': 7},"
    "'stop': {'type': 'goal', "
    "'radius': 7, 'ends_level': false}}}";

/* A floor that runs east from the start. */
#define FIELD "{'outline': [[0, -200], [600, -200], [600, 200], [0, 200]], 'floor': '#444'}"
/* At x = 60, a wall with a slot that is 1.5 wide and 6 long. */
#define SLOT                                                                                       \
    "{'outline': [[60, -30], [66, -30], [66, -0.75], [60, -0.75]], 'wall': '#888', 'top_z': 40},"  \
    "{'outline': [[60, 30], [66, 30], [66, 0.75], [60, 0.75]], 'wall': '#888', 'top_z': 40}"

static struct game *boarded(const char *world, const char *things) {
    const char *map = text_of("{%s, 'start': {'x': 2.5, 'y': 0.01}, 'things': [{'kind': 'plane', "
                              "'x': 4, 'y': 0.01}%s]}",
                              world, things);
    struct game_setup setup = {scratch_write_text("wings/game.json", json_of(GAME)),
                               scratch_write_text("wings/map.json", json_of(map)),
                               DIFFICULTY_NORMAL, NULL};
    struct game *game = game_open(NULL, &setup, NULL);
    assert_non_null(game);
    game_step(game, USE);
    assert_true(flight_status_of(game).has_wings);
    return game;
}

static struct game *cruising(const char *world, double height) {
    struct game *game = boarded(world, "");
    play_for(game, 0.1, FORWARD);
    player_craft(game)->position.z = height;
    play_for(game, 2.5, FORWARD);
    return game;
}

static struct game *over_field(double height) {
    return cruising("'sectors': [" FIELD "]", height);
}

static double speed_of(const struct game *game) {
    return flight_status_of(game).speed;
}

TEST(it_keeps_its_speed_until_it_is_braked_to_a_hover) {
    struct game *game = over_field(10);
    play_for(game, 3, NOTHING);
    assert_near(speed_of(game), 16, 0.2);
    play_for(game, 1, (struct command){.forward = -COMMAND_FULL});
    play_for(game, 2, NOTHING);
    assert_near(speed_of(game), 0, 0.05);
    assert_near(flight_status_of(game).height, 10, 0.5);
    game_destroy(game);
}

TEST(a_boost_is_fast_runs_out_and_comes_back) {
    struct game *game = over_field(10);
    play_for(game, 2.9, BOOST);
    assert_near(speed_of(game), 28, 0.2);
    play_for(game, 0.5, BOOST);
    assert_false(flight_status_of(game).is_boosting);
    play_for(game, 8, FORWARD);
    assert_near(speed_of(game), 16, 0.3);
    assert_near(flight_status_of(game).boost, 1, 0);
    game_destroy(game);
}

TEST(a_dive_gains_speed_and_is_pulled_out_of) {
    struct game *game = over_field(45);
    game->player.pitch = -60;
    play_for(game, 1.3, NOTHING);
    assert_true(speed_of(game) > 24);
    play_for(game, 5, NOTHING);
    assert_in_range(10 * flight_status_of(game).height, 4, 12);
    assert_near(flight_status_of(game).hull, 1, 0);
    game_destroy(game);
}

TEST(a_bank_turns_it_and_a_turn_banks_it) {
    struct game *game = over_field(10);
    play_for(game, 1, (struct command){.strafe = COMMAND_FULL});
    assert_true(game->flight.bank > 35);
    play_for(game, 2, NOTHING);
    assert_near(vec_yaw(player_craft(game)->velocity), 60, 1);
    assert_near(game->flight.bank, 0, 1);
    play_for(game, 1, (struct command){.turn = -COMMAND_STEPS_PER_DEGREE});
    assert_true(game->flight.bank < -10);
    game_destroy(game);
}

TEST(a_tap_rolls_it_right_round_and_a_hold_stands_it_on_edge) {
    struct game *game = over_field(10);
    double turned = 0;
    for (int tick = 0; tick < 2 * TICKS_PER_SECOND; tick++) {
        double before = game->flight.bank;
        game_step(game, tick < 5 ? ON_EDGE : FORWARD);
        turned += angle_wrap(game->flight.bank - before);
    }
    assert_near(turned, 360, 1);
    play_for(game, 2, ON_EDGE);
    assert_near(game->flight.bank, 90, 0.1);
    play_for(game, 0.2, FORWARD);
    assert_in_range(game->flight.bank, 1, 45);
    game_destroy(game);
}

TEST(a_slot_is_passed_only_on_edge) {
    struct game *game = cruising("'sectors': [" FIELD "," SLOT "]", 10);
    play_for(game, 6, FORWARD);
    double hull = flight_status_of(game).hull;
    assert_true(player_craft(game)->position.x < 60);
    assert_in_range(100 * hull, 55, 90);
    while (player_craft(game)->position.x < 62 && game->tally.ticks < 900) {
        game_step(game, ON_EDGE);
    }
    play_for(game, 2, FORWARD); /* its wings wait for room to level */
    assert_true(player_craft(game)->position.x > 70);
    assert_near(flight_status_of(game).hull, hull, 0.05);
    assert_near(game->flight.bank, 0, 1);
    game_destroy(game);
}

TEST(holding_the_throttle_clears_landers_hills_in_any_direction) {
    for (int yaw = 0; yaw < 360; yaw += 30) {
        struct game *game = boarded("'landscape': {'origin': [0, 4]}", "");
        turn_to(game, yaw);
        game->player.pitch = -30;
        play_for(game, 20, BOOST);
        assert_near(flight_status_of(game).hull, 1, 0);
        assert_true(tc_vec3_length(player_craft(game)->position) > 300);
        game_destroy(game);
    }
}

TEST(let_go_over_a_goal_it_lands) {
    struct game *game = boarded("'sectors': [" FIELD "]", ", {'kind': 'pad', 'x': 90, 'y': 0}");
    game->player.pitch = 5;
    play_for(game, 3, FORWARD);
    play_for(game, 12, NOTHING);
    assert_int_equal(game->phase, PHASE_FINISHED);
    assert_near(flight_status_of(game).hull, 1, 0);
    game_destroy(game);
}

TEST(a_goal_that_does_not_end_the_level_sets_off_its_target) {
    struct game *game =
        boarded("'sectors': [" FIELD "]", ", {'kind': 'stop', 'x': 90, 'y': 0, 'target': 'down'},"
                                          "{'kind': 'pad', 'x': -50, 'y': 0, 'tag': 'down'}");
    const struct actor *next = &game->actors[2];
    game->player.pitch = 5;
    play_for(game, 3, FORWARD);
    assert_true(next->locked);
    play_for(game, 12, NOTHING);
    assert_true(game->flight.landed && !next->locked);
    assert_int_equal(game->phase, PHASE_PLAYING);
    game_destroy(game);
}

TEST(only_a_roll_throws_off_a_missile) {
    for (int rolls = 0; rolls < 2; rolls++) {
        struct game *game = over_field(10);
        struct attack attack = {
            .damage = 30, .pellets = 1, .range = 99, .projectile = 1, .sound = TC_NONE};
        shot_fire(game, &(struct shot){&attack, {100, 20, 14}, 180, 0, true});
        assert_int_equal(flight_status_of(game).threat, THREAT_FIRED);
        while (flight_status_of(game).threat == THREAT_FIRED) {
            game_step(game, FORWARD);
        }
        assert_int_equal(flight_status_of(game).threat, THREAT_NEAR);
        play_for(game, rolls ? 0.1 : 0, ON_EDGE);
        play_for(game, 3, FORWARD);
        assert_near(flight_status_of(game).hull, rolls ? 1 : 0.7, 1e-9);
        game_destroy(game);
    }
}

/* Lander's gravity is 1.69, and its drag 3/16 of the speed a second. */
TEST(with_no_help_it_falls_stays_tilted_and_crashes) {
    struct game *game = over_field(10);
    play_for(game, 0.3, (struct command){.strafe = COMMAND_FULL, .buttons = COMMAND_RAW});
    double bank = game->flight.bank;
    play_for(game, 0.7, RAW);
    assert_true(bank > 15 && game->flight.bank == bank);
    assert_near(player_craft(game)->velocity.z, -1.69 * (1 - exp(-3.0 / 16)) * 16 / 3, 0.05);
    play_for(game, 5, RAW);
    assert_int_equal(game->phase, PHASE_DEAD);
    game_destroy(game);
}

TEST(a_wreck_falls_to_the_ground) {
    struct game *game = cruising("'sectors': [" FIELD "," SLOT "]", 30);
    play_for(game, 2.5, RAW);
    play_for(game, 1.3, NOTHING);
    assert_int_equal(game->phase, PHASE_DEAD);
    assert_true(player_craft(game)->position.z > 20);
    assert_true(game_view_of(game, &(struct view_options){.between = 1}).frame.camera.position.z <
                3);
    game_destroy(game);
}

TEST(the_view_widens_with_speed_and_keeps_level_with_no_tilt) {
    struct game *game = over_field(10);
    play_for(game, 1, ON_EDGE);
    struct view_options options = {.between = 1, .fov = 90, .bob = 1};
    tc_camera cruise = game_view_of(game, &options).frame.camera;
    assert_near(cruise.roll, 0, 0);
    play_for(game, 2, BOOST);
    assert_true(game_view_of(game, &options).frame.camera.fov > cruise.fov + 8);
    options.chases = true;
    assert_true(game_view_of(game, &options).frame.camera.position.x <
                player_craft(game)->position.x - 2);
    game_destroy(game);
}

TEST(a_save_in_a_roll_and_a_boost_goes_on_the_same) {
    struct game *game = over_field(20);
    play_for(game, 0.1, ON_EDGE);
    play_for(game, 0.2, (struct command){.strafe = 60, .buttons = COMMAND_BOOST});
    const char *path = scratch_path("wings.save");
    assert_true(save_write(NULL, game, path, NULL));
    struct game *loaded = save_load(NULL, path, NULL);
    for (int tick = 0; tick < 600; tick++) {
        game_step(game, wild_command(3, tick));
        game_step(loaded, wild_command(3, tick));
        assert_true(game_hash(game) == game_hash(loaded));
    }
    game_destroy(loaded);
    game_destroy(game);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_keeps_its_speed_until_it_is_braked_to_a_hover),
        cmocka_unit_test(a_boost_is_fast_runs_out_and_comes_back),
        cmocka_unit_test(a_dive_gains_speed_and_is_pulled_out_of),
        cmocka_unit_test(a_bank_turns_it_and_a_turn_banks_it),
        cmocka_unit_test(a_tap_rolls_it_right_round_and_a_hold_stands_it_on_edge),
        cmocka_unit_test(a_slot_is_passed_only_on_edge),
        cmocka_unit_test(holding_the_throttle_clears_landers_hills_in_any_direction),
        cmocka_unit_test(let_go_over_a_goal_it_lands),
        cmocka_unit_test(a_goal_that_does_not_end_the_level_sets_off_its_target),
        cmocka_unit_test(only_a_roll_throws_off_a_missile),
        cmocka_unit_test(with_no_help_it_falls_stays_tilted_and_crashes),
        cmocka_unit_test(a_wreck_falls_to_the_ground),
        cmocka_unit_test(the_view_widens_with_speed_and_keeps_level_with_no_tilt),
        cmocka_unit_test(a_save_in_a_roll_and_a_boost_goes_on_the_same),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
