/* Painting bitmap objects into 32-bit lines. A stored row is decoded and stretched once, and then
 * combined with each of the lines that show it. Wide stretches of skipped pixels cost a test. */
#include <limits.h>

#include "lanes/pixel_lanes.h"
#include "video/kernels.h"

enum { SLICE = 2048 }; /* pixels across that are painted at a time, so as to fit on the stack */

struct slice {
    _Alignas(LANE_BYTES) uint32_t colours[SLICE + LANES];
    _Alignas(LANE_BYTES) int32_t columns[SLICE + LANES]; /* set only if `resampled` */
    _Alignas(LANE_BYTES) uint32_t decoded[SLICE + NEAR_WINDOW];
    struct bitmap_reader reader;
    int x, count;
    int first_stored, stored_count;
    ptrdiff_t first_byte, end_byte; /* of those pixels, in a row */
    bool resampled, seeks_ink;
};

/* The lines of a slice that show one stored row. */
struct strip {
    const uint8_t *row;
    uint32_t *pixels; /* the slice's first, on the first of them */
    ptrdiff_t pitch;
    int line_count;
    int done; /* pixels of the slice that have been painted or passed over */
};

LANES_INLINE vi32 combined(vi32 below, vi32 colours, unsigned mode) {
    if (mode == TC_BITMAP_RMW) {
        return vp_add_offsets(below, colours & RGB_MASK);
    }
    vi32 opaque = colours | (int32_t)OPAQUE_ALPHA;
    return mode == TC_BITMAP_TRANS ? vi_select(vi_equal(colours, vi_all(0)), below, opaque)
                                   : opaque;
}

LANES_INLINE void combine_in_mode(const struct strip *strip, const uint8_t *colours, int first,
                                  int end, unsigned mode) {
    uint32_t *pixels = strip->pixels;
    ptrdiff_t pitch = strip->pitch;
    for (int line = strip->line_count; line > 0; line--, pixels += pitch) {
        int i = first;
#pragma GCC unroll 2
        for (; i + LANES <= end; i += LANES) {
            vi32 above = vi_load(colours + i * sizeof *pixels);
            vi_store(pixels + i, combined(vi_load(pixels + i), above, mode));
        }
        for (; i < end; i++) {
            int32_t above = 0;
            memcpy(&above, colours + i * sizeof above, sizeof above);
            pixels[i] = (uint32_t)combined(vi_all((int32_t)pixels[i]), vi_all(above), mode)[0];
        }
    }
}

