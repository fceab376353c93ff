/* Rays between a spot on a surface and a source of light. */
#ifndef LIGHT_BAKE_SHADOWS_H
#define LIGHT_BAKE_SHADOWS_H

#include "base/colour.h"
#include "light/bake/shaft.h"
#include "light/bake/surfaces.h"

enum { SOFT_RAYS = 32, LONGEST_SHADOW = 128 }; /* the second is on the landscape, in units */

#define SPOT_LIFT 0.001  /* units off its surface */
#define SPOT_INSET 0.005 /* and in from its edge */

/* A lamp, or the sun. */
struct source {
    tc_vec3 position; /* of the sun, the unit vector towards it */
    float colour[CHANNELS];
    double radius; /* INFINITY for the sun */
    int32_t group;
    tc_vec3 rim[SOFT_RAYS]; /* points all over it, as `position` is given */
    struct bounds extent;   /* of those and `position` */
};

static inline bool source_is_sun(const struct source *source) {
    return source->radius == INFINITY;
}

/* From channels in lumel steps. Light that is too bright keeps its hue. */
static inline uint32_t lumel_pack(const float colour[CHANNELS]) {
    float most = (float)tc_max(tc_max(colour[0], colour[1]), tc_max(colour[2], CHANNEL_MAX));
    int channels[CHANNELS];
    for (int c = 0; c < CHANNELS; c++) {
        channels[c] = (int)(colour[c] * (CHANNEL_MAX / most) + 0.5F);
    }
    return colour_pack(channels);
}

struct known_normal {
    uint64_t key;
    tc_vec3 normal;
};

/* One thread's own level, in which it opens and shuts movers. */
struct tracer {
    tc_level *level;
    double built_top, top; /* the second is of the landscape too */
    tc_vec3 sphere[SOFT_RAYS];
    tc_vec2 disc[SOFT_RAYS];      /* closer together towards its middle */
    struct known_normal *normals; /* the last few of painted curves, since columns share them */
    struct ray_targets world;
    struct bounds focus; /* where most short rays are, with what is in it and the node over it */
    struct shaft in_focus;
    int32_t focus_node;
};

struct spot {
    const struct surface *surface; /* null: there is no such spot */
    tc_vec3 point, normal;
    int32_t mover; /* that covers it at rest, and is out of the way of all its rays; or TC_NONE */
    double blur;   /* units round it that its rays start from */
    bool is_hemmed_in; /* something may stand within that */
};

/* Where a spot's rays start. Each is found when it is first needed. */
struct ray_starts {
    const struct spot *spot;
    struct bounds bounds; /* of them all */
    uint32_t known;
    tc_vec3 across[2]; /* the axes of their disc, once any is known */
    tc_vec3 points[SOFT_RAYS];
};

/* How much of a source is seen, from 0 to 1: at rest, and once `mover` has opened. */
struct sighting {
    float at_rest, in_all;
    int32_t mover;
};

/* False when memory runs out. The level is to be destroyed. */
bool tracer_open(struct tracer *tracer, tc_world *world);

/* Makes what is asked within some bounds quicker, and changes no answer. */
void tracer_focus(struct tracer *tracer, struct bounds bounds);

/* Whether light gets from one point to another with a mover, or TC_NONE, out of the way. */
bool tracer_is_clear(const struct tracer *tracer, int32_t mover, tc_vec3 from, tc_vec3 to);

/* The point an offset away, or half way to whatever is in between. */
tc_vec3 tracer_reach_out(const struct tracer *tracer, int32_t mover, tc_vec3 from, tc_vec3 offset);

/* Fills in its rim, `size` units out but never past a solid. */
void source_give_size(struct source *source, const struct tracer *tracer, double size);

/* Much quicker than a ray. In the open it is true only on the way of a push-wall or in glass. */
bool may_be_buried(const struct tracer *tracer, tc_vec3 point);

/* Sets a spot just off a point of a surface. False, with no spot, if it is buried for good. */
bool spot_place(struct spot *spot, const struct tracer *tracer, const struct surface *surface,
                tc_vec3 point);

/* The spot must stay as it is from then on. */
void ray_starts_open(struct ray_starts *starts, const struct spot *spot);

/* Opens the shaft of all rays to a source that start within some bounds. */
void source_open_shaft(const struct source *source, const struct tracer *tracer,
                       const struct ray_targets *wider, const struct bounds *from,
                       struct shaft *shaft);

/* By `count` of its rays, from number `first` on. `targets` are of a shaft that holds them. */
struct sighting spot_sight(struct ray_starts *starts, const struct tracer *tracer,
                           const struct source *source, const struct ray_targets *targets,
                           int first, int count);

#endif
