/* Files from real encoders, judged against the tone that they were made from. */
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include <sndfile.h>

#include "platform/sound_file.h"
#include "support/run.h"
#include "support/testing.h"

enum { PITCH = 440, LOOPS = 3, WINDOW = 2205 /* whole periods */, WAV_HEADER = 44 };

static const double TURN = 6.283185307179586;
static const double LEVEL = 0.5;

static float heard[LOOPS * AUDIO_RATE][2];

/* A second of the tone, so whole periods, through a command that writes $1. */
static const char *encode(const char *name, const char *format, const char *encoder) {
    program_or_skip("sox");
    const char *path = scratch_path(name);
    const char *command =
        text_of("sox -V1 -D %s -n %s -t wav \"$1.in\" synth 1 sine %d vol %g && %s", format, format,
                PITCH, LEVEL, encoder);
    assert_status(run_program("sh", "-c", command, "sh", path), 0);
    return path;
}

static void hear(const char *path) {
    tc_report report = {0};
    audio_stream *stream = audio_stream_open(path, &report);
    audio_stream_check(path, &report);
    assert_string_equal(report.problem_count > 0 ? report.problems[0].text : "", "");
    for (int done = 0; done < LOOPS * AUDIO_RATE; done += WINDOW) {
        audio_stream_read(stream, heard + done, WINDOW);
    }
    audio_stream_close(stream);
}

/* How far it strays from one unbroken tone, whose phase is taken from the middle of the first
 * round. The very start is left out, where resampling rings. */
static double worst_error(void) {
    double sine = 0;
    double cosine = 0;
    for (int i = AUDIO_RATE / 2; i < AUDIO_RATE / 2 + WINDOW; i++) {
        sine += heard[i][0] * sin(TURN * PITCH * i / AUDIO_RATE);
        cosine += heard[i][0] * cos(TURN * PITCH * i / AUDIO_RATE);
    }
    double worst = 0;
    for (int i = 2 * WINDOW; i < LOOPS * AUDIO_RATE; i++) {
        double expected = LEVEL * sin(TURN * PITCH * i / AUDIO_RATE + atan2(cosine, sine));
        worst = fmax(worst, fmax(fabs(heard[i][0] - expected), fabs(heard[i][1] - expected)));
    }
    return worst;
}

static double steepest_step(void) {
    double steepest = 0;
    for (int i = 1; i < LOOPS * AUDIO_RATE; i++) {
        steepest = fmax(steepest, fabsf(heard[i][0] - heard[i - 1][0]));
    }
    return steepest;
}

static void assert_is_the_tone(const char *path, double tolerance) {
    hear(path);
    assert_between(worst_error(), 0, tolerance);
    audio_clip clip = audio_clip_load(path, NULL);
    assert_int_equal(clip.length, AUDIO_RATE);
    int loudest = 0;
    for (int i = clip.length - WINDOW / 10; i < clip.length - WINDOW / 20; i++) {
        loudest = clip.samples[i] > loudest ? clip.samples[i] : loudest;
    }
    assert_near((double)loudest / INT16_MAX, LEVEL, tolerance);
    free(clip.samples);
}

#define AS_IT_IS "mv \"$1.in\" \"$1\""
#define CD "-r 44100 -c 2 -b 16"

TEST(wav_files_of_any_rate_and_depth_loop_without_a_seam) {
    const char *const formats[] = {CD,
                                   "-r 48000 -c 2 -b 24",
                                   "-r 22050 -c 1 -b 8",
                                   "-r 96000 -c 2 -e float -b 32",
                                   "-r 32000 -c 1 -b 16",
                                   "-r 22254 -c 1 -b 16",
                                   "-r 8000 -c 1 -e u-law"};
    for (int i = 0; i < COUNT_OF(formats); i++) {
        assert_is_the_tone(encode(text_of("%d.wav", i), formats[i], AS_IT_IS), 0.02);
    }
}

/* A program that writes to a pipe cannot go back to fill in the lengths. */
TEST(a_wav_file_with_streaming_lengths_is_read_to_its_end) {
    const uint32_t lengths[][2] = {{0xFFFFFFFF, 0xFFFFFFFF},
                                   {0x7FFFF024, 0x7FFFF000},
                                   {0x7FFFFFFF, 0x7FFFFFFF},
                                   {0, 0},
                                   {8, 0},
                                   {36, 0}};
    size_t size = 0;
    char *bytes = (char *)contents_of(encode("whole.wav", CD, AS_IT_IS), &size);
    for (int i = 0; i < COUNT_OF(lengths); i++) {
        memcpy(bytes + 4, &lengths[i][0], 4);
        memcpy(bytes + WAV_HEADER - 4, &lengths[i][1], 4);
        assert_is_the_tone(scratch_write(text_of("piped-%d.wav", i), bytes, size), 0.001);
    }
}

