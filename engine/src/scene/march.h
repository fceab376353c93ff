/* The rays of a beam that head the same way, on their way over the landscape.
 *
 * "Along" is the axis that a ray mostly follows, and "aside" the other. A ray's progress is the
 * distance that it has come along, in tiles. */
#ifndef SCENE_MARCH_H
#define SCENE_MARCH_H

#include "scene/flood.h"

static const float FIRST_PROGRESS = 1e-5F;

struct march {
    vf32 drift, per_drift; /* tiles aside for each tile along */
    vf32 speed, per_speed; /* tiles along for each unit of depth */
    vf32 far_progress;
    vf32 least_twist; /* of a tile whose fold matters, for each tile of progress */
    vi32 exit_side;   /* of a tile, where rays leave it aside: 0 or 1 */
    vi32 open_bottom; /* ground only ever closes a column from below */
    struct flood flood;
    vmask lanes;
    struct band *band;
    struct beam *beam;
    const struct view *view;
    const struct landscape *land;
    struct packet *next_packet,
        *found; /* in place of the pool's and the beam's, while it goes on */
    int axis, sign;
    int look_shift;
    int eye_line, eye_tile; /* the eye's tile, along and aside */
    float gap;              /* the progress at the first line */
    float eye_aside;        /* within its tile */
    float eye_z;
    float least_drift, most_drift, least_far_progress, least_speed;
    bool has_whole_beam;
};

/* The row of tiles between two lines of corners. */
struct slice {
    int line;         /* the lesser of the two */
    float start, end; /* progress */
    int first_tile;   /* aside from the eye's; no lane has a lesser one */
    bool narrow;      /* whether all the lanes' tiles are within a window of that */
    bool over_grid, may_fold;
    bool is_last;        /* it may reach further than some lane can see */
    ptrdiff_t near, far; /* where the two lines start in the tables */
    int first_index;     /* of the first tile, along them */
};

/* As land_index. Places are within a few million tiles of the origin, which floats hold exactly. */
LANES_INLINE vi32 land_indices(const struct landscape *land, int axis, vi32 places) {
    int size = land->size[axis];
    if (land->is_island) {
        return vi_clamp(places + LAND_MARGIN, 0, size - 1);
    }
    if ((size & (size - 1)) == 0) {
        return places & (size - 1);
    }
    vi32 index = places - vi_floor((vf_from(places) + 0.5F) / (float)size) * size;
    return vi_clamp(index, 0, size - 1);
}

/* At the start of some slices, counted from the eye's. */
LANES_INLINE vf32 progress_at(const struct march *march, vi32 steps) {
    return vf_max(vf_from(steps - 1) + march->gap, vf_all(FIRST_PROGRESS));
}

/* The tiles aside that the beam can be over between two progresses. */
struct tiles_aside {
    vi32 first, last;
};

LANES_INLINE struct tiles_aside tiles_between(const struct march *march, vf32 starts, vf32 ends) {
    return (struct tiles_aside){
        vi_floor(march->eye_aside + march->least_drift * (march->least_drift < 0 ? ends : starts)),
        vi_floor(march->eye_aside + march->most_drift * (march->most_drift < 0 ? starts : ends))};
}

struct ground_point {
    vf32 progress, nearness;
    vf32 y; /* the drop of its row */
};

/* Claims the faces of earth where rays come out of the grid's cells.
 * Returns the lanes whose tile is not cut away. They come from the tile beside it if `sideways`, or
 * else from the last slice. */
vmask march_meet_grid(struct march *march, const struct slice *slice, vmask lanes, vi32 number,
                      bool sideways, const struct ground_point *edge) KERNEL(march_meet_grid);

#endif
