/* The shipped sounds, loops and music, judged by their decoded samples. */
#include <math.h>
#include <stdlib.h>

#include <sndfile.h>

#include "interface/settings/settings.h"
#include "interface/sound/mixer.h"
#include "rules/data/game_data.h"
#include "support/scratch.h"
#include "support/testing.h"

enum { NEAR_JOIN = 600 }; /* frames */

static const double MUSIC_DECIBELS = -18; /* the mean power of every piece, give or take 1 */
static const double MOST_CLICK_IN_FILE = 4, MOST_CLICK_HEARD = 2; /* see click_at */

typedef struct decoded {
    const char *name;
    float *samples;
    int frames, channels, rate;
} decoded;

static struct game_data *game;

static int load_game(void **state) {
    (void)state;
    game = game_data_load(source_path("maps/game.json"), NULL);
    return game ? 0 : -1;
}

static int free_game(void **state) {
    (void)state;
    game_data_destroy(game);
    return 0;
}

static decoded decode(const struct named_file *entry) {
    SF_INFO info = {0};
    SNDFILE *file = sf_open(entry->path, SFM_READ, &info);
    assert_non_null(file);
    decoded sound = {entry->name, calloc((size_t)info.frames * info.channels, sizeof(float)),
                     (int)info.frames, info.channels, info.samplerate};
    assert_int_equal(sf_readf_float(file, sound.samples, info.frames), info.frames);
    sf_close(file);
    return sound;
}

static void expect_within(decoded sound, const char *what, double value, double least,
                          double most) {
    if (!(value >= least && value <= most)) {
        fail_msg("%s: %s is %g, and not from %g to %g", sound.name, what, value, least, most);
    }
}

/* Returns its mean power in decibels. */
static double expect_clean(decoded sound) {
    int count = sound.frames * sound.channels;
    double peak = 0;
    double sum = 0;
    double power = 0;
    for (int i = 0; i < count; i++) {
        peak = fmax(peak, fabsf(sound.samples[i]));
        sum += sound.samples[i];
        power += sound.samples[i] * sound.samples[i];
    }
    expect_within(sound, "the peak", peak, 0.1, 0.99);
    expect_within(sound, "the offset", sum / count, -0.003, 0.003);
    return 10 * log10(power / count);
}

static float sample_at(decoded sound, int frame, int channel) {
    return sound.samples[(frame + sound.frames) % sound.frames * sound.channels + channel];
}

/* A click is a bend in the wave that is sharper than any near it. Returns how many times so. */
static double click_at(decoded sound, int join) {
    enum { WIDTH = 4 };
    double sharpest[2] = {0.002, 0}; /* near the join, where that much is never heard, and at it */
    for (int channel = 0; channel < sound.channels; channel++) {
        for (int i = join - NEAR_JOIN; i < join + NEAR_JOIN; i++) {
            float bend = sample_at(sound, i - 1, channel) - 2 * sample_at(sound, i, channel) +
                         sample_at(sound, i + 1, channel);
            bool is_at_join = abs(i - join) <= WIDTH;
            sharpest[is_at_join] = fmax(sharpest[is_at_join], fabsf(bend));
        }
    }
    return sharpest[1] / sharpest[0];
}

/* Vorbis errs differently at a file's two ends, which leaves a small step. So the ends must nearly
 * meet in the file, and be seamless after the stream has mended them. */
static void expect_no_click(decoded file, const char *path, bool is_music) {
    expect_within(file, "the click in the file", click_at(file, 0), 0, MOST_CLICK_IN_FILE);
    int join = (int)((int64_t)file.frames * AUDIO_RATE / file.rate);
    int frames = join + 2 * NEAR_JOIN;
    mixer mix = {.volume = 1};
    mix.tracks[0] = (track){audio_stream_open(path, NULL), is_music, 1, .is_wanted = true};
    assert_non_null(mix.tracks[0].stream);
    int16_t(*mixed)[2] = calloc(frames, sizeof *mixed);
    mixer_fill(&mix, mixed[0], frames);
    float near[2 * 4 * NEAR_JOIN];
    const int16_t *first = mixed[join - 2 * NEAR_JOIN];
    for (int i = 0; i < COUNT_OF(near); i++) {
        near[i] = (float)first[i] / INT16_MAX;
    }
    decoded heard = {file.name, near, COUNT_OF(near) / 2, 2, AUDIO_RATE};
    expect_within(heard, "the click heard", click_at(heard, 2 * NEAR_JOIN), 0, MOST_CLICK_HEARD);
    audio_stream_close(mix.tracks[0].stream);
    free(mixed);
}

static bool is_looped(int sound) {
    bool found = sound == game_data_find_sound(game, "engine");
    for (int i = 0; i < game->kind_count; i++) {
        found |= game->kinds[i].loop.sound == sound;
    }
    return found;
}

