#include <string.h>

#include "rig.h"
#include "support/scratch.h"
#include "support/testing.h"

static const double PROMISED_SECONDS = 0.5;

/* Whether red is the strongest part of the wall that is straight ahead. */
static bool wall_is_red(app *self) {
    uint32_t pixel = rig_draw(self)[(RIG_HEIGHT / 2 + 6) * RIG_WIDTH + RIG_WIDTH / 2 + 6];
    return (pixel >> 16 & 0xFF) > (pixel & 0xFF);
}

static void paint_wall(const char *path, uint32_t colour) {
    assert_true(tc_picture_save_png(&(tc_picture){1, 1, &colour}, scratch_path(path), NULL));
}

TEST(a_saved_map_shows_with_the_player_where_they_stood) {
    app *self = rig_play("map");
    rig_press(self, "W");
    rig_wait(self, 1);
    rig_release(self, "W");
    app_handle(self, &(platform_event){.type = EVENT_MOTION, .dx = 50});
    rig_wait(self, 2);
    struct game_status before = rig_status(self);
    assert_false(wall_is_red(self));
    scratch_write_text("map/first.json", rig_level("Repainted", "#c02020"));
    rig_wait(self, PROMISED_SECONDS);
    assert_true(wall_is_red(self));
    assert_near(rig_status(self).eye.x, before.eye.x, 1e-3);
    assert_near(rig_status(self).yaw, before.yaw, 1e-9);
    assert_true(rig_status(self).tally.ticks > before.tally.ticks);
    app_destroy(self);
}

TEST(a_broken_map_shows_its_error_and_keeps_the_level) {
    app *self = rig_play("broken");
    scratch_write_text("broken/first.json", "{\n\"grid\": [\"#\",]}");
    rig_wait(self, PROMISED_SECONDS);
    assert_contains(rig_printed(), "first.json");
    rig_wait(self, 20);
    assert_contains(rig_screen_text(self), "comma");
    assert_string_equal(rig_printed(), "");
    assert_string_equal(app_level_name(self), "First");

    scratch_write_text("broken/first.json", rig_level("Mended", "#c02020"));
    rig_wait(self, PROMISED_SECONDS);
    assert_null(strstr(rig_screen_text(self), "comma"));
    assert_true(wall_is_red(self));
    app_destroy(self);
}

TEST(a_texture_is_picked_up_when_it_arrives_and_when_it_changes) {
    app *self = rig_play("texture");
    scratch_write_text("texture/first.json", rig_level("Papered", "wall.png"));
    rig_wait(self, PROMISED_SECONDS);
    assert_contains(self->news.fault, "wall.png");
    paint_wall("texture/wall.png", 0xFFC02020);
    rig_wait(self, 5);
    assert_true(wall_is_red(self));
    paint_wall("texture/wall.png", 0xFF2020C0);
    rig_wait(self, PROMISED_SECONDS);
    assert_false(wall_is_red(self));
    app_destroy(self);
}

TEST(it_reloads_behind_the_pause_menu_while_the_maker_is_in_an_editor) {
    app *self = rig_play("paused");
    app_handle(self, &(platform_event){.type = EVENT_FOCUS_LOST});
    rig_draw(self);
    scratch_write_text("paused/first.json", rig_level("Renamed", "#2020c0"));
    rig_wait(self, PROMISED_SECONDS);
    assert_true(self->needs_frame);
    assert_contains(rig_screen_text(self), "\nPAUSED\nRenamed\n");
    app_destroy(self);
}

TEST(an_icon_is_picked_up_when_it_changes) {
    application_options options = rig_game("icon");
    paint_wall("icon/heart.png", 0xFFC02020);
    scratch_write_text("icon/game.json",
                       "{\"levels\": [\"first.json\"],"
                       "\"interface\": {\"icons\": {\"health\": \"heart.png\"}}}");
    app *self = rig_start("icon", options);
    paint_wall("icon/heart.png", 0xFF2020C0);
    rig_wait(self, PROMISED_SECONDS);
    assert_int_equal(skin_icon(&self->theme, "health")->pixels[0], 0xFF2020C0);
    app_destroy(self);
}

static const char *saved_during_load; /* the name that the level gets, once it has been read */

static tc_level *open_while_the_maker_saves(const char *path, const tc_load_options *options,
                                            tc_report *report) {
    tc_level *level = tc_level_load(path, options, report);
    if (saved_during_load) {
        scratch_write_text("hasty/first.json", rig_level(saved_during_load, "#c02020"));
    }
    saved_during_load = NULL;
    return level;
}

TEST(a_save_during_any_load_is_picked_up) {
    application_options options = rig_game("hasty");
    options.map_path = scratch_path("hasty/first.json");
    options.library.open_level = open_while_the_maker_saves;
    saved_during_load = "During the start";
    app *self = rig_start("hasty", options);
    rig_wait(self, PROMISED_SECONDS);
    assert_string_equal(app_level_name(self), "During the start");

    saved_during_load = "During a reload";
    scratch_write_text("hasty/first.json", rig_level("Before a reload", "#c02020"));
    rig_wait(self, PROMISED_SECONDS);
    assert_string_equal(app_level_name(self), "During a reload");

    rig_tap(self, "F5");
    saved_during_load = "During a quickload";
    rig_tap(self, "F9");
    rig_wait(self, PROMISED_SECONDS);
    assert_string_equal(app_level_name(self), "During a quickload");
    int ticks = rig_status(self).tally.ticks;
    rig_wait(self, 1);
    assert_int_equal(rig_status(self).tally.ticks, ticks + TICKS_PER_SECOND); /* and only once */
    app_destroy(self);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_saved_map_shows_with_the_player_where_they_stood),
        cmocka_unit_test(a_broken_map_shows_its_error_and_keeps_the_level),
        cmocka_unit_test(a_texture_is_picked_up_when_it_arrives_and_when_it_changes),
        cmocka_unit_test(it_reloads_behind_the_pause_menu_while_the_maker_is_in_an_editor),
        cmocka_unit_test(a_save_during_any_load_is_picked_up),
        cmocka_unit_test(an_icon_is_picked_up_when_it_changes),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
