/* The operation of pixel_lanes.h that AVX2 and AVX-512 share: both can permute 32-bit lanes. */
#ifndef LANES_PIXEL_LANES_WINDOW_H
#define LANES_PIXEL_LANES_WINDOW_H

LANES_INLINE vi32 vp_gather_run(const uint32_t *table, const int32_t *indices) {
    int32_t least = indices[0] < indices[LANES - 1] ? indices[0] : indices[LANES - 1];
    return vi_gather_near(table + least, vi_load(indices) - least);
}

#endif
