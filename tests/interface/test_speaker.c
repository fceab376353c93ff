/* The mixer on SDL's audio thread, with a device that plays to nowhere. TSan runs it too. */
#include <stdlib.h>

#include "interface/sound/speaker.h"
#include "platform/platform.h"
#include "support/scratch.h"
#include "support/testing.h"

enum { PATIENCE = 6000 }; /* tries, a hundredth of a second apart */

static int engine_samples_played(speaker *out) {
    audio_lock(out->device);
    int played = out->mix.drone.played;
    audio_unlock(out->device);
    return played;
}

static void play_until_heard(speaker *out, tc_report *report) {
    const struct game_status flying = {.flight.engine = 1};
    for (int tries = 0; engine_samples_played(out) == 0; tries++) {
        assert_true(tries < PATIENCE);
        speaker_follow(out, &flying, 1, false, report);
        speaker_play(out, &(struct game_event){.sound = tries % out->data->sound_count}, report);
        platform_sleep(0.01);
    }
}

TEST(sounds_start_and_are_forgotten_while_the_device_plays) {
    setenv("SDL_AUDIODRIVER", "dummy", 1);
    tc_report report = {0};
    struct game_data *data = game_data_load(source_path("maps/game.json"), &report);
    speaker out = {0};
    speaker_open(&out, &report);
    assert_non_null(out.device);
    for (int round = 0; round < 20; round++) {
        speaker_use_game(&out, data);
        assert_int_equal(engine_samples_played(&out), 0);
        play_until_heard(&out, &report);
    }
    speaker_close(&out);
    game_data_destroy(data);
    assert_int_equal(report.error_count, 0);
    tc_report_clear(&report);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(sounds_start_and_are_forgotten_while_the_device_plays),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
