/* Asking a level about its solids: walking, shooting, seeing, and moving its parts.
 *
 * These calls allocate nothing and use only arithmetic that IEEE 754 defines exactly, so they give
 * the same bits everywhere and may be part of a replayed simulation. Numbers must be finite.
 * A mover or an item of scenery that the level lacks reads as zeros, and setting it does nothing.
 */
#ifndef TILTCAST_WORLD_H
#define TILTCAST_WORLD_H

#include <tiltcast/level.h>

#ifdef __cplusplus
extern "C" {
#endif

/* ---- Bodies ---- */

/* An upright cylinder in motion. Zero in a limit means its default. */
typedef struct tc_body {
    tc_body_size size;
    tc_vec3 position; /* of its feet */
    tc_vec3 velocity; /* units a second */
    bool on_ground;
    double max_slope; /* the steepest ground that it climbs, as rise over run; default 1 */
    double max_drop;  /* it will not walk off a higher ledge; default: any that has a bottom */
} tc_body;

/* The free height at a place. With nothing below, ground_z is -INFINITY; with nothing above,
 * ceiling_z is INFINITY. */
typedef struct tc_room {
    double ground_z, ceiling_z;
    int ground_mover, ceiling_mover; /* or TC_NONE */
    tc_vec2 ground_slope;            /* of built ground: its rise for each unit east and south */
} tc_room;

/* What a body met in one advance. */
typedef struct tc_contact {
    bool hit_wall; /* or a slope or ledge that it would not take */
    bool hit_ceiling;
    tc_vec3 wall_normal;  /* level, of unit length, towards the body */
    int wall_mover;       /* or TC_NONE */
    double landing_speed; /* above 0 if it came down on the ground */
    tc_room room;         /* where it ended */
} tc_contact;

/* Moves a body by its velocity, of up to 256 units in one call. It slides along walls, climbs
 * steps, and falls by `gravity` (units a second squared; 0 flies). With gravity, a body on the
 * ground follows it down steps, slopes and lifts, and slides off built slopes that are too steep.
 * The part of the velocity that points into what it hit is taken away. A body that overlaps a solid
 * may move out but not further in. None leaves the world: where the ground ends, it stops. */
tc_contact tc_body_advance(const tc_level *level, tc_body *body, double gravity, double seconds);

/* The highest ground under any part of a body that is no more than a step above its feet, and the
 * lowest solid above that. Inside a solid, ceiling_z is below ground_z + height. */
tc_room tc_body_room(const tc_level *level, const tc_body_size *size, tc_vec3 feet);
tc_room tc_point_room(const tc_level *level, tc_vec3 point);

/* Whether a body is clear of every solid, once lifted by up to a step, and has ground below. */
bool tc_body_fits(const tc_level *level, const tc_body_size *size, tc_vec3 feet);

/* Moves `feet` to the nearest place where the body fits. False if there is none close by. */
bool tc_body_push_out(const tc_level *level, const tc_body_size *size, tc_vec3 *feet);

/* Where something put on the plan stands: on the lowest ground that has `height` free above it, so
 * under a roof or a bridge and not on it. With no ground at all, 0. */
double tc_ground_at(const tc_level *level, double x, double y, double height);

/* Every height over a point where something can stand, from the lowest. Fills in at most `most`,
 * and returns how many. */
int tc_floors_at(const tc_level *level, double x, double y, double *heights, int most);

/* ---- Rays ---- */

typedef enum tc_trace_mode {
    TC_TRACE_SOLID, /* stopped by all that stops a body and can be seen */
    TC_TRACE_SHOT,  /* passes cut-outs such as grates, but not glass */
    TC_TRACE_SIGHT, /* passes cut-outs, glass, decorations and scenery */
} tc_trace_mode;

typedef struct tc_hit {
    bool hit;
    double fraction; /* of the way; 1 if nothing was hit, 0 from inside a solid */
    tc_vec3 point;   /* on the surface; go a little along the normal to trace on from it */
    tc_vec3 normal;  /* of unit length, against the ray */
    int mover;       /* or TC_NONE */
    int scenery;     /* or TC_NONE */
    bool landscape;
    const char *material; /* the name of a solid's or a thin wall's, as the map has it; else null */
} tc_hit;

tc_hit tc_trace(const tc_level *level, tc_vec3 from, tc_vec3 to, tc_trace_mode mode);

/* ---- Places ---- */

/* What the sector, painted cell and grid cell over a point say, taken together: of the storey that
 * the feet are in, and of the lowest. */
tc_region tc_region_of(const tc_level *level, tc_vec3 feet);
tc_region tc_region_at(const tc_level *level, double x, double y);

/* Whether any cell or sector is an exit, and the middle of the bounds of one such. */
bool tc_level_find_exit(const tc_level *level, tc_vec3 *middle);
/* Whether a `wall` stands over a point. Push-walls and thin walls do not count. */
bool tc_wall_at(const tc_level *level, double x, double y);
/* From 0 to 1: in the storey that a point is in, and in the lowest. */
double tc_light_of(const tc_level *level, tc_vec3 point);
double tc_light_at(const tc_level *level, double x, double y);

/* ---- The landscape ---- */

/* The height of the mesh as it is drawn; -INFINITY where it is cut away or there is none. */
double tc_landscape_height(const tc_level *level, double x, double y);
bool tc_landscape_is_sea(const tc_level *level, double x, double y);
/* The level top of the launchpad. */
bool tc_landscape_is_pad(const tc_level *level, double x, double y);
/* The middle of the top of the launchpad that is nearest to a point. With no pad, z is
 * -INFINITY. */
tc_vec3 tc_landscape_nearest_pad(const tc_level *level, double x, double y);

/* A point as Lander's x, y and z in 8.24 words, for <tiltcast/lander.h>, and an altitude as z. */
void tc_landscape_to_lander(const tc_level *level, tc_vec3 point, int32_t words[3]);
double tc_landscape_from_altitude(const tc_level *level, int32_t altitude);

/* ---- Movers, by their number in tc_level_info ---- */

/* From 0, as the map has it, to 1 at the end of its travel. */
double tc_mover_position(const tc_level *level, int mover);
void tc_mover_set_position(tc_level *level, int mover, double position);

/* Whether going to `position` would press the mover into a body, or a body that it carries into a
 * ceiling. */
bool tc_mover_meets_body(const tc_level *level, int mover, double position,
                         const tc_body_size *size, tc_vec3 feet);

/* ---- Scenery: what is scattered over the landscape, and repeats with it ---- */

typedef struct tc_scenery_item {
    tc_vec3 position; /* of its foot */
    double radius, height;
    bool destroyed; /* then it shows as its wreck, and stops nothing */
} tc_scenery_item;

int tc_scenery_count(const tc_level *level);
/* The repeat of an item that is nearest to (x, y). */
tc_scenery_item tc_scenery_get(const tc_level *level, int item, double x, double y);
/* A standing item that is within `reach` of a point, or TC_NONE. */
int tc_scenery_touching(const tc_level *level, tc_vec3 point, double reach);
void tc_scenery_set_destroyed(tc_level *level, int item, bool destroyed);

/* ---- Lamps, by their tag ---- */

/* From 0, which is off, to 1. With no lamp of that tag it reads as 0, and setting it is false. */
double tc_level_lamps(const tc_level *level, const char *tag);
bool tc_level_set_lamps(tc_level *level, const char *tag, double brightness);

/* Puts every mover at 0, stands all scenery up again, undoes swaps of materials, and switches lamps
 * as the map has them. */
void tc_level_reset(tc_level *level);

/* ---- Outlines, for a map from above ---- */

typedef enum tc_line_type {
    TC_LINE_WALL,        /* a push-wall too, wherever it is now */
    TC_LINE_STEP,        /* the ground changes height, or ends */
    TC_LINE_SEE_THROUGH, /* a grate or glass */
    TC_LINE_MOVER,       /* the edge of a door or lift */
} tc_line_type;

typedef struct tc_line {
    double from[2], to[2];
    tc_line_type type;
    int mover; /* or TC_NONE */
} tc_line;

typedef void tc_line_visitor(void *context, const tc_line *line);

/* Visits every line that meets a box of the plan, and perhaps some near it: of the storey of feet
 * at a height, and of the lowest. */
void tc_level_outline_of(const tc_level *level, const double low[2], const double high[2], double z,
                         tc_line_visitor *visit, void *context);
void tc_level_outline(const tc_level *level, const double low[2], const double high[2],
                      tc_line_visitor *visit, void *context);

#ifdef __cplusplus
}
#endif

#endif
