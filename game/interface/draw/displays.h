/* What a game chooses to show: its status bar, its instruments, and the screen at the end of a
 * level. */
#ifndef INTERFACE_DRAW_DISPLAYS_H
#define INTERFACE_DRAW_DISPLAYS_H

#include "rules/status.h"

enum { MAX_COUNTERS = 8 };

enum bar_part { BAR_HEALTH = 1, BAR_WEAPON = 2, BAR_KEYS = 4 };
enum tally_part { TALLY_ENEMIES = 1, TALLY_ITEMS = 2, TALLY_SECRETS = 4, TALLY_TIME = 8 };

typedef struct counter {
    const char *name, *title;
    int kind;    /* whose things it counts; or TC_NONE, and it counts the item of its name */
    int most;    /* 0 if there is no such number */
    bool always; /* else it is hidden at 0 */
} counter;

/* The parts of one display: a bit for each that is built in, and its counters. */
typedef struct display {
    unsigned parts;
    counter counters[MAX_COUNTERS];
    int counter_count;
} display;

/* Its texts are the game data's. */
typedef struct displays {
    display bar, tally;
    bool has_tally; /* else each level leads straight to the next */
    const char *tally_heading;
    unsigned totals; /* the parts of the whole game's tally that its ending shows */
    bool has_compass, has_attitude, has_chase_view;
    double radar_range; /* 0 if there is no radar */
} displays;

/* From game.json's "interface". */
displays displays_read(const tc_json *interface, const struct game_data *data);

int counter_read(const counter *shown, const struct game *played);

#endif
