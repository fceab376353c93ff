/* Vectors as wide as the instruction set's own. Kernels are written once over this header, and
 * only this folder has intrinsics. Every operation gives the same bits on every instruction set.
 *
 * Arithmetic, shifts and bit operations are plain C operators. Prefixes name the lanes: vf floats,
 * vi 32-bit integers, vh their 16-bit halves, and mask one truth for each 32-bit lane. Masks
 * combine with & and |.
 *
 * Each instruction set's header supplies:
 *   vf_less, vi_less, vi_equal   comparisons, as masks
 *   mask_bits, mask_without      a mask as bits, lane 0 lowest; a and not b
 *   vi_select                    the first value where the mask is set, else the second
 *   vi_keep, vi_drop             the values where the mask is set, else 0; and the other way
 *   vf_min, vf_max               the second value if either is not a number
 *   vi_min, vi_max               by lane; vi_least and vi_greatest go across the lanes
 *   vi_round                     for values that fit an integer; ties round to even
 *   vf_floor, vf_sqrt            exact
 *   vi_gather                    table[index]
 *   vi_gather_halves             the same for 16 bits, with the value that follows in the high half
 *   vi_gather_near               vi_gather, for indices below NEAR_WINDOW, all readable
 *   vi_gather_pairs              table[index] and table[index + 1]
 *   vi_load_fours                four words from each of LANES / 4 addresses
 *   vi_low_half_twice            each lane's low 16 bits, in both of its halves
 *   vh_scale                     (a * b) >> 16, for unsigned 16-bit halves
 *   vh_add                       their sum, or 65535 if that is less
 *   vh_dot                       in each lane, the sum of its halves' products; each is below 32768
 */
#ifndef LANES_LANES_H
#define LANES_LANES_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <string.h>

#include "lanes/kernel.h"

#if defined(__AVX512VBMI__)
#define LANES 16
#elif defined(__AVX2__)
#define LANES 8
#else
#define LANES 4
#endif

enum { LANE_BYTES = 4 * LANES, FLOAT_MANTISSA_BITS = 23, FLOAT_EXPONENT_BIAS = 127 };

/* With a check at every access, a painter inlined whole takes minutes to compile. */
#if defined(TILTCAST_SANITIZED)
#define LANES_INLINE static inline
#else
#define LANES_INLINE static inline __attribute__((always_inline))
#endif

/* Picks lanes of two integer vectors by constant numbers; the second's follow the first's. */
#if __has_builtin(__builtin_shufflevector)
#define LANES_SHUFFLE(a, b, ...) __builtin_shufflevector(a, b, __VA_ARGS__)
#else /* GCC 11 */
#define LANES_SHUFFLE(a, b, ...) __builtin_shuffle(a, b, (__typeof__(a)){__VA_ARGS__})
#endif

typedef float vf32 __attribute__((vector_size(LANE_BYTES)));
typedef int32_t vi32 __attribute__((vector_size(LANE_BYTES)));
typedef uint32_t vu32 __attribute__((vector_size(LANE_BYTES)));
typedef uint16_t vu16 __attribute__((vector_size(LANE_BYTES)));

/* The same value in every lane. Subtracting zero, unlike adding it, costs nothing. */
LANES_INLINE vf32 vf_all(float value) {
    return value - (vf32){0};
}

LANES_INLINE vi32 vi_all(int32_t value) {
    return value - (vi32){0};
}

/* Loads and stores need no alignment. */
LANES_INLINE vi32 vi_load(const void *from) {
    vi32 words;
    memcpy(&words, from, sizeof words);
    return words;
}

LANES_INLINE void vi_store(void *to, vi32 words) {
    memcpy(to, &words, sizeof words);
}

LANES_INLINE vf32 vf_load(const float *from) {
    return (vf32)vi_load(from);
}

/* 0, 1, 2 and so on. */
LANES_INLINE vi32 vi_iota(void) {
    static const int32_t numbers[] = {0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15};
    return vi_load(numbers);
}

LANES_INLINE vf32 vf_from(vi32 integers) {
    return __builtin_convertvector(integers, vf32);
}

LANES_INLINE vi32 vi_truncate(vf32 values) {
    return __builtin_convertvector(values, vi32);
}

/* Loading a lane from memory costs less than taking it out of a register. */
LANES_INLINE const int32_t *in_memory(vi32 *words) {
#if !defined(__wasm__) /* which has no operands in memory */
    __asm__("" : "+m"(*words));
#endif
    return (const int32_t *)words;
}

/* A value from memory in every lane. With vf_all, GCC would multiply two of these as single values
 * and then spread the product, which takes a shuffle. */
