#include "interface/sound/mixer.h"
#include "support/testing.h"

enum { LENGTH = 700, LEVEL = 2000, LEFT = 0, RIGHT = 1 };

static int16_t steady_samples[LENGTH];
static const audio_clip STEADY = {steady_samples, LENGTH};

typedef struct ears {
    double left, right;
} ears;

static int fill_clip(void **state) {
    (void)state;
    for (int i = 0; i < LENGTH; i++) {
        steady_samples[i] = LEVEL;
    }
    return 0;
}

static ears next_frame(mixer *mix) {
    int16_t frame[2];
    mixer_fill(mix, frame, 1);
    return (ears){frame[LEFT], frame[RIGHT]};
}

static ears heard_from(tc_vec3 position, double yaw) {
    mixer mix = {.volume = 1, .listener_yaw = yaw};
    mixer_play(&mix, (voice){.clip = &STEADY, .volume = 1, .position = position, .reach = 20});
    return next_frame(&mix);
}

TEST(a_sound_is_on_the_side_where_it_lies) {
    ears south_facing_east = heard_from((tc_vec3){0, 2, 0}, 0);
    ears south_facing_west = heard_from((tc_vec3){0, 2, 0}, 180);
    ears south_facing_south = heard_from((tc_vec3){0, 2, 0}, 90);
    assert_true(south_facing_east.right > 4 * south_facing_east.left);
    assert_near(south_facing_west.left, south_facing_east.right, 1);
    assert_near(south_facing_south.left, south_facing_south.right, 1);
}

TEST(a_sound_fades_with_distance_to_nothing_at_its_reach) {
    assert_near(heard_from((tc_vec3){8, 0, 0}, 0).left, heard_from((tc_vec3){4, 0, 0}, 0).left / 2,
                2);
    assert_near(heard_from((tc_vec3){20, 0, 0}, 0).left, 0, 0);
}

TEST(a_clip_plays_once) {
    static int16_t frames[2 * LENGTH][2];
    mixer mix = {.volume = 1};
    mixer_play(&mix, (voice){.clip = &STEADY, .volume = 1});
    mixer_fill(&mix, frames[0], 2 * LENGTH);
    assert_near(frames[LENGTH - 1][LEFT], LEVEL * 0.7071, 3);
    assert_int_equal(frames[LENGTH][LEFT], 0);
    mixer_play(&mix, (voice){.clip = &STEADY, .volume = 1});
    mix.volume = 0;
    assert_near(next_frame(&mix).left, 0, 0);
}

TEST(a_pile_up_does_not_wrap_round) {
    mixer mix = {.volume = 1};
    for (int i = 0; i < 2 * MIXER_VOICES; i++) {
        mixer_play(&mix, (voice){.clip = &STEADY, .volume = 4});
    }
    assert_between(next_frame(&mix).left, 32000, INT16_MAX);
}

TEST(a_near_sound_takes_the_voice_of_a_far_one) {
    mixer mix = {.volume = 1};
    for (int i = 0; i < MIXER_VOICES; i++) {
        mixer_play(&mix, (voice){.clip = &STEADY, .volume = 1, .position.x = 19.9, .reach = 20});
    }
    mixer_play(&mix, (voice){.clip = &STEADY, .volume = 1});
    assert_true(next_frame(&mix).left > LEVEL / 2.0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_sound_is_on_the_side_where_it_lies),
        cmocka_unit_test(a_sound_fades_with_distance_to_nothing_at_its_reach),
        cmocka_unit_test(a_clip_plays_once),
        cmocka_unit_test(a_pile_up_does_not_wrap_round),
        cmocka_unit_test(a_near_sound_takes_the_voice_of_a_far_one),
    };
    return cmocka_run_group_tests(tests, fill_clip, NULL);
}
