#include "groups.h"
#include "kit/output.h"
#include "sounds/synth.h"

/* Every tune keeps to one five-note scale, so that any two agree when they overlap. */
enum { D4 = 294, A4 = 440, D5 = 587, E5 = 659, F_SHARP5 = 740, A5 = 880, B5 = 988, D6 = 1175 };

/* clang-format off */
#define NOTE(start, length, pitch) VOICE(BELL, 1, start, length, pitch, pitch)

static const struct sound SOUNDS[] = {
    /* Weapons */
    {"riveter.wav", 0.6, 0.2, 0, {THUMP(0, 0.09, 320), VOICE(NOISE, 1, 0, 0.12, 3000, 900),
                           VOICE(BELL, 0.25, 0.01, 0.16, 1300, 1200)}},
    {"foghorn.wav", 0.9, 0.35, 0, {THUMP(0, 0.25, 170), VOICE(NOISE, 1.5, 0, 0.35, 2200, 150),
                            VOICE(REED, 0.6, 0.01, 0.42, 110, 98), CLICK(0.42, 1500),
                            CLICK(0.55, 2200)}},
    {"flare_gun.wav", 0.75, 0.25, 0, {THUMP(0, 0.16, 420), SWELL(NOISE, 1.6, 0, 0.55, 500, 3000),
                               CLICK(0.5, 1200)}},
    {"cannon.wav", 0.35, 0, 0, {VOICE(REED, 1, 0, 0.11, 900, 200), CLICK(0, 2500)}},
    {"explosion.wav", 0.95, 0.4, 0, {THUMP(0, 0.5, 130), VOICE(NOISE, 1.6, 0, 1.1, 900, 45),
                              VOICE(NOISE, 0.4, 0.08, 0.7, 2400, 600, .attack = 0.05, .flutter = 23)}},
    {"ricochet.wav", 0.25, 0.15, 0, {CLICK(0, 3000), VOICE(SINE, 0.4, 0, 0.14, 2600, 1300)}},
    {"glance.wav", 0.55, 0.25, 0, {CLICK(0, 4200), VOICE(BELL, 1, 0, 0.22, 2100, 2000),
                            VOICE(SINE, 0.5, 0.02, 0.3, 3800, 1500)}},
    {"hit_marker.wav", 0.4, 0, 0, {THUMP(0, 0.07, 520), CLICK(0, 1400)}},
    {"weapon_change.wav", 0.35, 0, 0, {CLICK(0, 900), CLICK(0.11, 1800), THUMP(0.11, 0.05, 260)}},
    {"weapon_empty.wav", 0.3, 0, 0, {CLICK(0, 2400), CLICK(0.06, 1200)}},

    /* Machines */
    {"crawler_see.wav", 0.5, 0.2, 0, {VOICE(REED, 1, 0, 0.35, 900, 1500, .attack = 0.05, .flutter = 30), CLICK(0.05, 3000),
                               CLICK(0.15, 3000)}},
    {"crawler_bite.wav", 0.5, 0, 0, {CLICK(0, 3000), VOICE(BELL, 0.8, 0.05, 0.1, 1100, 700),
                              CLICK(0.06, 1600)}},
    {"sentry_see.wav", 0.5, 0.3, 0, {VOICE(REED, 1, 0, 0.2, 330, 330), VOICE(REED, 1, 0.14, 0.35, 466, 466)}},
    {"bolt.wav", 0.45, 0.2, 0, {VOICE(REED, 1, 0, 0.22, 1250, 190), VOICE(SINE, 0.5, 0, 0.2, 1900, 300)}},
    {"wisp_see.wav", 0.45, 0.4, 0, {SWELL(SINE, 1, 0, 0.6, 600, 1700, .flutter = 14)}},
    {"brute_see.wav", 0.8, 0.4, 0, {SWELL(REED, 1, 0, 1.1, 73, 82, .flutter = 9), SWELL(REED, 0.7, 0, 1.1, 110, 116),
                             SWELL(NOISE, 0.3, 0, 1, 1500, 2600)}},
    {"mortar.wav", 0.7, 0.3, 0, {THUMP(0, 0.3, 240), SWELL(NOISE, 1.4, 0, 0.4, 200, 700)}},
    {"skua_see.wav", 0.55, 0.45, 0, {VOICE(REED, 1, 0, 0.3, 1500, 900, .attack = 0.04, .flutter = 40),
                              VOICE(REED, 0.8, 0.24, 0.45, 1400, 700, .attack = 0.04, .flutter = 40)}},
    {"machine_pain.wav", 0.45, 0.15, 0, {VOICE(BELL, 1, 0, 0.2, 520, 470), CLICK(0, 2000)}},
    {"machine_die.wav", 0.7, 0.3, 0, {VOICE(REED, 0.7, 0, 0.6, 600, 50, .flutter = 18), VOICE(NOISE, 1, 0, 0.3, 1800, 200),
                               VOICE(BELL, 0.4, 0.3, 0.15, 830, 800),
                               VOICE(BELL, 0.3, 0.42, 0.15, 1240, 1200),
                               VOICE(BELL, 0.25, 0.51, 0.2, 610, 600)}},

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
    {"touchdown.wav", 0.6, 0.2, 0, {THUMP(0, 0.2, 140), THUMP(0.12, 0.2, 120),
                             SWELL(NOISE, 0.7, 0, 0.8, 2600, 900)}},
    {"low_fuel.wav", 0.35, 0, 0, {VOICE(SINE, 1, 0, 0.16, B5, B5), VOICE(SINE, 1, 0.17, 0.2, F_SHARP5, F_SHARP5)}},

    /* Menus */
    {"menu_move.wav", 0.2, 0, 0, {NOTE(0, 0.07, A5)}},
    {"menu_select.wav", 0.3, 0.2, 0, {NOTE(0, 0.1, A5), NOTE(0.05, 0.2, D6)}},
    {"menu_back.wav", 0.3, 0.2, 0, {NOTE(0, 0.1, D5), NOTE(0.05, 0.2, A4)}},
};
/* clang-format on */

void make_sounds(void) {
    sounds_save(SOUNDS, COUNT_OF(SOUNDS));
}
