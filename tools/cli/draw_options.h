/* The options of every command that draws. */
#ifndef CLI_DRAW_OPTIONS_H
#define CLI_DRAW_OPTIONS_H

#include <popt.h>

#include <tiltcast/render.h>

enum { DRAW_TABLE_SIZE = 9 };

/* A field keeps what the command put there unless its option is given. */
struct draw_options {
    tc_renderer_options renderer; /* --size, --threads, --isa, --pixel-size */
    double fov;
    tc_view_mode mode;
    bool has_mode;
    bool has_colours;
    int colours; /* as in tc_frame */
    struct poptOption table[DRAW_TABLE_SIZE];
};

/* An entry for a command's popt table, which fills in `options`. */
struct poptOption draw_options_entry(struct draw_options *options);

#endif
