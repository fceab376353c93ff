/* The sounds of the player, the weapons, the craft, movers and menus. */
#include "groups.h"
#include "kit/output.h"
#include "sounds/synth.h"

/* Every tune keeps to one five-note scale, so that any two agree when they overlap. */
enum { D4 = 294, A4 = 440, D5 = 587, E5 = 659, F_SHARP5 = 740, A5 = 880, B5 = 988, D6 = 1175 };

/* clang-format off */
#define NOTE(start, length, pitch) VOICE(BELL, 1, start, length, pitch, pitch)

static const struct sound SOUNDS[] = {
    /* Weapons. Each shot is a crack, a thump and a body, squashed together, and then its action. */
    {"riveter.wav", 0.68, 0.2, 3, {
        VOICE(NOISE, 1.2, 0, 0.05, 4500, 1500), THUMP(0, 0.14, 240), VOICE(RUMBLE, 0.8, 0, 0.12, 1400, 250),
        VOICE(CLANG, 0.25, 0.005, 0.15, 940, 900), VOICE(NOISE, 0.1, 0.09, 0.15, 3600, 2400, .attack = 0.02)}},
    {"foghorn.wav", 0.88, 0.3, 3.5, {
        THUMP(0, 0.35, 150), VOICE(NOISE, 1.5, 0, 0.3, 3000, 200), VOICE(RUMBLE, 0.8, 0, 0.45, 500, 70),
        VOICE(HORN, 0.7, 0.01, 0.48, 110, 98, .formant = 900, .end_formant = 350),
        VOICE(HORN, 0.5, 0.01, 0.48, 73.4, 65, .formant = 500),
        VOICE(CLANG, 0.12, 0.44, 0.07, 620, 600), VOICE(CLANG, 0.16, 0.56, 0.08, 830, 800)}},
    {"flare_gun.wav", 0.8, 0.25, 3, {
        THUMP(0, 0.28, 190), VOICE(SINE, 0.8, 0, 0.09, 520, 260), VOICE(RUMBLE, 1, 0, 0.15, 2000, 300),
        SWELL(NOISE, 0.7, 0, 0.65, 700, 3000), SWELL(CRACKLE, 0.5, 0.05, 0.65, 500, 120, .formant = 2800)}},
    {"cannon.wav", 0.42, 0.05, 2.5, {
        THUMP(0, 0.11, 230), VOICE(NOISE, 0.9, 0, 0.07, 2600, 600), VOICE(REED, 0.4, 0, 0.08, 700, 200)}},
    {"explosion.wav", 0.8, 0.35, 3, {
        THUMP(0, 0.6, 120), VOICE(NOISE, 1.5, 0, 0.3, 2600, 300), VOICE(RUMBLE, 1.5, 0, 1.2, 800, 60),
        VOICE(CRACKLE, 0.5, 0.08, 1, 400, 20, .attack = 0.05, .formant = 1700)}},
    {"ricochet.wav", 0.25, 0.15, 0, {CLICK(0, 3000), VOICE(SINE, 0.4, 0, 0.14, 2600, 1300)}},
    {"glance.wav", 0.55, 0.25, 0, {CLICK(0, 4200), VOICE(BELL, 1, 0, 0.22, 2100, 2000),
                            VOICE(SINE, 0.5, 0.02, 0.3, 3800, 1500)}},
    {"hit_marker.wav", 0.4, 0, 0, {THUMP(0, 0.07, 520), CLICK(0, 1400)}},
    {"weapon_change.wav", 0.35, 0, 0, {CLICK(0, 900), CLICK(0.11, 1800), THUMP(0.11, 0.05, 260)}},
    {"weapon_empty.wav", 0.3, 0, 0, {CLICK(0, 2400), CLICK(0.06, 1200)}},

    /* The player */
    {"step.wav", 0.14, 0, 0, {THUMP(0, 0.07, 150), VOICE(NOISE, 0.5, 0, 0.08, 900, 400)}},
    {"land.wav", 0.4, 0, 0, {THUMP(0, 0.16, 130), VOICE(NOISE, 0.6, 0, 0.14, 600, 200)}},
    {"splash.wav", 0.4, 0.1, 0, {VOICE(NOISE, 1, 0, 0.5, 2400, 700, .attack = 0.03, .flutter = 11), VOICE(SINE, 0.4, 0.08, 0.1, 350, 900),
                          VOICE(SINE, 0.3, 0.2, 0.08, 500, 1200)}},
    {"player_pain.wav", 0.65, 0, 0, {THUMP(0, 0.18, 200), VOICE(REED, 0.8, 0.01, 0.24, 175, 115, .attack = 0.02, .flutter = 35)}},
    {"player_die.wav", 0.8, 0.4, 0, {THUMP(0, 0.3, 160), VOICE(REED, 0.8, 0, 1.3, 196, 49, .attack = 0.05, .flutter = 7),
                              THUMP(0.7, 0.3, 110)}},
    {"pickup.wav", 0.4, 0.15, 0, {NOTE(0, 0.1, D5), NOTE(0.06, 0.2, A5)}},
    {"heal.wav", 0.4, 0.25, 0, {SWELL(SINE, 1, 0, 0.25, D4, D5), NOTE(0.12, 0.3, F_SHARP5)}},
    {"new_weapon.wav", 0.6, 0.3, 0, {CLICK(0, 1400), CLICK(0.1, 2200), NOTE(0.15, 0.5, D4),
                              NOTE(0.25, 0.5, A4), NOTE(0.35, 0.6, D5)}},
    {"key.wav", 0.5, 0.35, 0, {NOTE(0, 0.3, A5), NOTE(0.09, 0.3, B5), NOTE(0.18, 0.6, D6)}},
    {"secret.wav", 0.5, 0.45, 0, {NOTE(0, 0.4, E5), NOTE(0.12, 0.4, B5), NOTE(0.24, 0.4, F_SHARP5),
                           NOTE(0.36, 0.9, D6)}},
    {"exit.wav", 0.6, 0.4, 0, {NOTE(0, 0.5, D4), NOTE(0.15, 0.5, A4), NOTE(0.3, 0.5, D5),
                        NOTE(0.45, 1.2, F_SHARP5), NOTE(0.45, 1.2, A5)}},

    /* Movers */
    {"door_open.wav", 0.5, 0.2, 0, {CLICK(0, 700), SWELL(NOISE, 1, 0, 0.6, 900, 2600),
                             SWELL(REED, 1.4, 0, 0.7, 70, 125, .flutter = 24)}},
    {"door_close.wav", 0.5, 0.2, 0, {SWELL(REED, 1.4, 0, 0.6, 125, 70, .flutter = 24), THUMP(0.48, 0.2, 150),
                              CLICK(0.48, 600)}},
    {"lift_start.wav", 0.45, 0.2, 0, {THUMP(0, 0.12, 140), SWELL(REED, 2, 0, 1.6, 60, 110, .flutter = 13)}},
    {"lift_stop.wav", 0.45, 0.2, 0, {THUMP(0, 0.2, 130), VOICE(BELL, 0.3, 0.06, 0.5, A5, A5)}},
    {"push_wall.wav", 0.6, 0.3, 0, {VOICE(NOISE, 1, 0, 2.2, 130, 170, .attack = 0.3, .flutter = 9), VOICE(REED, 0.4, 0, 2.2, 49, 55, .attack = 0.3)}},
    {"locked.wav", 0.4, 0, 0, {VOICE(REED, 1, 0, 0.14, 147, 147), VOICE(REED, 1, 0.15, 0.24, 123, 123)}},
    {"switch.wav", 0.55, 0.25, 0, {CLICK(0, 1100), THUMP(0.07, 0.12, 220), VOICE(BELL, 0.4, 0.16, 0.4, D5, D5)}},

    /* The craft */
    {"board.wav", 0.55, 0.2, 0, {THUMP(0, 0.15, 180), SWELL(REED, 2, 0, 1.3, 55, 330),
                          SWELL(NOISE, 1, 0, 1.3, 200, 1800)}},
    {"boost.ogg", 0.7, 0.25, 2, {
        THUMP(0, 0.3, 130), VOICE(NOISE, 1, 0, 1.3, 350, 1900, .attack = 0.15),
        VOICE(RUMBLE, 1, 0, 1.4, 160, 320, .attack = 0.05, .flutter = 27), SWELL(WHISTLE, 0.6, 0, 1.2, 700, 2100)}},
    {"roll.ogg", 0.5, 0.1, 0, {SWELL(NOISE, 1, 0, 0.8, 350, 300, .arch = 2, .flutter = 4), SWELL(WHISTLE, 0.4, 0, 0.8, 600, 450, .arch = 1)}},
    {"evade.ogg", 0.55, 0.25, 0, {SWELL(WHISTLE, 2, 0, 0.5, 2400, 500), NOTE(0.2, 0.2, A5), NOTE(0.28, 0.35, D6)}},
    {"scrape.ogg", 0.6, 0.1, 2, {
        THUMP(0, 0.12, 170), VOICE(RATTLE, 1, 0, 0.4, 140, 70, .formant = 900), VOICE(CRACKLE, 1, 0, 0.4, 1500, 400, .formant = 2400)}},
    /* Shorter than the fifth of a second in which it may be repeated. */
    {"missile_warning.wav", 0.36, 0, 0, {
        VOICE(REED, 1, 0, 0.06, 1245, 0, .release = 0.01), VOICE(REED, 1, 0.06, 0.06, A5, 0, .release = 0.015)}},
    {"touchdown.wav", 0.6, 0.2, 0, {THUMP(0, 0.2, 140), THUMP(0.12, 0.2, 120),
                             SWELL(NOISE, 0.7, 0, 0.8, 2600, 900)}},
    {"low_fuel.wav", 0.35, 0, 0, {VOICE(SINE, 1, 0, 0.16, B5, B5), VOICE(SINE, 1, 0.17, 0.2, F_SHARP5, F_SHARP5)}},

    /* Menus */
    {"menu_move.wav", 0.2, 0, 0, {NOTE(0, 0.07, A5)}},
    {"menu_select.wav", 0.3, 0.2, 0, {NOTE(0, 0.1, A5), NOTE(0.05, 0.2, D6)}},
    {"menu_back.wav", 0.3, 0.2, 0, {NOTE(0, 0.1, D5), NOTE(0.05, 0.2, A4)}},
};

/* A WAV file is filled up to a whole block of 1,012 samples, so the loop is made of whole blocks. */
#define ENGINE_SECONDS (64 * 1012.0 / RATE)
#define CYCLES(count) ((count) / ENGINE_SECONDS)

/* Two engines a little out of step, their cylinders, the slipstream and a turbine. The game plays
 * it from 0.6 to 1.6 times as fast, and nothing in it is so high that it would then fold back. */
static const struct loop ENGINE = {"engine.wav", ENGINE_SECONDS, 0.13, 0, {
    {1, 0, 0, 1, {DRONE(ENGINE_SECONDS, HORN, 1, CYCLES(216), 0, .flutter = CYCLES(54), .formant = 520),
                  DRONE(ENGINE_SECONDS, HORN, 0.45, CYCLES(219), 0, .formant = 900),
                  DRONE(ENGINE_SECONDS, NOISE, 0.5, 420, 0, .flutter = CYCLES(108)),
                  DRONE(ENGINE_SECONDS, SINE, 0.05, CYCLES(3456), 0)}}}};
/* clang-format on */

void make_sounds(void) {
    sounds_save(SOUNDS, COUNT_OF(SOUNDS));
    loops_save(&ENGINE, 1);
}
