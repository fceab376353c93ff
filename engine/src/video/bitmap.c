#include "video/bitmap.h"

#include <limits.h>
#include <string.h>

static inline uint32_t stored_value(const uint8_t *row, size_t column, unsigned depth) {
    if (depth == 32) {
        uint32_t value;
        memcpy(&value, row + column * sizeof value, sizeof value);
        return value;
    }
    if (depth == 16) {
        uint16_t value;
        memcpy(&value, row + column * sizeof value, sizeof value);
        return value;
    }
    size_t bit = column * depth;
    return row[bit / CHAR_BIT] >> (CHAR_BIT - depth - bit % CHAR_BIT) & ((1u << depth) - 1);
}

/* The chip's RGB16 is in the order red, blue, green, and is widened with zeros. */
static inline uint32_t widen_rgb16(uint32_t value) {
    uint32_t red = value >> 11;
    uint32_t blue = value >> 6 & 0x1F;
    uint32_t green = value & 0x3F;
    return red << 19 | green << 10 | blue << 3;
}

void bitmap_reader_init(struct bitmap_reader *reader, const struct placed_bitmap *placed) {
    const tc_bitmap *bitmap = placed->bitmap;
    reader->depth = bitmap->depth;
    reader->skips_zero = bitmap->flags & TC_BITMAP_TRANS;
    if (bitmap_is_paletted(bitmap)) {
        const uint32_t *palette = placed->palette + bitmap_first_entry(bitmap, bitmap->depth);
        for (int value = 0; value < 1 << bitmap->depth; value++) {
            reader->colours[value] = palette[value] | OPAQUE_ALPHA;
        }
        reader->colours[0] = reader->skips_zero ? 0 : reader->colours[0];
    }
}

/* Which stored pixels to read: `columns` if there are any, or else those from `first` on. */
struct selection {
    const uint8_t *row;
    const int32_t *columns;
    int first, count;
};

/* These are always inlined with a constant depth, which leaves loops with no tests in them. */
#define FOR_ONE_DEPTH __attribute__((always_inline)) static inline

FOR_ONE_DEPTH uint32_t colour_at(const struct bitmap_reader *reader, const uint8_t *row,
                                 size_t column, unsigned depth) {
    uint32_t value = stored_value(row, column, depth);
    if (depth <= LARGEST_PALETTED_DEPTH) {
        return reader->colours[value];
    }
    uint32_t colour = depth == 16 ? widen_rgb16(value) : value;
    return (colour | OPAQUE_ALPHA) & -(uint32_t)((value | !reader->skips_zero) != 0);
}

/* A group of CHAR_BIT pixels fills whole bytes at any depth, so its shifts are constants. */
FOR_ONE_DEPTH void decode_run(const struct bitmap_reader *reader, struct selection from,
                              unsigned depth, uint32_t *restrict colours) {
    size_t column = from.first;
    size_t end = column + from.count;
    if (depth <= LARGEST_PALETTED_DEPTH) {
        for (; column < end && column % CHAR_BIT != 0; column++) {
            *colours++ = colour_at(reader, from.row, column, depth);
        }
        for (; column + CHAR_BIT <= end; column += CHAR_BIT) {
            const uint8_t *group = from.row + column / CHAR_BIT * depth;
#pragma GCC unroll 8
            for (size_t i = 0; i < CHAR_BIT; i++) {
                *colours++ = colour_at(reader, group, i, depth);
            }
        }
    }
    for (; column < end; column++) {
        *colours++ = colour_at(reader, from.row, column, depth);
    }
}

FOR_ONE_DEPTH void decode_depth(const struct bitmap_reader *reader, struct selection from,
                                unsigned depth, uint32_t *restrict colours) {
    if (!from.columns) {
        decode_run(reader, from, depth, colours);
        return;
    }
    for (int i = 0; i < from.count; i++) {
        colours[i] = colour_at(reader, from.row, from.columns[i], depth);
    }
}

static void decode(const struct bitmap_reader *reader, struct selection from, uint32_t *colours) {
    switch (reader->depth) {
    case 1:
        decode_depth(reader, from, 1, colours);
        break;
    case 2:
        decode_depth(reader, from, 2, colours);
        break;
    case 4:
        decode_depth(reader, from, 4, colours);
        break;
    case 8:
        decode_depth(reader, from, 8, colours);
        break;
    case 16:
        decode_depth(reader, from, 16, colours);
        break;
    default:
        decode_depth(reader, from, 32, colours);
        break;
    }
}

void bitmap_decode(const struct bitmap_reader *reader, const uint8_t *row, int first, int count,
                   uint32_t *colours) {
    decode(reader, (struct selection){.row = row, .first = first, .count = count}, colours);
}

void bitmap_sample(const struct bitmap_reader *reader, const uint8_t *row, const int32_t *columns,
                   int count, uint32_t *colours) {
    decode(reader, (struct selection){.row = row, .columns = columns, .count = count}, colours);
}
