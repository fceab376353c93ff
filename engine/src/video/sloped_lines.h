/* The first half of the tilt: the turn by quarters and the vertical shear, which give the lines
 * that the view's bitmap shows. */
#ifndef VIDEO_SLOPED_LINES_H
#define VIDEO_SLOPED_LINES_H

#include "base/thread_pool.h"
#include "video/kernels.h"
#include "video/tilt.h"

/* TRANSPOSE_LINES lines that one thread has fetched. */
struct line_band {
    _Alignas(64) uint8_t *indices; /* each thread writes to a cache line of its own */
    int top;                       /* negative if it holds none */
};

struct sloped_lines {
    struct line_band bands[TC_MAX_THREADS];
    const struct tilt *tilt;
    const struct view_kernels *kernels;
    uint8_t *turned; /* used only by a sideways tilt */
    ptrdiff_t line_step;
    int thread_count;
};

/* Also gives the tilt its flat picture. Returns false if memory runs out. */
bool sloped_lines_create(struct sloped_lines *lines, struct tilt *tilt,
                         const tc_renderer_options *options, struct arena *arena);

/* Call this once the flat picture is finished, and before any line is fetched. */
void sloped_lines_prepare(struct sloped_lines *lines, struct thread_pool *pool);

/* The interrupt handler, whose data is the struct sloped_lines. It points the next object, a
 * bitmap as wide as the turned picture, at this line's indices and moves it by the line's shift. */
void sloped_lines_fetch(tc_scanline *scanline, void *data);

#endif
