/* Where the texels of a level surface's tiles are, worked out for LANES tiles at a time.
 *
 * Depth is constant along a row, so across a block of columns a row's place in the picture is
 * start + column * step. At the right mip level all of a tile's places nearly always fall within a
 * patch of 16 by 16 texels. Counted from that patch's corner they fit 16 bits. */
#ifndef PAINT_FLOOR_PLAN_H
#define PAINT_FLOOR_PLAN_H

#include <math.h>

#include <tiltcast/world.h>

#include "scene/packet.h"
#include "scene/shading.h"

enum {
    TEXEL_BITS = 12, /* of fraction in a place */
    STEP_BITS = 16,  /* of fraction in a step, which is under a texel in a tile that fits */
    LAST_COLUMN = CHUNKY_BLOCK_COLUMNS - 1,
};

/* Keeps rounding from carrying a place out of its patch. */
static const float PATCH_MARGIN_TEXELS = 0.02F;
static const float MOST_PICTURES = 1 << 22;
static const float MOST_TEXELS = 1 << 14;

/* One coordinate, u or v, in pictures: origin + reach * (run + column * step). Columns count from
 * the end of the block where it is least, so that `step` is positive. */
struct floor_axis {
    float origin, run, step;
    int mirror; /* 0, or LAST_COLUMN to count from the right */
    float size; /* texels at the finest level */
};

/* A level surface over one block of columns. */
struct floor_mapping {
    struct floor_axis axes[2];
    struct picture_now picture;
    float distance; /* from the eye's height */
    float light;
    bool glows;
    /* Finest texels from one pixel to the next: along a row by reach, and down by reach squared. */
    float texels_along, texels_down;
};

/* In each lane, a tile. */
struct axis_plan {
    int mirror;
    vi32 corner; /* of the patch, in texels */
    vi32 extent; /* texels in use from there */
    vi32 starts[TILE_ROWS], steps[TILE_ROWS];
};

struct floor_plan {
    struct axis_plan axes[2];
    vi32 mip, shade, fade;
};

/* The eye's place on the plan, as the surface's picture has it. */
LANES_INLINE double eye_over(const struct view *view, const struct surface *surface, int axis) {
    if (surface->mover == TC_NONE) {
        return view->eye[axis];
    }
    const tc_vec3 *travel = &view->world->info.movers[surface->mover].travel;
    return view->eye[axis] -
           (axis == 0 ? travel->x : travel->y) * tc_mover_position(view->level, surface->mover);
}

LANES_INLINE struct floor_mapping map_floor(const struct view *view, const struct surface *surface,
                                            int column) {
    const struct material *material = &view->level->materials[surface->material];
    struct floor_mapping mapping = {.picture = material_picture(view, material),
                                    .distance = fabsf(surface->height),
                                    .light = surface->light,
                                    .glows = material->glows};
    const struct mip *finest = &mapping.picture.texture->mips[0];
    const float repeats[2] = {material->repeats_u, material->repeats_v};
    const float sizes[2] = {(float)finest->width, (float)finest->height};
    const float rightwards[2] = {(float)-view->forward[1], (float)view->forward[0]};
    float per_column = 1 / view->focal_x;
    float tangent = ((float)column + 0.5F - view->centre_x) * per_column;
    for (int axis = 0; axis < 2; axis++) {
        double origin = eye_over(view, surface, axis) * repeats[axis];
        float scale = mapping.distance * repeats[axis];
        int mirror = rightwards[axis] < 0 ? LAST_COLUMN : 0;
        float first = tangent + (float)mirror * per_column;
        mapping.axes[axis] = (struct floor_axis){
            .origin = (float)(origin - (double)(int64_t)origin),
            .run = ((float)view->forward[axis] + rightwards[axis] * first) * scale,
            .step = fabsf(rightwards[axis]) * per_column * scale,
            .mirror = mirror,
            .size = sizes[axis],
        };
    }
    float across = repeats[0] * sizes[0];
    float down = repeats[1] * sizes[1];
    float density = (across > down ? across : down) * mapping.distance;
    float middle = tangent + per_column * LAST_COLUMN / 2;
    mapping.texels_along = density * per_column;
    mapping.texels_down = density * sqrtf(1 + middle * middle) / view->focal_y;
    return mapping;
}

