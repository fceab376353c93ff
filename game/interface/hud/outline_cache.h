/* A level's lines round the player, kept between frames: finding those of a painted map is slow. */
#ifndef INTERFACE_HUD_OUTLINE_CACHE_H
#define INTERFACE_HUD_OUTLINE_CACHE_H

#include <tiltcast/world.h>

/* Start from {0}, and clear it when the level gives way to another. */
typedef struct outline_cache {
    tc_line *lines;         /* a list of stb_ds */
    double low[2], high[2]; /* of the box that it covers */
    double z;
    double block_travel; /* changes when a push-wall moves */
} outline_cache;

/* Sees that it holds every line that meets a box of the plan, in the storey of feet at a height. */
void outline_cache_cover(outline_cache *cache, const tc_level *level, const double low[2],
                         const double high[2], double z);
void outline_cache_clear(outline_cache *cache);

#endif
