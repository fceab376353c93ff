/* What a place sounds like. No two loops have one length, so together they do not repeat. */
#include "groups.h"
#include "kit/output.h"
#include "sounds/synth.h"

/* clang-format off */
#define MEW(level, start, length, from, to) \
    VOICE(HORN, level, start, length, from, to, .attack = 0.04, .release = (length) / 2, \
          .arch = 0.35, .flutter = 62, .formant = 2700, .end_formant = 1900)
#define DROP(level, start, pitch) VOICE(SINE, level, start, 0.07, pitch, 1.9 * (pitch))

static const struct loop LOOPS[] = {
    {"surf.ogg", 41, 0.075, 0.2, {
        {1, 0, 0, 1, {DRONE(41, RUMBLE, 0.07, 420, 420)}},
        /* A wave gathers, breaks, and drains back through shingle. */
        {6, 0.55, 0.5, 0.5, {SWELL(RUMBLE, 1.6, 0, 5, 140, 700),
                             VOICE(NOISE, 0.8, 1.7, 6, 1100, 420, .attack = 0.7),
                             SWELL(NOISE, 0.55, 2.6, 6.5, 1700, 2900),
                             SWELL(CRACKLE, 0.5, 3.6, 5, 900, 150, .formant = 2300)}},
        {17, 1, 0.9, 0.3, {SWELL(NOISE, 0.4, 0, 1.2, 350, 800, .flutter = 5)}}}},
    {"gulls.ogg", 47, 0.045, 0.55, {
        {3, 0.7, 0.25, 0.6, {MEW(0.8, 0, 0.6, 1020, 780), MEW(1, 0.75, 0.22, 1100, 900),
                             MEW(0.9, 1.05, 0.2, 1080, 880), MEW(0.8, 1.33, 0.2, 1040, 850),
                             MEW(0.6, 1.62, 0.2, 1000, 820), MEW(0.4, 1.94, 0.24, 960, 760)}},
        {7, 1, 0.45, 0.15, {MEW(0.7, 0, 0.5, 1150, 740)}},
        {4, 1, 0.4, 0.3, {MEW(0.3, 0, 0.13, 720, 640), MEW(0.3, 0.2, 0.13, 720, 640),
                          MEW(0.25, 0.41, 0.15, 700, 600)}}}},
    {"pumps.ogg", 23, 0.11, 0.35, {
        {1, 0, 0, 1, {DRONE(23, HORN, 0.16, 49, 49, .formant = 210),
                      DRONE(23, RUMBLE, 0.1, 260, 260)}},
        {16, 0.03, 0.08, 0.75, {THUMP(0, 0.3, 150), VOICE(CLANG, 0.3, 0.02, 0.4, 175, 172),
                                SWELL(NOISE, 0.8, 0.2, 0.6, 320, 800),
                                VOICE(CLANG, 0.16, 0.72, 0.15, 430, 425),
                                VOICE(NOISE, 0.14, 0.76, 0.55, 2600, 1500, .attack = 0.04)}},
        {21, 0.04, 0.1, 0.5, {VOICE(SINE, 0.35, 0, 0.2, 110, 55),
                              VOICE(RATTLE, 0.12, 0.3, 0.25, 22, 16, .formant = 900)}},
        {3, 1, 0.6, 0.5, {SWELL(NOISE, 0.5, 0, 2.2, 2800, 1700)}}}},
    {"drips.ogg", 37, 0.028, 0.7, {
        {19, 0.25, 0.15, 0.5, {DROP(1, 0, 820)}},
        {13, 1, 1.1, 0.15, {DROP(0.8, 0, 1250), DROP(0.3, 0.13, 1600)}},
        {5, 1, 0.6, 0.5, {VOICE(SINE, 0.9, 0, 0.14, 380, 690), DROP(0.25, 0.21, 1100)}}}},
    {"wind.ogg", 34, 0.07, 0.3, {
        {1, 0, 0, 1, {DRONE(34, RUMBLE, 0.1, 240, 240)}},
        {8, 1, 0.8, 0.35, {SWELL(NOISE, 1.3, 0, 9, 260, 220, .arch = 1),
                           SWELL(WHISTLE, 0.7, 0.6, 8, 440, 330, .arch = 0.6)}},
        {4, 1, 0.6, 0.3, {SWELL(WHISTLE, 0.5, 0, 6, 880, 700, .arch = 0.4, .flutter = 1.3,
                                .warble = 0.02)}}}},
    {"rain.ogg", 19, 0.07, 0.15, {
        {1, 0, 0, 1, {DRONE(19, CRACKLE, 0.4, 1400, 1400, .formant = 2600),
                      DRONE(19, NOISE, 0.16, 1100, 1100), DRONE(19, RUMBLE, 0.1, 300, 300),
                      DRONE(19, CRACKLE, 0.5, 70, 70, .formant = 1200)}},
        {4, 1, 0.6, 0.4, {SWELL(NOISE, 0.5, 0, 6, 1700, 2300)}},
        {37, 1, 1.3, 0.1, {VOICE(BELL, 0.2, 0, 0.06, 900, 880)}}}},
    {"creak.ogg", 31, 0.05, 0.45, {
        {4, 0.7, 0.7, 0.5, {SWELL(RATTLE, 2.2, 0, 2, 16, 44, .arch = 0.9, .formant = 330),
                            SWELL(RATTLE, 1.2, 2.3, 1.3, 60, 13, .formant = 440)}},
        {4, 1, 0.6, 0.5, {SWELL(HORN, 0.8, 0, 3.6, 64, 51, .arch = 0.2, .flutter = 13,
                                .formant = 200, .end_formant = 430)}},
        {3, 1, 0.8, 0.3, {SWELL(RATTLE, 0.7, 0, 0.7, 130, 210, .formant = 820)}},
        {7, 1, 0.9, 0.3, {VOICE(CLANG, 0.25, 0, 0.35, 105, 100)}}}},
    {"furnace.ogg", 21, 0.11, 0.2, {
        {1, 0, 0, 1, {DRONE(21, RUMBLE, 0.4, 150, 150),
                      DRONE(21, CRACKLE, 0.45, 24, 24, .formant = 1900)}},
        {11, 1, 0.9, 0.4, {SWELL(RUMBLE, 1.7, 0, 3.5, 200, 260, .arch = 1, .flutter = 7)}},
        {7, 1, 1, 0.3, {VOICE(CRACKLE, 0.6, 0, 0.7, 160, 20, .formant = 1300)}}}},
    /* On D, so that it agrees with the music. Each pair of tones beats slowly. */
    {"hum.ogg", 17, 0.08, 0, {
        {1, 0, 0, 1, {DRONE(17, HORN, 1, 1248 / 17.0, 0, .formant = 300),
                      DRONE(17, REED, 0.3, 2501 / 17.0, 0), DRONE(17, SINE, 0.12, 3737 / 17.0, 0)}},
        {3, 1, 0.5, 0.3, {SWELL(WHISTLE, 0.25, 0, 7, 880, 880)}},
        {2, 1, 0.7, 0.4, {SWELL(RATTLE, 0.4, 0, 0.8, 147, 147, .formant = 1700)}}}},
};

