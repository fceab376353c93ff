/* Light as a frame has it: how bright each group of lamps is, the lights that move, and what falls
 * on a thing. Nothing here allocates or changes anything, so any thread may ask. */
#ifndef LIGHT_LAMPS_H
#define LIGHT_LAMPS_H

#include <tiltcast/render.h>

#include "base/name_table.h"
#include "light/falloff.h"
#include "light/lightmaps.h"

enum { MAX_MOVING_LIGHTS = 256 }; /* of a frame; any more are left out */

/* Light that comes and goes together. */
struct lamp_group {
    int32_t tag;   /* its number among the switches, or TC_NONE */
    int32_t mover; /* that has to open before the light gets by, or TC_NONE */
    int32_t rhythm;
    float flicker;
};

struct lamp_wiring {
    struct name_table tags;
    const double *first_switches;    /* for each tag, as the map has it */
    const struct lamp_group *groups; /* as many as the lightmaps count */
    float open_sun[3];               /* on level ground with nothing over it */
};

/* A tc_light that is safe to compute with. */
struct moving_light {
    tc_vec3 position;
    float colour[3]; /* red, green and blue; 1 is full */
    float radius, per_radius_squared;
    bool has_cone;
    float beam[3];         /* of unit length */
    float rim, per_cosine; /* for LIGHT_IN_CONE, which gives 1 all round if it has no cone */
};

/* False for a light that gives nothing, or whose numbers make no sense. */
bool moving_light_from(const tc_light *given, struct moving_light *light);

/* Fills in as many as the lightmaps have groups. */
void lamp_levels_fill(const tc_level *level, double time, float levels[MAX_LAMP_GROUPS]);

/* The red, green and blue that lamps, the sun and the frame's lights add on a thing; 1 is full.
 * `place` is best its middle, and may be its feet. */
void light_of_place(const tc_frame *frame, tc_vec3 place, float added[3]);

/* The unit vector of a yaw and a pitch in degrees. It is rounded to floats, so that it does not
 * depend on the maths library's last bit. */
tc_vec3 light_direction(double yaw, double pitch);

/* The sun on open landscape at a point, in lumel steps. The world must have that table. */
void land_light_at(const tc_world *world, tc_vec2 point, float colour[3]);

#endif
