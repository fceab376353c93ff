/* The operations of lanes.h that SSE2 and NEON share. */
#ifndef LANES_LANES_FOUR_H
#define LANES_LANES_FOUR_H

#include "lanes/lanes_wide_masks.h"

enum { NEAR_WINDOW = 16 };

LANES_INLINE vi32 vi_select(vmask mask, vi32 chosen, vi32 other) {
    return (chosen & mask) | (other & ~mask);
}

LANES_INLINE vi32 vi_min(vi32 a, vi32 b) {
    return vi_select(a < b, a, b);
}

LANES_INLINE vi32 vi_max(vi32 a, vi32 b) {
    return vi_select(a < b, b, a);
}

LANES_INLINE int32_t vi_least(vi32 values) {
    values = vi_min(values, LANES_SHUFFLE(values, values, 2, 3, 0, 1));
    return vi_min(values, LANES_SHUFFLE(values, values, 1, 0, 3, 2))[0];
}

LANES_INLINE int32_t vi_greatest(vi32 values) {
    return ~vi_least(~values);
}

LANES_INLINE vi32 vi_floor(vf32 values) {
    vi32 whole = vi_truncate(values);
    return whole + (values < vf_from(whole));
}

LANES_INLINE vi32 vi_gather_near(const void *table, vi32 indices) {
    return vi_gather(table, indices);
}

LANES_INLINE vu8 vb_pick_four(const uint8_t *const windows[4], vu8 indices) {
    vu32 picked = {0};
#pragma GCC unroll 4
    for (int lane = 0; lane < LANES; lane++) {
        size_t index = ((vu32)indices)[lane] & UINT8_MAX;
        picked[lane] = windows[0][index] | windows[1][index] << 8 | windows[2][index] << 16 |
                       (uint32_t)windows[3][index] << 24;
    }
    return (vu8)picked;
}

LANES_INLINE void vi_transpose(vi32 rows[LANES]) {
    vi32 upper_left = LANES_SHUFFLE(rows[0], rows[1], 0, 4, 1, 5);
    vi32 upper_right = LANES_SHUFFLE(rows[0], rows[1], 2, 6, 3, 7);
    vi32 lower_left = LANES_SHUFFLE(rows[2], rows[3], 0, 4, 1, 5);
    vi32 lower_right = LANES_SHUFFLE(rows[2], rows[3], 2, 6, 3, 7);
    rows[0] = LANES_SHUFFLE(upper_left, lower_left, 0, 1, 4, 5);
    rows[1] = LANES_SHUFFLE(upper_left, lower_left, 2, 3, 6, 7);
    rows[2] = LANES_SHUFFLE(upper_right, lower_right, 0, 1, 4, 5);
    rows[3] = LANES_SHUFFLE(upper_right, lower_right, 2, 3, 6, 7);
}

#endif
