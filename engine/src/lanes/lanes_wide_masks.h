/* The operations of lanes.h that all but AVX-512 share. Their masks are whole vectors, and they
 * have no gather that beats plain loads. */
#ifndef LANES_LANES_WIDE_MASKS_H
#define LANES_LANES_WIDE_MASKS_H

typedef vi32 vmask;

/* GCC would merge a comparison with what is done to it next, into one that x86 does not have. */
LANES_INLINE vmask as_found(vmask mask) {
#if defined(__x86_64__) && !defined(__clang__)
    __asm__("" : "+x"(mask));
#endif
    return mask;
}

LANES_INLINE vmask vf_less(vf32 a, vf32 b) {
    return as_found(a < b);
}

LANES_INLINE vmask vi_less(vi32 a, vi32 b) {
    return as_found(a < b);
}

LANES_INLINE vmask vi_equal(vi32 a, vi32 b) {
    return as_found(a == b);
}

LANES_INLINE vmask mask_without(vmask a, vmask b) {
    return a & ~b;
}

LANES_INLINE vi32 vi_keep(vmask mask, vi32 values) {
    return mask & values;
}

LANES_INLINE vi32 vi_drop(vmask mask, vi32 values) {
    return ~mask & values;
}

LANES_INLINE vi32 vi_gather(const void *table, vi32 indices) {
    const int32_t *at = in_memory(&indices);
    vi32 words = {0};
#pragma GCC unroll 8
    for (int lane = 0; lane < LANES; lane++) {
        int32_t word = 0;
        memcpy(&word, (const int32_t *)table + at[lane], sizeof word);
        words[lane] = word;
    }
    return words;
}

LANES_INLINE vi32 vi_gather_halves(const uint16_t *table, const int32_t *at) {
    vi32 words = {0};
#pragma GCC unroll 8
    for (int lane = 0; lane < LANES; lane++) {
        int32_t word = 0;
        memcpy(&word, table + at[lane], sizeof word);
        words[lane] = word;
    }
    return words;
}

#endif