static const struct sound SOUNDS[] = {
    {"thunder.ogg", 0.85, 0.8, 2, {
        VOICE(CRACKLE, 1.6, 0, 0.9, 1500, 90, .formant = 1900, .end_formant = 500),
        VOICE(NOISE, 1, 0.06, 1.1, 1300, 160), VOICE(RUMBLE, 1.5, 0.1, 3, 330, 70, .flutter = 6.3),
        VOICE(RUMBLE, 1, 1, 3, 240, 70, .attack = 0.25, .flutter = 3.7),
        VOICE(RUMBLE, 0.7, 2.2, 4, 150, 55, .attack = 0.6, .flutter = 2.3)}},
    {"cargo_thud.ogg", 0.85, 0.35, 2.5, {
        THUMP(0, 0.35, 140), VOICE(RUMBLE, 1.2, 0, 0.3, 900, 120), VOICE(CLANG, 0.4, 0, 0.7, 92, 88),
        VOICE(RATTLE, 0.6, 0.05, 0.35, 34, 14, .formant = 380)}},
    {"cargo_scrape.ogg", 0.55, 0.3, 1, {
        VOICE(RATTLE, 1, 0, 1.4, 40, 55, .attack = 0.2, .release = 0.5, .arch = 0.8, .formant = 260),
        VOICE(CRACKLE, 0.5, 0, 1.4, 500, 700, .attack = 0.2, .release = 0.5, .formant = 1100),
        VOICE(RUMBLE, 0.7, 0, 1.4, 170, 200, .attack = 0.15, .release = 0.5, .flutter = 9),
        SWELL(WHISTLE, 0.5, 0.4, 0.9, 1300, 1450)}},
    {"ship_bell.ogg", 0.6, 0.45, 0, {
        VOICE(CLANG, 0.5, 0, 0.5, 1175, 0), VOICE(BELL, 1, 0, 2.6, 587.3, 0, .flutter = 2.2),
        VOICE(SINE, 0.4, 0, 2, 1397, 0), VOICE(CLANG, 0.5, 0.42, 0.5, 1175, 0),
        VOICE(BELL, 1, 0.42, 3.4, 587.3, 0, .flutter = 2.2), VOICE(SINE, 0.4, 0.42, 2.4, 1397, 0),
        VOICE(SINE, 0.3, 0.42, 3.6, 293.7, 0)}},
    /* A diaphone: the long note, then its grunt. */
    {"far_foghorn.ogg", 0.55, 1, 0, {
        VOICE(HORN, 1, 0, 2.1, 110, 0, .attack = 0.25, .release = 0.2, .formant = 380),
        VOICE(HORN, 1.1, 1.95, 1.1, 76, 70, .attack = 0.1, .release = 0.6, .formant = 300)}},
    /* The first notes of the keeper's theme, in the major. */
    {"beacon_call.ogg", 0.7, 0.9, 0, {
        VOICE(HORN, 0.8, 0, 0.5, 220, 0, .attack = 0.08, .release = 0.1, .formant = 800),
        VOICE(HORN, 1, 0.5, 0.95, 293.7, 0, .attack = 0.06, .release = 0.15, .formant = 1000),
        VOICE(HORN, 0.9, 1.45, 0.5, 370, 0, .attack = 0.06, .release = 0.1, .formant = 1200),
        VOICE(HORN, 1, 1.95, 2.2, 440, 0, .attack = 0.06, .release = 1.2, .formant = 1400),
        VOICE(HORN, 0.6, 0.5, 3.7, 146.8, 0, .attack = 0.4, .release = 1.2, .formant = 500),
        VOICE(BELL, 0.5, 1.95, 3, 880, 0), VOICE(BELL, 0.3, 1.95, 3, 1174.7, 0)}},
};
/* clang-format on */

void make_ambience(void) {
    loops_save(LOOPS, COUNT_OF(LOOPS));
    sounds_save(SOUNDS, COUNT_OF(SOUNDS));
}
