#include "playing.h"
#include "rules/data/game_data.h"
#include "rules/view/view.h"
#include "support/made_files.h"

#include <string.h>

static const char *data_with(const char *player, const char *attack, const char *more) {
    return json_of(text_of(
        "{'sprites': {'scorch': 'builtin:1'}, 'player': {'speed': 3%s},"
        " 'weapons': {'gun': {'start': true, 'attack': {'cooldown': 0.05%s}}},"
        " 'kinds': {'ball': {'type': 'projectile', 'colour': '#00ff00', 'speed': 1},"
        " 'bomb': {'type': 'projectile', 'glow': false, 'blast': {'radius': 2, 'damage': 0}}}%s}",
        player, attack, more));
}

static struct game *range_with(const char *player, const char *attack, const char *rows) {
    struct game_setup setup = {
        scratch_write_text("range/game.json", data_with(player, attack, "")),
        made_json("range/map.json",
                  text_of("{'legend': {'#': {'wall': '#888'}, '.': {'floor': '#444'}, 'P': "
                          "{'floor': '#444', 'start': true}, 'D': {'wall': '#888', 'door': true}},"
                          " 'grid': ['%s']}",
                          rows)),
        DIFFICULTY_NORMAL, NULL};
    struct game *game = game_open(NULL, &setup, NULL);
    assert_non_null(game);
    return game;
}

static tc_frame frame_of(struct game *game) {
    return game_view_of(game, &(struct view_options){.between = 1}).frame;
}

TEST(a_shot_flashes_briefly_and_leaves_a_mark_that_fades) {
    struct game *game = range_with("", "", "P...#");
    game_step(game, FIRE);
    tc_frame frame = frame_of(game);
    assert_int_equal(frame.light_count, 1);
    assert_int_equal(frame.mark_count, 1);
    assert_near(tc_vec3_distance(frame.marks->position, (tc_vec3){4, 0.5, 0.5}), 0, 1e-6);
    assert_near(fabsf(frame.marks->yaw), 180, 1e-3);
    assert_near(frame.marks->clearness, 0, 0);
    assert_int_equal(game_view_of(game, &(struct view_options){.calm = 1}).frame.light_count, 0);
    play_for(game, 35, NOTHING);
    assert_int_equal(frame_of(game).light_count, 0);
    assert_near(frame_of(game).marks->clearness, 0.5, 0.01);
    play_for(game, 5, NOTHING);
    assert_int_equal(frame_of(game).mark_count, 0);
    play_for(game, 5, FIRE);
    assert_int_equal(frame_of(game).mark_count, MAX_SCORCHES);
    game_destroy(game);
}

TEST(a_door_takes_no_mark) {
    struct game *game = range_with("", "", "P...D");
    game_step(game, FIRE);
    assert_int_equal(frame_of(game).mark_count, 0);
    game_destroy(game);
}

TEST(the_nearest_glowing_shots_give_light) {
    struct game *game = range_with("", ", 'projectile': 'ball', 'flash': false", "P......#");
    play_for(game, 3, FIRE);
    tc_frame frame = frame_of(game);
    assert_true(game->projectile_count > 2 * MAX_SHOWN_LIGHTS);
    assert_int_equal(frame.light_count, MAX_SHOWN_LIGHTS);
    for (int i = 0; i < frame.light_count; i++) {
        assert_int_equal(frame.lights[i].colour, 0x00FF00);
        assert_near(frame.lights[i].position.x,
                    game->projectiles[game->projectile_count - 1 - i].position.x, 1e-9);
    }
    game_destroy(game);
}

TEST(a_blast_lights_the_room_and_its_smoke_thins_away) {
    struct game *game = range_with("", ", 'projectile': 'bomb'", "P...#");
    game_step(game, FIRE);
    play_for(game, 0.4, NOTHING);
    tc_frame frame = frame_of(game);
    assert_int_equal(frame.light_count, 1);
    assert_near(frame.lights->radius, 6, 0);
    assert_near(frame.marks->scale, 1.2, 1e-6);
    play_for(game, 1.7, NOTHING);
    frame = frame_of(game);
    assert_true(frame.particle_count > 0);
    for (int i = 0; i < frame.particle_count; i++) {
        assert_true(frame.particles[i].is_soft && frame.particles[i].is_lit);
        assert_between(frame.particles[i].clearness, 0.8, 1);
    }
    game_destroy(game);
}

TEST(the_torch_follows_the_aim_as_far_as_the_game_allows) {
    const char *const players[] = {", 'torch': true", ", 'torch': {'cone': 20}, 'max_pitch': 90"};
    for (int i = 0; i < COUNT_OF(players); i++) {
        struct game *game = range_with(players[i], "", "P...#");
        play_for(game, 2, (struct command){.look = -COMMAND_STEPS_PER_DEGREE});
        tc_frame frame = frame_of(game);
        assert_int_equal(frame.light_count, 1);
        assert_near(frame.lights->cone, i ? 20 : 50, 0);
        assert_near(frame.lights->pitch, i ? -90 : -60, 0);
        game_step(game, (struct command){.buttons = COMMAND_TORCH});
        frame = frame_of(game);
        assert_int_equal(frame.light_count, 0);
        game_destroy(game);
    }
}

static uint64_t fingerprint_of(const char *text) {
    struct game_data *data = game_data_parse(text, strlen(text), "game.json", NULL);
    assert_non_null(data);
    uint64_t fingerprint = data->fingerprint;
    game_data_destroy(data);
    return fingerprint;
}

TEST(effects_are_no_edit_to_play) {
    uint64_t plain = fingerprint_of(data_with("", "", ""));
    assert_int_equal(plain, fingerprint_of(data_with(", 'torch': true", ", 'flash': '#f00'",
                                                     ", 'effects': {'smoke': {'size': 0}}")));
    assert_int_not_equal(plain, fingerprint_of(data_with(", 'max_pitch': 90", "", "")));
    const char *gift = "{'ammunition': {'light': {}}, 'kinds': {'box': {'type': 'pickup', 'gives': "
                       "{'ammunition': {'light': ";
    assert_int_not_equal(fingerprint_of(json_of(text_of("%s 1}}}}}", gift))),
                         fingerprint_of(json_of(text_of("%s 2}}}}}", gift))));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_shot_flashes_briefly_and_leaves_a_mark_that_fades),
        cmocka_unit_test(a_door_takes_no_mark),
        cmocka_unit_test(the_nearest_glowing_shots_give_light),
        cmocka_unit_test(a_blast_lights_the_room_and_its_smoke_thins_away),
        cmocka_unit_test(the_torch_follows_the_aim_as_far_as_the_game_allows),
        cmocka_unit_test(effects_are_no_edit_to_play),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
