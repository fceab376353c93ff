#include <inttypes.h>
#include <stdio.h>
#include <string.h>

#include <cJSON.h>
#include <tiltcast/files.h>

#include "playing.h"
#include "rules/saves/outcome.h"
#include "rules/saves/recording.h"
#include "support/run.h"

/* Returns the hash that the game ended with. */
static const char *record(struct game *game, const char *path) {
    struct recording *recording = recording_begin(game);
    for (int tick = 0; tick < 600; tick++) {
        assert_true(recording_add(recording, wild_command(5, tick)));
        game_step(game, wild_command(5, tick));
    }
    assert_true(recording_write(NULL, recording, game, path, NULL));
    const char *hash = text_of("%016" PRIx64, outcome_hash(game));
    recording_destroy(recording);
    game_destroy(game);
    return hash;
}

static void assert_finishes(const char *path) {
    struct run run = run_tiltcast("replay", path, "--json");
    assert_status(run, 0);
    cJSON *result = cJSON_Parse(run.out);
    assert_true(cJSON_IsTrue(cJSON_GetObjectItem(result, "finished")));
    cJSON_Delete(result);
}

static struct game *own_game(const char *folder, const char *data) {
    tc_report report = {0};
    scratch_write_text(text_of("%s/map.json", folder), grid_map("'P....', '.....'", ""));
    const char *path = scratch_write_text(text_of("%s/game.json", folder), json_of(data));
    return game_open(NULL, &(struct game_setup){.game_path = path}, &report);
}

TEST(a_replay_ends_with_the_same_hash) {
    const char *path = scratch_path("demos/wild.demo");
    const char *hash = record(game_at(fixture_path("yard.json"), DIFFICULTY_HARD), path);
    struct run run = run_tiltcast("replay", path);
    assert_status(run, 0);
    assert_string_equal(run.out, text_of("600 ticks (10.0 s), hash %s, not finished\n", hash));
}

TEST(a_recording_finds_its_game_after_either_has_moved) {
    record(own_game("home", "{'levels': ['map.json']}"), scratch_path("home/demos/a.demo"));
    assert_int_equal(rename(scratch_path("home"), scratch_path("away")), 0);
    assert_status(run_tiltcast("replay", scratch_path("away/demos/a.demo")), 0);
    record(own_game("away", "{'levels': ['map.json']}"), scratch_path("away/b.demo"));
    assert_int_equal(rename(scratch_path("away/b.demo"), scratch_path("far/off/b.demo")), 0);
    assert_status(run_tiltcast("replay", scratch_path("far/off/b.demo")), 0);
}

TEST(game_data_that_plays_otherwise_is_refused_up_front) {
    const char *path = scratch_path("own/a.demo");
    record(own_game("own", "{'levels': ['map.json']}"), path);
    game_destroy(own_game("own", "{'levels': ['map.json'], 'player': {'speed': 4}}"));
    struct run run = run_tiltcast("replay", path, "--json");
    assert_status(run, 1);
    assert_string_equal(run.out, "");
    assert_contains(run.err, "game.json has changed");
}

TEST(a_save_is_not_taken_for_a_recording) {
    struct run run = run_tiltcast("replay", fixture_path("format-1.save"));
    assert_status(run, 1);
    assert_contains(run.err, "not a Tiltcast recording");
}

/* These also hold every compiler and processor to the hash that they were made with. */
TEST(recordings_of_format_1_still_play) {
    assert_finishes(fixture_path("yard.demo"));
    assert_finishes(fixture_path("strip.demo"));
}

TEST(the_bot_finishes_a_game_by_itself) {
    assert_status(
        run_program(program_path("tiltcast_demos"), fixture_path("game.json"), scratch_path("bot")),
        0);
    assert_finishes(scratch_path("bot/yard.demo"));
    assert_finishes(scratch_path("bot/strip.demo"));
}

/* After changing a level or the rules, remake these: cmake --build build --target demos */
TEST(each_shipped_level_has_a_recording_that_finishes_from_any_folder) {
    tc_report report = {0};
    struct game_data *data = game_data_load(source_path("maps/game.json"), &report);
    for (int i = 0; i < data->level_count; i++) {
        const char *map = tc_path_file_name(data->levels[i].path);
        const char *path =
            source_path(text_of("maps/demos/%.*s.demo", (int)strcspn(map, "."), map));
        size_t size = 0;
        const char *bytes = contents_of(path, &size);
        assert_finishes(scratch_write("elsewhere/copy.demo", bytes, size));
        struct game *game = NULL;
        recording_destroy(recording_load(NULL, path, &game, &report));
        assert_int_equal(game_status_of(game).difficulty, DIFFICULTY_NORMAL);
        assert_int_equal(game_status_of(game).level_number, i);
        assert_null(game->present); /* else it is an earlier edition's, and must be remade */
        game_destroy(game);
    }
    game_data_destroy(data);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_replay_ends_with_the_same_hash),
        cmocka_unit_test(a_recording_finds_its_game_after_either_has_moved),
        cmocka_unit_test(game_data_that_plays_otherwise_is_refused_up_front),
        cmocka_unit_test(a_save_is_not_taken_for_a_recording),
        cmocka_unit_test(recordings_of_format_1_still_play),
        cmocka_unit_test(the_bot_finishes_a_game_by_itself),
        cmocka_unit_test(each_shipped_level_has_a_recording_that_finishes_from_any_folder),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
