#include "reference/shading.h"

#include <math.h>

#include "reference/sources.h"

enum { SHADOW_LIGHT = 12 };

uint8_t mip_texel(const struct mip *mip, int u, int v) {
    if (mip->rows) {
        return mip->rows[v * mip->width + u];
    }
    if (mip->columns) {
        return mip->columns[u * (mip->period + COLUMN_WINDOW) + v];
    }
    return mip
        ->ribbons[(u / PATCH_STEP * (mip->height + PATCH_SIDE) + v) * PATCH_SIDE + u % PATCH_STEP];
}

static int wrap(double pictures, int size) {
    return (int)((pictures - floor(pictures)) * size) % size;
}

/* From the finest level that steps under 2 texels a pixel. The hit's u and v are in pictures. */
static uint8_t sample(const struct texture *texture, const struct hit *hit, double step_factor) {
    double step = step_factor *
                  fmax(hit->u_step * texture->mips[0].width, hit->v_step * texture->mips[0].height);
    int level = 0;
    while (level + 1 < texture->mip_count && ldexp(step, -level) >= 2) {
        level++;
    }
    const struct mip *mip = &texture->mips[level];
    return mip_texel(mip, wrap(hit->u, mip->width), wrap(hit->v, mip->height));
}

/* A plane h from the eye shows, r rows from its horizon, the depth h f / r. The next row is
 * depth / r less deep. The next column is depth / f to the side, and as much deeper as it takes the
 * ray to make up for the plane's rise that way. */
static void measure_level(const struct ray *ray, struct hit *hit, double extra_rows) {
    double rise = ray_rise_over(ray, hit);
    double own_rows = fabs(rise) * ray->focal;
    double rows = fmax(own_rows + extra_rows, 1e-3);
    double depth = hit->depth * own_rows / rows;
    tc_vec2 along = {ray->along[0], ray->along[1]};
    tc_vec2 right = {-ray->forward[1], ray->forward[0]};
    tc_vec2 across = tc_vec2_moved(
        right, along, tc_vec2_dot(hit->slope, right) * ray->focal / copysign(rows, rise));
    hit->shading_depth = depth;
    hit->u_step =
        fmax(depth / rows * tc_vec2_length(along), depth / ray->focal * tc_vec2_length(across));
    hit->v_step = hit->u_step;
}

static uint8_t light_and_fog(const tc_frame *frame, const struct hit *hit, uint8_t index) {
    if (frame->mode == TC_VIEW_UNLIT) {
        return index;
    }
    const struct atmosphere *air = &frame->level->world->atmosphere;
    double depth = hit->shading_depth;
    double light =
        hit->glows ? 1 : hit->light * (1 - air->dimming * depth / (depth + air->dimming_distance));
    double fog = (depth / air->view_distance - air->fog_start) / (1 - air->fog_start);
    return frame->level->world->palette->shades[lround(fmin(fmax(fog, 0), 1) * (FOG_LEVELS - 1))]
                                               [lround(light * (LIGHT_LEVELS - 1))][index];
}

/* Places in a picture are rounded to 16 bits, so a surface may end in a hair of the next texel. The
 * hair is widened to a sliver of a pixel, which the search for a right point can find. */
static double rounding_reach(double step) {
    return 3.0 / 65536 + fmin(step, 1) / 128;
}

static uint8_t shade_material(const tc_frame *frame, struct hit hit, struct liberty liberty,
                              uint8_t behind) {
    const struct material *material = &frame->level->materials[hit.material];
    const struct texture *texture =
        &material->frames[(int)(frame->time * material->frames_per_second) % material->frame_count];
    hit.u_step *= material->repeats_u;
    hit.v_step *= material->repeats_v;
    hit.u = hit.u * material->repeats_u + liberty.slip[0] * rounding_reach(hit.u_step);
    hit.v = hit.v * material->repeats_v + liberty.slip[1] * rounding_reach(hit.v_step);
    hit.glows = material->glows;
    bool plain = frame->mode == TC_VIEW_FLAT && material->kind == MATERIAL_OPAQUE;
    uint8_t texel = sample(texture, &hit, plain ? INFINITY : liberty.step_factor);
    if (texel == 0) {
        return material->tint ? material->tint[behind] : behind;
    }
    return light_and_fog(frame, &hit, texel);
}

static uint8_t shade_land(const tc_frame *frame, const struct hit *hit) {
    double steps = hit->shading_depth / frame->level->world->atmosphere.view_distance * LAND_STEPS;
    int step =
        frame->mode == TC_VIEW_UNLIT ? LAND_UNLIT : (int)fmin(fmax(steps, 0), LAND_STEPS - 1);
    return frame->level->world->palette->land[step][hit->value];
}

static uint8_t shade_hit(const struct ray *ray, const tc_frame *frame, struct hit hit,
                         struct liberty liberty, uint8_t behind) {
    switch (hit.kind) {
    case HIT_LEVEL:
        measure_level(ray, &hit, liberty.rows);
        return shade_material(frame, hit, liberty, behind);
    case HIT_UPRIGHT:
        return shade_material(frame, hit, liberty, behind);
    case HIT_LAND:
        return hit.texture ? light_and_fog(frame, &hit, hit.value) : shade_land(frame, &hit);
    case HIT_SPRITE: {
        uint8_t texel = sample(hit.texture, &hit, liberty.step_factor);
        return texel ? light_and_fog(frame, &hit, texel) : behind;
    }
    case HIT_COLOUR:
        return light_and_fog(frame, &hit, hit.value);
    default:
        return behind;
    }
}

static bool ends_in_shadow(const struct ray *ray, const tc_frame *frame) {
    double depth = ray->solid.depth;
    double point[3] = {ray_at(ray, 0, depth), ray_at(ray, 1, depth), ray_at(ray, 2, depth)};
    bool on_ground = ray->solid.kind == HIT_LEVEL || ray->solid.kind == HIT_LAND;
    return frame->mode != TC_VIEW_UNLIT && on_ground && point_is_shadowed(frame, point);
}

uint8_t shade_ray(const struct ray *ray, const tc_frame *frame, struct liberty liberty) {
    uint8_t index = shade_hit(ray, frame, ray->solid, liberty, 0);
    if (ends_in_shadow(ray, frame)) {
        index = frame->level->world->palette->shades[0][SHADOW_LIGHT][index];
    }
    for (int i = 0; i < ray->veil_count; i++) {
        index = shade_hit(ray, frame, ray->veils[i], liberty, index);
    }
    return index;
}
