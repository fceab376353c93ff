#include "reference/ray.h"

#include <math.h>

#include "support/testing.h"

static const double HAIR = 1e-7;

double hit_order(const struct hit *hit) {
    return hit->depth - HAIR * hit->rank;
}

void hit_set_paint(struct hit *hit, const struct paint *paint, int image) {
    hit->image = &paint->images[image];
    hit->size[0] = paint->size[0];
    hit->size[1] = paint->size[1];
    hit->opacity = paint->opacity;
    hit->glows = paint->glows;
    hit->adds = paint->adds;
}

void ray_add(struct ray *ray, struct hit hit) {
    if (!(hit.depth >= 0 && hit_order(&hit) < hit_order(&ray->second))) {
        return;
    }
    if (hit.kind == HIT_UPRIGHT || hit.kind == HIT_LEVEL) {
        hit.is_veil = ray->level->materials[hit.material].kind == MATERIAL_SEE_THROUGH;
    }
    if (hit.is_veil) {
        assert_true(ray->veil_count < MAX_VEILS);
        ray->veils[ray->veil_count++] = hit;
    } else if (hit_order(&hit) < hit_order(&ray->solid)) {
        ray->second = ray->solid;
        ray->solid = hit;
    } else {
        ray->second = hit;
    }
}

bool ray_crosses(const struct ray *ray, const double a[2], const double b[2],
                 struct crossing *crossing) {
    double run[2] = {b[0] - a[0], b[1] - a[1]};
    double to_a[2] = {a[0] - ray->from[0], a[1] - ray->from[1]};
    double cross = ray->along[0] * run[1] - ray->along[1] * run[0];
    double depth = (to_a[0] * run[1] - to_a[1] * run[0]) / cross;
    double part = (to_a[0] * ray->along[1] - to_a[1] * ray->along[0]) / cross;
    if (!(depth > 0 && part >= 0 && part <= 1)) {
        return false;
    }
    double length = sqrt(run[0] * run[0] + run[1] * run[1]);
    *crossing = (struct crossing){
        .depth = depth, .u = (cross > 0 ? part : 1 - part) * length, .normal = {run[1], -run[0]}};
    return true;
}

struct crossing ray_crosses_axis(const struct ray *ray, int axis, double place) {
    double depth = (place - ray->from[axis]) / ray->along[axis];
    bool grows_to_right = (ray->along[axis] > 0) == (axis == 0);
    return (struct crossing){.depth = depth,
                             .u = ray_at(ray, 1 - axis, depth) * (grows_to_right ? 1 : -1),
                             .normal = {axis == 0, axis == 1}};
}

void ray_add_upright(struct ray *ray, struct crossing crossing, struct facing facing, double light,
                     enum rank rank) {
    const double *normal = crossing.is_curved ? ray->along : crossing.normal;
    ray_add(ray, (struct hit){.kind = HIT_UPRIGHT,
                              .rank = rank,
                              .depth = crossing.depth,
                              .normal = {normal[0], normal[1]},
                              .light = light,
                              .material = facing.material,
                              .u = facing.u_offset + crossing.u,
                              .v = facing.v_offset - ray_at(ray, 2, crossing.depth),
                              .is_curved = crossing.is_curved});
}

static double height_under(const struct ray *ray, const struct plane *plane, double depth) {
    return plane->z + plane->slope[0] * ray_at(ray, 0, depth) +
           plane->slope[1] * ray_at(ray, 1, depth);
}

/* A storey reaches from its base up to the next one's. */
double ray_light_in(const struct ray *ray, const struct space *space, double depth) {
    double light = space->storeys[0].light;
    double highest = -INFINITY;
    for (int i = 1; i < space->storey_count; i++) {
        double base = height_under(ray, &space->storeys[i].base, depth);
        if (base < ray_at(ray, 2, depth) && base >= highest) {
            highest = base;
            light = space->storeys[i].light;
        }
    }
    return light;
}

