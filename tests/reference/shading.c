#include "reference/shading.h"

#include <math.h>
#include <string.h>

#include "reference/sources.h"

/* One step of red, green and blue in 5, 6 and 5 bits. */
static const double STEPS[3] = {255.0 / 31, 255.0 / 63, 255.0 / 31};
/* In 8 bits, a step's own colour is out by up to this, and each mip level by half a unit more. */
static const double BYTE_ROUNDING = 0.75;
static const double LEVEL_ROUNDING = 0.5;

static const double FADE_START = 0.8; /* of the view distance */
static const double SHADOW_ALPHA = 19.0 / 31;
static const double LANDER_FULL_CHANNEL = 15;
static const double LANDER_HALVING_DEPTH = 7;

enum { MOST_CHOICES = 96 };

/* A true colour, and all that rounding may make of it. */
struct tone {
    double exact[3], low[3], high[3];
};

/* Each choice of mip levels and texels gives a tone. The first is the ray's own. */
struct choices {
    struct tone tones[MOST_CHOICES];
    int count;
};

struct shading {
    const struct ray *ray;
    const tc_frame *frame;
    struct liberty liberty;
};

static bool is_lit(const struct shading *shading) {
    return shading->frame->mode != TC_VIEW_UNLIT;
}

/* ---- Steps across the screen ---- */

static double dot(const double a[3], const double b[3]) {
    return a[0] * b[0] + a[1] * b[1] + a[2] * b[2];
}

/* The way through a point some pixels off, and the depth at which it meets a hit's plane. */
static double neighbour(const struct ray *ray, const struct hit *hit, const double pixels[2],
                        double along[3]) {
    for (int axis = 0; axis < 3; axis++) {
        along[axis] =
            ray->along[axis] +
            (ray->screen[0][axis] * pixels[0] + ray->screen[1][axis] * pixels[1]) / ray->focal;
    }
    double ratio = dot(hit->normal, ray->along) / dot(hit->normal, along);
    return isnan(ratio) ? hit->depth : ratio > 0 ? hit->depth * ratio : INFINITY;
}

/* Texels of the finest level from one pixel to the next. A step e across the screen moves a ray's
 * end by depth / focal * (e - along * (N . e) / (N . along)) on a plane with the normal N. An
 * upright face that recedes is also sheared, and a curved one slants; the renderer need count
 * neither. */
static double texel_step(const struct ray *ray, const struct hit *hit, const double pixels[2],
                         bool counts_shear) {
    double along[3];
    double depth = neighbour(ray, hit, pixels, along);
    const int *size = hit->image->levels[0].size;
    double densities[2] = {size[0] / hit->size[0], size[1] / hit->size[1]};
    double most = 0;
    for (int side = 0; side < 2; side++) {
        const double *e = ray->axes[side];
        double gain =
            hit->is_curved && !counts_shear ? 0 : dot(hit->normal, e) / dot(hit->normal, along);
        double on_plan = hypot(e[0] - along[0] * gain, e[1] - along[1] * gain);
        double up = side == AXIS_DOWN || counts_shear ? fabs(e[2] - along[2] * gain) : 0;
        most = fmax(most, hit->kind == HIT_LEVEL ? on_plan * fmax(densities[0], densities[1])
                                                 : fmax(on_plan * densities[0], up * densities[1]));
    }
    return most * depth / ray->focal;
}

/* The finest level that steps under 2 texels a pixel. */
static int level_for(const struct image *image, double step) {
    int level = 0;
    while (level + 1 < image->level_count && ldexp(step, -level) >= 2) {
        level++;
    }
    return level;
}

static void corner_of(const double reach[2], int corner, double pixels[2]) {
    pixels[0] = corner & 1 ? reach[0] : -reach[0];
    pixels[1] = corner & 2 ? reach[1] : -reach[1];
}

