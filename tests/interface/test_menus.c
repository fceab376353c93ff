#include <stdlib.h>
#include <string.h>

#include "rig.h"
#include "support/random.h"
#include "support/scratch.h"
#include "support/testing.h"

static app *start_at(const char *folder, const char *options_page) {
    app *self = rig_start(folder, rig_game(folder));
    rig_choose(self, "Options");
    rig_choose(self, options_page);
    rig_draw(self);
    return self;
}

static void push_stick(app *self, stick_axis axis, double value) {
    app_handle(self, &(platform_event){.type = EVENT_STICK, .axis = axis, .value = value});
}

TEST(a_gamepad_alone_starts_and_pauses_a_game) {
    app *self = rig_start("pad", rig_game("pad"));
    rig_tap(self, "Pad A");
    push_stick(self, AXIS_LEFT_Y, -0.7);
    push_stick(self, AXIS_LEFT_Y, -0.9);
    push_stick(self, AXIS_LEFT_Y, 0);
    rig_tap(self, "Pad A");
    assert_int_equal(rig_status(self).difficulty, DIFFICULTY_EASY);
    rig_tap(self, "Pad Start");
    assert_false(app_is_playing(self));
    rig_tap(self, "Pad B");
    assert_true(app_is_playing(self));
    app_handle(self, &(platform_event){.type = EVENT_PAD_LOST});
    assert_false(app_is_playing(self));
    app_destroy(self);
}

TEST(a_held_direction_runs_a_slider_to_its_end) {
    app *self = start_at("held", "Comfort");
    rig_tap(self, "Pad Down");
    rig_tap(self, "Pad Down");
    rig_press(self, "Pad Left");
    rig_wait(self, 3);
    assert_int_equal(self->chosen.values[SETTING_TILT], 0);
    app_destroy(self);
}

TEST(the_mouse_drags_a_slider) {
    app *self = start_at("drag", "Comfort");
    menu_layout layout = self->screen.layout;
    int middle = (layout.value_left + layout.value_right) / 2;
    app_handle(self, &(platform_event){
                         .type = EVENT_PRESS, .button = MOUSE_LEFT, .x = middle, .y = layout.top});
    assert_int_equal(self->chosen.values[SETTING_VOLUME], 50);
    app_handle(self, &(platform_event){.type = EVENT_MOTION, .dx = 1, .x = RIG_WIDTH});
    assert_int_equal(self->chosen.values[SETTING_VOLUME], 100);
    rig_release(self, "Mouse Left");
    app_handle(self,
               &(platform_event){.type = EVENT_MOTION, .dx = 1, .x = middle, .y = layout.top});
    assert_int_equal(self->chosen.values[SETTING_VOLUME], 100);
    app_destroy(self);
}

TEST(rebinding_takes_the_button_from_its_old_use_and_says_so) {
    app *self = start_at("bind", "Buttons");
    rig_choose(self, "Fire");
    rig_tap(self, "Escape");
    rig_tap(self, "Delete");
    rig_choose(self, "Fire");
    rig_tap(self, "Wheel Up");
    assert_contains(rig_screen_text(self), "\nFire\nWheel Up\n");
    assert_contains(rig_screen_text(self), "taken from \"Previous weapon\"");
    app_destroy(self);
    assert_contains(contents_of(scratch_path("bind/data/settings.json"), NULL), "[\"Wheel Up\"]");
}

TEST(replacing_a_save_or_leaving_unsaved_play_asks_first) {
    app *self = rig_play("ask");
    app_save(self, SLOT_FIRST_NUMBERED);
    rig_wait(self, 30);
    rig_tap(self, "Escape");
    rig_choose(self, "Save");
    rig_choose(self, "Slot 1");
    rig_choose(self, "Cancel");
    assert_contains(rig_screen_text(self), "\nSlot 1\nFirst, 0:00\n");
    rig_tap(self, "Escape");
    rig_choose(self, "Quit");
    assert_false(self->quit);
    rig_choose(self, "Quit");
    assert_true(self->quit);
    app_destroy(self);
}

