/* The application as a player uses it. */
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "rig.h"
#include "support/made_files.h"
#include "support/scratch.h"
#include "support/testing.h"

static const char *slot_file(const app *self, const char *name) {
    return text_of("%s/%s.save", self->saves.folder, name);
}

TEST(a_game_runs_from_its_title_to_its_ending) {
    app *self = rig_start("whole", rig_game("whole"));
    assert_contains(rig_screen_text(self), "\nTrial\n");
    rig_choose(self, "New game");
    rig_choose(self, "Hard");
    assert_int_equal(rig_status(self).difficulty, DIFFICULTY_HARD);
    rig_hold(self, "W", 5);
    assert_contains(rig_screen_text(self), "\nLEVEL CLEAR\nFirst\n");
    rig_choose(self, "Continue");
    assert_string_equal(app_level_name(self), "Second");
    rig_hold(self, "W", 5);
    rig_choose(self, "Continue");
    assert_contains(rig_screen_text(self), "All done.");
    rig_choose(self, "Title screen");
    rig_choose(self, "Continue"); /* the autosave */
    assert_string_equal(app_level_name(self), "Second");
    assert_true(app_destroy(self));
    assert_string_equal(rig_printed(), "");
}

TEST(the_ending_adds_up_the_levels_through_a_save_and_leads_to_the_credits) {
    application_options options = rig_game("totals");
    scratch_write_text("totals/game.json",
                       "{\"levels\": [\"first.json\", \"second.json\"], \"credits\": \"By Ada\","
                       "\"interface\": {\"totals\": [\"time\"], \"level_end\": true}}");
    app *self = rig_start("totals", options);
    app_new_game(self, DIFFICULTY_NORMAL);
    rig_wait(self, 60);
    rig_hold(self, "W", 3);
    rig_choose(self, "Continue"); /* the last level has no tally of its own */
    assert_string_equal(app_level_name(self), "Second");
    app_destroy(self);
    self = rig_start("totals", options);
    rig_choose(self, "Continue");
    app_restart_level(self);
    rig_hold(self, "W", 5);
    assert_contains(rig_screen_text(self), "\nTime\n1:04\n");
    rig_choose(self, "Credits");
    assert_contains(rig_screen_text(self), "\nCREDITS\nBy Ada\n");
    rig_choose(self, "Title screen");
    assert_true(app_is_at_title(self));
    app_destroy(self);
}

TEST(death_offers_the_last_save_or_a_restart) {
    app *self = rig_play("death");
    rig_tap(self, "Mouse Left");
    rig_wait(self, 0.5);
    rig_tap(self, "F5");
    rig_hold(self, "S", 4);
    assert_contains(rig_screen_text(self), "YOU DIED");
    rig_choose(self, "Try again");
    assert_int_equal(rig_status(self).phase, PHASE_PLAYING);
    assert_int_equal(rig_status(self).inventory.ammunition[0], 19);
    rig_hold(self, "S", 4);
    rig_choose(self, "Restart level");
    assert_int_equal(rig_status(self).inventory.ammunition[0], 20);
    app_destroy(self);
}

static uint64_t hash_after_play_at(int frame_rate) {
    app *self = rig_play(text_of("rate-%d", frame_rate));
    double start = self->now;
    rig_press(self, "W");
    rig_press(self, "Right");
    for (int frame = 1; frame <= 2 * frame_rate; frame++) {
        app_update(self, start + (double)frame / frame_rate);
    }
    uint64_t hash = game_hash(self->run.played);
    app_destroy(self);
    return hash;
}

TEST(the_frame_rate_does_not_change_the_game) {
    uint64_t hash = hash_after_play_at(60);
    assert_int_equal(hash_after_play_at(20), hash);
    assert_int_equal(hash_after_play_at(144), hash);
    assert_int_equal(hash_after_play_at(1000), hash);
}

TEST(a_stall_is_not_made_up_for) {
    app *self = rig_play("stall");
    int before = rig_status(self).tally.ticks;
    app_update(self, self->now + 5);
    assert_between(rig_status(self).tally.ticks - before, 1, TICKS_PER_SECOND / 4.0);
    app_destroy(self);
}