/* A top is seen from above and an underside from below, and neither where they have crossed. */
static void add_level(struct ray *ray, const struct passage *passage, const struct solid *solid,
                      bool is_top) {
    const struct plane *plane = is_top ? &solid->top : &solid->bottom;
    struct hit hit = {.kind = HIT_LEVEL,
                      .rank = passage->rank,
                      .normal = {-plane->slope[0], -plane->slope[1], 1},
                      .material = is_top ? solid->top_material : solid->bottom_material};
    double rise = ray->along[2] + hit.normal[0] * ray->along[0] + hit.normal[1] * ray->along[1];
    double depth = (height_under(ray, plane, 0) - ray->from[2]) / rise;
    if ((rise < 0) == is_top && isfinite(depth) && depth >= passage->entry.depth &&
        depth <= passage->end &&
        height_under(ray, &solid->bottom, depth) <= height_under(ray, &solid->top, depth) + HAIR) {
        hit.depth = depth;
        hit.light = ray_light_in(ray, passage->space, depth * (1 - HAIR));
        hit.u = ray_at(ray, 0, depth);
        hit.v = ray_at(ray, 1, depth);
        ray_add(ray, hit);
    }
}

static void add_side(struct ray *ray, const struct passage *passage, struct facing facing,
                     int own_material, float rise) {
    facing = facing.material == TC_NONE ? (struct facing){.material = own_material} : facing;
    facing.v_offset += rise;
    ray_add_upright(ray, passage->entry, facing, passage->light_before, passage->rank);
}

struct passage passage_into(const struct ray *ray, const struct space *space,
                            const struct space *before, struct crossing entry, double end,
                            enum rank rank) {
    return (struct passage){.space = space,
                            .entry = entry,
                            .end = end,
                            .light_before = ray_light_in(ray, before, entry.depth),
                            .lower = {.material = TC_NONE},
                            .upper = {.material = TC_NONE},
                            .rank = rank};
}

/* Where faces of one space coincide, the later solid's top shows, and the earlier's other faces. */
void ray_add_passage(struct ray *ray, const struct passage *passage) {
    const struct space *space = passage->space;
    double depth = passage->entry.depth;
    double z = ray_at(ray, 2, depth);
    for (int i = 0; i < space->drawn_count; i++) {
        const struct solid *solid = &space->solids[i];
        if (z > height_under(ray, &solid->bottom, depth) &&
            z < height_under(ray, &solid->top, depth)) {
            struct facing given = i == GROUND ? passage->lower : passage->upper;
            given.material = i < USUAL_SOLIDS ? given.material : TC_NONE;
            add_side(ray, passage, given, solid->side, solid->rise);
        }
        add_level(ray, passage, solid, false);
        add_level(ray, passage, &space->solids[space->drawn_count - 1 - i], true);
    }
}

static struct crossing way_out(const struct lattice_walk *walk, const struct ray *ray, int axis) {
    if (ray->along[axis] == 0) {
        return (struct crossing){.depth = INFINITY};
    }
    int line = walk->square[axis] + (ray->along[axis] > 0);
    return ray_crosses_axis(ray, axis, walk->origin[axis] + line * walk->side);
}

static void find_end(struct lattice_walk *walk, const struct ray *ray) {
    walk->end = fmin(way_out(walk, ray, 0).depth, way_out(walk, ray, 1).depth);
}

struct lattice_walk lattice_start(const struct ray *ray, const double origin[2], double side) {
    struct lattice_walk walk = {.origin = {origin[0], origin[1]}, .side = side};
    for (int axis = 0; axis < 2; axis++) {
        walk.square[axis] = (int)floor((ray->from[axis] - origin[axis]) / side);
    }
    find_end(&walk, ray);
    return walk;
}

void lattice_step(struct lattice_walk *walk, const struct ray *ray) {
    int axis = way_out(walk, ray, 0).depth == walk->end ? 0 : 1;
    walk->axis = axis;
    walk->entry = way_out(walk, ray, axis);
    walk->square[axis] += ray->along[axis] > 0 ? 1 : -1;
    find_end(walk, ray);
}
