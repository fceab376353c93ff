/* Operations on a row of 16-bit values (vr), one for each of ROW_PIXELS columns, and on 32-bit
 * pixels (vp), over lanes.h. A row is made of parts of eight, within which shuffles are cheap.
 *
 * Each instruction set's header supplies:
 *   vr_scale                       (a * b) >> 16
 *   vr_share                       (a * b) / 32768, signed and rounded
 *   vr_min, vr_signed_min, vr_signed_max
 *   vr_select, vr_any              for masks of 0 and 0xFFFF
 *   vr_shuffle                     the bytes of each part, by the bytes of another row, below 128
 *   vr_load_part, vr_load_parts    one part of memory in every part; a part from each address
 *   vr_store_parts                 each part, a given number of values after the last
 *   vr_interleave_low, _high       the values of half of each part of two rows, in turn
 *   vr_join_halves                 the first half of each part of a row, and the second of another
 *   vr_pack, vr_widen              from and to the lanes of ROW_BEAMS vectors, held to 0 and 65535
 *   vr_order_for_pixels            puts a row out of order, in the way that vr_put_pixels undoes
 *   vr_put_pixels                  stores pixels from their low and high halves; if `streamed`,
 *                                  which needs an alignment of 16, past the cache
 *   vp_end_stream                  must follow a run of streamed stores
 *   vp_add_offsets                 adds a signed byte to each unsigned one, within 0 and 255 */
#ifndef LANES_PIXEL_LANES_H
#define LANES_PIXEL_LANES_H

#include "lanes/lanes.h"

enum {
    ROW_PIXELS = LANES == 4 ? 8 : 16,
    ROW_BEAMS = ROW_PIXELS / LANES,
    PART_PIXELS = 8,
    ROW_PARTS = ROW_PIXELS / PART_PIXELS,
    WHOLE_SHARE = INT16_MAX, /* leaves a value below 16384 as it is */
};

typedef uint16_t vrow __attribute__((vector_size(2 * ROW_PIXELS)));
typedef int16_t vsigned __attribute__((vector_size(2 * ROW_PIXELS)));
typedef uint32_t vpairs __attribute__((vector_size(2 * ROW_PIXELS)));

#if LANES >= 8
#include "lanes/pixel_lanes_avx2.h"
#elif defined(__SSE4_1__)
#include "lanes/pixel_lanes_sse4.h"
#elif defined(__wasm_simd128__)
#include "lanes/pixel_lanes_simd128.h"
#else
#include "lanes/pixel_lanes_neon.h"
#endif

LANES_INLINE vrow vr_all(uint16_t value) {
    return value - (vrow){0};
}

/* The same from a word that holds the value twice, which a load alone can spread. */
LANES_INLINE vrow vr_all_from_twice(int32_t word) {
    return (vrow)((uint32_t)word - (vpairs){0});
}

LANES_INLINE vrow vr_load(const uint16_t *from) {
    vrow row;
    memcpy(&row, from, sizeof row);
    return row;
}

LANES_INLINE void vr_store(uint16_t *to, vrow row) {
    memcpy(to, &row, sizeof row);
}

LANES_INLINE vrow vr_iota(void) {
    static const uint16_t numbers[] = {0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15};
    return vr_load(numbers);
}

/* For values below 32768. */
LANES_INLINE vrow vr_less(vrow a, vrow b) {
    return (vrow)((vsigned)a < (vsigned)b);
}

/* Has a value worked out here. Left alone, GCC does a whole loop's loads first, and runs out of
 * registers. */
LANES_INLINE vrow vr_settled(vrow row) {
    __asm__ volatile("" : LANES_REGISTER(row));
    return row;
}

/* Left alone, GCC keeps each multiple of a stride, and runs out of registers. */
LANES_INLINE uint16_t *row_after(uint16_t *row, ptrdiff_t stride) {
    row += stride;
    __asm__("" : "+r"(row));
    return row;
}

/* row >> bits. On x86 a shift would wait for the units that shuffle. */
LANES_INLINE vrow vr_shifted(vrow row, int bits) {
#if defined(__x86_64__)
    return vr_scale(row, vr_all((uint16_t)(1 << (16 - bits))));
#else
    return row >> bits;
#endif
}

/* What vr_shuffle takes to pick values by number. Only the number's low three bits count. */
LANES_INLINE vrow vr_picks(vrow numbers) {
    vrow twice = vr_all(0x0202);
    __asm__("" : LANES_REGISTER(twice)); /* or one multiplication becomes three other operations */
    return numbers * twice + 0x0100;
}

/* One value of each part, all across that part. */
LANES_INLINE vrow vr_spread(vrow row, int number) {
    return vr_shuffle(row, vr_all((uint16_t)(number * 0x0202 + 0x0100)));
}

/* Transposes the square that each part of the rows makes. Every round rotates the six bits of a
 * value's row and column by one, so three of them swap the two. */
LANES_INLINE void vr_transpose_parts(vrow rows[PART_PIXELS]) {
#pragma GCC unroll 3
    for (int round = 0; round < 3; round++) {
        vrow mixed[PART_PIXELS];
#pragma GCC unroll 4
        for (size_t row = 0; row < PART_PIXELS / 2; row++) {
            mixed[2 * row] = vr_interleave_low(rows[row], rows[row + PART_PIXELS / 2]);
            mixed[2 * row + 1] = vr_interleave_high(rows[row], rows[row + PART_PIXELS / 2]);
        }
#pragma GCC unroll 8
        for (int row = 0; row < PART_PIXELS; row++) {
            rows[row] = mixed[row];
        }
    }
}

/* table[places], for each lane of the row's beams. */
LANES_INLINE vrow vr_gather(const uint16_t *table, vi32 places[ROW_BEAMS]) {
    const int32_t *at[2] = {in_memory(&places[0]), in_memory(&places[ROW_BEAMS - 1])};
    vrow row = {0};
#pragma GCC unroll 16
    for (int i = 0; i < ROW_PIXELS; i++) {
        row[i] = table[(uint32_t)at[i / LANES][i % LANES]];
    }
    return row;
}

/* ROW_PIXELS of one colour; see vr_put_pixels. */
LANES_INLINE void vp_fill(uint32_t *to, uint32_t colour, bool streamed) {
    if (streamed) {
        vr_put_pixels(to, vr_all((uint16_t)colour), vr_all((uint16_t)(colour >> 16)), true);
        return;
    }
    for (ptrdiff_t beam = 0; beam < ROW_BEAMS; beam++) {
        vi_store(to + beam * LANES, vi_all((int32_t)colour));
    }
}

/* Fewer than LANES pixels, touching no memory beyond them. */
LANES_INLINE void vp_store_first(uint32_t *to, vi32 pixels, int count) {
    memcpy(to, &pixels, (size_t)count * sizeof *to);
}

/* table[indices[lane]], for indices in memory that only rise or only fall, by at most 1. It may
 * read NEAR_WINDOW entries further. */
LANES_INLINE vi32 vp_gather_run(const uint32_t *table, const int32_t *indices) {
    int32_t least = indices[0] < indices[LANES - 1] ? indices[0] : indices[LANES - 1];
    return vi_gather_near(table + least, vi_load(indices) - least);
}

#endif
