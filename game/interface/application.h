/* The game as players meet it: a window with menus, play, saving, recording and watching. */
#ifndef INTERFACE_APPLICATION_H
#define INTERFACE_APPLICATION_H

#include <tiltcast/render.h>

/* Opens a level in any format, as tc_level_load does a native one. */
typedef tc_level *level_opener(const char *path, const tc_load_options *options, tc_report *report);

/* Shows problems to whoever started the program. */
typedef void problem_printer(const tc_report *report);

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
    const char *game_path;   /* a game.json */
    const char *map_path;    /* goes straight into this level, in place of the title screen */
    const char *record_path; /* the first level that is played is recorded here */
    const char *watch_path;  /* shows this recording, in place of play */
    int difficulty;          /* 0 to 2, for `map_path` */
    display_request display;
    level_opener *open_level;
    problem_printer *print;
} application_options;

/* Runs until the player quits. Returns false, after printing why, if it could not start or could
 * not write the recording. */
bool application_run(const application_options *options);

#endif
