/* Lamps that are switched in play. */
#include "playing.h"
#include "rules/saves/save.h"

static const char *corridor(const char *name, const char *lights) {
    return scratch_write_text(
        name, json_of(text_of("{'materials': {'m': '#888'}, 'grid': ['P.a.z.'], 'legend': {"
                              "'P': {'floor': 'm', 'start': 0}, '.': {'floor': 'm'},"
                              "'a': {'floor': 'm', 'target': 'a'},"
                              "'z': {'floor': 'm', 'target': 'z'}},"
                              "'things': [{'x': 5.5, 'y': 0.5, 'radius': 0.01, 'tag': 'z'}],"
                              "'lights': [%s]}",
                              lights)));
}

static const char LAMP[] = "{'x': 1, 'y': 0.5, 'tag': 'a', 'off': true}";

static void walk_past(struct game *game, double x) {
    struct command command = {.forward = x > game->player.body.position.x ? 60 : -60};
    for (int tick = 0; tick < 600 && (x - game->player.body.position.x) * command.forward > 0;
         tick++) {
        game_step(game, command);
    }
}

static double lamps_of(const struct game *game) {
    return tc_level_lamps(game_level(game), "a");
}

TEST(a_target_switches_lamps_each_time_and_saves_keep_them) {
    struct game *game = game_at(corridor("lit.json", LAMP), DIFFICULTY_EASY);
    assert_near(lamps_of(game), 0, 0);
    walk_past(game, 3.2);
    assert_near(lamps_of(game), 1, 0);
    assert_true(save_write(NULL, game, scratch_path("lit.save"), NULL));
    struct game *others[] = {save_load(NULL, scratch_path("lit.save"), NULL),
                             game_reload(NULL, game, NULL)};
    for (int i = 0; i < COUNT_OF(others); i++) {
        assert_non_null(others[i]);
        assert_near(lamps_of(others[i]), 1, 0);
        walk_past(others[i], 1.5);
        assert_near(lamps_of(others[i]), 0, 0);
        game_destroy(others[i]);
    }
    game_restart(game);
    struct game *reloaded = game_reload(NULL, game, NULL);
    assert_near(lamps_of(game) + lamps_of(reloaded), 0, 0);
    game_destroy(reloaded);
    game_destroy(game);
}

TEST(adding_lamps_changes_no_hash_of_a_recording) {
    struct game *dark = game_at(corridor("dark.json", ""), DIFFICULTY_EASY);
    struct game *lit = game_at(corridor("lit.json", LAMP), DIFFICULTY_EASY);
    assert_int_equal(dark->info->fingerprint, lit->info->fingerprint);
    for (int tick = 0; tick < 180; tick++) {
        game_step(dark, FORWARD);
        game_step(lit, FORWARD);
        assert_int_equal(game_hash(dark), game_hash(lit));
    }
    assert_between(lit->player.body.position.x, 4, 6);
    game_destroy(dark);
    game_destroy(lit);
}
int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_target_switches_lamps_each_time_and_saves_keep_them),
        cmocka_unit_test(adding_lamps_changes_no_hash_of_a_recording),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
