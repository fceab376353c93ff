/* A renderer with pixels of its own, for drawing with no window. */
#ifndef BENCH_CANVAS_H
#define BENCH_CANVAS_H

#include <tiltcast/picture.h>
#include <tiltcast/render.h>

struct canvas {
    tc_renderer *renderer;
    tc_picture picture; /* its pixels start a cache line */
    char *block;        /* that holds them */
};

/* Returns false after adding an error. Close it either way. */
bool canvas_open(struct canvas *canvas, const tc_renderer_options *options, tc_report *report);
void canvas_draw(const struct canvas *canvas, const tc_frame *frame);
void canvas_close(struct canvas *canvas);

#endif
