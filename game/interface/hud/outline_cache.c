#include "interface/hud/outline_cache.h"

#include <stb_ds.h>

static const double MARGIN = 1; /* of the box, on each side */

void outline_cache_clear(outline_cache *cache) {
    arrfree(cache->lines);
    *cache = (outline_cache){0};
}

static void keep_line(void *context, const tc_line *line) {
    outline_cache *cache = context;
    arrput(cache->lines, *line);
}

static double block_travel(const tc_level *level) {
    const tc_level_info *info = tc_level_describe(level);
    double sum = 0;
    for (int mover = 0; mover < info->mover_count; mover++) {
        sum += info->movers[mover].type == TC_MOVER_BLOCK ? tc_mover_position(level, mover) : 0;
    }
    return sum;
}

void outline_cache_cover(outline_cache *cache, const tc_level *level, const double low[2],
                         const double high[2], double z) {
    double travel = block_travel(level);
    if (low[0] >= cache->low[0] && low[1] >= cache->low[1] && high[0] <= cache->high[0] &&
        high[1] <= cache->high[1] && travel == cache->block_travel && z == cache->z) {
        return;
    }
    for (int axis = 0; axis < 2; axis++) {
        cache->low[axis] = low[axis] - (high[axis] - low[axis]) * MARGIN;
        cache->high[axis] = high[axis] + (high[axis] - low[axis]) * MARGIN;
    }
    cache->block_travel = travel;
    arrfree(cache->lines);
    cache->z = z;
    tc_level_outline_of(level, cache->low, cache->high, z, keep_line, cache);
}
