/* The window, input, sound and clock. Only this folder includes SDL. */
#ifndef PLATFORM_PLATFORM_H
#define PLATFORM_PLATFORM_H

#include <stdbool.h>
#include <stdint.h>

#include <tiltcast/report.h>

#include "platform/buttons.h"

typedef struct platform platform;

/* Runs the whole program, with the process and its terminal made ready. Returns its status. */
int platform_run(int (*program)(int argc, const char **argv), int argc, const char **argv);

/* One turn of a main loop. Returns when the next is due, by platform_seconds, or INFINITY. */
typedef double platform_turn(void *context);

/* Takes turns until one is the last. On a page the browser takes them, at most one for each frame
 * of its display, and this never returns: so the last turn must do all that has to be done. */
void platform_repeat(platform_turn *turn, void *context);

typedef struct platform_options {
    const char *title;
    int width, height; /* of the window, in the desktop's points */
    bool fullscreen;
    bool vsync;
} platform_options;

/* Opens a resizable window. Returns null after adding an error, also when there is no display. */
platform *platform_open(const platform_options *options, tc_report *report);
void platform_close(platform *host);

void platform_set_fullscreen(platform *host, bool fullscreen);
void platform_set_vsync(platform *host, bool vsync);
/* Hides the pointer and keeps it in the window, so that only its motion counts. */
void platform_capture_pointer(platform *host, bool captured);
/* Frames a second of the display that the window is on. */
int platform_refresh_rate(const platform *host);

void platform_set_title(platform *host, const char *title);

/* Rows of 0xFFRRGGBB that start `pitch` pixels apart. */
typedef struct platform_frame {
    uint32_t *pixels;
    int width, height, pitch;
} platform_frame;

/* The frame to fill, at the window's size in pixels. It lasts until the next call with this host.
 * Its pixels are null if there is nowhere to draw. */
platform_frame platform_begin_frame(platform *host);
void platform_present(platform *host);

typedef enum platform_event_type {
    EVENT_QUIT,
    EVENT_PRESS,   /* button, repeat, alt; x and y for the mouse's buttons */
    EVENT_RELEASE, /* button */
    EVENT_MOTION,  /* x, y, and dx, dy in the mouse's own counts */
    EVENT_STICK,   /* axis, value */
    EVENT_FOCUS_LOST,
    EVENT_PAD_LOST,
    EVENT_REDRAW,     /* the window was uncovered or resized */
    EVENT_FULLSCREEN, /* value: 1 or 0, as the browser has entered or left it */
} platform_event_type;

typedef enum stick_axis {
    AXIS_LEFT_X,
    AXIS_LEFT_Y,
    AXIS_RIGHT_X,
    AXIS_RIGHT_Y,
    AXIS_COUNT,
} stick_axis;

typedef struct platform_event {
    platform_event_type type;
    button_code button;
    bool repeat; /* of a key that is held */
    bool alt;
    bool by_touch;
    int x, y; /* the pointer, in frame pixels */
    int dx, dy;
    stick_axis axis;
    double value; /* -1 (left, up) to 1 */
} platform_event;

/* Takes the next event, waiting up to `seconds` for one, except on a page. A notch of the wheel is
 * a press and a release. Gamepads are opened as they are plugged in. */
bool platform_next_event(platform *host, double seconds, platform_event *event);

typedef struct touch_button {
    const char *key, *label; /* which must last */
    button_code button;
} touch_button;

enum { MOST_TOUCH_BUTTONS = 32 };

/* What fingers can do now. In play they steer and look, and elsewhere they point and scroll. */
typedef struct touch_offer {
    enum touch_scene { TOUCH_MENU, TOUCH_READING, TOUCH_PLAY } scene;
    int count;
    touch_button buttons[MOST_TOUCH_BUTTONS];
} touch_offer;

/* Only a page has touch controls. */
void platform_offer_touch(platform *host, const touch_offer *offer);

/* Seconds on a steady clock. */
double platform_seconds(void);
void platform_sleep(double seconds);

#endif
