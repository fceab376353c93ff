/* Seeded random input never gets the player through a wall, stuck or out of the world. */
#include "playing.h"

enum { SEEDS = 3, TICKS = 2500 };

static bool can_move(const struct game *game) {
    for (int yaw = 0; yaw < 360; yaw += 30) {
        tc_body body = game->player.body;
        body.velocity = tc_vec3_scaled(vec_of_yaw(yaw), 3);
        tc_body_advance(game->level, &body, GRAVITY, TICK);
        if (tc_vec3_flat_distance(body.position, game->player.body.position) > 0.01) {
            return true;
        }
    }
    return false;
}

static void check_move(const struct game *game, tc_vec3 from) {
    const tc_body *body = &game->player.body;
    tc_vec3 head = tc_vec3_raised(body->position, body->size.eye);
    assert_true(tc_body_fits(game->level, &body->size, body->position));
    assert_true(line_is_clear(game, tc_vec3_raised(from, body->size.eye), head, TC_TRACE_SOLID));
    assert_true(line_is_clear(game, head, player_eye(&game->player), TC_TRACE_SOLID));
    assert_true(can_move(game));
}

/* `pen` is the box, from (0, 0), that the walls should keep the player in; 0 for none. */
static void wander(struct game *game, double pen) {
    for (uint64_t seed = 1; seed <= SEEDS; seed++) {
        game_restart(game);
        for (int tick = 0; tick < TICKS && !player_craft(game); tick++) {
            tc_vec3 from = game->player.body.position;
            game->player.inventory.health = game->data->player_health;
            game_step(game, wild_command(seed, tick));
            if (!player_craft(game)) {
                check_move(game, from);
            }
            if (pen > 0) {
                assert_between(game->player.body.position.x, 0, pen);
                assert_between(game->player.body.position.y, 0, pen);
            }
        }
    }
    game_destroy(game);
}

TEST(among_movers_and_enemies) {
    wander(game_of_grid("'#######', '#P.D.b#', '#W..#.#', '#.L^#o#', '#g.D..#', '#######'"), 7);
}

TEST(cells_that_meet_at_a_corner_do_not_leak) {
    wander(game_of_grid("'######', '#P.#..', '#..#..', '###...', '......'"), 3);
}

TEST(thin_walls_with_sharp_corners_hold) {
    wander(game_of_map(
               "{'sectors': [{'outline': [[-9,-9],[9,-9],[9,9],[-9,9]], 'floor': '#444'}],"
               " 'walls': [{'from': [0,0], 'to': [4,1], 'material': '#888'},"
               " {'from': [4,1], 'to': [0,2], 'material': '#888'},"
               " {'from': [0,2], 'to': [0,0], 'material': '#888'}], 'start': {'x': 1, 'y': 1}}"),
           4);
}

TEST(a_floor_with_no_walls_is_not_left) {
    struct game *game = game_of_grid("'P..', '...', '...'");
    for (int tick = 0; tick < TICKS; tick++) {
        game_step(game, wild_command(1, tick));
        assert_between(game->player.body.position.x, -0.21, 3.21);
        assert_near(game->player.body.position.z, 0, 0);
    }
    game_destroy(game);
}

TEST(in_every_shipped_level) {
    tc_report report = {0};
    struct game_data *data = game_data_load(source_path("maps/game.json"), &report);
    assert_true(data->level_count >= 4);
    for (int i = 0; i < data->level_count; i++) {
        wander(
            game_open(NULL,
                      &(struct game_setup){data->path, data->levels[i].path, DIFFICULTY_HARD, NULL},
                      &report),
            0);
    }
    assert_int_equal(report.problem_count, 0);
    game_data_destroy(data);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(among_movers_and_enemies),
        cmocka_unit_test(cells_that_meet_at_a_corner_do_not_leak),
        cmocka_unit_test(thin_walls_with_sharp_corners_hold),
        cmocka_unit_test(a_floor_with_no_walls_is_not_left),
        cmocka_unit_test(in_every_shipped_level),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
