/* One frame's camera and air, as one flat picture has them.
 *
 * Depth is along the picture's heading on the plan; "sight" is along the camera's own axis, and is
 * the same for all the pictures of a frame. "Nearness" is 1 / depth. It is linear in the column and
 * the row's drop over any plane, so the stages compare and interpolate it instead of depth. See
 * struct projection for a row's drop and scale. */
#ifndef VIEW_VIEW_H
#define VIEW_VIEW_H

#include <tiltcast/render.h>

#include "base/numbers.h"
#include "video/frame.h"
#include "view/dither.h"
#include "world/world.h"

enum {
    BAND_COLUMNS = 256, /* the most that one worker draws together */
    TILE_ROWS = CHUNKY_TILE_ROWS,
    RUN_ROWS = 32 * TILE_ROWS, /* a surface is painted this many rows at a time */
};

enum camera_axis { CAMERA_RIGHT, CAMERA_DOWN, CAMERA_AHEAD };

/* A quantity that grows evenly with the distance of sight. */
struct ramp {
    float at_eye, per_unit;
    float clear_nearness; /* of sight: it is surely 0 for all that is nearer */
};

struct frame_lights;

struct view {
    const tc_frame *frame;
    const tc_level *level;
    const tc_world *world; /* the level's */
    tc_view_mode mode;
    double time; /* seconds */
    double eye[3];
    double heading[2]; /* the camera's, on the plan */
    float axes[3][3];  /* its own before the roll, in the level's x, y and z */

    float least_sight_nearness; /* at the view distance */
    float dimming, dimming_distance;
    struct ramp fog, fade; /* each from 0 to 1 */
    float sky_slopes[2];   /* tangents of its picture's top and bottom; may be infinite */
    const struct frame_lights *lights; /* null if nothing adds to the light of the spaces */

    const struct chunky *picture;
    struct projection projection;
    bool is_pitched;    /* so that rows are not evenly spaced */
    double forward[2];  /* of unit length; the right hand points to (-forward[1], forward[0]) */
    float far_nearness; /* nothing that is less near is within the view distance */
    float least_scale;  /* stands in for that of rows at and beyond the pole */
    struct dithers *dithers;
    const struct dither_row *dither; /* those in use */
    unsigned dither_mask;            /* their number of tiles, less 1 */
    float *row_drops, *row_scales;   /* of the centres of rows, on for a run past the picture */
};

/* A point's place as the eye has it. */
struct view_point {
    double across, depth;
};

static inline struct view_point view_way_of(const struct view *view, double east, double south) {
    return (struct view_point){
        .across = south * view->forward[0] - east * view->forward[1],
        .depth = east * view->forward[0] + south * view->forward[1],
    };
}

static inline struct view_point view_point_of(const struct view *view, double x, double y) {
    return view_way_of(view, x - view->eye[0], y - view->eye[1]);
}

static inline bool view_is_lit(const struct view *view) {
    return view->mode == TC_VIEW_TEXTURED || view->mode == TC_VIEW_FLAT;
}

/* The depth and outline views are painted in levels of grey. */
static inline bool view_is_diagram(const struct view *view) {
    return view->mode == TC_VIEW_DEPTH || view->mode == TC_VIEW_OUTLINE;
}

/* Finds room for the tables, for pictures of up to `rows`. False if memory runs out. */
bool view_allocate(struct view *view, struct arena *arena, int rows);

/* Sets all that the pictures of a frame share, but for `lights`. `width` and `height` are the
 * frame's. */
struct attitude view_begin(struct view *view, const tc_frame *frame, int width, int height);

/* Sets the rest. The tables are left out if there are none. */
void view_turn_to(struct view *view, const struct chunky *picture);

/* The same level as seen from a point, facing east, out to a distance. It has no tables. */
struct view view_from_point(const struct view *other, tc_vec3 point, float distance);

/* The camera with every number finite and within its range. */
tc_camera view_tame_camera(tc_camera camera);

/* In the pixels of a frame of this size. */
double view_focal_length(double fov, int width, int height);

/* The whole part of amount * rate, counted round and round from 0 to count - 1. */
int cycle_step(double amount, float rate, int count);

#endif
