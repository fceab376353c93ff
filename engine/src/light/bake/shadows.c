#include "light/bake/shadows.h"

#include "base/hash.h"
#include "world/cells/cells.h"
#include "world/places/places.h"

enum { LONGEST_SUN_RAY = 1024, KNOWN_NORMALS = 64 };
enum { LEAST_SHAFT_RAYS = 16 }; /* fewer are quicker to cast than to find a shaft for */

static const double GOLDEN_ANGLE = 137.50776; /* degrees */
/* So that a curve is not shaded by its own steps or triangles: in cells, and in units. */
static const double STEP_CLEARANCE = 2, LAND_CLEARANCE = 0.03;

/* A ray's number with its bits reversed, so that any few in a row are well spread from 0 to 1. */
static double scattered_share(int number) {
    double share = 0.5 / SOFT_RAYS;
    for (int bit = 1; bit < SOFT_RAYS; bit *= 2) {
        share += number & bit ? 0.5 / bit : 0;
    }
    return share;
}

bool tracer_open(struct tracer *tracer, tc_world *world) {
    tracer->level = tc_level_create(world);
    tracer->world = ray_targets_of(world);
    tracer->focus = EMPTY_BOUNDS;
    tracer->built_top = tc_max(world->info.high.z, tc_max(world->grid.top_z, world->painted.top_z));
    tracer->top = tc_max(tracer->built_top, world->landscape ? world->landscape->top_z : -INFINITY);
    for (int i = 0; i < SOFT_RAYS; i++) {
        tc_vec3 way = light_direction(i * GOLDEN_ANGLE, 0);
        double share = scattered_share(i);
        double z = 1 - 2 * share;
        tracer->sphere[i] = tc_vec3_raised(tc_vec3_scaled(way, sqrt(1 - z * z)), z);
        tracer->disc[i] = tc_vec2_scaled(tc_vec2_under(way), (sqrt(share) + share) / 2);
    }
    tracer->normals =
        tracer->level ? ARENA_NEW(tracer->level->arena, struct known_normal, KNOWN_NORMALS) : NULL;
    return tracer->normals != NULL;
}

void tracer_focus(struct tracer *tracer, struct bounds bounds) {
    const tc_world *world = tracer->level->world;
    tracer->focus = bounds;
    tracer->focus_node =
        places_node_over(world, (struct box){point_of(bounds.low), point_of(bounds.high)});
    shaft_open(&tracer->in_focus, world, &tracer->world, &bounds, &bounds);
}

static void cast(const struct tracer *tracer, const struct ray_targets *targets, struct ray *ray,
                 int32_t mover) {
    if (mover != TC_NONE) {
        tc_mover_set_position(tracer->level, mover, 1);
    }
    ray_meet(ray, targets);
    if (mover != TC_NONE) {
        tc_mover_set_position(tracer->level, mover, 0);
    }
}

static inline tc_hit first_hit(const struct tracer *tracer, int32_t mover, tc_vec3 from,
                               tc_vec3 to) {
    bool is_in_focus = bounds_hold(&tracer->focus, from) && bounds_hold(&tracer->focus, to);
    struct ray ray;
    ray_aim(&ray, tracer->level, from, to, TC_TRACE_SIGHT);
    cast(tracer, is_in_focus ? &tracer->in_focus.targets : &tracer->world, &ray, mover);
    return ray.hit;
}

bool tracer_is_clear(const struct tracer *tracer, int32_t mover, tc_vec3 from, tc_vec3 to) {
    return !first_hit(tracer, mover, from, to).hit;
}

tc_vec3 tracer_reach_out(const struct tracer *tracer, int32_t mover, tc_vec3 from, tc_vec3 offset) {
    tc_hit hit = first_hit(tracer, mover, from, tc_vec3_plus(from, offset));
    return tc_vec3_moved(from, offset, hit.hit ? hit.fraction / 2 : 1);
}

void source_give_size(struct source *source, const struct tracer *tracer, double size) {
    source->extent = bounds_of_point(source->position);
    for (int i = 0; i < SOFT_RAYS; i++) {
        tc_vec3 offset = tc_vec3_scaled(tracer->sphere[i], size);
        source->rim[i] = source_is_sun(source)
                             ? tc_vec3_plus(source->position, offset)
                             : tracer_reach_out(tracer, TC_NONE, source->position, offset);
        struct bounds point = bounds_of_point(source->rim[i]);
        source->extent = bounds_joined(source->extent, &point);
    }
}

