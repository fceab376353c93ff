/* The rays of a beam that head the same way, on their way over the landscape.
 *
 * "Along" is the axis that a ray mostly follows, and "aside" the other. A ray's progress is the
 * distance that it has come along, in tiles. */
#ifndef SCENE_MARCH_H
#define SCENE_MARCH_H

#include "scene/beam.h"

struct march {
    struct band *band;
    struct beam *beam;
    const struct view *view;
    const struct landscape *land;
    int axis, sign;
    int eye_line, eye_tile; /* the eye's tile, along and aside */
    float gap;              /* the progress at the first line */
    float eye_aside;        /* within its tile */
    float least_drift, most_drift;
    vf32 drift;    /* tiles aside for each tile along */
    vf32 speed;    /* tiles along for each unit of depth */
    vf32 slowness; /* its inverse */
    vf32 far_progress;
    vi32 open_bottom; /* ground only ever closes a column from below */
    vmask lanes;
};

/* The row of tiles between two lines of corners. */
struct slice {
    int line;         /* the lesser of the two */
    float start, end; /* progress */
    int first_tile;   /* aside from the eye's; no lane has a lesser one */
    bool narrow;      /* whether all the lanes' tiles are within a window of that */
    bool over_grid;
};

struct ground_point {
    vf32 progress, nearness;
    vf32 y;        /* rows below the horizon */
    vf32 diagonal; /* p - q: its sign tells the tile's two triangles apart */
};

/* Claims the faces of earth where rays come out of the grid's cells.
 * Returns the lanes whose tile is not cut away. They come from the tile beside it if `sideways`, or
 * else from the last slice. */
vmask march_meet_grid(struct march *march, const struct slice *slice, vmask lanes, vi32 number,
                      bool sideways, const struct ground_point *edge) KERNEL(march_meet_grid);

#endif
