/* Saves, settings and recordings outlast new games, moves, other writers and crashes. */
#include <stdio.h>
#include <string.h>

#include "rig.h"
#include "support/run.h"
#include "support/testing.h"

/* Walking east passes two checkpoints. */
static const char TASKS[] =
    "{\"grid\": [\"#>           #\"], \"things\": ["
    "{\"kind\": \"trigger\", \"x\": 4.5, \"y\": 0.5, \"target\": \"a\"},"
    "{\"kind\": \"trigger\", \"x\": 10.5, \"y\": 0.5, \"target\": \"b\"},"
    "{\"kind\": \"task\", \"x\": 4.5, \"y\": 0.5, \"tag\": \"a\", \"text\": \"one\"},"
    "{\"kind\": \"task\", \"x\": 10.5, \"y\": 0.5, \"tag\": \"b\", \"text\": \"two\"},"
    "{\"kind\": \"task\", \"x\": 1.5, \"y\": 0.5, \"text\": \"three\"}]}";

/* Each test has one folder, with its data folder and its games in it. */
static app *start_at(const char *folder, const char *game, const char *map) {
    application_options options = rig_game("unused");
    options.game_path = scratch_path(text_of("%s/%s/game.json", folder, game));
    options.map_path = map ? scratch_path(text_of("%s/%s", folder, map)) : NULL;
    return rig_start(folder, options);
}

static app *start_tasks(const char *folder) {
    scratch_write_text(text_of("%s/game.json", folder),
                       "{\"kinds\": {\"task\": {\"type\": \"task\"},"
                       "\"trigger\": {\"type\": \"trigger\"}}}");
    scratch_write_text(text_of("%s/map.json", folder), TASKS);
    return start_at(folder, ".", "map.json");
}

static void walk_until(app *self, const char *task) {
    for (int step = 0; strcmp(rig_status(self).objective.task, task) != 0; step++) {
        assert_true(step < 100);
        rig_hold(self, "W", 0.1);
    }
}

static const char *task_in(app *self, int slot) {
    if (!slot_is_used(&self->saves, slot)) {
        return "empty";
    }
    app_load(self, slot);
    return rig_status(self).objective.task;
}

TEST(starting_again_keeps_the_checkpoint_and_so_does_playing_on) {
    app *self = start_tasks("again");
    walk_until(self, "three");
    app_destroy(self);
    app_destroy(start_tasks("again"));
    self = start_tasks("again");
    assert_string_equal(task_in(self, SLOT_AUTO), "three");
    assert_string_equal(task_in(self, SLOT_FIRST_EARLIER), "empty");

    assert_true(app_new_game(self, DIFFICULTY_NORMAL));
    walk_until(self, "two");
    app_restart_level(self);
    walk_until(self, "two");
    assert_string_equal(task_in(self, SLOT_FIRST_EARLIER + 1), "three");
    rig_tap(self, "Escape");
    rig_choose(self, "Load");
    rig_choose(self, "Earlier autosave");
    assert_string_equal(rig_status(self).objective.task, "two");
    app_destroy(self);
}

TEST(play_that_goes_on_from_the_autosave_replaces_it) {
    app *self = start_tasks("onward");
    walk_until(self, "two");
    app_destroy(self);
    self = start_tasks("onward");
    app_load(self, SLOT_AUTO);
    rig_tap(self, "F5");
    rig_tap(self, "F9");
    walk_until(self, "three");
    assert_string_equal(task_in(self, SLOT_AUTO), "three");
    assert_string_equal(task_in(self, SLOT_FIRST_EARLIER), "empty");
    app_destroy(self);
}

TEST(two_copies_keep_each_others_checkpoints) {
    app *first = start_tasks("both");
    app *second = start_at("both", ".", "map.json");
    walk_until(first, "two");
    app_load(second, SLOT_AUTO);
    walk_until(first, "three");
    rig_hold(second, "A", 0.2);
    assert_string_equal(task_in(first, SLOT_AUTO), "three");
    uint64_t hash = game_hash(first->run.played);
    walk_until(second, "three");
    app_load(first, SLOT_FIRST_EARLIER);
    assert_int_equal(game_hash(first->run.played), hash);
    app_destroy(first);
    app_destroy(second);
}

static void move(const char *from, const char *to) {
    assert_int_equal(rename(scratch_path(from), scratch_path(to)), 0);
}

/* Saves in the second level, where there is one, and returns the game's hash. */
static uint64_t save_and_quit(app *self) {
    assert_true(app_new_game(self, DIFFICULTY_NORMAL));
    if (game_has_next_level(self->run.played)) {
        app_next_level(self);
    }
    rig_hold(self, "W", 0.5);
    rig_tap(self, "F5");
    uint64_t hash = game_hash(self->run.played);
    app_destroy(self);
    return hash;
}

static void assert_loads(app *self, uint64_t hash) {
    rig_tap(self, "F9");
    assert_string_equal(rig_printed(), "");
    assert_int_equal(game_hash(self->run.played), hash);
    app_destroy(self);
}

