/* Music and loops in the application, judged by the samples of the mix. Each file is one tone. */
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include <sndfile.h>

#include "rig.h"
#include "support/quotes.h"
#include "support/run.h"
#include "support/testing.h"

enum { TITLE = 120, FIRST = 180, CHASE = 240, PUMP = 300 }; /* Hz */
enum { LEFT, RIGHT, FRAME = AUDIO_RATE / TICKS_PER_SECOND };

static const double TURN = 6.283185307179586;
static const double LEVEL = 0.5;
static const double MUSIC_LEVEL = 0.5 * 0.64 * 0.49; /* at the usual settings */

static int16_t heard[FRAME][2]; /* the last sixtieth of a second: whole periods of each tone */
static int steepest_step;

static void write_tone(int pitch) {
    SF_INFO info = {
        .samplerate = AUDIO_RATE, .channels = 1, .format = SF_FORMAT_FLAC | SF_FORMAT_PCM_16};
    SNDFILE *file = sf_open(scratch_path(text_of("game/%d.flac", pitch)), SFM_WRITE, &info);
    for (int i = 0; i < AUDIO_RATE / 2; i++) {
        sf_write_double(file, &(double){LEVEL * cos(TURN * pitch * i / AUDIO_RATE)}, 1);
    }
    sf_close(file);
}

static const char *write_game(const char *first_music) {
    return scratch_write_text(
        "game/game.json",
        double_quoted(
            text_of("{'levels': [{'map': 'first.json', 'music': 'calm'}, {'map': 'second.json', "
                    "'music': 'calm'}],"
                    "'music': {'title': '120.flac', 'calm': '%s', 'chase': '240.flac'},"
                    "'sounds': {'pump': '300.flac'},"
                    "'kinds': {'pump': {'sounds': {'loop': {'sound': 'pump', 'reach': 6}}}}}",
                    first_music)));
}

static void play_nothing(void *data, int16_t *samples, int frames) {
    (void)data;
    memset(samples, 0, (size_t)frames * 2 * sizeof *samples);
}

/* The test asks the mixer for its samples, in place of the device. */
static app *start(const char *first_music, const char *things) {
    application_options options = rig_game("game");
    const char *level = rig_level("First", "#2020c0");
    scratch_write_text("game/first.json",
                       text_of("{\"things\": [%s], %s", double_quoted(things), level + 1));
    for (int pitch = TITLE; pitch <= PUMP; pitch += TICKS_PER_SECOND) {
        write_tone(pitch);
    }
    options.game_path = write_game(first_music);
    app *self = rig_start("game", options);
    setenv("SDL_AUDIODRIVER", "dummy", 1);
    self->sound.device = audio_open(play_nothing, NULL, NULL);
    memset(heard, 0, sizeof heard);
    steepest_step = 0;
    return self;
}

static void listen_for(app *self, double seconds) {
    for (int tick = 0; tick < lround(seconds * TICKS_PER_SECOND); tick++) {
        int last = heard[FRAME - 1][LEFT];
        rig_wait(self, 1.0 / TICKS_PER_SECOND);
        mixer_fill(&self->sound.mix, heard[0], FRAME);
        for (int i = 0; i < FRAME; last = heard[i++][LEFT]) {
            steepest_step = (int)fmax(steepest_step, abs(heard[i][LEFT] - last));
        }
    }
}

static double level_of(int pitch, int ear) {
    double sine = 0;
    double cosine = 0;
    for (int i = 0; i < FRAME; i++) {
        sine += heard[i][ear] * sin(TURN * pitch * i / AUDIO_RATE);
        cosine += heard[i][ear] * cos(TURN * pitch * i / AUDIO_RATE);
    }
    return 2 * hypot(sine, cosine) / FRAME / INT16_MAX;
}

#define assert_level(pitch, level) assert_near(level_of(pitch, LEFT), level, 0.004)

static void begin(app *self) {
    rig_choose(self, "New game");
    rig_choose(self, "Normal");
}

/* No step is steeper than the highest tone's own. */
static void end_without_a_click(app *self) {
    assert_between(steepest_step, 1, LEVEL * INT16_MAX * TURN * PUMP / AUDIO_RATE);
    assert_string_equal(rig_printed(), "");
    app_destroy(self);
}

TEST(the_title_fades_into_the_level_whose_music_outlasts_it) {
    app *self = start("180.flac", "");
    listen_for(self, 3);
    assert_level(TITLE, MUSIC_LEVEL);
    begin(self);
    listen_for(self, 1);
    assert_level(TITLE, MUSIC_LEVEL * sqrt(0.5));
    assert_level(FIRST, MUSIC_LEVEL * sqrt(0.5));
    listen_for(self, 1.2);
    assert_level(TITLE, 0);
    app_next_level(self);
    listen_for(self, 0.1);
    assert_level(FIRST, MUSIC_LEVEL);
    end_without_a_click(self);
}

TEST(music_has_its_own_volume) {
    app *self = start("180.flac", "{'kind': 'pump', 'x': 4, 'y': 2.5}");
    begin(self);
    listen_for(self, 2.1);
    double pump = level_of(PUMP, LEFT);
    self->chosen.values[SETTING_MUSIC_VOLUME] = 0;
    listen_for(self, 0.1);
    assert_level(FIRST, 0);
    assert_level(PUMP, pump);
    assert_near(pump, LEVEL * 0.64 * sqrt(0.5), 0.004);
    end_without_a_click(self);
}

