/* What the application is started with. */
#ifndef INTERFACE_APP_LAUNCH_H
#define INTERFACE_APP_LAUNCH_H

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
    bool has_colours;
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
    struct game_library library; /* with no art: the application keeps its own */
    problem_printer *print;
} application_options;

#endif