TEST(the_mouse_turns_the_view_before_the_next_tick) {
    static uint32_t before[RIG_WIDTH * RIG_HEIGHT];
    app *self = rig_play("mouse");
    memcpy(before, rig_draw(self), sizeof before);
    uint64_t hash = game_hash(self->run.played);
    app_handle(self, &(platform_event){.type = EVENT_MOTION, .dx = 100});
    assert_memory_not_equal(before, rig_draw(self), sizeof before);
    assert_int_equal(game_hash(self->run.played), hash);
    app_destroy(self);
}

TEST(losing_the_focus_pauses_and_lets_go_of_everything) {
    app *self = rig_play("focus");
    rig_draw(self);
    struct game_status before = rig_status(self);
    rig_press(self, "W");
    app_handle(self, &(platform_event){.type = EVENT_FOCUS_LOST});
    app_handle(self, &(platform_event){.type = EVENT_MOTION, .dx = 500});
    rig_wait(self, 1);
    rig_draw(self);
    assert_int_equal(rig_status(self).tally.ticks, before.tally.ticks);
    menu_layout layout = self->screen.layout;
    app_handle(self,
               &(platform_event){
                   .type = EVENT_PRESS, .button = MOUSE_LEFT, .x = layout.left, .y = layout.top});
    rig_wait(self, 1);
    struct game_status after = rig_status(self);
    assert_true(after.tally.ticks > before.tally.ticks);
    assert_near(after.eye.x, before.eye.x, 0);
    assert_near(after.yaw, before.yaw, 0);
    assert_int_equal(after.inventory.ammunition[0], before.inventory.ammunition[0]);
    app_destroy(self);
}

TEST(a_menu_asks_for_no_frames_until_something_changes) {
    app *self = rig_play("idle");
    rig_tap(self, "Escape");
    rig_draw(self);
    rig_wait(self, 1);
    assert_false(self->needs_frame);
    rig_tap(self, "Down");
    assert_true(self->needs_frame);
    app_destroy(self);
}

TEST(a_slot_brings_back_the_game_and_its_map_in_a_new_run) {
    app *self = rig_play("slot");
    rig_hold(self, "W", 1);
    rig_tap(self, "Escape");
    rig_choose(self, "Save");
    rig_choose(self, "Slot 3");
    uint64_t hash = game_hash(self->run.played);
    application_options options = self->options;
    app_destroy(self);

    self = rig_start("slot", options);
    rig_choose(self, "Load");
    assert_contains(rig_screen_text(self), "\nSlot 3\nFirst, 0:01\n");
    rig_choose(self, "Slot 3");
    assert_int_equal(game_hash(self->run.played), hash);
    assert_true(
        explored_near(&self->run.known, game_level(self->run.played), (tc_vec3){11, 2.5, 0}));
    assert_false(explored_near(&self->run.known, game_level(self->run.played),
                               (tc_vec3){6, 5.5, 0})); /* the room behind the wall */
    app_destroy(self);
}

TEST(a_missing_or_damaged_save_leaves_the_game_running) {
    app *self = rig_play("damaged");
    rig_tap(self, "F9");
    assert_contains(rig_screen_text(self), "Quicksave is empty");
    rig_tap(self, "F5");
    rig_hold(self, "W", 0.5);
    uint64_t hash = game_hash(self->run.played);
    assert_int_equal(truncate(slot_file(self, "quick"), 40), 0);
    rig_tap(self, "F9");
    assert_contains(rig_printed(), "quick.save");
    assert_true(self->news.lines[self->news.count - 1].is_error);
    assert_int_equal(game_hash(self->run.played), hash);
    assert_true(app_is_playing(self));
    app_destroy(self);
}

TEST(a_save_that_cannot_be_written_says_so) {
    app *self = rig_play("unwritable");
    assert_int_equal(mkdir(slot_file(self, "quick"), 0700), 0);
    rig_tap(self, "F5");
    assert_contains(rig_printed(), "quick.save");
    assert_null(strstr(rig_screen_text(self), "Saved"));
    app_destroy(self);
}