/* `least` and `most` bound the reaches of the tile's rows. A patch's corner is a multiple of
 * `alignment`. */
LANES_INLINE void plan_axis(struct axis_plan *plan, const struct floor_axis *axis,
                            const vf32 reach[TILE_ROWS], vf32 least, vf32 most, vi32 mip,
                            int alignment) {
    float end_run = axis->run + axis->step * LAST_COLUMN;
    vf32 size = vf_max(vf_from(vi_truncate(axis->size * vf_power_of_two(-mip))), vf_all(1));
    vf32 low = vf_min(least * axis->run, most * axis->run) -
               vf_power_of_two(mip) * (PATCH_MARGIN_TEXELS / axis->size);
    vf32 high = vf_max(least * end_run, most * end_run);
    vf32 pictures = vf_clamp(low + axis->origin, -MOST_PICTURES, MOST_PICTURES);
    vf32 texels = (pictures - vf_from(vi_floor(pictures))) * size;

    vi32 corner = vi_truncate(vf_min(texels, size - 1)) & -alignment;
    plan->corner = corner;
    plan->mirror = axis->mirror;
    vf32 inset = texels - vf_from(corner);
    vf32 extent = (high - low) * size + inset + (1 + PATCH_MARGIN_TEXELS);
    /* Nor does a tile fit whose step is a whole texel, as that would overflow 16 bits. */
    extent = vf_max(extent, most * size * (axis->step * (PATCH_SIDE + 1 + PATCH_MARGIN_TEXELS)));
    plan->extent = vi_truncate(vf_min(extent, vf_all(MOST_TEXELS)));
    /* A tile that is too close to the horizon to mean anything is all one texel. */
    vf32 scale =
        vf_select(vf_less(extent, vf_all(MOST_TEXELS)), size * (1 << TEXEL_BITS), vf_all(0));
    vf32 start = inset * (1 << TEXEL_BITS) - low * scale;
    vf32 run = scale * axis->run;
    vf32 step = scale * (axis->step * (1 << (STEP_BITS - TEXEL_BITS)));
#pragma GCC unroll 4
    for (int row = 0; row < TILE_ROWS; row++) {
        plan->starts[row] = vi_round(reach[row] * run + start);
        plan->steps[row] = vi_round(reach[row] * step);
    }
}

LANES_INLINE void plan_floor(struct floor_plan *plan, const struct view *view,
                             const struct floor_mapping *mapping, int first_tile) {
    vf32 reach[TILE_ROWS];
#pragma GCC unroll 4
    for (int row = 0; row < TILE_ROWS; row++) {
        reach[row] = vf_load(view->row_reach[row] + first_tile);
    }
    vf32 least = vf_min(reach[0], reach[3]);
    vf32 most = vf_max(vf_max(reach[0], reach[1]), vf_max(reach[2], reach[3]));
    vf32 middle = vf_load(view->tile_reach + first_tile);
    vf32 depth = middle * mapping->distance;
    vf32 step = middle * vf_max(middle * mapping->texels_down, vf_all(mapping->texels_along));
    vi32 mip = mip_levels(step, mapping->picture.finest_mip, mapping->picture.coarsest_mip);
    plan->mip = mip;
    plan->shade = shade_offsets(view, vf_all(mapping->light), mapping->glows, depth);
    plan->fade = fade_levels(view, depth);
    plan_axis(&plan->axes[0], &mapping->axes[0], reach, least, most, mip, PATCH_STEP);
    plan_axis(&plan->axes[1], &mapping->axes[1], reach, least, most, mip, 1);
}

#endif