static void find_levels(const struct shading *shading, const struct hit *hit, double step,
                        int levels[2]) {
    const struct liberty *liberty = &shading->liberty;
    double least = step;
    double most = step;
    for (int corner = 0; corner < 4 && liberty->step_factor > 0; corner++) {
        double pixels[2];
        corner_of(liberty->mip_reach, corner, pixels);
        least = fmin(least, texel_step(shading->ray, hit, pixels, false) / liberty->step_factor);
        most = fmax(most, texel_step(shading->ray, hit, pixels, shading->frame->camera.pitch != 0) *
                              liberty->step_factor);
    }
    bool is_plain = shading->frame->mode == TC_VIEW_FLAT && !hit->is_veil;
    levels[0] = level_for(hit->image, is_plain ? INFINITY : least);
    levels[1] = level_for(hit->image, is_plain ? INFINITY : most);
}

/* ---- Light, fog and blending ---- */

static double ramp(double part, double start) {
    return tc_clamp((part - start) / fmax(1 - start, 0.01), 0, 1);
}

/* A channel becomes texel * light + haze, and covers a share of what is behind it. */
struct air {
    double light, haze[3], share;
};

static struct air air_at(const struct shading *shading, const struct hit *hit, double depth) {
    if (!is_lit(shading)) {
        return (struct air){.light = 1, .share = 1};
    }
    const struct atmosphere *given = &shading->frame->level->world->atmosphere;
    depth = fmin(depth, given->view_distance);
    double part = depth / given->view_distance;
    double fog = ramp(part, given->fog_start);
    double far = hit->kind == HIT_COLOUR ? hit->shading_depth : depth;
    double light = hit->light * (1 - given->dimming * far / (far + given->dimming_distance));
    double rows = hit->is_landers ? fmax(TC_LANDER_NEAREST_ROW * hit->light - 1, 0) : 0;
    double grey = 255 * rows / LANDER_FULL_CHANNEL * (1 - part) * LANDER_HALVING_DEPTH /
                  (LANDER_HALVING_DEPTH + depth);
    struct air air = {.light = (hit->glows || hit->is_landers ? 1 : light) * (1 - fog),
                      .share = 1 - ramp(part, fmax(given->fog_start, FADE_START))};
    struct texel horizon = texel_of_colour(hit->adds ? 0 : given->horizon);
    for (int c = 0; c < 3; c++) {
        air.haze[c] = horizon.colour[c] * fog + grey * (1 - fog);
    }
    return air;
}

static double lay(const struct hit *hit, const struct air *air, int c, double texel, double alpha,
                  double behind) {
    double own = fmin(fmax(texel, 0) * air->light + air->haze[c], 255);
    return fmin(behind + (hit->adds ? own : own - behind) * alpha * air->share, 255);
}

/* A texel is rounded to the nearest step when it is stored. A lit pixel is then dithered, which
 * moves it by under a step; an unlit one that is blended is rounded again. */
static struct tone lay_tone(const struct shading *shading, const struct hit *hit,
                            const struct air airs[3], struct texel texel,
                            const struct tone *behind) {
    double alpha = texel.alpha * hit->opacity;
    if (alpha == 0) {
        return *behind;
    }
    double written = is_lit(shading) ? 1 : alpha < 1 || hit->adds ? 0.5 : 0;
    struct tone tone;
    for (int c = 0; c < 3; c++) {
        double stored = STEPS[c] * (hit->is_rounded_twice ? 1 : 0.5) + BYTE_ROUNDING +
                        LEVEL_ROUNDING * texel.level;
        double low = INFINITY;
        double high = -INFINITY;
        for (int i = 0; i < 3; i++) {
            low = fmin(low, lay(hit, &airs[i], c, texel.colour[c] - stored, alpha, behind->low[c]));
            high =
                fmax(high, lay(hit, &airs[i], c, texel.colour[c] + stored, alpha, behind->high[c]));
        }
        tone.exact[c] = lay(hit, airs, c, texel.colour[c], alpha, behind->exact[c]);
        tone.low[c] = low - written * (STEPS[c] + BYTE_ROUNDING);
        tone.high[c] = high + written * (STEPS[c] + BYTE_ROUNDING);
    }
    return tone;
}

