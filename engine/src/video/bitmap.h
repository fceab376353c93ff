/* Which of a bitmap object's stored pixels show where, and their colours. */
#ifndef VIDEO_BITMAP_H
#define VIDEO_BITMAP_H

#include <tiltcast/object_processor.h>

#include "base/colour.h"
#include "video/region.h"

enum { LARGEST_PALETTED_DEPTH = 8 };

/* A bitmap with its defaults filled in, cut to the part that is to be painted. */
struct placed_bitmap {
    const tc_bitmap *bitmap;
    const uint32_t *palette;
    uint32_t scale_x, scale_y;
    struct region area;
};

static inline bool bitmap_is_paletted(const tc_bitmap *bitmap) {
    return bitmap->depth <= LARGEST_PALETTED_DEPTH;
}

/* The palette entry of a stored 0. */
static inline unsigned bitmap_first_entry(const tc_bitmap *bitmap, unsigned depth) {
    return (unsigned)bitmap->palette_offset >> depth << depth;
}

/* The stored pixel that shows `offset` frame pixels from the first: the least i for which
 * floor((i + 1) * scale / ONE) > offset. The dividend is half-way between whole numbers, so the
 * rounding of `reciprocal`, which is 1 / scale, never changes the result. */
static inline int bitmap_stored_index(double offset, double reciprocal) {
    return (int)(((offset + 1) * TC_SCALE_ONE - 0.5) * reciprocal);
}

/* The stored row that a line of the area shows. */
static inline const uint8_t *bitmap_row(const struct placed_bitmap *placed, int line) {
    const tc_bitmap *bitmap = placed->bitmap;
    int row = placed->scale_y == TC_SCALE_ONE
                  ? line - bitmap->y
                  : bitmap_stored_index((double)line - bitmap->y, 1.0 / placed->scale_y);
    return (const uint8_t *)bitmap->pixels + row * bitmap->stride;
}

/* The stored columns that show at `count` pixels from x. Inline, so that kernels vectorise it. */
static inline void bitmap_columns(const struct placed_bitmap *placed, int x, int count,
                                  int32_t *columns) {
    double direction = placed->bitmap->flags & TC_BITMAP_REFLECT ? -1 : 1;
    double first = direction * ((double)x - placed->bitmap->x);
    double reciprocal = 1.0 / placed->scale_x;
    for (int i = 0; i < count; i++) {
        columns[i] = bitmap_stored_index(first + direction * i, reciprocal);
    }
}

/* What turns a bitmap's stored values into colours. */
struct bitmap_reader {
    uint32_t colours[1 << LARGEST_PALETTED_DEPTH]; /* of each value, if the bitmap is paletted */
    int depth;
    bool skips_zero;
};

void bitmap_reader_init(struct bitmap_reader *reader, const struct placed_bitmap *placed);

/* Gives the colours of `count` stored pixels: OPAQUE_ALPHA, or 0 where TRANS skips one. */
void bitmap_decode(const struct bitmap_reader *reader, const uint8_t *row, int first, int count,
                   uint32_t *colours);

/* The same for pixels that need not be neighbours. */
void bitmap_sample(const struct bitmap_reader *reader, const uint8_t *row, const int32_t *columns,
                   int count, uint32_t *colours);

#endif
