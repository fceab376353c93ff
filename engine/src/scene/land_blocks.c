#include "scene/land_blocks.h"

#include <math.h>

/* A tile's twist is summed in another order from each axis. */
static const float TWIST_MARGIN = 1e-3F;

struct block_bounds {
    vf32 tops, twists;
};

LANES_INLINE vi32 blocks_of(const struct landscape *land, int axis, vi32 places) {
    return (vi32)((vu32)land_indices(land, axis, places) / LAND_BLOCK);
}

LANES_INLINE void widen_bounds(struct block_bounds *bounds, const struct march *march, vi32 steps,
                               struct tiles_aside tiles) {
    const struct landscape *land = march->land;
    int axis = march->axis;
    vi32 lines =
        blocks_of(land, axis, steps * march->sign + march->eye_line) * land_blocks(land, 1 - axis);
    for (vi32 aside = tiles.first;; aside = vi_min(aside + LAND_BLOCK, tiles.last)) {
        vi32 places = lines + blocks_of(land, 1 - axis, aside + march->eye_tile);
        bounds->tops = vf_max((vf32)vi_gather(land->block_tops[axis], places), bounds->tops);
        bounds->twists = vf_max((vf32)vi_gather(land->block_twists[axis], places), bounds->twists);
        if (!mask_any(vi_less(aside, tiles.last))) {
            return;
        }
    }
}

void land_blocks_survey(struct land_blocks *blocks, const struct march *march, int first) {
    const struct landscape *land = march->land;
    int within = march->eye_line & (LAND_BLOCK - 1);
    vi32 end_steps =
        (vi_iota() + first) * LAND_BLOCK + (march->sign > 0 ? LAND_BLOCK - within : within + 1);
    vi32 first_steps = vi_max(end_steps - LAND_BLOCK, vi_all(0));
    vf32 starts = progress_at(march, first_steps);
    vf32 ends = progress_at(march, end_steps);
    struct tiles_aside tiles = tiles_between(march, starts, ends);
    struct block_bounds bounds = {vf_all(-INFINITY), vf_all(0)};
    widen_bounds(&bounds, march, first_steps, tiles);
    /* Where such a landscape repeats, its blocks fall out of step with these. */
    if (!land->is_island && land->size[march->axis] % LAND_BLOCK != 0) {
        widen_bounds(&bounds, march, end_steps - 1, tiles);
    }
    vf32 depths = march->eye_z - BLOCK_MARGIN - bounds.tops;
    vf32 falls = depths * march->view->projection.focal_y /
                 vf_select(vf_less(depths, vf_all(0)), starts, ends);
    vi_store(blocks->first_steps, first_steps);
    vi_store(blocks->end_steps, end_steps);
    vi_store(blocks->first_tiles, tiles.first);
    vi_store(blocks->last_tiles, tiles.last);
    vi_store(blocks->starts, (vi32)starts);
    vi_store(blocks->ends, (vi32)ends);
    vi_store(blocks->tops, (vi32)bounds.tops);
    vi_store(blocks->twists, (vi32)(bounds.twists + TWIST_MARGIN));
    vi_store(blocks->falls, (vi32)falls);
}
