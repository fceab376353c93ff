#include "world/rays/ray.h"

bool ray_stop(struct ray *ray, double fraction, tc_vec3 normal) {
    if (fraction > ray->hit.fraction || (ray->hit.hit && fraction == ray->hit.fraction)) {
        return false;
    }
    ray->hit = (tc_hit){true, fraction, .normal = normal, .mover = TC_NONE, .scenery = TC_NONE};
    return true;
}

bool ray_meet_solid(struct ray *ray, struct stretch stretch, double bottom, double top) {
    double z = ray_z(ray, stretch.start);
    double end_z = ray_z(ray, stretch.end);
    if (z < top && (z > bottom || (z == bottom && ray->rise >= 0))) {
        return ray_stop(ray, stretch.start, tc_vec3_over(stretch.normal, 0));
    }
    if (z >= top && end_z < top) {
        return ray_stop(ray, tc_max((top - ray->from_z) / ray->rise, 0), (tc_vec3){0, 0, 1});
    }
    if (z <= bottom && end_z > bottom) {
        return ray_stop(ray, tc_max((bottom - ray->from_z) / ray->rise, 0), (tc_vec3){0, 0, -1});
    }
    return false;
}

/* Keeps the part of a stretch that is below a plane, or with `sign` -1 above it. Where that moves
 * the start, `normal` becomes the plane's. False if none is left. */
static bool clip_to_plane(const struct ray *ray, const struct plane *plane, double sign,
                          struct stretch *stretch, tc_vec3 *normal) {
    tc_vec2 slope = plane_slope(plane);
    double outside = sign * (ray->from_z - plane_height(plane, ray->from));
    double leaving = sign * (ray->rise - tc_vec2_dot(slope, ray->way));
    if (leaving == 0 || isinf(outside)) {
        return outside < 0;
    }
    double crossing = -outside / leaving;
    if (leaving > 0) {
        stretch->end = tc_min(stretch->end, crossing);
        return crossing > RAY_WIDTH;
    }
    if (crossing >= stretch->start) {
        double scale = sign / sqrt(1 + tc_vec2_dot(slope, slope));
        stretch->start = crossing;
        *normal = tc_vec3_over(tc_vec2_scaled(slope, -scale), scale);
    }
    return true;
}

static bool meet_sloping_solid(struct ray *ray, struct stretch stretch, const struct solid *solid) {
    tc_vec3 normal = tc_vec3_over(stretch.normal, 0);
    return clip_to_plane(ray, &solid->top, 1, &stretch, &normal) &&
           clip_to_plane(ray, &solid->bottom, -1, &stretch, &normal) &&
           stretch.start <= stretch.end && ray_stop(ray, stretch.start, normal);
}

void ray_name_material(struct ray *ray, int32_t material) {
    ray->material = material;
    ray->hit.material = material == TC_NONE ? NULL : ray->level->world->material_labels[material];
}

static bool passes_substance(const struct ray *ray, enum substance substance) {
    return (substance == SUBSTANCE_GRATE && ray->mode != TC_TRACE_SOLID) ||
           (substance == SUBSTANCE_GLASS && ray->mode == TC_TRACE_SIGHT);
}

bool ray_passes(const struct ray *ray, int32_t material) {
    return material == TC_NONE || passes_substance(ray, ray->level->world->substances[material]);
}

void ray_meet_space(struct ray *ray, struct stretch stretch, int32_t number) {
    const struct space *space = ray->level->spaces[number];
    for (int i = 0; i < space->solid_count; i++) {
        const struct solid *solid = &space->solids[i];
        if (!solid_exists(solid) || (space->see_through && ray_passes(ray, solid->side)) ||
            (i >= USUAL_SOLIDS &&
             passes_substance(ray, slab_substance(ray->level->world, solid)))) {
            continue;
        }
        if (space->has_plain_solids || solid_is_level(solid)
                ? ray_meet_solid(ray, stretch, solid->bottom.z, solid->top.z)
                : meet_sloping_solid(ray, stretch, solid)) {
            double upwards = ray->hit.normal.z;
            int32_t end = upwards > 0 ? solid->top_material : solid->bottom_material;
            ray_name_material(ray, upwards == 0 ? solid->side : end);
            ray->hit.mover = solid->mover;
        }
    }
}

/* Keeps the part of a stretch that is between two values along one axis. */
static void clip_to_range(const struct ray *ray, struct stretch *stretch, tc_vec2 axis,
                          struct box box) {
    double from = tc_vec2_dot(axis, ray->from);
    double way = tc_vec2_dot(axis, ray->way);
    double low = tc_vec2_dot(axis, box.low) - RAY_WIDTH;
    double high = tc_vec2_dot(axis, box.high) + RAY_WIDTH;
    if (way == 0) {
        stretch->end = from < low || from > high ? -1 : stretch->end;
        return;
    }
    double enters = ((way > 0 ? low : high) - from) / way;
    if (enters > stretch->start) {
        stretch->start = enters;
        stretch->normal = tc_vec2_scaled(axis, way > 0 ? -1 : 1);
    }
    stretch->end = tc_min(stretch->end, ((way > 0 ? high : low) - from) / way);
}

struct stretch ray_over_box(const struct ray *ray, struct box box) {
    struct stretch stretch = {0, ray->hit.fraction, {0, 0}};
    if (box_holds_box(box, box_around(ray->from, ray_point(ray, 1)))) {
        return stretch;
    }
    clip_to_range(ray, &stretch, (tc_vec2){1, 0}, box);
    clip_to_range(ray, &stretch, (tc_vec2){0, 1}, box);
    return stretch;
}
