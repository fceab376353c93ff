/* The player's choices. One table says what each is, for the menus and the file alike. */
#ifndef INTERFACE_SETTINGS_SETTINGS_H
#define INTERFACE_SETTINGS_SETTINGS_H

#include "interface/settings/bindings.h"

/* Each page of the options shows a run of these. */
typedef enum setting {
    SETTING_FULLSCREEN,
    SETTING_VSYNC,
    SETTING_FRAME_CAP,
    SETTING_FOV,
    SETTING_PIXEL_SIZE,
    SETTING_COLOURS,
    SETTING_VIEW,
    SETTING_FRAME_TIMES,

    SETTING_VOLUME,
    SETTING_MUSIC_VOLUME,
    SETTING_TILT,
    SETTING_BOB,
    SETTING_FLASHES,
    SETTING_CROSSHAIR,
    SETTING_TASKS,
    SETTING_CHASE_VIEW,

    SETTING_MOUSE_SPEED,
    SETTING_MOUSE_INVERT,
    SETTING_STICK_SPEED,
    SETTING_STICK_INVERT,
    SETTING_DEAD_ZONE,
    SETTING_ALWAYS_RUN,
    SETTING_FLIGHT_HELP,
    SETTING_COUNT,
} setting;

typedef enum setting_type {
    SETTING_IS_SWITCH, /* 0 or 1 */
    SETTING_IS_RANGE,  /* any whole number from `low` to `high` */
    SETTING_IS_CHOICE, /* a place in `choices` */
} setting_type;

typedef struct setting_info {
    const char *key, *label, *help;
    setting_type type;
    int initial;
    int low, high, step;
    const char *unit;
    const char *const *choices; /* ends in null */
} setting_info;

typedef struct settings {
    int values[SETTING_COUNT];
    bindings keys;
} settings;

const setting_info *setting_describe(setting which);
void settings_reset(settings *chosen);

/* The value one step up (1) or down (-1). Ranges stop at their ends, and the rest go round. */
int setting_stepped(setting which, int value, int direction);
/* The step of a range that is nearest to a fraction of it, and the reverse. */
int setting_at_fraction(setting which, double fraction);
double setting_fraction(setting which, int value);

/* A percentage as a factor. */
double settings_factor(const settings *chosen, setting which);
/* The number that a choice such as "64" spells, or 0 for a word. */
int settings_chosen_number(const settings *chosen, setting which);

enum { COLOURS_FULL, COLOURS_256 };         /* the first two choices */
enum { FRAME_CAP_DISPLAY, FRAME_CAP_NONE }; /* the first two choices */

#endif
