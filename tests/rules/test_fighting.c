#include <tiltcast/picture.h>

#include "playing.h"
#include "rules/actors/throng.h"
#include "rules/combat/damage.h"

static void take_up(struct game *game, uint8_t weapon) {
    play_for(game, 0.5, (struct command){.weapon = weapon});
}

TEST(shots_leave_from_the_leaning_eye) {
    struct game *game = game_of_map(grid_map(
        "'#######', '#.#...#', '#.....#', '#######'",
        ", 'start': {'x': 1.5, 'y': 1.75}, 'things': [{'kind': 'post', 'x': 5, 'y': 2.2}]"));
    game_step(game, FIRE);
    assert_int_equal(first_of_kind(game, "post")->health, 30);
    play_for(game, 0.5, (struct command){.lean = COMMAND_FULL});
    game_step(game, (struct command){.lean = COMMAND_FULL, .buttons = COMMAND_FIRE});
    assert_int_equal(first_of_kind(game, "post")->health, 20);
    game_destroy(game);
}

TEST(no_shot_passes_between_cells_that_meet_at_a_corner) {
    struct game *game = game_of_grid("'P#', '#p'");
    turn_to(game, 45);
    play_for(game, 1, FIRE);
    assert_int_equal(first_of_kind(game, "post")->health, 30);
    game_destroy(game);
}

TEST(a_weapon_keeps_its_rate_and_runs_dry) {
    struct game *game = game_of_grid("'Pw..............'");
    play_for(game, 0.5, FORWARD);
    assert_int_equal(game->player.inventory.weapon, 1);
    play_for(game, 0.5, NOTHING);
    play_for(game, 3, FIRE);
    assert_int_equal(game->player.inventory.ammunition[0], 5);
    play_for(game, 6, FIRE);
    assert_int_equal(game->player.inventory.ammunition[0], 0);
    assert_int_equal(game->player.inventory.weapon, 0);
    game_destroy(game);
}

TEST(empty_hands_can_take_up_the_last_of_nine_weapons) {
    const char *path = scratch_write_text(
        "armoury/game.json",
        json_of("{'weapons': {'a': {}, 'b': {}, 'c': {}, 'd': {}, 'e': {}, 'f': {}, 'g': {},"
                " 'h': {}, 'i': {'start': true}}}"));
    const char *map = scratch_write_text("armoury/map.json", json_of("['####', '#> #', '####']"));
    const uint8_t commands[] = {COMMAND_NEXT_WEAPON, COMMAND_PREVIOUS_WEAPON};
    for (int i = 0; i < COUNT_OF(commands); i++) {
        tc_report report = {0};
        struct game *game =
            game_open(NULL, &(struct game_setup){.game_path = path, .map_path = map}, &report);
        assert_non_null(game);
        game->player.inventory.weapon = TC_NONE;
        take_up(game, commands[i]);
        assert_int_equal(game->player.inventory.weapon, MAX_WEAPONS - 1);
        game_destroy(game);
        tc_report_clear(&report);
    }
}

TEST(blasts_chain_but_walls_give_cover) {
    struct game *game = game_of_grid("'P....oooop', '######p###', '##########'");
    struct game *covered = game_of_grid("'P....o#p'");
    take_up(game, 3);
    game_step(game, FIRE);
    game_step(covered, FIRE);
    play_for(game, 2, NOTHING);
    play_for(covered, 2, NOTHING);
    for (int i = 0; i < game->actor_count; i++) {
        assert_int_equal(game->actors[i].state, ACTOR_DEAD);
    }
    assert_int_equal(first_of_kind(covered, "barrel")->state, ACTOR_DEAD);
    assert_int_equal(first_of_kind(covered, "post")->health, 30);
    game_destroy(covered);
    game_destroy(game);
}

TEST(the_last_of_several_sets_off_their_target) {
    struct game *game = game_of_grid("'P.xxG'");
    play_for(game, 1.2, FIRE);
    assert_int_equal(game->actors[0].state, ACTOR_DEAD);
    assert_int_equal(game->movers[0].phase, MOVER_AT_REST);
    play_for(game, 1, FIRE);
    assert_near(game->movers[0].position, 1, 0);
    game_destroy(game);
}

