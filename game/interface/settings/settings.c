#include "interface/settings/settings.h"

#include <math.h>
#include <stdlib.h>

static const char *const FRAME_CAPS[] = {"display", "none", "30",  "60",  "75",  "90",
                                         "120",     "144",  "165", "240", "360", NULL};
static const char *const COLOUR_COUNTS[] = {"full", "256", "64", "16", NULL};
/* In the order of tc_view_mode. */
static const char *const VIEWS[] = {"textured", "flat", "unlit", "depth", "outline", NULL};

#define SWITCH(on) .type = SETTING_IS_SWITCH, .initial = (on)
#define CHOICE(list) .type = SETTING_IS_CHOICE, .choices = (list)
#define RANGE(usual, from, to, by, suffix)                                                         \
    .type = SETTING_IS_RANGE, .initial = (usual), .low = (from), .high = (to), .step = (by),       \
    .unit = (suffix)

static const setting_info SETTINGS[SETTING_COUNT] = {
    [SETTING_FULLSCREEN] = {"fullscreen", "Full screen", "Alt+Enter switches it at any time.",
                            SWITCH(false)},
    [SETTING_VSYNC] = {"vsync", "Vsync", "Stops tearing, for a little more delay.", SWITCH(false)},
    [SETTING_FRAME_CAP] = {"frame_cap", "Frame cap", "The most frames a second.",
                           CHOICE(FRAME_CAPS)},
    [SETTING_FOV] = {"field_of_view", "Field of view",
                     "Degrees across a 16:9 window. A wider one sees more.",
                     RANGE(90, 60, 130, 5, "")},
    [SETTING_PIXEL_SIZE] = {"pixel_size", "Pixel size", "Big pixels, down to 320x200 and beyond.",
                            RANGE(1, 1, 12, 1, "x")},
    [SETTING_COLOURS] = {"colours", "Colours", "Fewer give the look of older machines.",
                         CHOICE(COLOUR_COUNTS)},
    [SETTING_VIEW] = {"view", "View", "Other ways to see what the renderer sees.", CHOICE(VIEWS)},
    [SETTING_FRAME_TIMES] = {"frame_times", "Frame times", "A graph of what each frame costs.",
                             SWITCH(false)},
    [SETTING_VOLUME] = {"volume", "Volume", "How loud all sounds are.", RANGE(80, 0, 100, 5, "%")},
    [SETTING_MUSIC_VOLUME] = {"music_volume", "Music",
                              "How loud the music is, beside other sounds.",
                              RANGE(70, 0, 100, 5, "%")},
    [SETTING_TILT] = {"tilt", "Tilt",
                      "How far the view rolls. At 0 it stays level, even in flight.",
                      RANGE(100, 0, 200, 10, "%")},
    [SETTING_BOB] = {"bob", "Bob", "How far the view and weapon sway as you walk.",
                     RANGE(100, 0, 200, 10, "%")},
    [SETTING_FLASHES] = {"flashes", "Flashes", "How strongly wounds, pickups and gunfire flash.",
                         RANGE(100, 0, 100, 10, "%")},
    [SETTING_CROSSHAIR] = {"crosshair", "Crosshair", "Marks where your shots go.", SWITCH(true)},
    [SETTING_TASKS] = {"tasks", "Tasks", "Says what to do next, and marks it on the map.",
                       SWITCH(true)},
    [SETTING_CHASE_VIEW] = {"chase_view", "Chase view",
                            "Fly from behind the craft, if the game allows.", SWITCH(false)},
    [SETTING_MOUSE_SPEED] = {"mouse_sensitivity", "Mouse sensitivity",
                             "How far the mouse turns you.", RANGE(100, 10, 500, 10, "%")},
    [SETTING_MOUSE_INVERT] = {"invert_mouse", "Invert mouse", "Push forward to look down.",
                              SWITCH(false)},
    [SETTING_STICK_SPEED] = {"stick_sensitivity", "Stick sensitivity",
                             "How fast the right stick turns you.", RANGE(100, 20, 300, 10, "%")},
    [SETTING_STICK_INVERT] = {"invert_stick", "Invert stick", "Push forward to look down.",
                              SWITCH(false)},
    [SETTING_DEAD_ZONE] = {"dead_zone", "Dead zone",
                           "Raise it if you drift with the sticks at rest.",
                           RANGE(15, 0, 60, 5, "%")},
    [SETTING_ALWAYS_RUN] = {"always_run", "Always run", "The run button then walks.",
                            SWITCH(false)},
    [SETTING_FLIGHT_HELP] = {"flight_help", "Flight help",
                             "Off is Lander's handling: tilt, thrust and fall.", SWITCH(true)},
};

const setting_info *setting_describe(setting which) {
    return &SETTINGS[which];
}

void settings_reset(settings *chosen) {
    for (setting which = 0; which < SETTING_COUNT; which++) {
        chosen->values[which] = SETTINGS[which].initial;
    }
    bindings_reset(&chosen->keys);
}

int setting_stepped(setting which, int value, int direction) {
    const setting_info *info = &SETTINGS[which];
    if (info->type == SETTING_IS_SWITCH) {
        return !value;
    }
    if (info->type == SETTING_IS_RANGE) {
        return setting_at_fraction(which, setting_fraction(which, value + direction * info->step));
    }
    int count = 1;
    while (info->choices[count]) {
        count++;
    }
    return (value + direction + count) % count;
}

int setting_at_fraction(setting which, double fraction) {
    const setting_info *info = &SETTINGS[which];
    double steps = fmin(1, fmax(0, fraction)) * (info->high - info->low) / info->step;
    return info->low + (int)lround(steps) * info->step;
}

double setting_fraction(setting which, int value) {
    return (double)(value - SETTINGS[which].low) / (SETTINGS[which].high - SETTINGS[which].low);
}

double settings_factor(const settings *chosen, setting which) {
    return chosen->values[which] / 100.0;
}

int settings_chosen_number(const settings *chosen, setting which) {
    return (int)strtol(SETTINGS[which].choices[chosen->values[which]], NULL, 10);
}