/* At the hit, and at the nearest and the farthest place that its light may come from. */
static void find_airs(const struct shading *shading, const struct hit *hit, struct air airs[3]) {
    double depths[3] = {hit->depth, hit->depth, hit->depth};
    double reach = shading->liberty.light_reach;
    for (int corner = 0; corner < 4 && reach > 0; corner++) {
        double pixels[2];
        double along[3];
        corner_of((double[]){reach, reach}, corner, pixels);
        double depth = neighbour(shading->ray, hit, pixels, along);
        depths[1] = fmin(depths[1], depth);
        depths[2] = fmax(depths[2], depth);
    }
    for (int i = 0; i < 3; i++) {
        airs[i] = air_at(shading, hit, depths[i]);
    }
}

/* ---- Texels ---- */

struct texels {
    struct texel items[MOST_CHOICES];
    int count;
};

static void offer(struct texels *texels, struct texel texel) {
    for (int i = 0; i < texels->count; i++) {
        const struct texel *old = &texels->items[i];
        if (fabs(old->alpha - texel.alpha) + fabs(old->colour[0] - texel.colour[0]) +
                fabs(old->colour[1] - texel.colour[1]) + fabs(old->colour[2] - texel.colour[2]) <
            1e-6) {
            return;
        }
    }
    if (texels->count < MOST_CHOICES) {
        texels->items[texels->count++] = texel;
    }
}

static int place_in(const struct hit *hit, double pictures, int size) {
    pictures = hit->kind == HIT_SPRITE ? tc_clamp(pictures, 0, 1) : pictures - floor(pictures);
    return (int)fmin(pictures * size, size - 1);
}

/* Places in a picture are rounded to 16 bits, so a surface may end in a hair of the next texel. The
 * hair is widened to a sliver of a pixel, which the search for a right point can find. */
static double rounding_reach(double step, int size) {
    return 3.0 / 65536 + fmin(step / size, 1) / 128;
}

/* Down an upright face v is taken as even over 8 rows, but in a pitched view it goes as 1 / r, at r
 * rows from the pole. That is out by up to 3.5 * 3.5 / r pixels, so a face may end in a line of
 * texels from just beyond it. */
static double bend_in_pixels(const struct shading *shading, const struct hit *hit) {
    const double *along = shading->ray->along;
    double rows = shading->ray->focal * hypot(along[0], along[1]) / fabs(along[2]) * M_SQRT1_2;
    bool bends = hit->kind != HIT_LEVEL && shading->frame->camera.pitch != 0;
    return bends ? fmin(3.5 * 3.5 / rows, 1) : 0;
}

/* A coarse texel of a cut-out that is partly there is kept or dropped as a whole. */
static void offer_from(struct texels *texels, const struct shading *shading, const struct hit *hit,
                       const struct image_level *level, double step) {
    bool is_free = shading->liberty.step_factor > 0;
    const int *finest = hit->image->levels[0].size;
    double reach[2] = {is_free ? rounding_reach(step, finest[0]) : 0,
                       is_free ? rounding_reach(step, finest[1]) : 0};
    double bend = bend_in_pixels(shading, hit) * fmin(step / finest[1], 1);
    for (int corner = 0; corner < (is_free ? 8 : 1); corner++) {
        double slip[2];
        corner_of(reach, corner, slip);
        slip[1] += corner < 4 ? 0 : copysign(bend, slip[1]);
        struct texel texel =
            image_texel(level, place_in(hit, hit->u / hit->size[0] + slip[0], level->size[0]),
                        place_in(hit, hit->v / hit->size[1] + slip[1], level->size[1]));
        double alpha = texel.alpha;
        texel.alpha = hit->image->is_cut_out ? round(alpha) : alpha;
        offer(texels, texel);
        if (is_free && hit->image->is_cut_out && fabs(alpha - texel.alpha) > 1e-6) {
            texel.alpha = 1 - texel.alpha;
            offer(texels, texel);
        }
    }
}

static void find_texels(struct texels *texels, const struct shading *shading,
                        const struct hit *hit) {
    texels->count = 0;
    if (!hit->image) {
        offer(texels, hit->texel);
        return;
    }
    double step = texel_step(shading->ray, hit, (double[]){0, 0}, false);
    int levels[2];
    find_levels(shading, hit, step, levels);
    for (int level = levels[0]; level <= levels[1]; level++) {
        offer_from(texels, shading, hit, &hit->image->levels[level], step);
    }
}

