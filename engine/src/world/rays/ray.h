/* A ray being traced. Each kind of solid is tried in turn, and shortens it to its nearest hit. */
#ifndef WORLD_RAYS_RAY_H
#define WORLD_RAYS_RAY_H

#include "world/land/scenery_search.h"
#include "world/world.h"

#define RAY_WIDTH 1e-9 /* units to each side: enough that it cannot slip through a corner */

/* What rays are tried against: all of a world, or only what is in the way of some bundle. */
struct ray_targets {
    struct box grid, painted;     /* the cells that count; an empty box for none */
    const struct bsp_node *nodes; /* only their lines and children are read */
    struct place (*places)[2];    /* for each of them; null for no sectors */
    struct box_tree barriers;
    bool has_landscape;
};

struct ray {
    const tc_level *level;
    tc_trace_mode mode;
    bool passes_figures; /* decorations and scenery */
    bool passes_landscape;
    bool takes_any_hit; /* that is no mover's, though another may be nearer */
    int32_t material;   /* of the last solid or thin wall that it met */
    tc_vec2 from, way;  /* `way` is all of it: fractions run from 0 to 1 */
    double from_z, rise;
    tc_hit hit; /* but for its point */
};

/* A part of a ray, and the normal of the upright face by which it came in; zero at its start. */
struct stretch {
    double start, end;
    tc_vec2 normal;
};

static inline tc_vec2 ray_point(const struct ray *ray, double fraction) {
    return tc_vec2_moved(ray->from, ray->way, fraction);
}

static inline double ray_z(const struct ray *ray, double fraction) {
    return ray->from_z + ray->rise * fraction;
}

/* The usual case, in which it need not meet a space: between a level floor and ceiling. */
static inline bool ray_is_plainly_clear(const struct ray *ray, struct stretch stretch,
                                        const struct space *space) {
    double z = ray_z(ray, stretch.start);
    double end_z = ray_z(ray, stretch.end);
    return space->is_plain && tc_min(z, end_z) > space->solids[GROUND].top.z &&
           tc_max(z, end_z) < space->solids[CEILING].bottom.z;
}

/* Each returns whether it found a nearer hit. */
bool ray_stop(struct ray *ray, double fraction, tc_vec3 normal);
bool ray_meet_solid(struct ray *ray, struct stretch stretch, double bottom, double top);

void ray_meet_space(struct ray *ray, struct stretch stretch, int32_t number);
/* Of the hit that has just been found. */
void ray_name_material(struct ray *ray, int32_t material);

bool ray_passes(const struct ray *ray, int32_t material);

/* The part of what is left of a ray that lies over a box; its start is past its end if none. */
struct stretch ray_over_box(const struct ray *ray, struct box box);

void ray_meet_cells(struct ray *ray, const struct cell_map *map, const struct box *within);
void ray_meet_landscape(struct ray *ray);

/* The steps of tc_trace. */
static inline void ray_aim(struct ray *ray, const tc_level *level, tc_vec3 from, tc_vec3 to,
                           tc_trace_mode mode) {
    /* Field by field, since clearing and copying all of it takes as long as a short trace. */
    ray->level = level;
    ray->mode = mode;
    ray->passes_figures = mode == TC_TRACE_SIGHT;
    ray->passes_landscape = false;
    ray->takes_any_hit = false;
    ray->material = TC_NONE;
    ray->from = tc_vec2_under(from);
    ray->way = tc_vec2_between(tc_vec2_under(from), tc_vec2_under(to));
    ray->from_z = from.z;
    ray->rise = to.z - from.z;
    ray->hit = (tc_hit){.fraction = 1, .point = to, .mover = TC_NONE, .scenery = TC_NONE};
}

struct ray_targets ray_targets_of(const tc_world *world);
void ray_meet(struct ray *ray, const struct ray_targets *targets);
void ray_meet_all(struct ray *ray);
tc_hit ray_result(const struct ray *ray);

/* Visits at least the scenery that is in the way of what is left of a ray. */
void ray_visit_scenery(const struct ray *ray, scenery_visitor *visit, void *context);

#endif