static void assert_has_no_save(app *self) {
    assert_false(slot_is_used(&self->saves, SLOT_QUICK));
    app_destroy(self);
}

TEST(saves_follow_a_game_that_has_no_id) {
    rig_game("moved/a");
    uint64_t hash = save_and_quit(start_at("moved", "a", NULL));
    rig_game("moved/twin");
    assert_has_no_save(start_at("moved", "twin", NULL));
    move("moved/a", "moved/b");
    assert_loads(start_at("moved", "b", NULL), hash);
    assert_has_no_save(start_at("moved", "twin", NULL));
    move("moved/b", "moved/far/c");
    rig_game("moved/other");
    scratch_write_text("moved/other/second.json", TASKS);
    assert_has_no_save(start_at("moved", "other", NULL));
    assert_loads(start_at("moved", "far/c", NULL), hash);
}

static void shorten_second_level(const char *folder) {
    char *text = (char *)rig_level("Shorter", "#808080");
    *strchr(strstr(text, "\"grid\""), 'x') = '#';
    scratch_write_text(text_of("%s/second.json", folder), text);
}

TEST(saves_follow_a_game_that_is_moved_and_edited) {
    rig_game("edited/a");
    save_and_quit(start_at("edited", "a", NULL));
    move("edited/a", "edited/b");
    shorten_second_level("edited/b");
    app *self = start_at("edited", "b", NULL);
    rig_tap(self, "F9");
    assert_string_equal(app_level_name(self), "Shorter");
    assert_near(rig_status(self).tally.ticks, TICKS_PER_SECOND * 0.5, 1);
    assert_contains(rig_printed(), "the level has changed");
    assert_contains(rig_screen_text(self), "The level has changed");
    assert_true(
        explored_near(&self->run.known, game_level(self->run.played), (tc_vec3){6.5, 2.5, 0}));
    app_destroy(self);
}

static void write_other_game(const char *folder) {
    scratch_write_text(text_of("%s/game.json", folder), "{\"levels\": [\"second.json\"]}");
    scratch_write_text(text_of("%s/second.json", folder), "{\"grid\": [\"  \", \" >\"]}");
}

TEST(another_game_at_the_same_path_leaves_the_saves_to_their_own) {
    for (int starts_first = 0; starts_first < 2; starts_first++) {
        const char *folder = text_of("heir-%d", starts_first);
        rig_game(text_of("%s/a", folder));
        uint64_t hash = save_and_quit(start_at(folder, "a", NULL));
        move(text_of("%s/a", folder), text_of("%s/old", folder));
        write_other_game(text_of("%s/a", folder));
        if (starts_first) {
            assert_has_no_save(start_at(folder, "a", NULL));
            assert_contains(rig_printed(), "those of another game");
        }
        assert_loads(start_at(folder, "old", NULL), hash);
        assert_has_no_save(start_at(folder, "a", NULL));
    }
}

TEST(saves_follow_a_map_that_is_moved_and_renamed) {
    rig_game("lone/game");
    scratch_write_text("lone/a/map.json", rig_level("Alone", "#808080"));
    uint64_t hash = save_and_quit(start_at("lone", "game", "a/map.json"));
    move("lone/a/map.json", "lone/b/renamed.json");
    assert_loads(start_at("lone", "game", "b/renamed.json"), hash);
}

static void write_game(const char *folder, const char *id) {
    rig_game(folder);
    scratch_write_text(text_of("%s/game.json", folder),
                       text_of("{\"id\": %s, \"levels\": [\"first.json\", \"second.json\"]}", id));
}

TEST(an_id_takes_over_the_saves_and_shares_them_with_every_copy) {
    write_game("named/a", "null");
    uint64_t hash = save_and_quit(start_at("named", "a", NULL));
    write_game("named/a", "\"../my game\"");
    assert_loads(start_at("named", "a", NULL), hash);
    write_game("named/copy", "\"../my game\"");
    scratch_write_text("named/a/second.json", TASKS);
    assert_loads(start_at("named", "copy", NULL), hash);
    write_game("named/other", "\"../my-game\"");
    assert_has_no_save(start_at("named", "other", NULL));
}

TEST(a_new_game_in_an_old_ones_place_has_its_own_saves) {
    rig_game("place/a");
    uint64_t hash = save_and_quit(start_at("place", "a", NULL));
    move("place/a", "place/old");
    assert_status(run_tiltcast("new", scratch_path("place/a")), 0);
    assert_has_no_save(start_at("place", "a", NULL));
    assert_loads(start_at("place", "old", NULL), hash);
    assert_status(run_tiltcast("new", scratch_path("place/b")), 0);
    assert_string_not_equal(contents_of(scratch_path("place/a/game.json"), NULL),
                            contents_of(scratch_path("place/b/game.json"), NULL));
}

/* Version 0.1.0 made this data folder, with the game at another path. */
TEST(a_folder_of_the_first_release_is_found) {
    assert_status(run_program("cp", "-r", source_path("tests/interface/fixtures/released"),
                              scratch_path("released")),
                  0);
    move("released/game", "released/moved");
    app *self = start_at("released", "moved", NULL);
    rig_choose(self, "Continue");
    assert_string_equal(rig_printed(), "");
    assert_string_equal(rig_status(self).objective.task, "two");
    app_destroy(self);
}

