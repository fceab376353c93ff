/* The operations of lanes.h that SSE4, NEON and SIMD128 share. */
#ifndef LANES_LANES_FOUR_H
#define LANES_LANES_FOUR_H

enum { NEAR_WINDOW = 16 };

LANES_INLINE int32_t vi_least(vi32 values) {
    values = vi_min(values, LANES_SHUFFLE(values, values, 2, 3, 0, 1));
    return vi_min(values, LANES_SHUFFLE(values, values, 1, 0, 3, 2))[0];
}

LANES_INLINE int32_t vi_greatest(vi32 values) {
    return ~vi_least(~values);
}

LANES_INLINE vi32 vi_gather_near(const void *table, vi32 indices) {
    return vi_gather(table, indices);
}

LANES_INLINE void vi_gather_pairs(const void *table, vi32 indices, vi32 pairs[2]) {
    pairs[0] = vi_gather(table, indices);
    pairs[1] = vi_gather((const int32_t *)table + 1, indices);
}

LANES_INLINE vi32 vi_low_half_twice(vi32 words) {
    vu16 halves = (vu16)words;
    return (vi32)LANES_SHUFFLE(halves, halves, 0, 0, 2, 2, 4, 4, 6, 6);
}

#endif
