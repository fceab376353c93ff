/* The flight up the coast: its sunset, and the paint of the pad where it ends. */
#include "kit/painting.h"
#include "materials/materials.h"

static const char FOLDER[] = "textures/approach";

static const float SKY_TOP = 40, SUN_ELEVATION = 8, SUN_RADIUS = 2.6F; /* degrees */

static const float SKY_SHADES = 51;

static vec4s laid_over(vec4s below, vec3s colour, float alpha) {
    float total = alpha + below.w * (1 - alpha);
    return glms_vec4(glms_vec3_lerp(glms_vec3(below), colour, total > 0 ? alpha / total : 0),
                     total);
}

/* The sun is in the middle. It thins to nothing at the horizon, where the fog must meet it. */
static vec4s sunset(float u, float v) {
    float elevation = (1 - v) * SKY_TOP;
    float from_sun = hypotf(360 * (u - 0.5F), elevation - SUN_ELEVATION);
    float warmth = expf(-from_sun / 45);
    vec4s sky = glms_vec4(rgb(0xE87890), 0.55F * expf(-powf((elevation - 14) / 11, 2)));
    sky = laid_over(sky, rgb(0xFFB458), 0.95F * expf(-from_sun / 26));
    sky = laid_over(sky, rgb(0xFFF0B8), expf(-powf(from_sun / 7, 2)));
    sky = laid_over(sky, rgb(WHITE_HOT), glm_smoothstep(SUN_RADIUS + 0.3F, SUN_RADIUS, from_sun));

    float reach = 0.2F * cosf(glm_rad(elevation)) / (sinf(glm_rad(elevation)) + 0.16F);
    float x = 0.8F * reach * cosf(2 * GLM_PIf * u);
    float y = 0.45F * reach * sinf(2 * GLM_PIf * u);
    float depth = painting_billows(x, y, 120);
    float lit = 0.35F + 0.6F * warmth + 7 * (depth - painting_billows(x - 0.007F, y, 120)) -
                3 * (depth - 0.56F);
    vec3s light = glms_vec3_lerp(rgb(0xF88C88), rgb(0xFFE4A8), glm_smoothstep(0.45F, 1.1F, lit));
    vec3s cloud = glms_vec3_lerp(rgb(0x74508C), light, glm_smoothstep(-0.1F, 0.7F, lit));
    sky =
        laid_over(sky, cloud, glm_smoothstep(0.52F, 0.6F, depth) * glm_smoothstep(3, 9, from_sun));
    sky.w *= glm_smoothstep(0, 4, elevation) * glm_smoothstep(SKY_TOP, 0.7F * SKY_TOP, elevation);
    for (int channel = 0; channel < 4; channel++) { /* about as the renderer does; it packs well */
        sky.raw[channel] = roundf(sky.raw[channel] * SKY_SHADES) / SKY_SHADES;
    }
    return sky;
}

/* One picture covers the whole pad. */
static struct relief pad_paint(void) {
    enum { SIDE = 256, MIDDLE = SIDE / 2, PLATE = 32 };
    struct relief pad = relief_create(SIDE, SIDE, STEEL_DARK);
    for (int y = 0; y < SIDE; y += PLATE) {
        for (int x = 0; x < SIDE; x += PLATE) {
            DRAW(pad, box((float)x, (float)y, PLATE - 1, PLATE - 1), .colour = STEEL, .rise = 1,
                 .bevel = 1);
        }
    }
    DRAW(pad, disc(MIDDLE, MIDDLE, 100), .colour = YELLOW, .ring = 10);
    DRAW(pad, box(MIDDLE - 44, MIDDLE - 48, 88, 20), .colour = CHALK);
    DRAW(pad, box(MIDDLE - 10, MIDDLE - 48, 20, 104), .colour = CHALK);
    weather_mottle(pad, 0.5F, 124);
    return pad;
}

void make_approach(void) {
    painting_save(FOLDER, "sunset", 2048, 228, sunset);
    image_save(relief_light(pad_paint()), FOLDER, "pad");
}