/* It is that at the middle of the cell in front of the step. */
static tc_vec3 step_normal(const struct tracer *tracer, const struct surface *step, tc_vec3 point) {
    const struct cell_map *map = &tracer->level->world->painted;
    tc_vec2 place = cells_from_level(map, tc_vec2_under(point));
    place = (tc_vec2){whole_part(place.x) + 0.5, whole_part(place.y) + 0.5};
    uint64_t key =
        HASH_NUMBERS(0, place.x, place.y, step->facing, step->spaces[0], step->spaces[1]);
    struct known_normal *known = &tracer->normals[key % KNOWN_NORMALS];
    if (known->key != key) {
        *known = (struct known_normal){key, painted_curve_normal(map, step, place)};
    }
    return known->normal;
}

static void smooth_spot(struct spot *spot, const struct tracer *tracer) {
    const tc_world *world = tracer->level->world;
    tc_vec3 offset = {0, 0, LAND_CLEARANCE};
    if (spot->surface->kind == SURFACE_LAND) {
        spot->normal = land_normal(world->landscape, spot->point);
    } else {
        spot->normal = step_normal(tracer, spot->surface, spot->point);
        offset = tc_vec3_scaled(spot->normal, STEP_CLEARANCE / world->painted.cells_per_unit);
    }
    spot->point = tracer_reach_out(tracer, spot->mover, spot->point, offset);
}

bool may_be_buried(const struct tracer *tracer, tc_vec3 point) {
    const tc_level *level = tracer->level;
    bool is_in_focus = bounds_hold(&tracer->focus, point);
    const tc_world *world = level->world;
    const struct space *spaces[MAX_SPACES_AT_A_POINT];
    tc_vec2 place = tc_vec2_under(point);
    for (int i =
             places_spaces_below(level, is_in_focus ? tracer->focus_node : 0, place, spaces) - 1;
         i >= 0; i--) {
        for (int n = 0; n < spaces[i]->solid_count; n++) {
            if (point.z < plane_height(&spaces[i]->solids[n].top, place) &&
                point.z >= plane_height(&spaces[i]->solids[n].bottom, place)) {
                return true;
            }
        }
    }
    const struct box_tree *barriers =
        is_in_focus ? &tracer->in_focus.targets.barriers : &world->barrier_tree;
    struct box_search search = {.box = {place, place}};
    for (int n; world->block_count && (n = box_tree_next(barriers, &search)) >= 0;) {
        if (world->barriers[n].type == BARRIER_BLOCK) {
            return true;
        }
    }
    return point.z < tc_landscape_height(level, point.x, point.y);
}

bool spot_place(struct spot *spot, const struct tracer *tracer, const struct surface *surface,
                tc_vec3 point) {
    /* The landscape is left straight up, so that its table is read at the same place. */
    point = surface->kind == SURFACE_LAND ? tc_vec3_raised(point, SPOT_LIFT)
                                          : tc_vec3_moved(point, surface->normal, SPOT_LIFT);
    int32_t mover = surface->door;
    if (mover != TC_NONE) {
        point.z += tracer->level->world->info.movers[mover].travel.z;
    }
    tc_hit hit =
        may_be_buried(tracer, point) ? first_hit(tracer, mover, point, point) : (tc_hit){0};
    if (hit.hit && (hit.mover == TC_NONE || !tracer_is_clear(tracer, hit.mover, point, point))) {
        spot->surface = NULL;
        return false;
    }
    spot->surface = surface;
    spot->point = point;
    spot->normal = surface->normal;
    spot->mover = hit.hit ? hit.mover : mover;
    if (surface->kind == SURFACE_LAND || surface->kind == SURFACE_STEPPED) {
        smooth_spot(spot, tracer);
    }
    return true;
}

/* Of the disc that its rays start on. */
static tc_vec3 disc_normal(const struct spot *spot) {
    return spot->surface->kind == SURFACE_LAND ? spot->surface->normal : spot->normal;
}

void ray_starts_open(struct ray_starts *starts, const struct spot *spot) {
    starts->spot = spot;
    starts->known = 0;
    for (int axis = 0; axis < AXES; axis++) {
        double cosine = along_axis(disc_normal(spot), axis);
        double reach = spot->blur * sqrt(tc_max(1 - cosine * cosine, 0));
        starts->bounds.low[axis] = along_axis(spot->point, axis) - reach;
        starts->bounds.high[axis] = along_axis(spot->point, axis) + reach;
    }
}

/* Rays start all round a spot, or a sharp shadow would show the lumels as stairs. */
static void find_start(struct ray_starts *starts, const struct tracer *tracer, int number) {
    const struct spot *spot = starts->spot;
    if (!starts->known) {
        tc_vec3 normal = disc_normal(spot);
        starts->across[0] = tc_vec3_unit(fabs(normal.z) < fabs(normal.x) + fabs(normal.y)
                                             ? tc_vec3_right(normal)
                                             : (tc_vec3){normal.z, 0, -normal.x});
        starts->across[1] = vector_cross(starts->across[0], normal);
    }
    tc_vec2 place = tc_vec2_scaled(tracer->disc[number], spot->blur);
    tc_vec3 offset =
        tc_vec3_moved(tc_vec3_scaled(starts->across[0], place.x), starts->across[1], place.y);
    starts->points[number] = spot->is_hemmed_in
                                 ? tracer_reach_out(tracer, spot->mover, spot->point, offset)
                                 : tc_vec3_plus(spot->point, offset);
    starts->known |= 1U << number;
}