TEST(a_trigger_springs_an_ambush) {
    struct game *game = game_of_map(
        grid_map("'P.........'", ", 'things': [{'kind': 'biter', 'x': 9, 'y': 0.5, 'tag': 'trap'},"
                                 " {'kind': 'trigger', 'x': 2, 'y': 0.5, 'target': 'trap'}]"));
    play_for(game, 1, FIRE);
    assert_int_equal(game->actors[0].state, ACTOR_ABSENT);
    play_for(game, 1, FORWARD);
    assert_int_equal(game->actors[0].state, ACTOR_HUNTING);
    game_destroy(game);
}

TEST(an_enemy_with_its_back_turned_hears_but_does_not_see) {
    struct game *game = game_of_grid("'P....b.'");
    turn_to(game, 180);
    play_for(game, 2, NOTHING);
    assert_int_equal(game->actors[0].state, ACTOR_IDLE);
    play_for(game, 0.5, FIRE);
    assert_int_equal(game->actors[0].state, ACTOR_HUNTING);
    game_destroy(game);
}

TEST(a_shut_door_keeps_sound_out_but_not_a_hunter) {
    struct game *game = game_of_grid("'#######', '#P.D..#', '###.#b#', '#######'");
    play_for(game, 2, FIRE);
    assert_int_equal(game->actors[0].state, ACTOR_IDLE);
    actor_wake(game, &game->actors[0]);
    play_for(game, 6, NOTHING);
    assert_true(game->player.inventory.health < 100);
    game_destroy(game);
}

TEST(a_wind_up_is_heard_once_and_in_time_to_dodge) {
    struct game *game = game_of_map(
        grid_map("'P.....'", ", 'things': [{'kind': 'turret', 'x': 4.5, 'y': 0.5, 'yaw': 180}]"));
    int warnings = 0;
    int ticks_warned = 0;
    for (int tick = 0; tick < 600 && game->player.inventory.health == 100; tick++) {
        ticks_warned += warnings;
        game_step(game, NOTHING);
        int count;
        const struct game_event *events = game_events(game, &count);
        for (int i = 0; i < count; i++) {
            warnings +=
                events[i].placed && events[i].sound == game_data_find_sound(game->data, "locked");
        }
    }
    assert_int_equal(warnings, 1);
    assert_in_range(ticks_warned, 24, 25); /* the usual 0.4 seconds */
    game_destroy(game);
}

static void assert_is_bitten(struct game *game) {
    play_for(game, 1, NOTHING);
    actor_wake(game, first_of_kind(game, "biter"));
    play_for(game, 15, NOTHING);
    assert_true(game->player.inventory.health < 100);
    game_destroy(game);
}

/* In each, the straight way leads into a pocket. */
#define POCKET                                                                                     \
    "'walls': [{'from': [4,2], 'to': [4,6], 'material': '#888', 'top_z': 9},"                      \
    " {'from': [4,2], 'to': [7,2.3], 'material': '#888', 'top_z': 9}, {'from': [4,6], 'to': "      \
    "[7,5.7], 'material': '#888', 'top_z': 9}]"
#define HUNTER "'start': {'x': 2, 'y': 4}, 'things': [{'kind': 'biter', 'x': 5, 'y': 4}]"

TEST(enemies_find_their_way_through_a_grid) {
    assert_is_bitten(game_of_grid("'########', '#P#b...#', '#.####.#', '#......#', '########'"));
}

TEST(enemies_find_their_way_round_polygon_walls) {
    assert_is_bitten(
        game_of_map("{'sectors': [{'outline': [[0,0],[9,0],[9,8],[0,8]], 'floor': '#444'}], " POCKET
                    ", " HUNTER "}"));
}

TEST(enemies_find_their_way_over_the_landscape) {
    assert_is_bitten(game_of_map("{'landscape': {'origin': [138, 177]}, " POCKET ", " HUNTER "}"));
}