TEST(a_map_played_alone_leaves_the_games_saves_alone) {
    app *self = rig_play("alone");
    application_options options = self->options;
    const char *autosave = slot_file(self, "auto");
    app_destroy(self);
    options.map_path = scratch_path("alone/second.json");
    self = rig_start("alone", options);
    assert_true(app_is_playing(self));
    assert_string_not_equal(slot_file(self, "auto"), autosave);
    app_destroy(self);
}

TEST(a_recording_with_a_pause_in_it_plays_back_the_same) {
    application_options options = rig_game("tape");
    options.map_path = scratch_path("tape/first.json");
    options.record_path = scratch_path("tape/run.demo");
    app *self = rig_start("tape", options);
    rig_hold(self, "D", 0.3);
    app_handle(self, &(platform_event){.type = EVENT_MOTION, .dx = -77, .dy = 13});
    rig_hold(self, "Mouse Left", 0.5);
    rig_tap(self, "Escape");
    rig_wait(self, 1);
    rig_tap(self, "Escape");
    rig_hold(self, "W", 0.5);
    uint64_t hash = game_hash(self->run.played);
    assert_true(app_destroy(self));

    self = rig_start(
        "tape", (application_options){.watch_path = options.record_path, .print = options.print});
    rig_hold(self, "S", 3);
    assert_true(self->quit);
    assert_int_equal(game_hash(self->run.played), hash);
    assert_true(app_destroy(self));
}

TEST(options_last_but_the_command_lines_do_not) {
    application_options options = rig_game("options");
    options.display.has_colours = true;
    options.display.colours = 16;
    app *self = rig_start("options", options);
    assert_int_equal(settings_chosen_number(&self->chosen, SETTING_COLOURS), 16);
    rig_choose(self, "Options");
    rig_choose(self, "Display");
    rig_choose(self, "Field of view");
    app_destroy(self);
    self = rig_start("options", rig_game("options"));
    assert_int_equal(self->chosen.values[SETTING_FOV], 95);
    assert_int_equal(settings_chosen_number(&self->chosen, SETTING_COLOURS), 0);
    app_destroy(self);
}

/* At the middle of the bottom edge. */
static uint32_t weapon_pixel(app *self) {
    return rig_draw(self)[(RIG_HEIGHT - 1) * RIG_WIDTH + RIG_WIDTH / 2];
}

TEST(the_weapon_takes_the_light_of_its_place_and_a_button_switches_the_torch) {
    application_options options = rig_game("lit");
    uint32_t grey[] = {0xFF808080, 0xFF808080, 0xFF808080, 0xFF808080};
    tc_picture_save_png(&(tc_picture){2, 2, grey}, scratch_path("lit/pipe.png"), NULL);
    made_json("lit/game.json", "{'levels': ['first.json'], 'player': {'torch': {'on': false}},"
                               "'weapons': {'pipe': {'start': true, 'picture': 'pipe.png',"
                               "'attack': {'flash': '#ff0000'}}}}");
    options.map_path =
        made_json("lit/first.json", "{'grid': ['#>..#'], 'lighting': {'light': 0.5}}");
    app *self = rig_start("lit", options);
    assert_int_equal(weapon_pixel(self), 0xFF404040);
    rig_hold(self, "Mouse Left", 0.04);
    assert_int_equal(weapon_pixel(self) & 0xFFFF, 0x4040);
    assert_true(weapon_pixel(self) > 0xFF600000);
    rig_tap(self, "T");
    assert_true(self->torch_switched);
    app_destroy(self);
}

TEST(a_screenshot_holds_the_frame) {
    app *self = rig_play("shot");
    rig_tap(self, "F12");
    const uint32_t *pixels = rig_draw(self);
    tc_picture saved;
    assert_true(
        tc_picture_load(scratch_path("shot/data/screenshots/tiltcast-0001.png"), &saved, NULL));
    for (int i = 0; i < RIG_WIDTH * RIG_HEIGHT; i++) {
        assert_int_equal(saved.pixels[i], pixels[i]);
    }
    tc_picture_free(&saved);
    app_destroy(self);
}

