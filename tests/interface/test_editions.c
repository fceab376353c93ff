/* Saves and recordings outlast a game that is rebuilt. */
#include <string.h>

#include "rig.h"
#include "rules/data/data_values.h"
#include "rules/saves/save.h"
#include "rules/state.h"
#include "support/run.h"
#include "support/testing.h"

static const struct {
    const char *name, *next_today;
} RELEASED[] = {{"tidegate", "halls"}, {"halls", "deep"}, {"deep", "ship"}, {"island", NULL}};

/* The shipped game with nothing left of its levels or numbers, and its lists in another order. */
static struct game_library rebuilt_game(void) {
    const char *const levels[] = {"coast", "tidegate", "halls", "deep", "ship", "island"};
    for (int i = 0; i < COUNT_OF(levels); i++) {
        scratch_write_text(text_of("rebuilt/%s.json", levels[i]), rig_level(levels[i], "#2020c0"));
    }
    const char *text =
        text_of("{\"levels\": [\"coast.json\", \"tidegate.json\", \"halls.json\", \"deep.json\","
                "\"ship.json\", \"island.json\"], \"editions\": [\"%s\"],"
                "\"ammunition\": {\"oil\": {}, \"flares\": {}, \"shells\": {}},"
                "\"weapons\": {\"lamp\": {}, \"flare_gun\": {}, \"foghorn\": {}, \"riveter\": {}}}",
                source_path("maps/first-release/game.json"));
    return (struct game_library){.shipped_game = scratch_write_text("rebuilt/game.json", text)};
}

static app *start_shipped(const char *folder) {
    application_options options = rig_game("unused");
    options.library = rebuilt_game();
    options.game_path = options.library.shipped_game;
    return rig_start(folder, options);
}

static bool holds(const struct game *game, const char *weapon) {
    return game->player.inventory.weapons >> data_find(game->data, NAMES_WEAPONS, weapon) & 1;
}

static void assert_goes_on_at(app *self, const char *level) {
    const struct game *old = self->run.played;
    assert_int_equal(game_has_next_level(old), level != NULL);
    if (!level) {
        return;
    }
    struct game *next = game_open_next_level(self->run.library, old, NULL);
    assert_string_equal(next->info->name, level);
    assert_true(holds(next, "foghorn") && !holds(next, "lamp"));
    assert_int_equal(holds(next, "flare_gun"), holds(old, "flare_gun"));
    assert_int_equal(game_count_of(next, "shells"), game_count_of(old, "shells"));
    assert_int_equal(game_count_of(next, "flares"), game_count_of(old, "flares"));
    assert_int_equal(game_count_of(next, "oil"), 0);
    game_destroy(next);
}

/* Each save was made half way through a recording, so the rest of that must end as it did. */
static void assert_save_finishes(int level, int format, const char *recordings) {
    const char *name = RELEASED[level].name;
    const char *folder = text_of("%s-%d", name, format);
    scratch_copy(source_path(text_of("tests/replays/released/%s.save", folder)),
                 text_of("%s/data/saves/tiltcast/auto.save", folder));
    app *self = start_shipped(folder);
    rig_choose(self, "Continue");
    app_save(self, SLOT_QUICK);
    assert_string_equal(rig_printed(), "");
    app_destroy(self);
    self = start_shipped(folder);
    app_load(self, SLOT_QUICK);
    assert_string_equal(rig_printed(), "");

    struct game *start = NULL;
    const char *path =
        scratch_copy(source_path(text_of("%s/%s.demo", recordings, name)), "far/a.demo");
    struct recording *tape = recording_load(self->run.library, path, &start, NULL);
    assert_non_null(tape);
    self->run.played->ignores_storeys = start->ignores_storeys; /* the recording's rules */
    for (int tick = recording_length(tape) / 2; tick < recording_length(tape); tick++) {
        game_step(self->run.played, recording_command(tape, tick));
    }
    assert_int_equal(rig_status(self).phase, PHASE_FINISHED);
    assert_true(recording_matches(tape, self->run.played));
    assert_goes_on_at(self, RELEASED[level].next_today);
    recording_destroy(tape);
    game_destroy(start);
    app_destroy(self);
}