TEST(changing_an_option_keeps_what_others_changed) {
    app *first = rig_play("options");
    app *second = rig_play("options");
    const char *path = scratch_write_text(
        "options/data/settings.json",
        "{\"comment\": \"mine\", \"Volume\": 15, \"bindings\": {\"use\": \"U\"}}");
    rig_tap(first, "F3");
    bindings_add(&second->chosen.keys, CONTROL_FIRE, button_from_name("J"));
    app_toggle_setting(second, SETTING_CROSSHAIR);
    app_destroy(second);
    app_destroy(first);
    settings kept;
    settings_load(&kept, path, NULL);
    assert_int_equal(kept.values[SETTING_VOLUME], 15);
    assert_true(kept.values[SETTING_FRAME_TIMES]);
    assert_false(kept.values[SETTING_CROSSHAIR]);
    assert_int_equal(bindings_find(&kept.keys, button_from_name("U")), CONTROL_USE);
    assert_int_equal(bindings_find(&kept.keys, button_from_name("J")), CONTROL_FIRE);
    assert_contains(contents_of(path, NULL), "mine");
    assert_string_equal(rig_printed(), "");
}

static application_options recording_to(const char *folder, const char *path) {
    application_options options = rig_game(folder);
    options.map_path = scratch_path(text_of("%s/first.json", folder));
    options.record_path = text_of("%s/%s", scratch_path(folder), path);
    return options;
}

TEST(a_recording_with_nowhere_to_go_stops_the_start) {
    static const char *const refusals[][2] = {{"missing/run.demo", "No such file"},
                                              {"game.json/run.demo", "Not a directory"},
                                              {".", "Is a directory"},
                                              {"first.json", "not a recording"}};
    for (int i = 0; i < COUNT_OF(refusals); i++) {
        application_options options = recording_to("refused", refusals[i][0]);
        assert_null(app_create(&options, scratch_path("refused/data"), 0));
        assert_contains(rig_printed(), refusals[i][1]);
    }
}

TEST(a_recording_is_on_the_disk_before_it_ends) {
    application_options options = recording_to("tape", "run.demo");
    app *self = rig_start("tape", options);
    rig_hold(self, "Right", 6);
    struct run run = run_tiltcast("replay", options.record_path);
    assert_status(run, 0);
    assert_contains(run.out, "300 ticks");
    scratch_write_text("tape/run.demo", "something else");
    assert_false(app_destroy(self));
    assert_string_equal(contents_of(options.record_path, NULL), "something else");
}

static app *start_packed(const char *place, const char *id) {
    application_options options = rig_game(text_of("packed/%s", place));
    options.game_path = scratch_write_text(text_of("packed/%s/below/game.json", place),
                                           "{\"levels\": [\"../first.json\"]}");
    options.library = (struct game_library){.shipped_game = options.game_path, .packed_id = id};
    return rig_start("packed", options);
}

TEST(a_packed_games_saves_are_its_own_and_outlast_a_new_version) {
    app *self = start_packed("first", "one");
    assert_true(app_new_game(self, DIFFICULTY_NORMAL));
    app_save(self, SLOT_QUICK);
    app_destroy(self);
    assert_false(path_exists(scratch_path("packed/data/saves/tiltcast")));
    self = start_packed("first", "another");
    assert_false(slot_is_used(&self->saves, SLOT_QUICK));
    app_destroy(self);
    self = start_packed("second", "one");
    app_load(self, SLOT_QUICK);
    assert_string_equal(rig_printed(), "");
    assert_contains(game_map_path(self->run.played), "packed/second/");
    app_destroy(self);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_packed_games_saves_are_its_own_and_outlast_a_new_version),
        cmocka_unit_test(starting_again_keeps_the_checkpoint_and_so_does_playing_on),
        cmocka_unit_test(play_that_goes_on_from_the_autosave_replaces_it),
        cmocka_unit_test(two_copies_keep_each_others_checkpoints),
        cmocka_unit_test(saves_follow_a_game_that_has_no_id),
        cmocka_unit_test(saves_follow_a_game_that_is_moved_and_edited),
        cmocka_unit_test(another_game_at_the_same_path_leaves_the_saves_to_their_own),
        cmocka_unit_test(saves_follow_a_map_that_is_moved_and_renamed),
        cmocka_unit_test(an_id_takes_over_the_saves_and_shares_them_with_every_copy),
        cmocka_unit_test(a_new_game_in_an_old_ones_place_has_its_own_saves),
        cmocka_unit_test(a_folder_of_the_first_release_is_found),
        cmocka_unit_test(changing_an_option_keeps_what_others_changed),
        cmocka_unit_test(a_recording_with_nowhere_to_go_stops_the_start),
        cmocka_unit_test(a_recording_is_on_the_disk_before_it_ends),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