/* RMW needs no test for TRANS, since a skipped pixel is 0 and so adds nothing. */
static void combine(const struct strip *strip, const void *colours, int first, int end,
                    unsigned flags) {
    if (flags & TC_BITMAP_RMW) {
        combine_in_mode(strip, colours, first, end, TC_BITMAP_RMW);
    } else if (flags & TC_BITMAP_TRANS) {
        combine_in_mode(strip, colours, first, end, TC_BITMAP_TRANS);
    } else {
        combine_in_mode(strip, colours, first, end, 0);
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
static void stretch(const uint8_t *row, struct slice *slice, int first, int end) {
    int least = int_min(slice->columns[first], slice->columns[end - 1]);
    int greatest = int_max(slice->columns[first], slice->columns[end - 1]);
    bitmap_decode(&slice->reader, row, slice->first_stored + least, greatest + 1 - least,
                  slice->decoded + least);
    for (int i = first; i < end; i += LANES) {
        vi_store(slice->colours + i, vp_gather_run(slice->decoded, slice->columns + i));
    }
}

/* The slice's colours on a stored row, of which only those from `first` up to `end` are right. They
 * may be the bitmap's own, which need not be aligned. */
static const void *colours_of_row(const struct placed_bitmap *placed, const uint8_t *row,
                                  struct slice *slice, int first, int end) {
    uint32_t *colours = slice->colours;
    if (placed->scale_x < TC_SCALE_ONE) {
        bitmap_sample(&slice->reader, row, slice->columns + first, end - first, colours + first);
    } else if (slice->resampled) {
        stretch(row, slice, first, end);
    } else if (placed->bitmap->depth == 32) {
        return row + (size_t)slice->first_stored * sizeof(uint32_t);
    } else {
        bitmap_decode(&slice->reader, row, slice->first_stored + first, end - first,
                      colours + first);
    }
    return colours;
}

/* Paints the whole vectors that hold some of the slice's pixels, but none twice. */
static void paint_part(const struct placed_bitmap *placed, struct slice *slice, struct strip *strip,
                       int first, int end) {
    first = int_max(first / LANES * LANES, strip->done);
    end = int_min(whole_blocks(end, LANES), slice->count);
    if (first < end) {
        combine(strip, colours_of_row(placed, strip->row, slice, first, end), first, end,
                placed->bitmap->flags);
        strip->done = end;
    }
}

/* Where in the slice a byte of a stored row begins to show. */
static int place_of_byte(const struct placed_bitmap *placed, const struct slice *slice,
                         ptrdiff_t byte) {
    int64_t column = (int64_t)byte * CHAR_BIT >> __builtin_ctz((unsigned)placed->bitmap->depth);
    int64_t place = column * placed->scale_x / TC_SCALE_ONE + placed->bitmap->x - slice->x;
    return place < 0 ? 0 : place < slice->count ? (int)place : slice->count;
}

/* A bit for each four bytes of a vector of them that are not all 0. */
LANES_INLINE unsigned ink_at(const uint8_t *bytes) {
    return mask_bits(vi_equal(vi_load(bytes), vi_all(0))) ^ ((1U << LANES) - 1);
}

/* Paints what lies between whole vectors of stored zeros. The last vector laps the one before. */
static void paint_ink(const struct placed_bitmap *placed, struct slice *slice,
                      struct strip *strip) {
    enum { ROWS_AHEAD = 2 }; /* a large bitmap has left the cache since the last frame */
    enum { WORD = sizeof(int32_t), BITS = sizeof(unsigned) * CHAR_BIT };
    ptrdiff_t ahead = placed->bitmap->stride * ROWS_AHEAD;
    ptrdiff_t last = slice->end_byte - LANE_BYTES;
    ptrdiff_t first = -1;
    ptrdiff_t end = 0;
    for (ptrdiff_t next = slice->first_byte; next < last + LANE_BYTES; next += LANE_BYTES) {
        ptrdiff_t at = next < last ? next : last;
        __builtin_prefetch(strip->row + at + ahead);
        unsigned ink = ink_at(strip->row + at);
        if (ink) {
            first = first < 0 ? at + (ptrdiff_t)WORD * __builtin_ctz(ink) : first;
            end = at + (ptrdiff_t)WORD * (BITS - __builtin_clz(ink));
        }
        if (first >= 0 && (!ink || at == last)) {
            paint_part(placed, slice, strip, place_of_byte(placed, slice, first),
                       place_of_byte(placed, slice, end));
            first = -1;
        }
    }
}

static void lay_out_slice(const struct placed_bitmap *placed, struct slice *slice) {
    const tc_bitmap *bitmap = placed->bitmap;
    if (slice->resampled) {
        find_columns(placed, slice);
    } else {
        slice->first_stored = slice->x - bitmap->x;
        slice->stored_count = slice->count;
    }
    int64_t end_bit = ((int64_t)slice->first_stored + slice->stored_count) * bitmap->depth;
    slice->first_byte = (ptrdiff_t)((int64_t)slice->first_stored * bitmap->depth / CHAR_BIT);
    slice->end_byte = (ptrdiff_t)((end_bit + CHAR_BIT - 1) / CHAR_BIT);
    slice->seeks_ink = (bitmap->flags & (TC_BITMAP_TRANS | TC_BITMAP_REFLECT)) == TC_BITMAP_TRANS &&
                       placed->scale_x >= TC_SCALE_ONE &&
                       slice->end_byte - slice->first_byte >= LANE_BYTES;
}

static struct strip strip_from(const struct canvas *canvas, const struct placed_bitmap *placed,
                               int x, int top) {
    struct strip strip = {bitmap_row(placed, top), canvas_line(canvas, top) + x, canvas->pitch,
                          .line_count = 1};
    while (top + strip.line_count < placed->area.bottom &&
           bitmap_row(placed, top + strip.line_count) == strip.row) {
        strip.line_count++;
    }
    return strip;
}

static void paint_slice(const struct canvas *canvas, const struct placed_bitmap *placed,
                        struct slice *slice) {
    lay_out_slice(placed, slice);
    for (int y = placed->area.top; y < placed->area.bottom;) {
        struct strip strip = strip_from(canvas, placed, slice->x, y);
        if (slice->seeks_ink) {
            paint_ink(placed, slice, &strip);
        } else {
            paint_part(placed, slice, &strip, 0, slice->count);
        }
        y += strip.line_count;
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
