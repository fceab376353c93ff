#include "interface/input/input.h"
#include "support/random.h"
#include "support/testing.h"

static settings defaults(void) {
    settings chosen;
    settings_reset(&chosen);
    return chosen;
}

static void set_button(input *hands, const settings *chosen, const char *name, bool down) {
    platform_event event = {.type = down ? EVENT_PRESS : EVENT_RELEASE,
                            .button = button_from_name(name)};
    input_handle(hands, chosen, &event);
}

static struct command with_stick(const settings *chosen, stick_axis axis, double value) {
    input hands = {0};
    input_handle(&hands, chosen,
                 &(platform_event){.type = EVENT_STICK, .axis = axis, .value = value});
    return input_take_command(&hands, chosen);
}

TEST(every_control_starts_with_buttons_of_its_own) {
    settings chosen = defaults();
    for (control which = 0; which < CONTROL_COUNT; which++) {
        const button_code *row = chosen.keys.buttons[which];
        assert_int_not_equal(row[0], BUTTON_NONE);
        for (int slot = 0; slot < BUTTONS_PER_CONTROL && row[slot]; slot++) {
            assert_int_equal(bindings_find(&chosen.keys, row[slot]), which);
        }
    }
}

TEST(a_button_does_only_what_it_was_last_given) {
    struct rng rng = {4};
    settings chosen = defaults();
    for (int round = 0; round < 3000; round++) {
        control which = (control)rng_int(&rng, 0, CONTROL_COUNT - 1);
        button_code button = (button_code)rng_int(&rng, KEY_DELETE, KEY_DELETE + 150);
        bindings_add(&chosen.keys, which, button);
        assert_int_equal(bindings_find(&chosen.keys, button), which);
        bindings without = chosen.keys;
        bindings_remove(&without, button);
        assert_int_equal(bindings_find(&without, button), CONTROL_NONE);
    }
}

TEST(a_tap_between_two_ticks_counts_once) {
    settings chosen = defaults();
    input hands = {0};
    set_button(&hands, &chosen, "Mouse Left", true);
    set_button(&hands, &chosen, "Mouse Left", false);
    set_button(&hands, &chosen, "Wheel Down", true);
    set_button(&hands, &chosen, "Wheel Down", false);
    struct command first = input_take_command(&hands, &chosen);
    struct command second = input_take_command(&hands, &chosen);
    assert_int_equal(first.buttons, COMMAND_FIRE);
    assert_int_equal(first.weapon, COMMAND_NEXT_WEAPON);
    assert_int_equal(second.buttons, 0);
    assert_int_equal(second.weapon, 0);
}

TEST(a_control_is_held_until_all_its_buttons_are_up) {
    settings chosen = defaults();
    input hands = {0};
    set_button(&hands, &chosen, "W", true);
    set_button(&hands, &chosen, "Up", true);
    set_button(&hands, &chosen, "Q", true);
    assert_int_equal(input_take_command(&hands, &chosen).lean, -COMMAND_FULL);
    set_button(&hands, &chosen, "W", false);
    assert_int_equal(input_take_command(&hands, &chosen).forward, COMMAND_FULL);
    set_button(&hands, &chosen, "Up", false);
    assert_int_equal(input_take_command(&hands, &chosen).forward, 0);
}

static int steps_turned(const settings *chosen, int moves, int counts) {
    input hands = {0};
    int steps = 0;
    for (int move = 0; move < moves; move++) {
        input_handle(&hands, chosen, &(platform_event){.type = EVENT_MOTION, .dx = counts});
        steps += input_take_command(&hands, chosen).turn;
    }
    return steps;
}

TEST(single_counts_of_the_mouse_add_up_to_one_long_move) {
    settings chosen = defaults();
    int at_full_speed = steps_turned(&chosen, 1, 1000);
    chosen.values[SETTING_MOUSE_SPEED] = 10;
    assert_true(at_full_speed > 0);
    assert_near(steps_turned(&chosen, 1000, 1), at_full_speed / 10.0, 1);
}

TEST(inverting_turns_looking_over) {
    settings chosen = defaults();
    for (int invert = 0; invert < 2; invert++) {
        input hands = {0};
        chosen.values[SETTING_MOUSE_INVERT] = invert;
        chosen.values[SETTING_STICK_INVERT] = !invert;
        input_handle(&hands, &chosen, &(platform_event){.type = EVENT_MOTION, .dy = -10});
        assert_int_equal(input_take_command(&hands, &chosen).look > 0, !invert);
        assert_int_equal(with_stick(&chosen, AXIS_RIGHT_Y, -1).look > 0, invert);
    }
}

TEST(a_stick_starts_from_nothing_at_the_edge_of_its_dead_zone) {
    settings chosen = defaults();
    chosen.values[SETTING_DEAD_ZONE] = 20;
    assert_int_equal(with_stick(&chosen, AXIS_LEFT_X, 0.19).strafe, 0);
    assert_int_equal(with_stick(&chosen, AXIS_RIGHT_X, -0.19).turn, 0);
    assert_near(with_stick(&chosen, AXIS_LEFT_X, 0.6).strafe, COMMAND_FULL / 2.0, 1);
    assert_int_equal(with_stick(&chosen, AXIS_LEFT_Y, -1).forward, COMMAND_FULL);
}

TEST(with_always_run_the_run_button_walks) {
    settings chosen = defaults();
    input hands = {0};
    chosen.values[SETTING_ALWAYS_RUN] = true;
    assert_int_equal(input_take_command(&hands, &chosen).buttons, COMMAND_RUN);
    set_button(&hands, &chosen, "Left Shift", true);
    assert_int_equal(input_take_command(&hands, &chosen).buttons, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_control_starts_with_buttons_of_its_own),
        cmocka_unit_test(a_button_does_only_what_it_was_last_given),
        cmocka_unit_test(a_tap_between_two_ticks_counts_once),
        cmocka_unit_test(a_control_is_held_until_all_its_buttons_are_up),
        cmocka_unit_test(single_counts_of_the_mouse_add_up_to_one_long_move),
        cmocka_unit_test(inverting_turns_looking_over),
        cmocka_unit_test(a_stick_starts_from_nothing_at_the_edge_of_its_dead_zone),
        cmocka_unit_test(with_always_run_the_run_button_walks),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
