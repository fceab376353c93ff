#include <string.h>

#include "playing.h"

static struct game_data *parse(const char *text, tc_report *report) {
    return game_data_parse(json_of(text), strlen(text), "dir/game.json", report);
}

static uint64_t fingerprint_of(const char *text) {
    tc_report report = {0};
    struct game_data *data = parse(text, &report);
    assert_non_null(data);
    uint64_t fingerprint = data->fingerprint;
    game_data_destroy(data);
    return fingerprint;
}

TEST(the_manuals_example_loads_cleanly) {
    const char *start =
        strstr(contents_of(source_path("docs/game-data.md"), NULL), "```json") + strlen("```json");
    tc_report report = {0};
    struct game_data *data =
        game_data_parse(start, (size_t)(strstr(start, "```") - start), "dir/game.json", &report);
    assert_int_equal(report.problem_count, 0);
    assert_string_equal(data->levels[1].path, "dir/island.json");
    assert_int_equal(data->weapons[1].attack.pellets, 8);
    assert_int_equal(data->weapons[2].attack.projectile, game_data_find_kind(data, "rocket"));
    const struct kind *crawler = &data->kinds[game_data_find_kind(data, "crawler")];
    assert_string_equal(crawler->looks[ACTION_MOVE].frames[1], "crawler_2");
    assert_int_equal(crawler->sounds[CRY_SEE], game_data_find_sound(data, "chirp"));
    game_data_destroy(data);
}

TEST(each_fault_is_named_with_its_place) {
    static const char *const cases[][2] = {
        {"{'tiltcast': 2}", "tiltcast"},
        {"{'levels': [3]}", "levels[0]"},
        {"{'levels': [{'intro': 'x'}]}", "levels[0].map"},
        {"{'sounds': {'a': null}}", "sounds.a"},
        {"{'kinds': {'a': {'type': 'enmy'}}}", "kinds.a.type"},
        {"{'kinds': {'a': 3}}", "kinds.a"},
        {"{'kinds': {'a': {'radius': 1e999}}}", "kinds.a.radius"},
        {"{'kinds': {'a': {'type': 'enemy', 'health': 0}}}", "kinds.a.health"},
        {"{'kinds': {'a': {'drops': 'a'}}}", "cannot be dropped"},
        {"{'kinds': {'a': {}}, 'weapons': {'w': {'attack': {'projectile': 'a'}}}}",
         "cannot be fired"},
        {"{'ammunition': {'shells': {}}, 'weapons': {'w': {'ammunition': 'shels'}}}",
         "mean \"shells\""},
        {"{'ammunition': {'a': {'most': 5, 'start': 6}}}", "ammunition.a.start"},
        {"[]", "game.json"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        tc_report report = {0};
        assert_null(parse(cases[i][0], &report));
        assert_contains(tc_report_first_error(&report), cases[i][1]);
        tc_report_clear(&report);
    }
}

TEST(the_fingerprint_follows_play_and_not_show) {
    uint64_t plain = fingerprint_of("{'kinds': {'a': {'health': 5, 'radius': 1}, 'b': {}}}");
    assert_true(
        plain ==
        fingerprint_of(
            "{'title': 'T', 'Kinds': {'a': {'RADIUS': 1.0, 'looks': 'x', 'health': 5}, 'b': {}}}"));
    assert_true(plain != fingerprint_of("{'kinds': {'a': {'health': 1, 'radius': 5}, 'b': {}}}"));
    assert_true(plain != fingerprint_of("{'kinds': {'b': {}, 'a': {'health': 5, 'radius': 1}}}"));
}

TEST(a_bare_map_is_walkable_with_no_game_data) {
    tc_report report = {0};
    const char *path = scratch_write_text("bare.json", json_of("['######', '#>   #', '######']"));
    struct game *game = game_open(NULL, &(struct game_setup){.map_path = path}, &report);
    play_for(game, 3,
             (struct command){
                 .forward = COMMAND_FULL, .buttons = COMMAND_FIRE, .weapon = COMMAND_NEXT_WEAPON});
    assert_near(game_status_of(game).eye.x, 4.8, 0.01);
    assert_int_equal(game_status_of(game).inventory.weapon, TC_NONE);
    game_destroy(game);
}

TEST(an_unknown_kind_is_left_out_with_a_suggestion) {
    tc_report report = {0};
    const char *path = scratch_write_text(
        "typo.json", grid_map("'P..'", ", 'things': [{'kind': 'gunnr', 'x': 2, 'y': 0.5}]"));
    struct game *game = game_open(
        NULL, &(struct game_setup){.game_path = fixture_path("game.json"), .map_path = path},
        &report);
    assert_int_equal(game->actor_count, 0);
    assert_contains(report.problems[0].text, "\"gunner\"");
    tc_report_clear(&report);
    game_destroy(game);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_manuals_example_loads_cleanly),
        cmocka_unit_test(each_fault_is_named_with_its_place),
        cmocka_unit_test(the_fingerprint_follows_play_and_not_show),
        cmocka_unit_test(a_bare_map_is_walkable_with_no_game_data),
        cmocka_unit_test(an_unknown_kind_is_left_out_with_a_suggestion),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
