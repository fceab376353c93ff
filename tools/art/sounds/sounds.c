#include "sounds/sounds.h"

#include "kit/output.h"
#include "sounds/synth.h"

/* Every tune keeps to one five-note scale, so that any two agree when they overlap. */
enum { D4 = 294, A4 = 440, D5 = 587, E5 = 659, F_SHARP5 = 740, A5 = 880, B5 = 988, D6 = 1175 };

/* clang-format off */
#define SLIDE(wave, level, start, length, from, to) {wave, level, start, length, from, to, 0, 0}
#define SWELL(wave, level, length, from, to, flutter) \
    {wave, level, 0, length, from, to, (length) / 2.0, flutter}
#define NOTE(start, length, pitch) SLIDE(BELL, 1, start, length, pitch, pitch)
#define THUMP(start, length, pitch) SLIDE(SINE, 1.3, start, length, pitch, (pitch) / 4.0)
#define CLICK(start, pitch) SLIDE(NOISE, 0.7, start, 0.04, pitch, (pitch) / 2.0)

static const struct sound SOUNDS[] = {
    /* Weapons */
    {"riveter", 0.6, 0.2, {THUMP(0, 0.09, 320), SLIDE(NOISE, 1, 0, 0.12, 3000, 900),
                           SLIDE(BELL, 0.25, 0.01, 0.16, 1300, 1200)}},
    {"foghorn", 0.9, 0.35, {THUMP(0, 0.25, 170), SLIDE(NOISE, 1.5, 0, 0.35, 2200, 150),
                            SLIDE(REED, 0.6, 0.01, 0.42, 110, 98), CLICK(0.42, 1500),
                            CLICK(0.55, 2200)}},
    {"flare_gun", 0.75, 0.25, {THUMP(0, 0.16, 420), SWELL(NOISE, 1.6, 0.55, 500, 3000, 0),
                               CLICK(0.5, 1200)}},
    {"cannon", 0.35, 0, {SLIDE(REED, 1, 0, 0.11, 900, 200), CLICK(0, 2500)}},
    {"explosion", 0.95, 0.4, {THUMP(0, 0.5, 130), SLIDE(NOISE, 1.6, 0, 1.1, 900, 45),
                              {NOISE, 0.4, 0.08, 0.7, 2400, 600, 0.05, 23}}},
    {"ricochet", 0.25, 0.15, {CLICK(0, 3000), SLIDE(SINE, 0.4, 0, 0.14, 2600, 1300)}},
    {"glance", 0.55, 0.25, {CLICK(0, 4200), SLIDE(BELL, 1, 0, 0.22, 2100, 2000),
                            SLIDE(SINE, 0.5, 0.02, 0.3, 3800, 1500)}},
    {"hit_marker", 0.4, 0, {THUMP(0, 0.07, 520), CLICK(0, 1400)}},
    {"weapon_change", 0.35, 0, {CLICK(0, 900), CLICK(0.11, 1800), THUMP(0.11, 0.05, 260)}},
    {"weapon_empty", 0.3, 0, {CLICK(0, 2400), CLICK(0.06, 1200)}},

    /* Machines */
    {"crawler_see", 0.5, 0.2, {{REED, 1, 0, 0.35, 900, 1500, 0.05, 30}, CLICK(0.05, 3000),
                               CLICK(0.15, 3000)}},
    {"crawler_bite", 0.5, 0, {CLICK(0, 3000), SLIDE(BELL, 0.8, 0.05, 0.1, 1100, 700),
                              CLICK(0.06, 1600)}},
    {"sentry_see", 0.5, 0.3, {SLIDE(REED, 1, 0, 0.2, 330, 330), SLIDE(REED, 1, 0.14, 0.35, 466, 466)}},
    {"bolt", 0.45, 0.2, {SLIDE(REED, 1, 0, 0.22, 1250, 190), SLIDE(SINE, 0.5, 0, 0.2, 1900, 300)}},
    {"wisp_see", 0.45, 0.4, {SWELL(SINE, 1, 0.6, 600, 1700, 14)}},
    {"brute_see", 0.8, 0.4, {SWELL(REED, 1, 1.1, 73, 82, 9), SWELL(REED, 0.7, 1.1, 110, 116, 0),
                             SWELL(NOISE, 0.3, 1, 1500, 2600, 0)}},
    {"mortar", 0.7, 0.3, {THUMP(0, 0.3, 240), SWELL(NOISE, 1.4, 0.4, 200, 700, 0)}},
    {"skua_see", 0.55, 0.45, {{REED, 1, 0, 0.3, 1500, 900, 0.04, 40},
                              {REED, 0.8, 0.24, 0.45, 1400, 700, 0.04, 40}}},
    {"machine_pain", 0.45, 0.15, {SLIDE(BELL, 1, 0, 0.2, 520, 470), CLICK(0, 2000)}},
    {"machine_die", 0.7, 0.3, {{REED, 0.7, 0, 0.6, 600, 50, 0, 18}, SLIDE(NOISE, 1, 0, 0.3, 1800, 200),
                               SLIDE(BELL, 0.4, 0.3, 0.15, 830, 800),
                               SLIDE(BELL, 0.3, 0.42, 0.15, 1240, 1200),
                               SLIDE(BELL, 0.25, 0.51, 0.2, 610, 600)}},

    /* The player */
    {"step", 0.14, 0, {THUMP(0, 0.07, 150), SLIDE(NOISE, 0.5, 0, 0.08, 900, 400)}},
    {"land", 0.4, 0, {THUMP(0, 0.16, 130), SLIDE(NOISE, 0.6, 0, 0.14, 600, 200)}},
    {"splash", 0.4, 0.1, {{NOISE, 1, 0, 0.5, 2400, 700, 0.03, 11}, SLIDE(SINE, 0.4, 0.08, 0.1, 350, 900),
                          SLIDE(SINE, 0.3, 0.2, 0.08, 500, 1200)}},
    {"player_pain", 0.65, 0, {THUMP(0, 0.18, 200), {REED, 0.8, 0.01, 0.24, 175, 115, 0.02, 35}}},
    {"player_die", 0.8, 0.4, {THUMP(0, 0.3, 160), {REED, 0.8, 0, 1.3, 196, 49, 0.05, 7},
                              THUMP(0.7, 0.3, 110)}},
    {"pickup", 0.4, 0.15, {NOTE(0, 0.1, D5), NOTE(0.06, 0.2, A5)}},
    {"heal", 0.4, 0.25, {SWELL(SINE, 1, 0.25, D4, D5, 0), NOTE(0.12, 0.3, F_SHARP5)}},
    {"new_weapon", 0.6, 0.3, {CLICK(0, 1400), CLICK(0.1, 2200), NOTE(0.15, 0.5, D4),
                              NOTE(0.25, 0.5, A4), NOTE(0.35, 0.6, D5)}},
    {"key", 0.5, 0.35, {NOTE(0, 0.3, A5), NOTE(0.09, 0.3, B5), NOTE(0.18, 0.6, D6)}},
    {"secret", 0.5, 0.45, {NOTE(0, 0.4, E5), NOTE(0.12, 0.4, B5), NOTE(0.24, 0.4, F_SHARP5),
                           NOTE(0.36, 0.9, D6)}},
    {"exit", 0.6, 0.4, {NOTE(0, 0.5, D4), NOTE(0.15, 0.5, A4), NOTE(0.3, 0.5, D5),
                        NOTE(0.45, 1.2, F_SHARP5), NOTE(0.45, 1.2, A5)}},

    /* Movers */
    {"door_open", 0.5, 0.2, {CLICK(0, 700), SWELL(NOISE, 1, 0.6, 900, 2600, 0),
                             SWELL(REED, 1.4, 0.7, 70, 125, 24)}},
    {"door_close", 0.5, 0.2, {SWELL(REED, 1.4, 0.6, 125, 70, 24), THUMP(0.48, 0.2, 150),
                              CLICK(0.48, 600)}},
    {"lift_start", 0.45, 0.2, {THUMP(0, 0.12, 140), SWELL(REED, 2, 1.6, 60, 110, 13)}},
    {"lift_stop", 0.45, 0.2, {THUMP(0, 0.2, 130), SLIDE(BELL, 0.3, 0.06, 0.5, A5, A5)}},
    {"push_wall", 0.6, 0.3, {{NOISE, 1, 0, 2.2, 130, 170, 0.3, 9}, {REED, 0.4, 0, 2.2, 49, 55, 0.3, 0}}},
    {"locked", 0.4, 0, {SLIDE(REED, 1, 0, 0.14, 147, 147), SLIDE(REED, 1, 0.15, 0.24, 123, 123)}},
    {"switch", 0.55, 0.25, {CLICK(0, 1100), THUMP(0.07, 0.12, 220), SLIDE(BELL, 0.4, 0.16, 0.4, D5, D5)}},

    /* The craft */
    {"board", 0.55, 0.2, {THUMP(0, 0.15, 180), SWELL(REED, 2, 1.3, 55, 330, 0),
                          SWELL(NOISE, 1, 1.3, 200, 1800, 0)}},
    {"engine", 0.4, -1, {SLIDE(NOISE, 1, 0, 1.1, 260, 260), {REED, 0.5, 0, 1.1, 73, 73, 0, 18},
                         SLIDE(SINE, 0.06, 0, 1.1, D5, D5)}},
    {"touchdown", 0.6, 0.2, {THUMP(0, 0.2, 140), THUMP(0.12, 0.2, 120),
                             SWELL(NOISE, 0.7, 0.8, 2600, 900, 0)}},
    {"low_fuel", 0.35, 0, {SLIDE(SINE, 1, 0, 0.16, B5, B5), SLIDE(SINE, 1, 0.17, 0.2, F_SHARP5, F_SHARP5)}},

    /* Menus */
    {"menu_move", 0.2, 0, {NOTE(0, 0.07, A5)}},
    {"menu_select", 0.3, 0.2, {NOTE(0, 0.1, A5), NOTE(0.05, 0.2, D6)}},
    {"menu_back", 0.3, 0.2, {NOTE(0, 0.1, D5), NOTE(0.05, 0.2, A4)}},
};
/* clang-format on */

void make_sounds(void) {
    for (int i = 0; i < COUNT_OF(SOUNDS); i++) {
        sound_save(&SOUNDS[i]);
    }
}
