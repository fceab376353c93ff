/* Flight in the application: its buttons, views and instruments. */
#include <string.h>

#include "interface/hud/hud.h"
#include "rig.h"
#include "support/quotes.h"
#include "support/run.h"
#include "support/testing.h"

static const char SCRIPT[] = "on('start', function() find('plane'):board() end)\n"
                             "on('tick', function()\n"
                             "  if flight().landed then prompt('Away', 'forward', 'boost') end\n"
                             "  if flight().landed then gauge('Patience', 0.5) end\n"
                             "end)";

static app *at_title(const char *settings_text) {
    application_options options = rig_game("game");
    scratch_write_text("game/data/settings.json", double_quoted(settings_text));
    scratch_write_text("game/fly.lua", SCRIPT);
    scratch_write_text("game/first.json",
                       double_quoted("{'script': 'fly.lua', 'landscape': {'origin': [0, 8]}, "
                                     "'things': [{'kind': 'plane', 'x': 4, 'y': 4, 'yaw': -90}]}"));
    scratch_write_text(
        "game/game.json",
        double_quoted(
            "{'levels': ['first.json', {'map': 'second.json', 'title_screen': true}],"
            " 'interface': {'chase_view': true, 'compass': true, 'radar': 40, 'attitude': true},"
            " 'kinds': {'plane': {'type': 'craft', 'flight': true}}}"));
    return rig_start("game", options);
}

static app *aboard(const char *settings_text) {
    app *self = at_title(settings_text);
    rig_choose(self, "New game");
    rig_choose(self, "Normal");
    rig_wait(self, 0.1);
    assert_string_equal(rig_printed(), "");
    assert_true(rig_status(self).flight.aboard);
    return self;
}

TEST(another_level_can_stand_behind_the_title) {
    app *self = at_title("{}");
    assert_int_equal(rig_status(self).level_number, 1);
    rig_choose(self, "New game");
    rig_choose(self, "Normal");
    assert_int_equal(rig_status(self).level_number, 0);
    app_destroy(self);
}

TEST(a_prompt_names_the_players_own_buttons_and_the_compass_its_way) {
    app *self = aboard("{'bindings': {'forward': 'I'}}");
    assert_contains(rig_screen_text(self), "I / Left Shift\nAway\n");
    assert_contains(rig_screen_text(self), "\nN\n");
    rig_hold(self, "I", 1);
    assert_null(strstr(rig_screen_text(self), "Away"));
    app_destroy(self);
}

TEST(a_gauge_shows_for_as_long_as_a_script_asks) {
    app *self = aboard("{}");
    assert_contains(rig_screen_text(self), "\nPatience\n");
    assert_near(rig_status(self).gauge->share, 0.5, 0);
    rig_hold(self, "W", 1);
    assert_null(strstr(rig_screen_text(self), "Patience"));
    app_destroy(self);
}

TEST(the_run_button_boosts_even_for_one_who_always_runs) {
    app *self = aboard("{'always_run': true}");
    rig_hold(self, "W", 1);
    assert_false(rig_status(self).flight.is_boosting);
    double pitch = rig_status(self).flight.engine_pitch;
    rig_press(self, "Left Shift");
    rig_wait(self, 1);
    assert_true(rig_status(self).flight.is_boosting);
    assert_true(rig_status(self).flight.engine_pitch > 1.2 * pitch);
    app_destroy(self);
}

TEST(with_the_help_off_thrust_is_along_the_roof) {
    app *self = aboard("{'flight_help': false}");
    rig_hold(self, "W", 1);
    assert_near(rig_status(self).eye.y, 4, 1e-6);
    assert_true(rig_status(self).flight.height > 3);
    app_destroy(self);
}

TEST(on_edge_the_mouse_aims_as_the_view_lies) {
    for (int tilt = 0; tilt <= 100; tilt += 100) {
        app *self = aboard(text_of("{'tilt': %d}", tilt));
        rig_hold(self, "Space", 2);
        rig_press(self, "E");
        rig_wait(self, 1);
        app_handle(self, &(platform_event){.type = EVENT_MOTION, .dy = -100});
        rig_wait(self, 0.1);
        assert_near(rig_status(self).yaw, tilt ? -81 : -90, 0.1);
        app_destroy(self);
    }
}

TEST(a_key_or_the_pad_changes_the_view) {
    app *self = aboard("{}");
    rig_tap(self, "V");
    assert_true(app_chases(self));
    rig_tap(self, "Pad Up");
    assert_false(app_chases(self));
    app_destroy(self);
}

static void touch(app *self, const char *name) {
    touch_offer offer = app_offer_touch(self);
    for (int i = 0; i < offer.count; i++) {
        if (strcmp(offer.buttons[i].label, name) == 0) {
            app_handle(self, &(platform_event){.type = EVENT_PRESS,
                                               .button = offer.buttons[i].button,
                                               .by_touch = true});
            return;
        }
    }
    fail_msg("no button says %s", name);
}

TEST(fingers_fly_even_where_an_action_has_no_key) {
    app *self = aboard("{'bindings': {'boost': [], 'climb': []}}");
    touch(self, "Chase view");
    assert_true(app_chases(self));
    assert_contains(rig_screen_text(self), "Stick up / Boost\nAway\n");
    touch(self, "Up");
    rig_wait(self, 2);
    assert_false(rig_status(self).flight.landed);
    touch(self, "Boost");
    touch(self, "Roll >");
    rig_wait(self, 1);
    assert_true(rig_status(self).flight.is_boosting);
    assert_true(rig_status(self).flight.is_on_edge);
    app_destroy(self);
}

/* With 90 degrees across, a point is as far out on the frame as it is aside for each unit ahead. */
TEST(a_marker_is_on_its_target_out_to_the_edge) {
    static overlay layer = {.width = 640, .height = 360};
    tc_camera camera = {.fov = 90};
    assert_near(hud_marker_spot(&layer, &camera, (tc_vec3){10, 9.5, 0}).x, 304, 0.01);
    assert_near(hud_marker_spot(&layer, &camera, (tc_vec3){10, -9, 5}).y, -160, 0.01);
    assert_between(hud_marker_spot(&layer, &camera, (tc_vec3){-10, -9, 0}).x, -320, -310);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(another_level_can_stand_behind_the_title),
        cmocka_unit_test(a_prompt_names_the_players_own_buttons_and_the_compass_its_way),
        cmocka_unit_test(a_gauge_shows_for_as_long_as_a_script_asks),
        cmocka_unit_test(the_run_button_boosts_even_for_one_who_always_runs),
        cmocka_unit_test(with_the_help_off_thrust_is_along_the_roof),
        cmocka_unit_test(on_edge_the_mouse_aims_as_the_view_lies),
        cmocka_unit_test(a_key_or_the_pad_changes_the_view),
        cmocka_unit_test(fingers_fly_even_where_an_action_has_no_key),
        cmocka_unit_test(a_marker_is_on_its_target_out_to_the_edge),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
