/* The game as players meet it: a window with menus, play, saving, recording and watching. */
#ifndef INTERFACE_APPLICATION_H
#define INTERFACE_APPLICATION_H

#include <tiltcast/render.h>

#include "rules/game.h"

/* Shows problems to whoever started the program, and clears the report. */
typedef int problem_printer(tc_report *report);

/* What the command line asks of the picture for this run. Zero leaves it to the settings. */
typedef struct display_request {
    int width, height;
    double fov;
    int threads;
    tc_isa isa;
    int colours;
    int pixel_size;
    bool has_mode;
    tc_view_mode mode;
} display_request;

typedef struct application_options {
    const char *game_path;      /* a game.json */
    const char *map_path;       /* goes straight into this level, in place of the title screen */
    const char *record_path;    /* the first level that is played is recorded here */
    const char *watch_path;     /* shows this recording, in place of play */
    enum difficulty difficulty; /* for `map_path` */
    display_request display;
    struct game_library library;
    problem_printer *print;
} application_options;

/* Runs until the player quits. Returns false, after printing why, if it could not start or could
 * not write the recording. */
bool application_run(const application_options *options);

#endif