/* ---- Layers ---- */

/* Returns false for the sky. */
static bool dress(const struct shading *shading, struct hit *hit) {
    if (hit->kind != HIT_LEVEL && hit->kind != HIT_UPRIGHT) {
        return hit->kind != HIT_NOTHING;
    }
    const char *name = shading->frame->level->world->material_labels[hit->material];
    const struct paint *paint = paint_of_material(shading->ray->survey, name, hit->is_veil);
    hit_set_paint(hit, paint, (int)(shading->frame->time * paint->fps) % paint->frames);
    return !paint->is_sky;
}

static void add_layer(struct choices *choices, const struct shading *shading,
                      const struct hit *hit) {
    struct air airs[3];
    struct texels texels;
    find_airs(shading, hit, airs);
    find_texels(&texels, shading, hit);
    struct choices behind;
    behind.count = choices->count;
    memcpy(behind.tones, choices->tones, (size_t)choices->count * sizeof *choices->tones);
    choices->count = 0;
    for (int t = 0; t < texels.count; t++) {
        double least_share = fmin(airs[1].share, airs[2].share);
        bool hides = texels.items[t].alpha * hit->opacity * least_share == 1 && !hit->adds;
        for (int b = 0; b < (hides ? 1 : behind.count) && choices->count < MOST_CHOICES; b++) {
            choices->tones[choices->count++] =
                lay_tone(shading, hit, airs, texels.items[t], &behind.tones[b]);
        }
    }
}

static bool ends_in_shadow(const struct shading *shading) {
    const struct ray *ray = shading->ray;
    double depth = ray->solid.depth;
    double point[3] = {ray_at(ray, 0, depth), ray_at(ray, 1, depth), ray_at(ray, 2, depth)};
    bool on_ground = ray->solid.kind == HIT_LEVEL || ray->solid.kind == HIT_LAND;
    return is_lit(shading) && on_ground && point_is_shadowed(shading->frame, point);
}

static struct tone sky_tone(const tc_frame *frame) {
    struct texel sky = texel_of_colour(frame->level->world->atmosphere.horizon);
    struct tone tone;
    for (int c = 0; c < 3; c++) {
        tone.exact[c] = sky.colour[c];
        tone.low[c] = sky.colour[c] - BYTE_ROUNDING;
        tone.high[c] = sky.colour[c] + BYTE_ROUNDING;
    }
    return tone;
}

static void shade(struct choices *choices, const struct shading *shading) {
    const struct ray *ray = shading->ray;
    choices->tones[0] = sky_tone(shading->frame);
    choices->count = 1;
    struct hit hit = ray->solid;
    if (dress(shading, &hit)) {
        add_layer(choices, shading, &hit);
    }
    if (ends_in_shadow(shading)) {
        add_layer(choices, shading,
                  &(struct hit){.depth = hit.depth, .texel.alpha = 1, .opacity = SHADOW_ALPHA});
    }
    for (int i = 0; i < ray->veil_count; i++) {
        hit = ray->veils[i];
        if (dress(shading, &hit)) {
            add_layer(choices, shading, &hit);
        }
    }
}

uint32_t ray_colour(const struct ray *ray, const tc_frame *frame) {
    struct choices choices;
    shade(&choices, &(struct shading){.ray = ray, .frame = frame});
    uint32_t colour = 0xFF;
    for (int c = 0; c < 3; c++) {
        colour = colour << 8 | (uint32_t)lround(choices.tones[0].exact[c]);
    }
    return colour;
}

bool ray_may_show(const struct ray *ray, const tc_frame *frame, struct liberty liberty,
                  uint32_t colour) {
    struct choices choices;
    shade(&choices, &(struct shading){ray, frame, liberty});
    struct texel shown = texel_of_colour(colour);
    for (const struct tone *tone = choices.tones; tone < choices.tones + choices.count; tone++) {
        bool fits = true;
        for (int c = 0; c < 3; c++) {
            fits &= shown.colour[c] >= tone->low[c] && shown.colour[c] <= tone->high[c];
        }
        if (fits) {
            return true;
        }
    }
    return false;
}