/* `way_z` is the rise for each unit of it. The landscape's own table has the shadows of its hills.
 */
static double sun_ray_length(const struct tracer *tracer, double from_z, double way_z,
                             bool on_land) {
    double rise = (on_land ? tracer->built_top : tracer->top) + SPOT_INSET - from_z;
    return tc_clamp(rise / tc_max(way_z, 0), 0, on_land ? LONGEST_SHADOW : LONGEST_SUN_RAY);
}

/* The sun shines in wherever the sky shows. */
static bool gets_there(const struct ray *ray, const struct source *source) {
    return !ray->hit.hit || (source_is_sun(source) && ray->hit.material &&
                             ray->level->materials[ray->material].kind == MATERIAL_SKY);
}

/* A ray from a source's rim to behind the spot's surface is taken to its middle instead: the angle
 * is already accounted for. */
static void aim_at_source(struct ray *ray, const struct ray_starts *starts,
                          const struct tracer *tracer, const struct source *source, int number) {
    const int shuffle = 7; /* so that where a ray starts says nothing of where it ends */
    bool is_sun = source_is_sun(source);
    bool on_land = starts->spot->surface->kind == SURFACE_LAND;
    tc_vec3 from = starts->points[number];
    tc_vec3 to = source->rim[(number * shuffle + shuffle) % SOFT_RAYS];
    if (tc_vec3_dot(starts->spot->normal, is_sun ? to : tc_vec3_minus(to, from)) < 0) {
        to = source->position;
    }
    if (is_sun) {
        to = tc_vec3_moved(from, to, sun_ray_length(tracer, from.z, to.z, on_land));
    }
    ray_aim(ray, tracer->level, from, to, TC_TRACE_SIGHT);
    ray->passes_landscape = is_sun && on_land;
    ray->takes_any_hit = !is_sun;
}

void source_open_shaft(const struct source *source, const struct tracer *tracer,
                       const struct ray_targets *wider, const struct bounds *from,
                       struct shaft *shaft) {
    struct bounds to = source->extent;
    if (source_is_sun(source)) {
        double longest = sun_ray_length(tracer, from->low[2], to.low[2], false);
        for (int axis = 0; axis < AXES; axis++) {
            to.low[axis] = from->low[axis] + to.low[axis] * longest;
            to.high[axis] = from->high[axis] + to.high[axis] * longest;
        }
    }
    shaft_open(shaft, tracer->level->world, wider, from, &to);
}

static bool needs_no_rays(const struct spot *spot, const struct source *source,
                          const struct ray_targets *targets) {
    return targets_are_only_land(targets) &&
           (!targets->has_landscape ||
            (source_is_sun(source) && spot->surface->kind == SURFACE_LAND));
}

/* Counts one ray. */
static void add_sight(struct sighting *seen, struct ray_starts *starts, const struct tracer *tracer,
                      const struct source *source, const struct ray_targets *targets, int number) {
    if (!(starts->known >> number & 1)) {
        find_start(starts, tracer, number);
    }
    struct ray ray;
    aim_at_source(&ray, starts, tracer, source, number);
    cast(tracer, targets, &ray, starts->spot->mover);
    int32_t mover = ray.hit.mover;
    if (gets_there(&ray, source)) {
        seen->at_rest++;
        seen->in_all++;
    } else if (mover != TC_NONE && starts->spot->mover == TC_NONE) {
        aim_at_source(&ray, starts, tracer, source, number);
        cast(tracer, targets, &ray, mover);
        seen->in_all += gets_there(&ray, source);
        seen->mover = gets_there(&ray, source) ? mover : seen->mover;
    }
}

struct sighting spot_sight(struct ray_starts *starts, const struct tracer *tracer,
                           const struct source *source, const struct ray_targets *targets,
                           int first, int count) {
    struct shaft own;
    if (count >= LEAST_SHAFT_RAYS) {
        source_open_shaft(source, tracer, targets, &starts->bounds, &own);
        targets = &own.targets;
    }
    if (needs_no_rays(starts->spot, source, targets)) {
        return (struct sighting){1, 1, TC_NONE};
    }
    struct sighting seen = {.mover = TC_NONE};
    for (int i = first; i < first + count; i++) {
        add_sight(&seen, starts, tracer, source, targets, i % SOFT_RAYS);
    }
    return (struct sighting){seen.at_rest / (float)count, seen.in_all / (float)count, seen.mover};
}
