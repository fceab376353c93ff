#include "materials/low_sun.h"

#include "kit/image.h"
#include "kit/inks.h"
#include "kit/painting.h"

static const float SKY_TOP = 40, SUN_RADIUS = 2.6F; /* degrees */

static const float SKY_SHADES = 51;

static vec4s laid_over(vec4s below, vec3s colour, float alpha) {
    float total = alpha + below.w * (1 - alpha);
    return glms_vec4(glms_vec3_lerp(glms_vec3(below), colour, total > 0 ? alpha / total : 0),
                     total);
}

vec4s low_sun_sky(struct low_sun sun, float u, float v) {
    float elevation = (1 - v) * SKY_TOP;
    float from_sun = hypotf(360 * (u - 0.5F), elevation - sun.elevation);
    float warmth = sun.strength * expf(-from_sun / 45);
    vec4s sky =
        glms_vec4(rgb(0xE87890), 0.55F * sun.strength * expf(-powf((elevation - 14) / 11, 2)));
    sky = laid_over(sky, rgb(0xFFB458), 0.95F * expf(-from_sun / 26));
    sky = laid_over(sky, rgb(0xFFF0B8), expf(-powf(from_sun / 7, 2)));
    sky = laid_over(sky, rgb(WHITE_HOT), glm_smoothstep(SUN_RADIUS + 0.3F, SUN_RADIUS, from_sun));

    float reach = 0.2F * cosf(glm_rad(elevation)) / (sinf(glm_rad(elevation)) + 0.16F);
    float x = 0.8F * reach * cosf(2 * GLM_PIf * u);
    float y = 0.45F * reach * sinf(2 * GLM_PIf * u);
    float depth = painting_billows(x, y, sun.seed);
    float lit = 0.35F * sun.strength + 0.6F * warmth +
                7 * (depth - painting_billows(x - 0.007F, y, sun.seed)) - 3 * (depth - 0.56F);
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
