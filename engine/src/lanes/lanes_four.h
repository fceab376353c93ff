/* The operations of lanes.h that SSE4, NEON and SIMD128 share. */
#ifndef LANES_LANES_FOUR_H
#define LANES_LANES_FOUR_H

enum { NEAR_WINDOW = 4 };

LANES_INLINE int32_t vi_least(vi32 values) {
    values = vi_min(values, LANES_SHUFFLE(values, values, 2, 3, 0, 1));
    return vi_min(values, LANES_SHUFFLE(values, values, 1, 0, 3, 2))[0];
}

LANES_INLINE int32_t vi_greatest(vi32 values) {
    return ~vi_least(~values);
}

LANES_INLINE vi32 vi_low_half_twice(vi32 words) {
    vu16 halves = (vu16)words;
    return (vi32)LANES_SHUFFLE(halves, halves, 0, 0, 2, 2, 4, 4, 6, 6);
}

LANES_INLINE vi32 vi_gather_near(const void *table, vi32 indices) {
    vu16 picks = (vu16)vi_low_half_twice(indices) * 0x0404 + (vu16)vi_all(0x03020100);
    return (vi32)shuffle_bytes((vu16)vi_load(table), picks);
}

LANES_INLINE vi32 vi_load_fours(const int32_t *const from[LANES / 4]) {
    return vi_load(from[0]);
}

LANES_INLINE vi32 load_two_pairs(const int32_t *first, const int32_t *second) {
    typedef int64_t two_pairs __attribute__((vector_size(LANE_BYTES)));
    int64_t pairs[2];
    memcpy(&pairs[0], first, sizeof *pairs);
    memcpy(&pairs[1], second, sizeof *pairs);
    return (vi32)(two_pairs){pairs[0], pairs[1]};
}

LANES_INLINE void vi_gather_pairs(const void *table, vi32 indices, vi32 pairs[2]) {
    const int32_t *words = table;
    const int32_t *at = in_memory(&indices);
    vi32 first = load_two_pairs(words + at[0], words + at[1]);
    vi32 second = load_two_pairs(words + at[2], words + at[3]);
    pairs[0] = LANES_SHUFFLE(first, second, 0, 2, 4, 6);
    pairs[1] = LANES_SHUFFLE(first, second, 1, 3, 5, 7);
}

#endif
