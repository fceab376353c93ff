/* Paletted bitmaps into the flat picture, which is stored by columns. The stored bytes down a
 * column are gathered once, and serve all the columns whose pixels they hold. */
#include "lanes/lanes.h"
#include "video/kernels.h"

enum { BAND_VECTORS = FLAT_BAND_ROWS / LANE_BYTES };

/* One column of a band. */
union band_column {
    uint8_t bytes[FLAT_BAND_ROWS];
    vu8 vectors[BAND_VECTORS];
};

struct column_reader {
    int first_vector, end_vector;
    union band_column covered; /* 0xFF on the patch's rows */
    union band_column stored;
    union band_column indices;
    union band_column shown; /* 0xFF where an index replaces the picture's */
};

LANES_INLINE void gather_stored(const struct flat_patch *patch, size_t byte,
                                uint8_t *restrict stored) {
#pragma GCC unroll 4
    for (int row = patch->first_row; row < patch->end_row; row++) {
        stored[row] = patch->stored_rows[row][byte];
    }
}

/* `bit` is where the column's pixels start in their bytes, from the top. */
LANES_INLINE void unpack(const struct flat_patch *patch, unsigned bit,
                         struct column_reader *reader) {
    unsigned depth = patch->bitmap->depth;
    vu8 mask = vb_all((uint8_t)((1U << depth) - 1));
    vu8 always_shown = vb_all(!(patch->bitmap->flags & TC_BITMAP_TRANS));
    vu8 first_entry = vb_all((uint8_t)bitmap_first_entry(patch->bitmap, depth));
    for (int i = reader->first_vector; i < reader->end_vector; i++) {
        vu8 values = (vu8)((vu16)reader->stored.vectors[i] >> (CHAR_BIT - depth - bit)) & mask;
        reader->indices.vectors[i] =
            patch->nearest ? vb_lookup(patch->nearest, values) : values + first_entry;
        reader->shown.vectors[i] = reader->covered.vectors[i] & (vu8)((values | always_shown) != 0);
    }
}

LANES_INLINE void put_column(const struct column_reader *reader, uint8_t *column) {
    for (int i = reader->first_vector; i < reader->end_vector; i++) {
        uint8_t *to = column + (size_t)i * LANE_BYTES;
        vb_store(to, vb_select(reader->shown.vectors[i], reader->indices.vectors[i], vb_load(to)));
    }
}

static void paint_patch(const struct flat_patch *patch) {
    struct column_reader reader = {.first_vector = patch->first_row / LANE_BYTES,
                                   .end_vector = blocks_in(patch->end_row, LANE_BYTES)};
    memset(reader.covered.bytes + patch->first_row, UINT8_MAX, patch->end_row - patch->first_row);
    size_t last_bit = SIZE_MAX;
    for (int i = 0; i < patch->column_count; i++) {
        size_t bit = (size_t)patch->stored_columns[i] * patch->bitmap->depth;
        if (bit / CHAR_BIT != last_bit / CHAR_BIT) {
            gather_stored(patch, bit / CHAR_BIT, reader.stored.bytes);
        }
        if (bit != last_bit) {
            unpack(patch, bit % CHAR_BIT, &reader);
        }
        last_bit = bit;
        put_column(&reader, patch->pixels + i * patch->stride);
    }
}

const struct flat_kernels KERNEL_EXPORT(flat_kernels) = {.paint = paint_patch};
