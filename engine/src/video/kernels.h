/* The loops of the video stage, which are built once for each instruction set. */
#ifndef VIDEO_KERNELS_H
#define VIDEO_KERNELS_H

#include "lanes/kernel.h"
#include "video/frame_colours.h"
#include "video/list_walk.h"
#include "video/tilt.h"

enum {
    TURNED_LINES = 64, /* scanlines of a sideways wedge that are fetched together */
    KERNEL_REACH = 64, /* how far past their ends the view's tables and lines must be usable */
};

/* The context of a canvas that the view is painted on. */
struct view_painting {
    const struct frame_colours *colours;
    /* For each thread: the position and scale of its present line, finer than an object has them.
     */
    struct line_in_hand {
        _Alignas(CACHE_LINE) struct scaled_row row;
        uint16_t *scaled; /* scratch for a line */
        float *shades;    /* and for its gradient */
    } * lines;
    bool streamed; /* the frame is too large for the cache, so it is written straight to memory */
};

/* Pixel x of line n is to be lines[n * line_step + x]. */
struct turning {
    const struct wedge *wedge;
    struct region area; /* up to TURNED_LINES tall */
    uint16_t *lines;
    ptrdiff_t line_step;
};

struct view_kernels {
    /* Scales the rows that are a sideways wedge's columns, and turns them into lines. */
    void (*turn)(const struct turning *turning);
    bitmap_painter *paint;
    /* Fills a canvas from one whose pixels are `size` times as big. columns[x] is x / size, and
     * both it and the small canvas's pixels are readable to KERNEL_REACH past their ends. */
    void (*enlarge)(const struct canvas *small, const int32_t *columns, int size,
                    const struct canvas *canvas);
    /* Lets other threads see what this one has streamed. */
    void (*finish_painting)(void);
};

struct bitmap_kernels {
    bitmap_painter *paint;
};

KERNEL_DECLARE(struct view_kernels, view_kernels);
KERNEL_DECLARE(struct bitmap_kernels, bitmap_kernels);

#endif