LANES_INLINE vf32 vf_spread(const float *value) {
    vf32 values = vf_all(*value);
#if defined(__x86_64__) && !defined(__clang__)
    __asm__("" : "+v"(values));
#endif
    return values;
}

/* From a table of 16-bit values for each lane, whose address is at an index among some words. The
 * high halves are the values that follow. */
LANES_INLINE vi32 vi_gather_through(const int32_t *words, const int32_t *index,
                                    const int32_t *place) {
    vi32 values = {0};
#pragma GCC unroll 16
    for (int lane = 0; lane < LANES; lane++) {
        const uint16_t *table = NULL;
        int32_t value = 0;
        memcpy((void *)&table, words + index[lane], sizeof table);
        memcpy(&value, table + place[lane], sizeof value);
        values[lane] = value;
    }
    return values;
}

#if LANES == 16
#include "lanes/lanes_avx512.h"
#elif LANES == 8
#include "lanes/lanes_avx2.h"
#elif defined(__SSE4_1__)
#include "lanes/lanes_sse4.h"
#elif defined(__wasm_simd128__)
#include "lanes/lanes_simd128.h"
#else
#include "lanes/lanes_neon.h"
#endif

LANES_INLINE bool mask_any(vmask mask) {
    return mask_bits(mask) != 0;
}

LANES_INLINE bool mask_all(vmask mask) {
    return mask_bits(mask) == (1U << LANES) - 1;
}

LANES_INLINE vmask mask_none(void) {
    return (vmask){0};
}

/* The lowest lane of a mask that has one. */
LANES_INLINE int mask_first(vmask mask) {
    return __builtin_ctz(mask_bits(mask));
}

LANES_INLINE vf32 vf_select(vmask mask, vf32 chosen, vf32 other) {
    return (vf32)vi_select(mask, (vi32)chosen, (vi32)other);
}

/* For values that fit an integer. */
LANES_INLINE vi32 vi_floor(vf32 values) {
    return vi_truncate(vf_floor(values));
}

/* From 0 to 1; it is 1 only for a tiny negative value. */
LANES_INLINE vf32 vf_fraction(vf32 values) {
    return values - vf_floor(values);
}

LANES_INLINE vf32 vf_abs(vf32 values) {
    return (vf32)((vi32)values & INT32_MAX);
}

LANES_INLINE vf32 vf_power_of_two(vi32 exponents) {
    return (vf32)((exponents + FLOAT_EXPONENT_BIAS) << FLOAT_MANTISSA_BITS);
}

/* Of positive values, rounded down. */
LANES_INLINE vi32 vf_exponent(vf32 values) {
    return ((vi32)values >> FLOAT_MANTISSA_BITS) - FLOAT_EXPONENT_BIAS;
}

LANES_INLINE vf32 vf_clamp(vf32 values, float low, float high) {
    return vf_min(vf_max(values, vf_all(low)), vf_all(high));
}

LANES_INLINE vi32 vi_clamp(vi32 values, int32_t low, int32_t high) {
    return vi_min(vi_max(values, vi_all(low)), vi_all(high));
}

/* Across the lanes. A float's bits are in the order of its value once a negative one's are turned
 * over. */
LANES_INLINE float vf_least(vf32 values) {
    vi32 ordered = (vi32)values ^ (((vi32)values >> 31) & INT32_MAX);
    vi32 least = vi_all(vi_least(ordered));
    return ((vf32)(least ^ ((least >> 31) & INT32_MAX)))[0];
}

LANES_INLINE float vf_greatest(vf32 values) {
    return -vf_least(-values);
}

/* The low halves of two vectors' lanes, as the halves of one. */
LANES_INLINE vu16 vh_join(vi32 high, vi32 low) {
    return (vu16)((vu32)high << 16 | ((vu32)low & UINT16_MAX));
}

LANES_INLINE vi32 vh_high(vu16 halves) {
    return (vi32)((vu32)halves >> 16);
}

LANES_INLINE vi32 vh_low(vu16 halves) {
    return (vi32)halves & UINT16_MAX;
}

/* Where 0 <= value < end. */
LANES_INLINE vmask vi_within(vi32 values, int32_t end) {
    return vi_less(vi_all(-1), values) & vi_less(values, vi_all(end));
}

/* Takes the lanes that share the first lane's key out of `*pending`, and returns them. */
LANES_INLINE vmask mask_take_alike(vmask *pending, vi32 keys, int32_t *key) {
    *key = keys[mask_first(*pending)];
    vmask alike = *pending & vi_equal(keys, vi_all(*key));
    *pending = mask_without(*pending, alike);
    return alike;
}

#endif
