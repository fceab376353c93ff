/* Enemies find their way to the player: up stairs and ramps, and through any number of storeys. */
#include "playing.h"
#include "rules/combat/damage.h"
#include "rules/game.h"
#include "rules/navigation/paths.h"
#include "rules/saves/save.h"

static bool is_bitten_within(struct game *game, double seconds) {
    int health = game->player.inventory.health;
    for (int tick = 0; tick < ticks_of(seconds) && game->player.inventory.health == health;
         tick++) {
        game_step(game, NOTHING);
    }
    return game->player.inventory.health < health;
}

static void fire_upwards(struct game *game) {
    game->player.pitch = game->data->max_pitch;
    play_for(game, 0.6, FIRE);
}

/* From most of the ground floor the way leads away from the player, who can be seen through the
 * stairwell from part of it. */
TEST(an_enemy_finds_the_foot_of_the_stairs_from_anywhere_below) {
    for (int i = 0; i < 24; i++) {
        struct game *game = game_of_map(text_of(
            "{'legend': {'#': {'wall': '#aa9', 'top_z': 2.6}, 'r': {'floor': '#864'},"
            "'.': {'floor': '#864', 'ceiling': '#864', 'ceiling_z': 1.2, 'top_z': 1.3},"
            "'4': {'floor': '#864', 'floor_z': 0.26}, '5': {'floor': '#864', 'floor_z': 0.52},"
            "'6': {'floor': '#864', 'floor_z': 0.78}, '7': {'floor': '#864', 'floor_z': 1.04},"
            "'8': {'floor': '#864', 'floor_z': 1.3}},"
            "'grid': ['############', '#..........#', '#r45678....#', '#..........#',"
            "'#..........#', '#..........#', '############'],"
            "'things': [{'kind': 'biter', 'x': %d.5, 'y': %d.5}],"
            "'start': {'x': %d.5, 'y': %d.5, 'z': 1.3}}",
            2 + i % 3 * 4, 3 + i % 2 * 2, i / 6 % 2 ? 3 : 9, i / 12 ? 3 : 2 - i / 6 % 2));
        fire_upwards(game);
        if (!is_bitten_within(game, 20)) {
            fail_msg("it never came, in case %d", i);
        }
        game_destroy(game);
    }
}

/* Ramps lead up from storey to storey, on alternate sides, and the player is on the top one. */
static struct game *tower(int storeys) {
    const char *grids = "";
    for (int i = 0; i < storeys; i++) {
        const char *up = i + 1 == storeys ? "......" : i % 2 ? "..43.." : "..12..";
        const char *hole = i == 0 ? "......" : "..  ..";
        grids = text_of("%s%s['%s', '......', '......', '%s']", grids, i ? "," : "",
                        i % 2 ? hole : up, i % 2 ? up : hole);
    }
    return game_of_map(text_of(
        "{'legend': {'.': {'floor': '#444'}, '1': {'floor': '#444', 'floor_slope': [0.625, 0]},"
        "'2': {'floor': '#444', 'floor_z': 0.625, 'floor_slope': [0.625, 0]},"
        "'3': {'floor': '#444', 'floor_z': 0.625, 'floor_slope': [-0.625, 0]},"
        "'4': {'floor': '#444', 'floor_z': 1.25, 'floor_slope': [-0.625, 0]}},"
        "'storeys': [%s], 'things': [{'kind': 'biter', 'x': 5.5, 'y': 1.5}],"
        "'start': {'x': 5.5, 'y': 1.5, 'z': %g}}",
        grids, (storeys - 1) * 1.25));
}

TEST(an_enemy_climbs_ramps_through_many_storeys) {
    for (int storeys = 2; storeys <= 12; storeys += 5) {
        struct game *game = tower(storeys);
        actor_wake(game, first_of_kind(game, "biter"));
        assert_true(is_bitten_within(game, 10.0 * storeys));
        assert_near(first_of_kind(game, "biter")->position.z, (storeys - 1) * 1.25, 0.3);
        game_destroy(game);
    }
}

TEST(an_enemy_comes_down_through_many_storeys) {
    struct game *game = tower(5);
    struct actor *biter = first_of_kind(game, "biter");
    biter->position.z = biter->ground_z = game->player.body.position.z;
    game->player.body.position.z = 0;
    actor_wake(game, biter);
    assert_true(is_bitten_within(game, 50));
    game_destroy(game);
}

TEST(a_save_keeps_the_ways_through_every_storey) {
    struct game *game = tower(6);
    actor_wake(game, first_of_kind(game, "biter"));
    play_for(game, 3.05, NOTHING);
    assert_true(game->paths.lattice.count > PATH_LIST_END + 1);
    const char *path = scratch_path("tower.save");
    assert_true(save_write(NULL, game, path, NULL));
    struct game *loaded = save_load(NULL, path, NULL);
    assert_non_null(loaded);
    play_for(game, 10, NOTHING);
    play_for(loaded, 10, NOTHING);
    assert_int_equal(game_hash(loaded), game_hash(game));
    game_destroy(loaded);
    game_destroy(game);
}

/* The player can be seen all the while, up a bank that can be slid down but not climbed. */
TEST(an_enemy_goes_round_a_steep_bank_to_the_ramp) {
    struct game *game = game_of_map(
        "{'legend': {'.': {'floor': '#444'}, '^': {'floor': '#444', 'floor_z': 1.3},"
        "'/': {'floor': '#444', 'floor_z': 1.3, 'floor_slope': [0, -1.3]},"
        "'a': {'floor': '#444', 'floor_z': 1.3, 'floor_slope': [0, -0.65]},"
        "'b': {'floor': '#444', 'floor_z': 0.65, 'floor_slope': [0, -0.65]}},"
        "'grid': ['^^^^^^^^^^^^', '///////////a', '...........b', '............', '............'],"
        "'things': [{'kind': 'biter', 'x': 1.5, 'y': 4.5, 'yaw': -90}],"
        "'start': {'x': 1.5, 'y': 0.3}}");
    actor_wake(game, first_of_kind(game, "biter"));
    assert_true(is_bitten_within(game, 20));
    game_destroy(game);
}

TEST(a_search_through_a_door_leaves_it_shut) {
    struct game *game = game_of_grid("'P...D........b'");
    actor_wake(game, first_of_kind(game, "biter"));
    play_for(game, 0.5, NOTHING);
    const struct path_node *node = paths_node_at(&game->paths, (tc_vec3){10.5, 0.5, 0});
    assert_true(node && node->muffled);
    assert_near(tc_mover_position(game->level, 0), 0, 0);
    game_destroy(game);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_enemy_finds_the_foot_of_the_stairs_from_anywhere_below),
        cmocka_unit_test(an_enemy_climbs_ramps_through_many_storeys),
        cmocka_unit_test(an_enemy_comes_down_through_many_storeys),
        cmocka_unit_test(a_save_keeps_the_ways_through_every_storey),
        cmocka_unit_test(an_enemy_goes_round_a_steep_bank_to_the_ramp),
        cmocka_unit_test(a_search_through_a_door_leaves_it_shut),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