/* The east end of the corridor ends the first task, and the west end burns. */
static app *play_with_tasks(const char *folder) {
    application_options options = rig_game(folder);
    scratch_write_text(
        text_of("%s/game.json", folder),
        "{\"levels\": [\"first.json\"], \"kinds\": {\"task\": {\"type\": \"task\"}}}");
    scratch_write_text(
        text_of("%s/first.json", folder),
        "{\"legend\": {\"#\": {\"wall\": \"#888\"}, \".\": {\"floor\": \"#444\"},"
        "\"~\": {\"floor\": \"#444\", \"damage\": 80}, \"P\": {\"floor\": \"#444\", \"start\": 0},"
        "\"a\": {\"floor\": \"#444\", \"target\": \"a\"}}, \"grid\": [\"#~.P.a#\"], \"things\": ["
        "{\"kind\": \"task\", \"x\": 5, \"y\": 0.5, \"tag\": \"a\", \"text\": \"Go east\"},"
        "{\"kind\": \"task\", \"x\": 2, \"y\": 0.5, \"text\": \"Go west\"}]}");
    app *self = rig_start(folder, options);
    assert_true(app_new_game(self, DIFFICULTY_NORMAL));
    return self;
}

TEST(a_new_task_is_shown_and_is_where_a_retry_begins) {
    app *self = play_with_tasks("tasks");
    assert_contains(rig_screen_text(self), "Go east");
    rig_hold(self, "W", 1);
    assert_contains(rig_screen_text(self), "Go west");
    rig_hold(self, "S", 6);
    rig_choose(self, "Try again");
    assert_contains(rig_screen_text(self), "Go west");
    assert_near(rig_status(self).eye.x, 5, 0.1);
    app_destroy(self);
}

TEST(there_is_no_checkpoint_at_deaths_door) {
    app *self = play_with_tasks("weak");
    rig_press(self, "S");
    while (rig_status(self).inventory.health > 45) {
        rig_wait(self, 0.05);
    }
    rig_release(self, "S");
    rig_hold(self, "W", 2);
    assert_in_range(rig_status(self).inventory.health, 1, 29);
    assert_contains(rig_screen_text(self), "Go west");
    app_load(self, SLOT_AUTO);
    assert_contains(rig_screen_text(self), "Go east");
    app_destroy(self);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_game_runs_from_its_title_to_its_ending),
        cmocka_unit_test(the_ending_adds_up_the_levels_through_a_save_and_leads_to_the_credits),
        cmocka_unit_test(death_offers_the_last_save_or_a_restart),
        cmocka_unit_test(the_frame_rate_does_not_change_the_game),
        cmocka_unit_test(a_stall_is_not_made_up_for),
        cmocka_unit_test(the_mouse_turns_the_view_before_the_next_tick),
        cmocka_unit_test(losing_the_focus_pauses_and_lets_go_of_everything),
        cmocka_unit_test(a_menu_asks_for_no_frames_until_something_changes),
        cmocka_unit_test(a_slot_brings_back_the_game_and_its_map_in_a_new_run),
        cmocka_unit_test(a_missing_or_damaged_save_leaves_the_game_running),
        cmocka_unit_test(a_save_that_cannot_be_written_says_so),
        cmocka_unit_test(a_map_played_alone_leaves_the_games_saves_alone),
        cmocka_unit_test(a_recording_with_a_pause_in_it_plays_back_the_same),
        cmocka_unit_test(options_last_but_the_command_lines_do_not),
        cmocka_unit_test(the_weapon_takes_the_light_of_its_place_and_a_button_switches_the_torch),
        cmocka_unit_test(a_screenshot_holds_the_frame),
        cmocka_unit_test(a_new_task_is_shown_and_is_where_a_retry_begins),
        cmocka_unit_test(there_is_no_checkpoint_at_deaths_door),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
