/* A cell's word: the number of a tile among all the map's, under flags that turn its picture. */
#ifndef TILED_GID_H
#define TILED_GID_H

#include <stdint.h>

#define GID_MIRROR_X 0x80000000U
#define GID_MIRROR_Y 0x40000000U
#define GID_SWAP_AXES 0x20000000U /* comes before the mirrors */

/* The fourth flag belongs to hexagonal maps, but can linger. */
static inline uint32_t gid_tile(uint32_t gid) {
    return gid & 0x0FFFFFFFU;
}

static inline uint32_t gid_turns(uint32_t gid) {
    return gid & (GID_MIRROR_X | GID_MIRROR_Y | GID_SWAP_AXES);
}

#endif
