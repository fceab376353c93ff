/* Gannet Island: its dawn, its sea, and what moves in the air over them. */
#include "kit/painting.h"
#include "materials/island_land.h"
#include "materials/low_sun.h"
#include "materials/materials.h"

static const char FOLDER[] = "textures/island";

enum { SKY_WIDTH = 1440, SKY_HEIGHT = 160, CLOUDS = 170, FRAMES = 8, SEA_SIDE = 96 };

static vec4s first_light(float u, float v) {
    return low_sun_sky((struct low_sun){.elevation = -3, .strength = 0.55F, .seed = CLOUDS}, u, v);
}

static vec4s sunrise(float u, float v) {
    return low_sun_sky((struct low_sun){.elevation = 4.5F, .strength = 1, .seed = CLOUDS}, u, v);
}

/* A place on a sheet whose frames lie side by side. */
struct moment {
    float u, v;
    float time; /* from 0 to 1 */
};

static struct moment moment_at(float u, float v) {
    float frame = floorf(u * FRAMES);
    return (struct moment){u * FRAMES - frame, v, frame / FRAMES};
}

/* From 0 in a trough to 1 on a crest. Each patch of water rises and falls in its own time. */
static float swell(struct moment at) {
    float phase = 2.2F * noise_clouds(at.u, at.v, 4, 7, 171) + 3 * at.v + at.u;
    float chop = noise_clouds(at.u, at.v, 12, 24, 172);
    return 0.5F + 0.22F * sinf(2 * GLM_PIf * (phase + at.time)) + 0.55F * (chop - 0.5F);
}

static vec4s water(uint32_t trough, uint32_t crest, float height, float foam) {
    enum { SHADES = 8 };
    vec3s colour = glms_vec3_lerpc(rgb(trough), rgb(crest), roundf(height * SHADES) / SHADES);
    return glms_vec4(glms_vec3_lerpc(colour, rgb(0xE8DCDC), roundf(2 * foam) / 2), 1);
}

static vec4s open_sea(float u, float v) {
    float height = swell(moment_at(u, v));
    return water(0x24486C, 0x4C7098, height, 5 * (height - 0.8F));
}

/* The Approach has it, with the sunset on its crests. */
static vec4s evening_sea(float u, float v) {
    float height = swell(moment_at(u, v));
    vec4s body = water(0x302C70, 0x64549C, height, 0);
    float glint = roundf(3 * glm_clamp_zo(3.5F * (height - 0.66F))) / 3;
    return glms_vec4_lerp(body, glms_vec4(rgb(0xF0A488), 1), glint);
}

static vec4s shallows(float u, float v) {
    float height = swell(moment_at(u, v));
    return water(0x2A5878, 0x4C84A0, height, 5 * (height - 0.76F));
}

static vec4s surf(float u, float v) {
    struct moment at = moment_at(u, v);
    float height = swell(at);
    float lace = noise_cells(at.u, at.v, 9, 9, 173).margin;
    return water(0x386C88, 0x6CA4B0, height, 3.5F * (height - 0.38F) - 4 * lace);
}

/* Where a thing has struck the sea: jets that rise, break into drops and fall. */
static vec4s splash(float u, float v) {
    struct moment at = moment_at(u, v);
    float across = (at.u - 0.5F) / (0.14F + (0.12F + 0.3F * at.time) * (1 - at.v));
    float jets = noise_clouds(across / 4 + 0.5F, 0.1F * at.v, 14, 2, 178);
    float top = sinf(GLM_PIf * (0.14F + 0.72F * at.time)) * (0.45F + 0.7F * jets);
    float body = top * (1 - across * across) - (1 - at.v);
    float drops = noise_clouds(at.u, at.v + 0.2F * at.time, 36, 24, 179);
    float cover = 2.2F * body + 1.5F * (drops - 0.45F) - 0.9F * at.time * at.time;
    cover = fminf(cover, 4 * (1 - at.v) + drops - 0.55F); /* its foot is ragged too */
    vec3s colour = glms_vec3_lerpc(rgb(0x88B0C8), rgb(0xF8F0EC), 2.4F * (jets + drops) - 1.8F);
    return glms_vec4(colour, body > -0.06F ? glm_clamp_zo(3 * cover) : 0);
}

/* A wave bursts on a rock, hangs, and thins away. */
static vec4s spray(float u, float v) {
    struct moment at = moment_at(u, v);
    float top = 0.1F + 0.9F * sinf(GLM_PIf * (0.06F + 0.8F * at.time));
    float out = hypotf((at.u - 0.5F) / (0.22F + 0.28F * at.time), (1 - at.v) / top);
    float drops = noise_clouds(at.u, at.v + 0.3F * at.time, 10, 5, 174);
    return glms_vec4(rgb(0xF8ECE8), glm_clamp_zo(3 * (1 - out) * (drops + 0.45F - 0.8F * at.time)));
}

/* From ahead, beating its wings. */
static vec4s gull(float u, float v) {
    struct moment at = moment_at(u, v);
    float out = fabsf(2 * at.u - 1);
    float beat = sinf(2 * GLM_PIf * at.time);
    float wing = 0.55F - 0.3F * beat * out - 0.16F * sinf(GLM_PIf * out);
    bool is_bird = fabsf(at.v - wing) < (out < 0.12F ? 0.13F : 0.09F - 0.05F * out);
    return glms_vec4(rgb(out > 0.72F ? SOOT : ENAMEL_WHITE), is_bird ? 1 : 0);
}

/* A row of these makes the beacon's beam. */
static vec4s glow(float u, float v) {
    return glms_vec4(rgb(0xFFE8B0), glm_smoothstep(0.5F, 0, hypotf(u - 0.5F, v - 0.5F)));
}

static vec4s turf(float u, float v) {
    enum { SIDE = 128, SHADES = 6 };
    float blades = noise_white((int)(u * SIDE), (int)(v * SIDE), 175);
    float shade = roundf(SHADES * (0.6F * noise_clouds(u, v, 8, 8, 176) + 0.4F * blades)) / SHADES;
    return glms_vec4(
        blades > 0.997F ? rgb(CHALK) : glms_vec3_lerp(rgb(0x38743C), rgb(0x80AC50), shade), 1);
}

/* A net of light. */
static vec4s shield(float u, float v) {
    return glms_vec4(rgb(0xD8B0FF), noise_cells(u, v, 3, 3, 177).margin < 0.04F ? 1 : 0);
}

void make_island(void) {
    island_land_save(FOLDER);
    painting_save(FOLDER, "first_light", SKY_WIDTH, SKY_HEIGHT, first_light);
    painting_save(FOLDER, "sunrise", SKY_WIDTH, SKY_HEIGHT, sunrise);
    painting_save(FOLDER, "sea", FRAMES * SEA_SIDE, SEA_SIDE, open_sea);
    painting_save("textures/approach", "sea", FRAMES * SEA_SIDE, SEA_SIDE, evening_sea);
    painting_save(FOLDER, "shallows", FRAMES * SEA_SIDE, SEA_SIDE, shallows);
    painting_save(FOLDER, "surf", FRAMES * SEA_SIDE, SEA_SIDE, surf);
    painting_save(FOLDER, "spray", FRAMES * 48, 48, spray);
    painting_save(FOLDER, "splash", FRAMES * 128, 128, splash);
    painting_save(FOLDER, "gull", FRAMES * 32, 16, gull);
    painting_save(FOLDER, "turf", 128, 128, turf);
    painting_save(FOLDER, "shield", 96, 96, shield);
    painting_save(FOLDER, "glow", 48, 48, glow);
}