TEST(flac_loops_without_a_seam_whatever_its_name) {
    program_or_skip("flac");
    assert_is_the_tone(encode("é ж.ogg", CD, "flac -s -o \"$1\" - <\"$1.in\""), 0.001);
    assert_is_the_tone(
        encode("piped.flac", CD,
               "tail -c +45 \"$1.in\" | flac -s --force-raw-format --endian=little "
               "--sign=signed --channels=2 --bps=16 --sample-rate=44100 -c - | cat >\"$1\""),
        0.001);
}

TEST(ogg_vorbis_loops_without_a_gap) {
    program_or_skip("oggenc");
    assert_is_the_tone(encode("a.ogg", CD, "oggenc -Q -q 5 -o \"$1\" \"$1.in\""), 0.05);
    assert_is_the_tone(encode("b.ogg", "-r 48000 -c 1 -b 16", "oggenc -Q -o \"$1\" \"$1.in\""),
                       0.05);
}

TEST(mp3_loops_without_a_gap_if_its_encoder_says_how) {
    program_or_skip("lame");
    if (strstr(sf_version_string(), "-1.0.")) {
        skip();
    }
    assert_is_the_tone(
        encode("a.mp3", CD, "lame --quiet -V2 --add-id3v2 --tt Tone \"$1.in\" \"$1\""), 0.1);
    assert_is_the_tone(
        encode("b.mp3", "-r 48000 -c 1 -b 16", "lame --quiet -b 192 \"$1.in\" \"$1\""), 0.1);
    hear(encode("bare.mp3", CD, "lame --quiet -t \"$1.in\" \"$1\""));
    assert_between(steepest_step(), 0.02, 0.05);
}

TEST(a_file_that_ends_on_a_crest_goes_round_without_a_click) {
    hear(encode("crest.wav", CD, "sox \"$1.in\" \"$1\" trim 0 22075s"));
    assert_between(steepest_step(), 0.02, 1.3 * LEVEL * TURN * PITCH / AUDIO_RATE);
}

static const char *problem_of(const char *path, bool as_clip) {
    tc_report report = {0};
    if (as_clip) {
        free(audio_clip_load(path, &report).samples);
    } else {
        audio_stream_close(audio_stream_open(path, NULL));
        audio_stream_check(path, &report);
    }
    const char *text = text_of("%s", report.problem_count > 0 ? report.problems[0].text : "");
    tc_report_clear(&report);
    return text;
}

TEST(what_cannot_be_played_is_named_with_its_cause) {
    program_or_skip("flac");
    const char *const cases[][2] = {
        {scratch_path("lost.ogg"), "no such file"},
        {scratch_path("."), "cannot be"},
        {scratch_write_text("nothing.mp3", ""), "save it as WAV, Ogg Vorbis, MP3 or FLAC"},
        {scratch_write_text("tune.mid", "MThd and so on and so on"), "save it as WAV"},
        {encode("empty.wav", CD, "sox \"$1.in\" \"$1\" trim 0 0"), "holds no sound"},
        {encode("slow.wav", "-r 2000", AS_IT_IS), "4000 to 384000 Hz"},
    };
    for (int i = 0; i < 2 * COUNT_OF(cases); i++) {
        assert_contains(problem_of(cases[i / 2][0], i % 2), cases[i / 2][1]);
    }
    const char *lengthy = encode("long.wav", "-r 4000 -b 8", "sox \"$1.in\" \"$1\" pad 0 180");
    assert_contains(problem_of(lengthy, true), "too long");
    assert_string_equal(problem_of(lengthy, false), "");
    const char *cut = encode("cut.flac", CD, "flac -s -c \"$1.in\" | head -c 15000 >\"$1\"");
    assert_contains(problem_of(cut, false), "breaks off");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(wav_files_of_any_rate_and_depth_loop_without_a_seam),
        cmocka_unit_test(a_wav_file_with_streaming_lengths_is_read_to_its_end),
        cmocka_unit_test(flac_loops_without_a_seam_whatever_its_name),
        cmocka_unit_test(ogg_vorbis_loops_without_a_gap),
        cmocka_unit_test(mp3_loops_without_a_gap_if_its_encoder_says_how),
        cmocka_unit_test(a_file_that_ends_on_a_crest_goes_round_without_a_click),
        cmocka_unit_test(what_cannot_be_played_is_named_with_its_cause),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
