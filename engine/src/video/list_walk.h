/* The Object Processor's walk of a list, for a band of lines at a time. */
#ifndef VIDEO_LIST_WALK_H
#define VIDEO_LIST_WALK_H

#include "video/bitmap.h"

/* A band this tall stays in the cache while its objects are painted over each other. */
enum { WALK_LINES = 32 };

struct canvas;

typedef void bitmap_painter(const struct canvas *canvas, const struct placed_bitmap *placed);

/* A band of lines, and the way to paint into it. */
struct canvas {
    struct region area; /* from 1 to WALK_LINES tall */
    uint32_t *pixels;   /* at x = 0 on the area's top line; null if the painter has its own */
    ptrdiff_t pitch;
    bitmap_painter *paint;
    const void *context; /* the painter's */
    int thread;
};

static inline uint32_t *canvas_line(const struct canvas *canvas, int line) {
    return canvas->pixels + (line - canvas->area.top) * canvas->pitch;
}

/* Paints a list, which may be null. Returns a region that holds all that may have changed. */
struct region list_walk(const tc_object_list *list, const struct canvas *canvas);

#endif
