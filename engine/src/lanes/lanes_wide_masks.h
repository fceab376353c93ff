/* The operations of lanes.h that AVX2, SSE2 and NEON share. Their masks are whole vectors, and
 * they have no gather that beats plain loads. */
#ifndef LANES_LANES_WIDE_MASKS_H
#define LANES_LANES_WIDE_MASKS_H

typedef vi32 vmask;

LANES_INLINE vmask vf_less(vf32 a, vf32 b) {
    return a < b;
}

LANES_INLINE vmask vi_less(vi32 a, vi32 b) {
    return a < b;
}

LANES_INLINE vmask vi_equal(vi32 a, vi32 b) {
    return a == b;
}

LANES_INLINE vmask mask_without(vmask a, vmask b) {
    return a & ~b;
}

LANES_INLINE vi32 vi_with_low_byte(vi32 words, vi32 source, int byte) {
    return (words & ~UINT8_MAX) | ((vi32)((vu32)source >> 8 * byte) & UINT8_MAX);
}

LANES_INLINE vi32 vi_gather(const void *table, vi32 indices) {
    vi32 words = {0};
#pragma GCC unroll 8
    for (int lane = 0; lane < LANES; lane++) {
        int32_t word = 0;
        memcpy(&word, (const int32_t *)table + indices[lane], sizeof word);
        words[lane] = word;
    }
    return words;
}

LANES_INLINE vi32 vi_gather_bytes(const uint8_t *table, vi32 indices) {
    vi32 words = {0};
#pragma GCC unroll 8
    for (int lane = 0; lane < LANES; lane++) {
        words[lane] = table[indices[lane]];
    }
    return words;
}

LANES_INLINE vi32 vi_gather_paged(const uint8_t *table, vi32 pages, vi32 indices) {
    return vi_gather_bytes(table, pages * PAGE_BYTES + indices);
}

LANES_INLINE void vb_store_first(uint8_t *to, vu8 bytes, int count) {
    static const int32_t edge[16] = {-1, -1, -1, -1, -1, -1, -1, -1};
    vu8 first = vb_load((const uint8_t *)edge + sizeof edge / 2 - count);
    vb_store(to, vb_select(first, bytes, vb_load(to)));
}

#endif