TEST(a_key_still_held_from_play_does_not_run_through_the_menu) {
    app *self = rig_play("repeat");
    platform_event repeat = {.type = EVENT_PRESS, .button = KEY_DOWN, .repeat = true};
    rig_press(self, "Down");
    rig_tap(self, "Escape");
    app_handle(self, &repeat);
    assert_int_equal(self->screen.selected, 0);
    rig_press(self, "Down");
    app_handle(self, &repeat);
    assert_int_equal(self->screen.selected, 2);
    app_destroy(self);
}

TEST(the_pointer_selects_only_once_the_player_moves_it) {
    app *self = rig_play("hover");
    rig_tap(self, "Escape");
    rig_draw(self);
    menu_layout layout = self->screen.layout;
    platform_event motion = {
        .type = EVENT_MOTION, .dx = 9, .x = layout.left, .y = layout.top + layout.row_height};
    app_handle(self, &motion);
    assert_int_equal(self->screen.selected, 0);
    app_handle(self, &motion);
    assert_int_equal(self->screen.selected, 1);
    app_destroy(self);
}

static platform_event random_event(struct rng *rng) {
    static const button_code COMMON[] = {KEY_ENTER, KEY_DOWN,   KEY_DOWN,  KEY_UP,
                                         KEY_RIGHT, KEY_ESCAPE, MOUSE_LEFT};
    platform_event event = {.x = rng_int(rng, -10, 400), .y = rng_int(rng, -10, 400)};
    event.type = rng_chance(rng, 0.7)
                     ? EVENT_PRESS
                     : (platform_event_type)rng_int(rng, EVENT_RELEASE, EVENT_REDRAW);
    event.button = rng_chance(rng, 0.8) ? COMMON[rng_int(rng, 0, COUNT_OF(COMMON) - 1)]
                                        : (button_code)rng_int(rng, 1, BUTTON_COUNT - 1);
    event.axis = (stick_axis)rng_int(rng, 0, AXIS_COUNT - 1);
    event.value = rng_real(rng, -1, 1);
    return event;
}

static void draw_within_guards(app *self, int width, int height) {
    size_t count = (size_t)(width + 1) * (size_t)height;
    uint32_t *pixels = calloc(count, sizeof *pixels);
    app_draw(self, (platform_frame){pixels, width, height, width + 1});
    for (size_t i = 0; i < count; i++) {
        if ((pixels[i] == 0) != (i % (size_t)(width + 1) == (size_t)width)) {
            fail_msg("pixel %zu of %dx%d", i, width, height);
        }
    }
    free(pixels);
}

TEST(random_use_at_random_sizes_keeps_the_selection_in_sight) {
    struct rng rng = {21};
    app *self = rig_start("random", rig_game("random"));
    for (int round = 0; round < 150; round++) {
        for (int i = 0; i < 12; i++) {
            platform_event event = random_event(&rng);
            app_handle(self, &event);
            rig_wait(self, 0.02);
        }
        draw_within_guards(self, rng_int(&rng, 1, 500), rng_int(&rng, 1, 400));
        const menu *screen = &self->screen;
        if (menu_is_open(screen)) {
            assert_true(item_is_selectable(&screen->page.items[screen->selected]));
            assert_between(screen->selected - screen->first_shown, 0, screen->layout.rows - 1);
        }
    }
    app_destroy(self);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_gamepad_alone_starts_and_pauses_a_game),
        cmocka_unit_test(a_held_direction_runs_a_slider_to_its_end),
        cmocka_unit_test(the_mouse_drags_a_slider),
        cmocka_unit_test(rebinding_takes_the_button_from_its_old_use_and_says_so),
        cmocka_unit_test(replacing_a_save_or_leaving_unsaved_play_asks_first),
        cmocka_unit_test(a_key_still_held_from_play_does_not_run_through_the_menu),
        cmocka_unit_test(the_pointer_selects_only_once_the_player_moves_it),
        cmocka_unit_test(random_use_at_random_sizes_keeps_the_selection_in_sight),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
