#include "playing.h"
#include "reference/studio.h"
#include "rules/view/view.h"
#include "support/made_files.h"

static tc_camera camera_at(struct game *game, double between, double comfort) {
    return game_view_of(game,
                        &(struct view_options){.between = between, .tilt = comfort, .bob = comfort})
        .frame.camera;
}

TEST(frames_between_ticks_do_not_change_play) {
    struct game *drawn = game_at(fixture_path("yard.json"), DIFFICULTY_NORMAL);
    struct game *unseen = game_at(fixture_path("yard.json"), DIFFICULTY_NORMAL);
    for (int tick = 0; tick < 900; tick++) {
        struct command command = tick < 120 ? FORWARD : wild_command(3, tick);
        game_step(drawn, command);
        game_step(unseen, command);
        for (int frame = 0; frame < tick % 17; frame++) {
            camera_at(drawn, frame / 17.0, 1);
            game_status_of(drawn);
        }
        assert_true(tick % 30 != 0 || game_hash(drawn) == game_hash(unseen));
    }
    game_destroy(drawn);
    game_destroy(unseen);
}

TEST(the_camera_snaps_at_a_start_and_turns_the_short_way) {
    struct game *game = game_of_grid("'P......'");
    play_for(game, 1, FORWARD);
    assert_near(camera_at(game, 0.5, 0).position.x, game->player.body.position.x - 1.5 * TICK,
                1e-4);
    game_restart(game);
    assert_near(camera_at(game, 0, 0).position.x, 0.5, 0);
    turn_to(game, 170);
    turn_to(game, -170);
    assert_near(angle_wrap(camera_at(game, 0.25, 0).yaw), 175, 1e-9);
    struct view_options live = {.live = true, .pending_turn = 3};
    assert_near(game_view_of(game, &live).frame.camera.yaw, -167, 1e-9);
    game_destroy(game);
}

TEST(comfort_settings_reach_zero) {
    struct game *game = game_of_grid("'P....o', '......'");
    double most_roll = 0;
    for (int tick = 0; tick < 120; tick++) {
        game_step(game, (struct command){.forward = COMMAND_FULL, .buttons = COMMAND_FIRE});
        tc_camera still = camera_at(game, 0.5, 0);
        assert_true(still.roll == 0 && still.pitch == 0 && still.position.z == 0.5);
        most_roll = tc_max(most_roll, fabs(camera_at(game, 0.5, 1).roll));
    }
    assert_between(most_roll, 0.5, 30);
    game_destroy(game);
}

TEST(leaning_left_rolls_clockwise_and_sidestepping_only_slightly) {
    struct game *game = game_of_grid("'...', '.P.', '...'");
    play_for(game, 1, (struct command){.lean = -COMMAND_FULL});
    assert_between(camera_at(game, 1, 1).roll, 8, 15);
    play_for(game, 0.5, (struct command){.strafe = COMMAND_FULL});
    assert_between(camera_at(game, 1, 1).roll, -2, -0.5);
    game_destroy(game);
}

TEST(doors_enemies_and_sparks_are_shown_between_ticks) {
    struct game *game = game_of_grid("'PD.b'");
    game_step(game, (struct command){.buttons = COMMAND_USE | COMMAND_FIRE});
    game_step(game, NOTHING);
    tc_frame frame = game_view_of(game, &(struct view_options){.between = 0.5}).frame;
    assert_near(tc_mover_position(frame.level, 0), TICK, 1e-9);
    assert_int_equal(frame.object_count, 1);
    assert_int_equal(frame.objects[0].model, tc_level_find_model(frame.level, "dart"));
    assert_near(frame.objects[0].position.x, 3.5, 0);
    assert_true(frame.particle_count > 0);
    game_destroy(game);
}

/* The middle pixel, where a thing stands at a distance in a dim hall. */
static uint32_t colour_of_kind(const char *kind, int distance) {
    enum { SIDE = 33 };
    made_picture("glow/white.png", 0xFFFFFF);
    const char *data =
        made_json("glow/game.json", "{'levels': ['map.json'], 'sprites': {'ball': 'white.png'},"
                                    " 'kinds': {'lamp': {'looks': 'ball', 'glow': true},"
                                    " 'stone': {'looks': 'ball'}}}");
    const char *map = made_json(
        "glow/map.json", text_of("{'grid': ['>%30s'], 'lighting': {'light': 0.7, 'dimming': 0.9},"
                                 " 'things': [{'kind': '%s', 'x': %d, 'y': 0.5}]}",
                                 "", kind, distance));
    struct game *game =
        game_open(NULL, &(struct game_setup){data, map, DIFFICULTY_NORMAL, NULL}, NULL);
    assert_non_null(game);
    tc_frame frame = game_view_of(game, &(struct view_options){.between = 1}).frame;
    tc_picture picture = studio_draw(&frame, SIDE, SIDE);
    uint32_t colour = pixel_at(&picture, SIDE / 2, SIDE / 2);
    tc_picture_free(&picture);
    game_destroy(game);
    return colour;
}

TEST(a_glowing_kind_is_as_bright_far_away_as_near) {
    assert_int_equal(colour_of_kind("lamp", 2), 0xFFFFFFFF);
    assert_int_equal(colour_of_kind("lamp", 14), 0xFFFFFFFF);
    assert_true(colour_of_kind("stone", 14) < colour_of_kind("stone", 2));
}

static bool drops_shadow(const char *kind_keys) {
    made_json("shadow/fin.obj", "v 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3\n");
    const char *data = made_json("shadow/game.json",
                                 text_of("{'levels': ['map.json'], 'models': {'fin': 'fin.obj'},"
                                         " 'kinds': {'fish': {'looks': 'fin', %s}}}",
                                         kind_keys));
    const char *map = made_json(
        "shadow/map.json", "{'grid': ['>    '], 'things': [{'kind': 'fish', 'x': 3, 'y': 0.5}]}");
    struct game *game =
        game_open(NULL, &(struct game_setup){data, map, DIFFICULTY_NORMAL, NULL}, NULL);
    assert_non_null(game);
    tc_frame frame = game_view_of(game, &(struct view_options){.between = 1}).frame;
    assert_int_equal(frame.object_count, 1);
    bool shadow = frame.objects[0].shadow;
    game_destroy(game);
    return shadow;
}

TEST(what_moves_drops_a_shadow_unless_its_kind_says_otherwise) {
    assert_false(drops_shadow("'spin': 0"));
    assert_true(drops_shadow("'spin': 30"));
    assert_true(drops_shadow("'shadow': true"));
    assert_false(drops_shadow("'spin': 30, 'shadow': false"));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(frames_between_ticks_do_not_change_play),
        cmocka_unit_test(the_camera_snaps_at_a_start_and_turns_the_short_way),
        cmocka_unit_test(comfort_settings_reach_zero),
        cmocka_unit_test(leaning_left_rolls_clockwise_and_sidestepping_only_slightly),
        cmocka_unit_test(doors_enemies_and_sparks_are_shown_between_ticks),
        cmocka_unit_test(a_glowing_kind_is_as_bright_far_away_as_near),
        cmocka_unit_test(what_moves_drops_a_shadow_unless_its_kind_says_otherwise),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
