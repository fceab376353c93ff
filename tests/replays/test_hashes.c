/* Needs only the rules, so that it also runs where the engine is built for another processor. */

#include <tiltcast/files.h>

#include "rules/saves/recording.h"
#include "support/scratch.h"
#include "support/testing.h"

static void assert_ends_as_recorded(const char *path) {
    const struct game_library library = {.shipped_game = source_path("maps/game.json")};
    tc_report report = {0};
    struct game *game = NULL;
    struct recording *recording = recording_load(&library, path, &game, &report);
    assert_string_equal(tc_report_first_error(&report), "");
    for (int tick = 0; tick < recording_length(recording); tick++) {
        game_step(game, recording_command(recording, tick));
    }
    if (!recording_matches(recording, game)) {
        fail_msg("%s ends with another hash", path);
    }
    recording_destroy(recording);
    game_destroy(game);
    tc_report_clear(&report);
}

static void check_if_recording(const char *path, void *count) {
    if (tc_path_has_suffix(path, ".demo")) {
        assert_ends_as_recorded(path);
        ++*(int *)count;
    }
}

static void assert_each_ends_as_recorded(const char *folder) {
    int count = 0;
    tc_folder_visit(source_path(folder), check_if_recording, &count);
    assert_true(count > 0);
}

TEST(each_shipped_recording_ends_with_the_hash_that_it_was_made_with) {
    assert_each_ends_as_recorded("maps/demos");
    assert_each_ends_as_recorded("maps/examples/ghost");
}

TEST(so_does_each_that_came_with_the_first_release) {
    assert_each_ends_as_recorded("tests/replays/released");
    assert_each_ends_as_recorded("maps/first-release/demos");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_shipped_recording_ends_with_the_hash_that_it_was_made_with),
        cmocka_unit_test(so_does_each_that_came_with_the_first_release),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
