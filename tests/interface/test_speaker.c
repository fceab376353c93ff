/* The mixer on SDL's audio thread, with a device that plays to nowhere. TSan runs it too. */
#include <stdlib.h>

#include "interface/sound/speaker.h"
#include "platform/platform.h"
#include "support/scratch.h"
#include "support/testing.h"

enum { PATIENCE = 6000 }; /* tries, a hundredth of a second apart */

static bool has_mixed_a_loop(speaker *out) {
    bool is_heard = false;
    audio_lock(out->device);
    for (const track *each = out->mix.tracks; each < out->mix.tracks + MIXER_TRACKS; each++) {
        is_heard |= each->is_wanted && !each->is_music && each->gains[0] > 0;
    }
    audio_unlock(out->device);
    return is_heard;
}

static void play_until_heard(speaker *out, const struct game *played, tc_report *report) {
    int tries = 0;
    do {
        assert_true(tries++ < PATIENCE);
        speaker_follow(out, played, (listening){.volume = 1, .music_volume = 1}, report);
        speaker_play(out, &(struct game_event){.sound = tries % out->data->sound_count}, report);
        platform_sleep(0.01);
    } while (!has_mixed_a_loop(out));
}

TEST(sounds_start_and_are_forgotten_while_the_device_plays) {
    setenv("SDL_AUDIODRIVER", "dummy", 1);
    tc_report report = {0};
    struct game_setup setup = {.game_path = source_path("maps/first-release/game.json")};
    struct game *played = game_open(NULL, &setup, &report);
    speaker out = {0};
    speaker_open(&out, &report);
    assert_non_null(out.device);
    for (int round = 0; round < 20; round++) {
        speaker_use_game(&out, game_data_of(played));
        int handle = loop_start(played, (struct loop){.sound = round, .volume = 1});
        play_until_heard(&out, played, &report);
        loop_stop(played, handle);
    }
    speaker_close(&out);
    game_destroy(played);
    assert_int_equal(report.error_count, 0);
    tc_report_clear(&report);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(sounds_start_and_are_forgotten_while_the_device_plays),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
