#include "kit/relief.h"

#include <stdlib.h>

#include "kit/noise.h"
#include "kit/output.h"

enum { SHADOW_REACH = 6, HOLLOW_REACH = 2, SPILL_REACH = 9 }; /* pixels */

struct relief relief_create(int width, int height, uint32_t colour) {
    struct relief relief = {width, height, allocate(width * height, sizeof(struct texel))};
    for (int i = 0; i < width * height; i++) {
        relief.texels[i].colour = rgb(colour);
    }
    return relief;
}

struct relief relief_create_empty(int width, int height) {
    struct relief relief = relief_create(width, height, 0);
    DRAW(relief, box(0, 0, (float)width, (float)height), .cut = true);
    return relief;
}

struct texel *relief_at(struct relief relief, int x, int y) {
    return &relief.texels[wrap(y, relief.height) * relief.width + wrap(x, relief.width)];
}

static void apply_brush(struct texel *texel, struct brush brush, float depth) {
    float slope = brush.bevel > 0 ? fminf(depth / brush.bevel, 1) : 1;
    texel->height += brush.rise * (brush.dome ? sqrtf(slope * (2 - slope)) : slope);
    if (brush.colour) {
        texel->colour = glms_vec3_lerp(rgb(brush.colour), texel->colour, brush.thin);
        texel->glow = glm_lerp(brush.glow, texel->glow, brush.thin);
        texel->hole = texel->hole && brush.thin > 0;
    }
    texel->hole = texel->hole || brush.cut;
}

/* The depth in the shape or in one of its neighbouring copies, whichever is greatest. */
static float wrapped_depth(struct relief relief, struct shape shape, int x, int y) {
    float near_x = shape.x + remainderf((float)x + 0.5F - shape.x, (float)relief.width);
    float near_y = shape.y + remainderf((float)y + 0.5F - shape.y, (float)relief.height);
    return shape_depth(shape, near_x, near_y);
}

void relief_draw(struct relief relief, struct shape shape, struct brush brush) {
    for (int y = 0; y < relief.height; y++) {
        for (int x = 0; x < relief.width; x++) {
            float depth = wrapped_depth(relief, shape, x, y);
            if (brush.ring > 0) {
                depth = fminf(depth, brush.ring - depth);
            }
            if (depth > 0) {
                apply_brush(relief_at(relief, x, y), brush, depth);
            }
        }
    }
}

static float height_at(struct relief relief, int x, int y) {
    return relief_at(relief, x, y)->height;
}

/* Lambert's cosine, scaled so that a level texel gets 1. */
static float facing_light(struct relief relief, int x, int y) {
    const vec3s to_light = {{-0.55F, -0.9F, 1}};
    vec3s normal = {{height_at(relief, x - 1, y) - height_at(relief, x + 1, y),
                     height_at(relief, x, y - 1) - height_at(relief, x, y + 1), 2}};
    return fmaxf(glms_vec3_dot(glms_vec3_normalize(normal), to_light), 0);
}

/* From 0 in the open to 1 behind something that stands between the texel and the light. */
static float cast_shadow(struct relief relief, int x, int y) {
    float shadow = 0;
    for (int step = 1; step <= SHADOW_REACH; step++) {
        float ray = height_at(relief, x, y) + 0.8F * (float)step;
        shadow = fmaxf(shadow, height_at(relief, x - step * 2 / 3, y - step) - ray);
    }
    return fminf(shadow, 1);
}

/* How far the texel lies below its surroundings, in pixels; negative on a ridge. */
static float hollowness(struct relief relief, int x, int y) {
    const int side = 2 * HOLLOW_REACH + 1;
    float sum = 0;
    for (int i = 0; i < side * side; i++) {
        sum += height_at(relief, x + i % side - HOLLOW_REACH, y + i / side - HOLLOW_REACH);
    }
    return sum / (float)(side * side) - height_at(relief, x, y);
}

static vec3s spilt_light(struct relief relief, int x, int y) {
    vec3s sum = glms_vec3_zero();
    for (int dy = -SPILL_REACH; dy <= SPILL_REACH; dy++) {
        for (int dx = -SPILL_REACH; dx <= SPILL_REACH; dx++) {
            const struct texel *source = relief_at(relief, x + dx, y + dy);
            if (source->glow > 0) {
                float nearness = fmaxf(1 - hypotf((float)dx, (float)dy) / SPILL_REACH, 0);
                sum = glms_vec3_muladds(source->colour, source->glow * nearness / 60, sum);
            }
        }
    }
    return sum;
}

/* Warm direct light and cool light from all round, so that shadows have a hue of their own. */
static vec3s lit_colour(struct relief relief, int x, int y) {
    const vec3s direct = {{0.66F, 0.61F, 0.52F}};
    const vec3s ambient = {{0.34F, 0.39F, 0.48F}};
    const struct texel *texel = relief_at(relief, x, y);
    float facing = facing_light(relief, x, y) * (1 - 0.65F * cast_shadow(relief, x, y));
    float openness = glm_clamp(1 - 0.22F * hollowness(relief, x, y), 0.5F, 1.15F);
    vec3s light = glms_vec3_scale(glms_vec3_muladds(direct, facing, ambient), openness);
    vec3s colour = glms_vec3_mul(texel->colour, light);
    colour = glms_vec3_muladds(direct, 0.3F * fmaxf(facing - 1.1F, 0), colour);
    colour = glms_vec3_add(colour, spilt_light(relief, x, y));
    return glms_vec3_lerp(colour, texel->colour, texel->glow);
}

struct image relief_light(struct relief relief) {
    struct image image = image_create(relief.width, relief.height);
    for (int y = 0; y < relief.height; y++) {
        for (int x = 0; x < relief.width; x++) {
            if (!relief_at(relief, x, y)->hole) {
                image_plot(image, x, y, lit_colour(relief, x, y));
            }
        }
    }
    free(relief.texels);
    return image;
}
