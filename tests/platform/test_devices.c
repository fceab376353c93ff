/* The platform on SDL's stand-in drivers and a virtual gamepad. */
#include <stdlib.h>
#include <string.h>

#include <SDL2/SDL.h>

#include "platform/platform.h"
#include "platform/sound_file.h"
#include "support/scratch.h"
#include "support/testing.h"

static int open_host(void **state) {
    setenv("SDL_VIDEODRIVER", "dummy", 1);
    setenv("SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS", "1", 1);
    *state = platform_open(&(platform_options){.title = "", .width = 321, .height = 201}, NULL);
    return *state && platform_begin_frame(*state).pixels ? 0 : -1;
}

static int close_host(void **state) {
    platform_close(*state);
    return 0;
}

static platform_event next_of_type(platform *host, platform_event_type type) {
    enum { MOST_POLLS = 100 };
    platform_event event;
    for (int polls = 0; !platform_next_event(host, 0, &event) || event.type != type; polls++) {
        assert_true(polls < MOST_POLLS);
    }
    return event;
}

static void drain(platform *host) {
    while (platform_next_event(host, 0, &(platform_event){0})) {
    }
}

static void a_gamepad_works_from_when_it_is_plugged_in(void **state) {
    platform *host = *state;
    drain(host);
    int device = SDL_JoystickAttachVirtual(SDL_JOYSTICK_TYPE_GAMECONTROLLER,
                                           SDL_CONTROLLER_AXIS_MAX, SDL_CONTROLLER_BUTTON_MAX, 0);
    drain(host);
    SDL_Joystick *pad = SDL_JoystickFromInstanceID(SDL_JoystickGetDeviceInstanceID(device));
    assert_non_null(pad);
    /* Older versions of SDL start a virtual trigger half pressed, and tell where a stick was
     * when it first moves. */
    SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_RIGHTY, SDL_JOYSTICK_AXIS_MAX);
    SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_TRIGGERLEFT, SDL_JOYSTICK_AXIS_MIN);
    SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_TRIGGERRIGHT, SDL_JOYSTICK_AXIS_MIN);
    drain(host);
    SDL_JoystickSetVirtualButton(pad, SDL_CONTROLLER_BUTTON_DPAD_LEFT, 1);
    assert_int_equal(next_of_type(host, EVENT_PRESS).button, PAD_LEFT);
    SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_RIGHTY, SDL_JOYSTICK_AXIS_MIN);
    platform_event stick = next_of_type(host, EVENT_STICK);
    assert_int_equal(stick.axis, AXIS_RIGHT_Y);
    assert_near(stick.value, -1, 0);
    SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_TRIGGERRIGHT, SDL_JOYSTICK_AXIS_MAX);
    assert_int_equal(next_of_type(host, EVENT_PRESS).button, PAD_RIGHT_TRIGGER);
    SDL_JoystickDetachVirtual(device);
    next_of_type(host, EVENT_PAD_LOST);
}

static void a_notch_of_the_wheel_is_pressed_and_released(void **state) {
    SDL_PushEvent(&(SDL_Event){.wheel = {.type = SDL_MOUSEWHEEL, .y = -1}});
    assert_int_equal(next_of_type(*state, EVENT_PRESS).button, WHEEL_DOWN);
    assert_int_equal(next_of_type(*state, EVENT_RELEASE).button, WHEEL_DOWN);
}

static void the_frame_keeps_its_size_with_and_without_vsync(void **state) {
    for (int round = 1; round <= 2; round++) {
        platform_set_vsync(*state, round == 1);
        platform_frame frame = platform_begin_frame(*state);
        assert_int_equal(frame.width, 321);
        assert_int_equal(frame.height, 201);
        memset(frame.pixels, 0xFF, sizeof(uint32_t) * (size_t)(frame.pitch * frame.height));
        platform_present(*state);
    }
}

TEST(with_no_sound_device_there_is_one_warning) {
    setenv("SDL_AUDIODRIVER", "none", 1);
    tc_report report = {0};
    assert_null(audio_open(NULL, NULL, &report));
    assert_int_equal(report.warning_count, 1);
    assert_int_equal(report.error_count, 0);
    tc_report_clear(&report);
}

TEST(a_clip_is_brought_to_the_devices_rate) {
    /* 100 frames of 8-bit stereo at 11025 Hz, all half way up. */
    static const char HEADER[] =
        "RIFF\xEC\0\0\0WAVEfmt \x10\0\0\0\1\0\2\0\x11\x2B\0\0\x22\x56\0\0\2\0\x08\0data\xC8\0\0\0";
    char file[sizeof HEADER - 1 + 200];
    memset(file, 0xC0, sizeof file);
    memcpy(file, HEADER, sizeof HEADER - 1);
    audio_clip clip = audio_clip_load(scratch_write("clip.wav", file, sizeof file), NULL);
    assert_near(clip.length, 400, 1);
    assert_near(clip.samples[200], 16384, 1000);
    free(clip.samples);

    tc_report report = {0};
    assert_null(audio_clip_load(scratch_write("cut.wav", file, 20), &report).samples);
    assert_contains(tc_report_first_error(&report), "cut.wav");
    tc_report_clear(&report);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_gamepad_works_from_when_it_is_plugged_in),
        cmocka_unit_test(a_notch_of_the_wheel_is_pressed_and_released),
        cmocka_unit_test(the_frame_keeps_its_size_with_and_without_vsync),
        cmocka_unit_test(with_no_sound_device_there_is_one_warning),
        cmocka_unit_test(a_clip_is_brought_to_the_devices_rate),
    };
    return cmocka_run_group_tests(tests, open_host, close_host);
}
