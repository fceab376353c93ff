/* Painting bitmap objects into 32-bit lines. A stored row is decoded and stretched once, and then
 * combined with each of the lines that show it. */
#include "lanes/pixel_lanes.h"
#include "video/kernels.h"

enum { SLICE = 1024 }; /* pixels across that are painted at a time, so as to fit on the stack */

struct slice {
    _Alignas(LANE_BYTES) uint32_t colours[SLICE + LANES];
    _Alignas(LANE_BYTES) int32_t columns[SLICE + LANES]; /* set only if `resampled` */
    _Alignas(LANE_BYTES) uint32_t decoded[SLICE + NEAR_WINDOW];
    struct bitmap_reader reader;
    int x, count;
    int first_stored, stored_count;
    bool resampled;
};

LANES_INLINE vi32 combined(vi32 below, vi32 colours, unsigned mode) {
    if (mode == TC_BITMAP_RMW) {
        return vp_add_offsets(below, colours & RGB_MASK);
    }
    vi32 opaque = colours | (int32_t)OPAQUE_ALPHA;
    return mode == TC_BITMAP_TRANS ? vi_select(vi_equal(colours, vi_all(0)), below, opaque)
                                   : opaque;
}

LANES_INLINE void combine_in_mode(uint32_t *line, const uint8_t *colours, int count,
                                  unsigned mode) {
    int i = 0;
#pragma GCC unroll 2
    for (; i + LANES <= count; i += LANES) {
        vi_store(line + i, combined(vi_load(line + i), vi_load(colours + i * sizeof *line), mode));
    }
    if (i < count) {
        vi32 below = vp_load_first(line + i, count - i);
        vi32 rest = vp_load_first(colours + i * sizeof *line, count - i);
        vp_store_first(line + i, combined(below, rest, mode), count - i);
    }
}

/* RMW needs no test for TRANS, since a skipped pixel is 0 and so adds nothing. */
LANES_INLINE void combine(uint32_t *line, const void *colours, int count, unsigned flags) {
    if (flags & TC_BITMAP_RMW) {
        combine_in_mode(line, colours, count, TC_BITMAP_RMW);
    } else if (flags & TC_BITMAP_TRANS) {
        combine_in_mode(line, colours, count, TC_BITMAP_TRANS);
    } else {
        combine_in_mode(line, colours, count, 0);
    }
}

/* Only the stored pixels that the slice shows are decoded, so columns count from the first. */
static void find_columns(const struct placed_bitmap *placed, struct slice *slice) {
    int32_t *columns = slice->columns;
    int count = slice->count;
    bitmap_columns(placed, slice->x, count, columns);
    int last = columns[count - 1];
    vi_store(columns + count, vi_all(last));
    slice->first_stored = placed->scale_x < TC_SCALE_ONE ? 0 : int_min(columns[0], last);
    slice->stored_count = int_max(columns[0], last) + 1 - slice->first_stored;
    for (int i = 0; i < count; i += LANES) {
        vi_store(columns + i, vi_load(columns + i) - slice->first_stored);
    }
}

/* For scales of 1 or more, which pass over no stored pixel. */
static void stretch(const uint8_t *row, struct slice *slice) {
    bitmap_decode(&slice->reader, row, slice->first_stored, slice->stored_count, slice->decoded);
    int count = slice->count;
    for (int i = 0; i < count; i += LANES) {
        vi_store(slice->colours + i, vp_gather_run(slice->decoded, slice->columns + i));
    }
}

/* The slice's colours on a stored row. They may be the bitmap's own, which need not be aligned. */
static const void *colours_of_row(const struct placed_bitmap *placed, const uint8_t *row,
                                  struct slice *slice) {
    if (placed->scale_x < TC_SCALE_ONE) {
        bitmap_sample(&slice->reader, row, slice->columns, slice->count, slice->colours);
    } else if (slice->resampled) {
        stretch(row, slice);
    } else if (placed->bitmap->depth == 32) {
        return row + (size_t)(slice->x - placed->bitmap->x) * sizeof(uint32_t);
    } else {
        bitmap_decode(&slice->reader, row, slice->x - placed->bitmap->x, slice->count,
                      slice->colours);
    }
    return slice->colours;
}

static void paint_slice(const struct canvas *canvas, const struct placed_bitmap *placed,
                        struct slice *slice) {
    if (slice->resampled) {
        find_columns(placed, slice);
    }
    const uint8_t *last_row = NULL;
    const void *colours = NULL;
    for (int y = placed->area.top; y < placed->area.bottom; y++) {
        const uint8_t *row = bitmap_row(placed, y);
        if (!colours || row != last_row) {
            colours = colours_of_row(placed, row, slice);
            last_row = row;
        }
        combine(canvas_line(canvas, y) + slice->x, colours, slice->count, placed->bitmap->flags);
    }
}

static void paint_bitmap(const struct canvas *canvas, const struct placed_bitmap *placed) {
    struct slice slice;
    bitmap_reader_init(&slice.reader, placed);
    slice.resampled = placed->scale_x != TC_SCALE_ONE || placed->bitmap->flags & TC_BITMAP_REFLECT;
    for (slice.x = placed->area.left; slice.x < placed->area.right; slice.x += slice.count) {
        slice.count = int_min(SLICE, placed->area.right - slice.x);
        paint_slice(canvas, placed, &slice);
    }
}

const struct bitmap_kernels KERNEL_EXPORT(bitmap_kernels) = {.paint = paint_bitmap};
