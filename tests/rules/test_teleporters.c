#include "playing.h"

/* A corridor with a gate at x = 3 that faces west, and a closed room with its destination. */
static struct game *game_with_start(const char *start) {
    const char *kinds = "{'kinds': {'gate': {'type': 'teleporter', 'radius': 0.5}}}";
    const char *map = text_of(
        "{'grid': ['########', '#......#', '#......#', '########', '#..#', '####'], 'start': %s,"
        " 'things': [{'kind': 'gate', 'x': 3, 'y': 1.5, 'yaw': 180, 'target': 'room'},"
        " {'kind': 'gate', 'x': 2, 'y': 4.5, 'yaw': 180, 'tag': 'room'}]}",
        start);
    struct game_setup setup = {.game_path = scratch_write_text("game.json", json_of(kinds)),
                               .map_path = scratch_write_text("map.json", json_of(map))};
    struct game *game = game_open(NULL, &setup, NULL);
    assert_non_null(game);
    return game;
}

TEST(a_gate_takes_a_player_who_walks_into_its_front) {
    struct game *game = game_with_start("{'x': 1.5, 'y': 1.5}");
    play_for(game, 2, FORWARD);
    assert_near(game->player.body.position.x, 1.2, 0.01);
    assert_near(game->player.body.position.y, 4.5, 1e-6);
    assert_near(fabs(game->player.yaw), 180, 0);
    game_destroy(game);
}

TEST(a_gate_ignores_a_player_who_passes_beside_it_or_from_behind) {
    static const char *const starts[] = {"{'x': 1.5, 'y': 2.2}", "{'x': 6, 'y': 1.5, 'yaw': 180}"};
    for (int i = 0; i < COUNT_OF(starts); i++) {
        struct game *game = game_with_start(starts[i]);
        play_for(game, 2, FORWARD);
        assert_near(game->player.body.position.x, i == 0 ? 6.8 : 1.2, 0.01);
        assert_between(game->player.body.position.y, 1, 3);
        game_destroy(game);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_gate_takes_a_player_who_walks_into_its_front),
        cmocka_unit_test(a_gate_ignores_a_player_who_passes_beside_it_or_from_behind),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
