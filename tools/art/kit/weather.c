#include "kit/weather.h"

#include "kit/noise.h"

/* Clouds whose lumps measure so many pixels each way. */
static float clouds_at(struct relief relief, int index, int wide, int tall, int seed) {
    int row = index / relief.width;
    float u = (float)(index % relief.width) / (float)relief.width;
    float v = (float)row / (float)relief.height;
    return noise_clouds(u, v, 1 + relief.width / wide, 1 + relief.height / tall, seed);
}

static void stain_texel(struct texel *texel, uint32_t colour, float amount) {
    float taken = glm_clamp_zo(amount) * (1 - texel->glow);
    texel->colour = glms_vec3_lerp(texel->colour, rgb(colour), taken);
}

/* How far a texel stands above the lowest of its neighbours. */
static float prominence(struct relief relief, int index) {
    int x = index % relief.width;
    int y = index / relief.width;
    float across = fminf(relief_at(relief, x - 1, y)->height, relief_at(relief, x + 1, y)->height);
    float down = fminf(relief_at(relief, x, y - 1)->height, relief_at(relief, x, y + 1)->height);
    return relief.texels[index].height - fminf(across, down);
}

void weather_mottle(struct relief relief, float amount, int seed) {
    for (int i = 0; i < relief.width * relief.height; i++) {
        struct texel *texel = &relief.texels[i];
        float blotch = clouds_at(relief, i, 20, 20, seed) - 0.5F;
        float grain = noise_white(i, 0, seed) - 0.5F;
        float change = amount * (0.4F * blotch + 0.07F * grain) * (1 - texel->glow);
        texel->colour = glms_vec3_scale(texel->colour, 1 + change);
        texel->height += 0.55F * amount * clouds_at(relief, i, 7, 7, seed + 9);
    }
}

void weather_chip(struct relief relief, uint32_t bare, float amount) {
    for (int i = 0; i < relief.width * relief.height; i++) {
        float exposure = 0.2F * fminf(prominence(relief, i), 1) + 0.2F * amount;
        if (clouds_at(relief, i, 6, 6, 31) < exposure) {
            stain_texel(&relief.texels[i], bare, 0.6F);
        }
    }
}

void weather_streak(struct relief relief, uint32_t stain, float amount) {
    for (int x = 0; x < relief.width; x++) {
        float wetness = 0;
        float lasting = 0.8F + 0.17F * noise_white(x, 0, 47);
        for (int y = 0; y < relief.height; y++) {
            float overhang = relief_at(relief, x, y - 1)->height - relief_at(relief, x, y)->height;
            wetness = fmaxf(wetness * lasting, fminf(overhang - 0.3F, 1));
            float flow = clouds_at(relief, y * relief.width + x, 6, 48, 53);
            stain_texel(relief_at(relief, x, y), stain,
                        amount * wetness * glm_smoothstep(0.35F, 0.75F, flow));
        }
    }
}

void weather_patch(struct relief relief, uint32_t colour, float amount, int seed) {
    for (int i = 0; i < relief.width * relief.height; i++) {
        float growth = clouds_at(relief, i, 22, 22, seed) + 0.14F * noise_white(i, 1, seed);
        growth += 0.4F * amount - 0.04F * relief.texels[i].height;
        stain_texel(&relief.texels[i], colour, 0.7F * glm_smoothstep(0.72F, 0.9F, growth));
    }
}

void weather_damp(struct relief relief, uint32_t colour, float reach) {
    for (int i = 0; i < relief.width * relief.height; i++) {
        int above_bottom = relief.height - i / relief.width;
        float limit = reach * (0.4F + clouds_at(relief, i, 10, 40, 61));
        stain_texel(&relief.texels[i], colour, 0.75F * (1 - (float)above_bottom / limit));
    }
}

void weather_lamplight(struct relief relief, float x, float y) {
    const vec3s near = {{1.25F, 1.08F, 0.8F}};
    const vec3s far = {{0.6F, 0.6F, 0.6F}};
    for (int i = 0; i < relief.width * relief.height; i++) {
        int row = i / relief.width;
        float across = ((float)(i % relief.width) - x) / (float)relief.width;
        float down = ((float)row - y) / (float)relief.height;
        vec3s light = glms_vec3_lerp(near, far, glm_smoothstep(0.15F, 0.56F, hypotf(across, down)));
        struct texel *texel = &relief.texels[i];
        texel->colour = glms_vec3_mul(texel->colour, texel->glow > 0 ? glms_vec3_one() : light);
    }
}

void weather_crack(struct relief relief, int x, int y, int length) {
    for (int step = 0; step < length; step++) {
        x += (int)floorf(2.6F * noise_white(x, y + step, 71) - 0.6F);
        struct texel *texel = relief_at(relief, x, y + step);
        texel->height -= 0.7F;
        texel->colour = glms_vec3_scale(texel->colour, 0.72F);
    }
}