TEST(a_loop_stands_in_its_place_and_waits_in_a_pause) {
    app *self = start("180.flac", "{'kind': 'pump', 'x': 3.5, 'y': 3.7}");
    listen_for(self, 0.2);
    assert_level(PUMP, 0);
    begin(self);
    listen_for(self, 2.1);
    assert_true(level_of(PUMP, RIGHT) > 0.1 && level_of(PUMP, RIGHT) > 4 * level_of(PUMP, LEFT));
    rig_tap(self, "Escape");
    listen_for(self, 0.1);
    assert_near(level_of(PUMP, RIGHT), 0, 0.001);
    assert_level(FIRST, MUSIC_LEVEL);
    rig_tap(self, "Escape");
    rig_press(self, "W");
    listen_for(self, 2.1);
    assert_near(level_of(PUMP, RIGHT), 0, 0.001);
    end_without_a_click(self);
}

TEST(music_and_loops_that_were_started_outlast_a_save) {
    app *self = start("180.flac", "");
    begin(self);
    struct game *played = self->run.played;
    uint64_t hash = game_hash(played);
    music_play(played, game_data_find_music(game_data_of(played), "chase"), 0.5);
    int stopped = loop_start(played, (struct loop){.volume = 1});
    int handle = loop_start(played, (struct loop){.volume = 0.5});
    assert_true(loop_stop(played, stopped) && !loop_stop(played, stopped));
    assert_int_not_equal(game_hash(played), hash);
    rig_tap(self, "F5");
    app_restart_level(self);
    listen_for(self, 2.1);
    assert_level(CHASE, 0);
    assert_level(PUMP, 0);
    rig_tap(self, "F9");
    listen_for(self, 2.1);
    assert_level(FIRST, 0);
    assert_level(CHASE, MUSIC_LEVEL);
    assert_level(PUMP, 0.5 * LEVEL * 0.64 * sqrt(0.5));
    assert_true(loop_stop(self->run.played, handle));
    struct loop out_of_earshot = {.placed = true, .position = {500, 0, 0}, .volume = 0.5};
    assert_true(loop_start(self->run.played, out_of_earshot) > handle);
    music_play(self->run.played, TC_NONE, 0);
    listen_for(self, 0.2);
    assert_level(CHASE, 0);
    assert_level(PUMP, 0);
    end_without_a_click(self);
}

TEST(of_a_crowd_of_loops_the_nearest_is_heard) {
    const char *things = "{'kind': 'pump', 'x': 3.5, 'y': 2.5}";
    for (int i = 0; i < 100; i++) {
        things = text_of("{'kind': 'pump', 'x': 9.49, 'y': 2.5}, %s", things);
    }
    app *self = start("180.flac", things);
    begin(self);
    listen_for(self, 2.1);
    assert_level(PUMP, LEVEL * 0.64 * sqrt(0.5));
    end_without_a_click(self);
}

TEST(music_that_is_missing_is_told_once_and_check_finds_it) {
    app *self = start("lost.ogg", "");
    begin(self);
    listen_for(self, 0.5);
    const char *told = strstr(rig_printed(), "lost.ogg");
    assert_true(told && !strstr(told + 1, "lost.ogg"));
    app_destroy(self);
    struct run run = run_tiltcast("check", scratch_path("game/game.json"));
    assert_int_not_equal(run.status, 0);
    assert_contains(run.err, "music.calm");
    assert_status(run_tiltcast("check", write_game("180.flac")), 0);
}

TEST(a_loop_plays_at_another_pitch_without_a_click) {
    write_tone(TITLE);
    mixer mix = {.volume = 1};
    track *loop = &mix.tracks[0];
    *loop = (track){.stream = audio_stream_open(scratch_path("game/120.flac"), NULL),
                    .is_music = true,
                    .volume = 1,
                    .is_wanted = true,
                    .pitch = 1.5};
    for (int i = 0; i < 50; i++) {
        mixer_fill(&mix, heard[0], FRAME);
    }
    assert_level(FIRST, LEVEL);
    assert_level(TITLE, 0);
    for (int i = 1; i < FRAME; i++) {
        assert_true(abs(heard[i][LEFT] - heard[i - 1][LEFT]) <
                    1.05 * LEVEL * INT16_MAX * TURN * FIRST / AUDIO_RATE);
    }
    audio_stream_close(loop->stream);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_title_fades_into_the_level_whose_music_outlasts_it),
        cmocka_unit_test(music_has_its_own_volume),
        cmocka_unit_test(a_loop_stands_in_its_place_and_waits_in_a_pause),
        cmocka_unit_test(music_and_loops_that_were_started_outlast_a_save),
        cmocka_unit_test(of_a_crowd_of_loops_the_nearest_is_heard),
        cmocka_unit_test(music_that_is_missing_is_told_once_and_check_finds_it),
        cmocka_unit_test(a_loop_plays_at_another_pitch_without_a_click),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
