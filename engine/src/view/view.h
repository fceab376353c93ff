/* One frame's camera and light, in the form that the stages use.
 *
 * "Nearness" is 1 / depth. It is linear in the columns and rows of any plane's picture, so the
 * stages compare and interpolate it instead of depth. */
#ifndef VIEW_VIEW_H
#define VIEW_VIEW_H

#include "base/arena.h"
#include "base/numbers.h"
#include "video/video.h"
#include "world/world.h"

enum {
    BAND_COLUMNS = 256, /* the most that one worker draws together */
    TILE_ROWS = 4,      /* level surfaces are painted this many rows at a time */
    FADE_LEVELS = 16,   /* the thresholds of a 4 by 4 ordered dither */
};

/* A quantity that grows evenly with depth. */
struct ramp {
    float at_eye, per_unit;
};

struct view {
    const tc_level *level;
    const tc_world *world; /* the level's */
    const struct chunky *picture;
    tc_view_mode mode;
    double time; /* seconds */

    double eye[3];
    double forward[2];      /* of unit length; the right hand points to (-forward[1], forward[0]) */
    float focal_x, focal_y; /* flat pixels */
    float centre_x, horizon_row;
    float far_nearness; /* at the view distance */

    /* The depth at which a row meets a level plane one unit from the eye's height: for each row of
     * each tile, and for each tile's middle. */
    float *row_reach[TILE_ROWS];
    float *tile_reach;
    float *pixel_centres; /* n + 0.5, which is quicker to load than to work out */

    float least_light; /* 1 when unlit, else 0 */
    float dimming, dimming_distance;
    struct ramp fog;  /* in FOG_LEVELS */
    struct ramp fade; /* in FADE_LEVELS */
    float land_steps_per_unit;
    int first_land_step;
};

/* A point's place as the eye has it. */
struct view_point {
    double across, depth;
};

static inline struct view_point view_point_of(const struct view *view, double x, double y) {
    double east = x - view->eye[0];
    double south = y - view->eye[1];
    return (struct view_point){
        .across = south * view->forward[0] - east * view->forward[1],
        .depth = east * view->forward[0] + south * view->forward[1],
    };
}

static inline bool view_is_lit(const struct view *view) {
    return view->mode == TC_VIEW_TEXTURED || view->mode == TC_VIEW_FLAT;
}

/* The depth and outline views have a palette of their own, of greys by index. */
static inline bool view_is_diagram(const struct view *view) {
    return view->mode == TC_VIEW_DEPTH || view->mode == TC_VIEW_OUTLINE;
}

/* Finds room for the tables, for pictures of up to `rows` each way. False if memory runs out. */
bool view_allocate(struct view *view, struct arena *arena, int rows);

/* `width` and `height` are the frame's. */
void view_set(struct view *view, const tc_frame *frame, const struct chunky *picture, int width,
              int height);

/* The camera with every number finite and within its range. */
tc_camera view_tame_camera(tc_camera camera);

/* The whole part of amount * rate, counted round and round from 0 to count - 1. */
int cycle_step(double amount, float rate, int count);

#endif