TEST(enemies_find_their_way_through_a_painted_map) {
    enum { SIDE = 72 };
    static uint32_t pixels[SIDE * SIDE];
    for (int i = 0; i < SIDE * SIDE; i++) {
        int column = i % SIDE;
        int row = i / SIDE;
        bool in_ring = fabs(hypot(column - 42, row - 32) - 14) < 1.5 && column < 50;
        pixels[i] = in_ring ? 0xff000000 : 0xffffffff;
    }
    assert_true(
        tc_picture_save_png(&(tc_picture){SIDE, SIDE, pixels}, scratch_path("cave.png"), NULL));
    assert_is_bitten(
        game_of_map("{'painted': {'picture': 'cave.png', 'pixels_per_unit': 8, 'colours':"
                    " {'#000000': {'wall': '#888'}, '#ffffff': {'floor': '#444'}}}, " HUNTER "}"));
}

TEST(a_skirmisher_keeps_its_distance_and_leaves_its_drop) {
    struct game *game =
        game_of_grid("'...........', '...........', 'P.........g', '...........', '...........'");
    play_for(game, 12, NOTHING);
    struct actor *gunner = first_of_kind(game, "gunner");
    assert_between(tc_vec3_flat_distance(gunner->position, game->player.body.position), 3, 5.5);
    assert_true(game->player.inventory.health < 100);
    actor_hurt(game, gunner, 30, gunner->position);
    assert_int_equal(game->tally.kills, 1);
    assert_near(tc_vec3_distance(first_of_kind(game, "shells")->position, gunner->position), 0,
                1e-9);
    game_destroy(game);
}

TEST(difficulty_sets_the_damage_and_who_is_there) {
    const char *map = scratch_write_text(
        "hard.json",
        grid_map("'P...t..'", ", 'things': [{'kind': 'post', 'x': 6, 'y': 0.5, 'difficulty': 2}]"));
    for (enum difficulty difficulty = 0; difficulty < DIFFICULTY_COUNT; difficulty++) {
        struct game *game = game_at(map, difficulty);
        play_for(game, 1.6, NOTHING);
        assert_int_equal(game->player.inventory.health, 100 - 2 * (difficulty + 1));
        assert_int_equal(game->actor_count, difficulty == DIFFICULTY_HARD ? 2 : 1);
        game_destroy(game);
    }
}

TEST(the_whole_throng_stays_active) {
    tc_report report = {0};
    struct game *game = throng_create(500, &report);
    for (int tick = 0; tick < 300; tick++) {
        throng_step(game);
    }
    assert_int_equal(game->actor_count, 500);
    for (int i = 0; i < game->actor_count; i++) {
        assert_in_range(game->actors[i].state, ACTOR_HUNTING, ACTOR_FLINCHING);
    }
    assert_int_equal(game->phase, PHASE_PLAYING);
    game_destroy(game);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(shots_leave_from_the_leaning_eye),
        cmocka_unit_test(no_shot_passes_between_cells_that_meet_at_a_corner),
        cmocka_unit_test(a_weapon_keeps_its_rate_and_runs_dry),
        cmocka_unit_test(empty_hands_can_take_up_the_last_of_nine_weapons),
        cmocka_unit_test(blasts_chain_but_walls_give_cover),
        cmocka_unit_test(the_last_of_several_sets_off_their_target),
        cmocka_unit_test(a_trigger_springs_an_ambush),
        cmocka_unit_test(an_enemy_with_its_back_turned_hears_but_does_not_see),
        cmocka_unit_test(a_wind_up_is_heard_once_and_in_time_to_dodge),
        cmocka_unit_test(a_shut_door_keeps_sound_out_but_not_a_hunter),
        cmocka_unit_test(enemies_find_their_way_through_a_grid),
        cmocka_unit_test(enemies_find_their_way_round_polygon_walls),
        cmocka_unit_test(enemies_find_their_way_over_the_landscape),
        cmocka_unit_test(enemies_find_their_way_through_a_painted_map),
        cmocka_unit_test(a_skirmisher_keeps_its_distance_and_leaves_its_drop),
        cmocka_unit_test(difficulty_sets_the_damage_and_who_is_there),
        cmocka_unit_test(the_whole_throng_stays_active),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