TEST(sounds_do_not_clip_and_loops_do_not_click) {
    for (int i = 0; i < game->sound_count; i++) {
        decoded sound = decode(&game->sounds[i]);
        expect_clean(sound);
        if (is_looped(i)) {
            expect_no_click(sound, game->sounds[i].path, false);
        }
        free(sound.samples);
    }
}

TEST(the_pieces_of_music_are_clean_loops_and_equally_loud) {
    assert_int_not_equal(game_data_find_music(game, "title"), TC_NONE);
    for (int i = 0; i < game->music_count; i++) {
        decoded piece = decode(&game->music[i]);
        expect_within(piece, "the loudness", expect_clean(piece), MUSIC_DECIBELS - 1,
                      MUSIC_DECIBELS + 1);
        expect_no_click(piece, game->music[i].path, true);
        free(piece.samples);
    }
}

/* The power of its loudest twentieth of a second, in decibels. */
static double punch_of(decoded sound) {
    int window = sound.rate / 20;
    double power = 0;
    double most = 0;
    for (int i = 0; i < sound.frames; i++) {
        float dropped = i < window ? 0 : sound.samples[i - window];
        power += sound.samples[i] * sound.samples[i] - dropped * dropped;
        most = fmax(most, power);
    }
    return 10 * log10(most / window);
}

static void expect_over_music(int number) {
    static const double EACH_EAR = -3; /* decibels, of a sound from straight ahead */
    static const double LEAST_MARGIN = 3;
    if (number == TC_NONE) {
        return;
    }
    settings usual;
    settings_reset(&usual);
    double music = MUSIC_DECIBELS + 40 * log10(settings_factor(&usual, SETTING_MUSIC_VOLUME));
    decoded sound = decode(&game->sounds[number]);
    expect_within(sound, "the margin over the music", punch_of(sound) + EACH_EAR - music,
                  LEAST_MARGIN, INFINITY);
    free(sound.samples);
}

TEST(attacks_and_warnings_are_heard_over_the_music) {
    for (int i = 0; i < game->weapon_count; i++) {
        expect_over_music(game->weapons[i].attack.sound);
    }
    for (const struct kind *kind = game->kinds; kind < game->kinds + game->kind_count; kind++) {
        if (kind->type == KIND_ENEMY) {
            expect_over_music(kind->sounds[CRY_SEE]);
            expect_over_music(kind->sounds[CRY_WIND_UP]);
            expect_over_music(kind->attack.sound);
        }
    }
    expect_over_music(game_data_find_sound(game, "missile_warning"));
    expect_over_music(game_data_find_sound(game, "albatross_see"));
    expect_over_music(game_data_find_sound(game, "albatross_wind_up"));
    expect_over_music(game_data_find_sound(game, "albatross_attack"));
}

static void take_cry(bool *is_taken, int sound) {
    assert_int_not_equal(sound, TC_NONE);
    assert_false(is_taken[sound]);
    is_taken[sound] = true;
}

TEST(no_two_machines_share_a_cry) {
    static const char *const MACHINES[] = {"crawler", "sentry", "wisp", "limpet", "lensman",
                                           "angler",  "brute",  "skua", "jammer"};
    static const enum cry CRIES[] = {CRY_SEE, CRY_WIND_UP, CRY_PAIN, CRY_DIE};
    /* Her script plays them by name, so her kind has none. */
    static const char *const ALBATROSS_CRIES[] = {"albatross_see", "albatross_wind_up",
                                                  "albatross_pain", "albatross_die"};
    bool *is_taken = calloc(game->sound_count, sizeof *is_taken);
    for (int i = 0; i < COUNT_OF(MACHINES); i++) {
        int machine = game_data_find_kind(game, MACHINES[i]);
        assert_int_not_equal(machine, TC_NONE);
        for (int cry = 0; cry < COUNT_OF(CRIES); cry++) {
            take_cry(is_taken, game->kinds[machine].sounds[CRIES[cry]]);
        }
    }
    for (int i = 0; i < COUNT_OF(ALBATROSS_CRIES); i++) {
        take_cry(is_taken, game_data_find_sound(game, ALBATROSS_CRIES[i]));
    }
    free(is_taken);
}

TEST(a_loop_that_is_cut_short_is_found_to_click) {
    decoded hum = decode(&game->sounds[game_data_find_sound(game, "hum")]);
    hum.frames -= hum.rate / 300; /* a quarter of a period of its tone */
    assert_true(click_at(hum, 0) > MOST_CLICK_IN_FILE);
    free(hum.samples);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(sounds_do_not_clip_and_loops_do_not_click),
        cmocka_unit_test(the_pieces_of_music_are_clean_loops_and_equally_loud),
        cmocka_unit_test(attacks_and_warnings_are_heard_over_the_music),
        cmocka_unit_test(no_two_machines_share_a_cry),
        cmocka_unit_test(a_loop_that_is_cut_short_is_found_to_click),
    };
    return cmocka_run_group_tests(tests, load_game, free_game);
}
