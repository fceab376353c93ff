/* The loops of the video stage, which are built once for each instruction set. */
#ifndef VIDEO_KERNELS_H
#define VIDEO_KERNELS_H

#include "lanes/kernel.h"
#include "lanes/pixel_table.h"
#include "video/list_walk.h"

enum {
    TRANSPOSE_COLUMNS = 16,
    TRANSPOSE_LINES = 64,
    KERNEL_REACH = 64, /* how far past their ends the view's tables and indices must be readable */
    SHARE_SHIFT = 24,
    DITHER_LEVELS = 16,
    FLAT_BAND_ROWS = CACHE_LINE,
    FLAT_PATCH_COLUMNS = 64,
};

/* Byte n of column c is source[starts[c] + n], and goes to lines[n * line_step + c]. */
struct transposition {
    const uint8_t *source;
    const int32_t *starts;
    int columns; /* is rounded up to whole TRANSPOSE_COLUMNS */
    uint8_t *lines;
    ptrdiff_t line_step;
};

/* The colours of the view's bitmap. Index 0 at stored pixel u of line y shows entry
 * rows[u] + row_step * y of the ramp. `rows` only rises or only falls, by at most 1 a pixel. */
struct view_colours {
    const struct pixel_table *table;
    const int32_t *rows;
    int row_step;
    const uint32_t *ramp;
    /* Null, or a second colour for each entry, to show in so many pixels of every DITHER_LEVELS.
     * That share is in its top byte. */
    const uint32_t *dither_ramp;
    bool streamed; /* the frame is too large for the cache, so it is written straight to memory */
};

struct view_kernels {
    /* Turns TRANSPOSE_LINES bytes of each column into lines. */
    void (*transpose)(const struct transposition *block);
    /* Paints a plain 8-bit bitmap. The canvas's context is a struct view_colours. */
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

/* Part of a bitmap, in one band of the flat picture. Rows count from the band's top. */
struct flat_patch {
    const tc_bitmap *bitmap;
    /* The level's index for each stored value; null if the bitmap is in the level's palette. */
    const uint8_t *nearest;
    uint8_t *pixels; /* row 0 of the first column */
    size_t stride;
    int first_row, end_row, column_count;
    const uint8_t *stored_rows[FLAT_BAND_ROWS];
    int32_t stored_columns[FLAT_PATCH_COLUMNS];
};

struct flat_kernels {
    /* For a paletted bitmap without RMW. It may rewrite the band's other rows unchanged. */
    void (*paint)(const struct flat_patch *patch);
};

KERNEL_DECLARE(struct flat_kernels, flat_kernels);
KERNEL_DECLARE(struct view_kernels, view_kernels);
KERNEL_DECLARE(struct bitmap_kernels, bitmap_kernels);

#endif