TEST(a_released_save_finishes_its_old_level_and_goes_on_in_todays_game) {
    for (int level = 0; level < COUNT_OF(RELEASED); level++) {
        assert_save_finishes(level, 1, "tests/replays/released");
        assert_save_finishes(level, 2, "maps/first-release/demos");
    }
}

TEST(a_map_with_no_game_of_its_own_plays_as_it_did) {
    struct run run = run_tiltcast("check", source_path("tests/replays/released/own/yard.save"));
    assert_status(run, 0);
    assert_contains(run.out, "ticks 150; warnings 0");
    assert_status(run_tiltcast("replay", source_path("tests/replays/released/own/yard.demo")), 0);
}

/* A maker's game with no id is saved in its first level, copied to "old", and made anew. */
static app *start_after_rebuilding(const char *folder, const char *levels) {
    app *self = rig_play(folder);
    rig_hold(self, "W", 0.3);
    app_save(self, SLOT_QUICK);
    app_destroy(self);
    rig_game(text_of("%s/old", folder));
    application_options options = rig_game(folder);
    scratch_write_text(text_of("%s/first.json", folder), "{\"name\": \"New\", \"grid\": [\">\"]}");
    scratch_write_text(text_of("%s/third.json", folder), rig_level("Third", "#c02020"));
    scratch_write_text(text_of("%s/game.json", folder),
                       text_of("{\"levels\": [%s], \"editions\": [\"old/game.json\"]}", levels));
    self = rig_start(folder, options);
    app_load(self, SLOT_QUICK);
    assert_string_equal(rig_printed(), "");
    assert_string_equal(self->run.played->info->name, "First");
    return self;
}

static const char *name_of_next(app *self) {
    app_next_level(self);
    return self->run.played->info->name;
}

TEST(any_game_may_keep_an_edition_and_a_reload_stays_in_it) {
    app *self = start_after_rebuilding("kept", "\"first.json\", \"third.json\"");
    session_adopt(&self->run, game_reload(self->run.library, self->run.played, NULL), NULL);
    assert_string_equal(self->run.played->info->name, "First");
    assert_string_equal(name_of_next(self), "Third");
    assert_null(self->run.played->present);
    app_destroy(self);
}

TEST(levels_that_were_dropped_are_played_until_one_that_is_still_there) {
    app *self = start_after_rebuilding("dropped", "\"third.json\", \"second.json\"");
    assert_string_equal(name_of_next(self), "Second");
    assert_int_equal(rig_status(self).level_number, 1);
    assert_null(self->run.played->present);
    app_destroy(self);

    self = start_after_rebuilding("all", "\"third.json\"");
    assert_string_equal(name_of_next(self), "Second");
    app_load(self, SLOT_AUTO);
    assert_string_equal(self->run.played->info->name, "Second");
    assert_non_null(self->run.played->present);
    app_destroy(self);
}

TEST(check_names_an_edition_that_does_not_open) {
    rig_game("broken/old");
    scratch_write_text("broken/old/second.json", "{");
    const char *path =
        scratch_write_text("broken/game.json",
                           "{\"levels\": [\"old/first.json\"], \"editions\": [\"old/game.json\"]}");
    struct run run = run_tiltcast("check", path);
    assert_status(run, 1);
    assert_contains(run.err, "editions[0]");
    assert_contains(run.err, "second.json");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_released_save_finishes_its_old_level_and_goes_on_in_todays_game),
        cmocka_unit_test(a_map_with_no_game_of_its_own_plays_as_it_did),
        cmocka_unit_test(any_game_may_keep_an_edition_and_a_reload_stays_in_it),
        cmocka_unit_test(levels_that_were_dropped_are_played_until_one_that_is_still_there),
        cmocka_unit_test(check_names_an_edition_that_does_not_open),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
