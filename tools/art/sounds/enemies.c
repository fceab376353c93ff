/* The machines' voices. Each has a stuff and a register of its own, so that it is known by ear. A
 * wind-up rises, and lasts as long as its kind's `wind_up` in maps/game.json. */
#include "groups.h"
#include "kit/output.h"
#include "sounds/synth.h"

/* clang-format off */
#define CLANK(level, start, length, pitch) VOICE(CLANG, level, start, length, pitch, 0.97 * (pitch))
#define BURST(start, length, pitch) VOICE(NOISE, 1.2, start, length, pitch, (pitch) / 8.0)
#define BLARE(start, length, from, to, throat) \
    VOICE(HORN, 1, start, length, from, to, .attack = 0.015, .release = 0.05, .formant = (throat))
#define SCREECH(start, length, from, to, throat) \
    VOICE(HORN, 1, start, length, from, to, .attack = 0.03, .release = (length) / 2, .arch = 0.3, \
          .flutter = 47, .warble = 0.04, .formant = (throat), .end_formant = 0.6 * (throat))
#define GULP(start, pitch) VOICE(SINE, 0.9, start, 0.1, pitch, 2.2 * (pitch))

static const struct sound SOUNDS[] = {
    /* The crawler: small, dry clockwork */
    {"crawler_see.wav", 0.65, 0.15, 1, {
        VOICE(RATTLE, 1, 0, 0.16, 45, 70, .release = 0.03, .formant = 1700, .end_formant = 2300),
        VOICE(RATTLE, 1, 0.2, 0.2, 50, 85, .release = 0.05, .formant = 1900, .end_formant = 2700)}},
    {"crawler_wind_up.wav", 0.55, 0, 1, {
        RISE(RATTLE, 1, 0, 0.33, 25, 130, .formant = 1200, .end_formant = 2800)}},
    {"crawler_bite.wav", 0.55, 0, 2, {CLICK(0, 3000), CLANK(0.8, 0.04, 0.1, 1100), THUMP(0.04, 0.06, 500)}},
    {"crawler_pain.wav", 0.45, 0, 1, {
        CLANK(0.5, 0, 0.1, 1400), VOICE(RATTLE, 1, 0, 0.18, 120, 60, .formant = 2600, .end_formant = 1700)}},
    {"crawler_die.ogg", 0.6, 0.15, 1.5, {
        BURST(0, 0.15, 3000), VOICE(SINE, 0.6, 0.02, 0.35, 700, 420, .flutter = 26, .warble = 0.3),
        VOICE(RATTLE, 1, 0.05, 0.65, 80, 7, .formant = 2200, .end_formant = 1100), CLANK(0.25, 0.4, 0.12, 1600)}},

    /* The sentry: a two-note klaxon */
    {"sentry_see.wav", 0.5, 0.25, 0, {BLARE(0, 0.13, 330, 330, 1300), BLARE(0.15, 0.24, 466, 466, 1600)}},
    {"sentry_wind_up.ogg", 0.42, 0.15, 0, {
        CLICK(0, 1200), BLARE(0.05, 0.08, 330, 330, 900), BLARE(0.21, 0.08, 392, 392, 1200),
        BLARE(0.37, 0.16, 466, 620, 1700)}},
    {"bolt.wav", 0.55, 0.15, 1.5, {
        VOICE(HORN, 1, 0, 0.24, 930, 140, .formant = 3200, .end_formant = 500), THUMP(0, 0.1, 300), CLICK(0, 2500)}},
    {"sentry_pain.wav", 0.45, 0.1, 0, {CLANK(1, 0, 0.15, 520), BLARE(0.02, 0.13, 466, 370, 1300)}},
    {"sentry_die.ogg", 0.7, 0.25, 1.5, {
        BURST(0, 0.25, 2200), BLARE(0.03, 0.16, 466, 440, 1400),
        VOICE(HORN, 1, 0.2, 0.75, 330, 60, .flutter = 15, .formant = 1300, .end_formant = 250),
        THUMP(0.5, 0.2, 170), CLANK(0.5, 0.5, 0.3, 310), CLANK(0.3, 0.68, 0.25, 470)}},

    /* The wisp: a wavering, airy whistle */
    {"wisp_see.wav", 0.45, 0.35, 0, {
        SWELL(SINE, 1, 0, 0.6, 600, 1500, .flutter = 11, .warble = 0.08), SWELL(WHISTLE, 0.6, 0, 0.6, 900, 2250)}},
    {"wisp_wind_up.ogg", 0.36, 0.25, 0, {
        RISE(SINE, 1, 0, 0.48, 420, 1100, .flutter = 18, .warble = 0.15), RISE(WHISTLE, 0.4, 0, 0.48, 840, 2200)}},
    {"wisp_attack.ogg", 0.5, 0.35, 0, {
        VOICE(SINE, 1, 0, 0.5, 1100, 330, .flutter = 14, .warble = 0.25), VOICE(WHISTLE, 0.7, 0, 0.4, 2200, 600)}},
    {"wisp_pain.wav", 0.4, 0, 0, {VOICE(SINE, 1, 0, 0.22, 1500, 1000, .flutter = 30, .warble = 0.15)}},
    {"wisp_die.ogg", 0.55, 0.4, 0, {
        CLICK(0, 3500), VOICE(SINE, 1, 0, 1, 1700, 160, .flutter = 9, .warble = 0.2),
        VOICE(WHISTLE, 0.6, 0, 0.8, 2600, 400)}},

    /* The stoker: a boiler, all steam and iron */
    {"brute_see.wav", 0.8, 0.25, 2, {
        VOICE(HORN, 1, 0, 0.95, 62, 69, .attack = 0.15, .release = 0.4, .arch = 0.2, .flutter = 17,
              .formant = 260, .end_formant = 620),
        SWELL(REED, 0.9, 0, 1, 104, 110), SWELL(NOISE, 0.8, 0.1, 0.9, 1500, 2600)}},
    {"brute_wind_up.ogg", 0.65, 0.2, 1.5, {
        CLANK(0.9, 0, 0.25, 150), RISE(RUMBLE, 1, 0.05, 0.73, 130, 700, .flutter = 12),
        RISE(WHISTLE, 0.4, 0.3, 0.48, 900, 1300), RISE(CRACKLE, 0.5, 0.1, 0.68, 60, 400, .formant = 1500)}},
    {"mortar.wav", 0.75, 0.2, 2.5, {
        THUMP(0, 0.3, 210), VOICE(RUMBLE, 1, 0, 0.25, 1100, 200), SWELL(NOISE, 0.7, 0, 0.45, 300, 900)}},
    {"brute_pain.ogg", 0.6, 0.15, 1.5, {CLANK(1, 0, 0.35, 130), VOICE(NOISE, 0.5, 0.04, 0.35, 2800, 1800, .attack = 0.03)}},
    {"brute_die.ogg", 0.85, 0.35, 2.5, {
        THUMP(0, 0.5, 150), BURST(0, 0.5, 1500), VOICE(HORN, 0.8, 0.05, 1.2, 72, 34, .flutter = 11, .formant = 420),
        VOICE(WHISTLE, 0.4, 0.15, 1.6, 1400, 500, .attack = 0.1), VOICE(NOISE, 0.3, 0.2, 1.6, 3000, 1300, .attack = 0.2),
        CLANK(0.8, 0.6, 0.7, 98), THUMP(0.6, 0.3, 110)}},

    /* The limpet: a ratchet in a hollow shell */
    {"limpet_see.ogg", 0.62, 0.3, 2.5, {
        VOICE(RATTLE, 1, 0, 0.34, 9, 9, .release = 0.02, .formant = 620), VOICE(BELL, 0.5, 0.36, 0.3, 415, 0)}},
    {"limpet_wind_up.ogg", 0.6, 0.15, 1.5, {
        CLANK(0.5, 0, 0.1, 415), RISE(RATTLE, 1, 0.03, 0.5, 14, 48, .formant = 520, .end_formant = 900),
        CLANK(0.7, 0.5, 0.1, 830)}},
    {"limpet_attack.wav", 0.55, 0.1, 2.5, {THUMP(0, 0.07, 420), BURST(0, 0.08, 2600), VOICE(BELL, 0.4, 0, 0.1, 620, 0)}},
    {"limpet_pain.wav", 0.5, 0, 1, {VOICE(RATTLE, 1, 0, 0.2, 32, 20, .formant = 760), VOICE(BELL, 0.6, 0, 0.16, 415, 390)}},
    {"limpet_die.ogg", 0.7, 0.25, 2, {
        BURST(0, 0.2, 2000), THUMP(0, 0.2, 240), VOICE(BELL, 0.5, 0.12, 0.3, 415, 400),
        VOICE(RATTLE, 0.9, 0.2, 1, 7, 40, .formant = 620)}},

    /* The lensman: glass, and one pure tone */
    {"lensman_see.ogg", 0.5, 0.45, 0, {
        CLICK(0, 4000), VOICE(BELL, 1, 0.03, 0.5, 1568, 0), VOICE(BELL, 1, 0.2, 0.7, 2217, 0)}},
    {"lensman_wind_up.ogg", 0.45, 0.2, 0, {
        VOICE(BELL, 0.8, 0, 0.3, 1568, 0), RISE(SINE, 0.8, 0, 0.95, 554, 2217), RISE(SINE, 0.3, 0, 0.95, 559, 2240),
        CLICK(0.93, 4000), VOICE(BELL, 1, 0.95, 0.14, 2217, 0)}},
    {"lensman_attack.ogg", 0.68, 0.5, 3, {
        BURST(0, 0.16, 6000), THUMP(0, 0.22, 330), VOICE(SINE, 0.6, 0, 0.16, 2217, 300), VOICE(BELL, 0.15, 0, 0.6, 1568, 0)}},
    {"lensman_pain.wav", 0.42, 0, 0, {CLANK(1, 0, 0.2, 1568), VOICE(CRACKLE, 0.7, 0, 0.1, 400, 100, .formant = 4000)}},
    {"lensman_die.ogg", 0.65, 0.35, 1, {
        BURST(0, 0.15, 5000), VOICE(CRACKLE, 1.2, 0, 0.9, 900, 25, .formant = 4200), CLANK(0.5, 0, 0.4, 2217),
        CLANK(0.4, 0.13, 0.3, 1568), CLANK(0.3, 0.3, 0.3, 1865), CLANK(0.2, 0.52, 0.3, 2489), THUMP(0.4, 0.2, 170)}},

    /* The angler: wet, and low in the throat */
    {"angler_see.ogg", 0.7, 0.5, 1.5, {
        GULP(0, 210), GULP(0.13, 160), GULP(0.22, 260),
        SWELL(RATTLE, 3, 0.15, 1.2, 22, 34, .arch = 0.6, .formant = 190, .end_formant = 380)}},
    {"angler_wind_up.ogg", 0.6, 0.2, 1, {
        RISE(NOISE, 0.7, 0, 0.38, 500, 2600, .flutter = 33), RISE(RATTLE, 1, 0, 0.38, 35, 80, .formant = 260, .end_formant = 600)}},
    {"angler_attack.ogg", 0.8, 0.2, 3, {
        THUMP(0, 0.18, 260), VOICE(CRACKLE, 1.3, 0, 0.22, 1200, 150, .formant = 1300, .end_formant = 500), CLICK(0, 2200), GULP(0.14, 150)}},
    {"angler_pain.wav", 0.55, 0, 1.5, {
        VOICE(RATTLE, 1, 0, 0.28, 110, 45, .attack = 0.02, .formant = 560, .end_formant = 280), GULP(0, 300)}},
    {"angler_die.ogg", 0.7, 0.45, 1.5, {
        VOICE(RATTLE, 1.6, 0, 1.3, 95, 10, .attack = 0.03, .formant = 560, .end_formant = 150), BURST(0, 0.3, 1200),
        GULP(0.45, 280), GULP(0.62, 220), GULP(0.85, 170), GULP(1.15, 130)}},

    /* The skua: a gull made of tin */
    {"skua_see.wav", 0.6, 0.3, 0, {SCREECH(0, 0.2, 900, 700, 2800), SCREECH(0.24, 0.36, 880, 520, 2600)}},
    {"skua_wind_up.ogg", 0.55, 0.25, 0, {
        SCREECH(0, 0.12, 640, 600, 2200), SCREECH(0.26, 0.12, 720, 680, 2400), SCREECH(0.47, 0.11, 810, 770, 2600),
        SCREECH(0.63, 0.1, 910, 870, 2800), SCREECH(0.76, 0.13, 1020, 1000, 3000)}},
    {"skua_attack.ogg", 0.7, 0.3, 2, {
        THUMP(0, 0.12, 320), VOICE(NOISE, 1, 0, 0.9, 900, 2200, .attack = 0.06, .arch = 0.7, .flutter = 38)}},
    {"skua_pain.wav", 0.5, 0, 0, {CLANK(0.8, 0, 0.1, 880), SCREECH(0, 0.16, 1100, 850, 3000)}},
    {"skua_die.ogg", 0.68, 0.35, 2, {
        THUMP(0, 0.35, 180), BURST(0, 0.5, 2200),
        VOICE(HORN, 0.7, 0.03, 1.3, 1000, 220, .flutter = 21, .warble = 0.06, .formant = 2800, .end_formant = 700)}},

    /* The jammer: mains hum, and a wireless between stations */
    {"jammer_see.ogg", 0.65, 0.35, 1, {
        VOICE(HORN, 0.8, 0, 1.1, 100, 0, .attack = 0.05, .release = 0.4, .flutter = 8, .formant = 900),
        SWELL(SINE, 1.4, 0, 1.1, 1900, 1300, .arch = -1.8), SWELL(CRACKLE, 1.4, 0, 1.1, 600, 600, .formant = 2200)}},
    {"jammer_wind_up.ogg", 0.55, 0.2, 1, {
        RISE(HORN, 1, 0, 0.38, 100, 0, .formant = 300, .end_formant = 2600), RISE(CRACKLE, 0.7, 0, 0.38, 150, 1200, .formant = 2600)}},
    {"jammer_attack.ogg", 0.75, 0.35, 3, {
        THUMP(0, 0.25, 200), VOICE(HORN, 0.9, 0, 0.3, 100, 0, .formant = 2600, .end_formant = 250),
        VOICE(CRACKLE, 1, 0, 0.3, 1200, 100, .formant = 2000)}},
    {"jammer_pain.wav", 0.5, 0, 1, {
        VOICE(HORN, 0.7, 0, 0.2, 100, 0, .flutter = 25, .formant = 1500), VOICE(CRACKLE, 1, 0, 0.2, 700, 200, .formant = 2400)}},
    {"jammer_die.ogg", 0.88, 0.5, 2.5, {
        THUMP(0, 0.6, 130), BURST(0, 0.9, 1400), VOICE(HORN, 0.7, 0, 1.8, 100, 25, .formant = 1800, .end_formant = 120),
        VOICE(SINE, 0.25, 0.1, 1.5, 2000, 150), VOICE(CRACKLE, 0.7, 0.1, 1.7, 500, 15, .formant = 2200), CLANK(0.6, 0.8, 0.9, 82)}},

    /* The albatross: the skua's cry two octaves down, over its engines */
    {"albatross_see.ogg", 0.88, 0.7, 2, {
        SCREECH(0, 0.7, 220, 175, 1500), SCREECH(0.75, 1.6, 233, 123, 1400), SCREECH(0.75, 1.6, 156, 82, 800),
        SWELL(RUMBLE, 1.6, 0, 2.6, 120, 160, .flutter = 19)}},
    {"albatross_wind_up.ogg", 0.75, 0.35, 1.5, {
        CLANK(1, 0, 0.4, 110), RISE(HORN, 1, 0, 0.95, 73, 220, .flutter = 19, .formant = 300, .end_formant = 1700),
        RISE(WHISTLE, 0.5, 0, 0.95, 500, 1900)}},
    {"albatross_attack.ogg", 0.85, 0.45, 3, {
        THUMP(0, 0.35, 150), BURST(0, 0.4, 1800), THUMP(0.09, 0.35, 120), CLANK(0.4, 0, 0.4, 110)}},
    {"albatross_pain.ogg", 0.7, 0.3, 1.5, {CLANK(1, 0, 0.4, 165), SCREECH(0.02, 0.4, 277, 196, 1600)}},
    {"albatross_die.ogg", 0.88, 0.7, 3, {
        THUMP(0, 0.7, 120), BURST(0, 1.2, 1600),
        VOICE(HORN, 1, 0.1, 3.4, 262, 41, .attack = 0.1, .flutter = 13, .warble = 0.04, .formant = 1700, .end_formant = 200),
        BURST(0.9, 0.9, 1100), CLANK(0.6, 1.3, 1.2, 73), THUMP(2, 0.8, 100), VOICE(RUMBLE, 1.4, 2, 2.2, 700, 60)}},

    /* For any other machine */
    {"machine_pain.wav", 0.45, 0.1, 0, {CLANK(1, 0, 0.2, 520), CLICK(0, 2000)}},
    {"machine_die.wav", 0.7, 0.2, 1.5, {
        VOICE(REED, 0.7, 0, 0.6, 600, 50, .flutter = 18), BURST(0, 0.3, 1800), CLANK(0.4, 0.3, 0.15, 830),
        CLANK(0.3, 0.42, 0.15, 1240), CLANK(0.25, 0.51, 0.2, 610)}},
};
/* clang-format on */

void make_enemy_voices(void) {
    sounds_save(SOUNDS, COUNT_OF(SOUNDS));
}
