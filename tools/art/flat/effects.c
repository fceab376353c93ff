/* Fire, shots, parts of wrecks and things in the sky, each a field of heat drawn in a few bands of
 * colour; and the scorch that fire leaves. */
#include "flat/flat.h"
#include "kit/image.h"
#include "kit/inks.h"
#include "kit/noise.h"
#include "kit/output.h"

enum { HEAT_BANDS = 4 };

struct effect {
    const char *name;
    int side, frames;
    /* x and y run from -1 to 1, and time from 0 to 1. Below 0 is a hole, and 1 is the hottest. */
    float (*heat)(float x, float y, float time);
    uint32_t colours[HEAT_BANDS];
};

/* A ball with spikes that wheel round it. */
static float spark_heat(float x, float y, float time) {
    float spikes = cosf(8 * atan2f(y, x) + 2 * GLM_PIf * time);
    return 1.25F * (1 - hypotf(x, y) / (0.86F + 0.12F * spikes));
}

/* A hollow ring, with beads that run round it. */
static float ring_heat(float x, float y, float time) {
    float beads = cosf(3 * atan2f(y, x) + 2 * GLM_PIf * time);
    return (1 + 0.25F * beads) * (1 - fabsf(hypotf(x, y) - 0.64F) / (0.24F + 0.1F * beads));
}

/* A dark lump, which glows through its cracks as it turns. */
static float coal_heat(float x, float y, float time) {
    float turn = 2 * GLM_PIf * time;
    float across = x * cosf(turn) - y * sinf(turn);
    float down = x * sinf(turn) + y * cosf(turn);
    struct noise_cell crust = noise_cells(across / 2, down / 2, 3, 3, 13);
    float rim = 0.82F + 0.1F * cosf(5 * atan2f(down, across)) - hypotf(x, y);
    return rim < 0 ? 0
                   : fmaxf(fmaxf(0.7F - 3 * rim, 0.01F), 2.2F * hypotf(crust.x, crust.y) - 0.6F);
}

/* A star of four long rays, which twinkles. */
static float star_heat(float x, float y, float time) {
    float reach = 0.94F + 0.06F * cosf(2 * GLM_PIf * time);
    return 1.9F * (1 - (sqrtf(fabsf(x)) + sqrtf(fabsf(y))) / (1.1F * reach));
}

/* A hard diamond, which throbs. */
static float diamond_heat(float x, float y, float time) {
    return (1.2F + 0.3F * cosf(2 * GLM_PIf * time)) * (1 - fabsf(x) - fabsf(y));
}

/* ---- Parts of wrecks, whose "heat" is how much light they catch ---- */

/* A flat piece that tumbles is seen turned and foreshortened. */
static vec2s tumbled(float x, float y, float time) {
    vec2s turned = glms_vec2_rotate((vec2s){{x, y}}, GLM_PIf * time);
    turned.y /= 0.7F + 0.3F * cosf(2 * GLM_PIf * time);
    return turned;
}

static float glint(float x, float y) {
    return 0.55F - 0.3F * (x + y);
}

static float cog_heat(float x, float y, float time) {
    vec2s at = tumbled(x, y, time);
    float rim = cosf(8 * atan2f(at.y, at.x)) > 0 ? 0.98F : 0.72F;
    return glms_vec2_norm(at) < rim && glms_vec2_norm(at) > 0.28F ? glint(x, y) : 0;
}

static float plate_heat(float x, float y, float time) {
    vec2s at = tumbled(x, y, time);
    bool is_rivet = hypotf(fabsf(at.x) - 0.45F, at.y + 0.25F) < 0.14F;
    bool is_inside = fabsf(at.x) < 0.75F && at.y > -0.55F && at.y < 0.35F + 0.2F * sinf(7 * at.x);
    return is_inside ? glint(x, y) + (is_rivet ? 0.5F : -0.1F) : 0;
}

static float spring_heat(float x, float y, float time) {
    vec2s at = tumbled(x, y, time);
    return fabsf(at.x) < 0.85F && fabsf(at.y) < 0.4F && sinf(13 * at.x + 4 * at.y) > -0.2F
               ? glint(x, y)
               : 0;
}

/* Billows that swell, cool and tear apart. */
static float blast_heat(float x, float y, float time) {
    float radius = 0.45F + 0.55F * sqrtf(time);
    struct noise_cell billow = noise_cells(x / radius / 2, y / radius / 2, 4, 4, 7);
    float lump = 0.55F - hypotf(billow.x, billow.y);
    float inside = 1 - hypotf(x, y) / radius + 0.25F * (lump - 0.4F);
    return fminf(2.6F * inside, 1.35F - 1.75F * time + 0.9F * lump);
}

static float flame_heat(float x, float y, float time) {
    float flicker = noise_clouds(x / 2, y / 2 + time, 4, 2, 8) - 0.5F;
    float width = 0.42F + 0.3F * y;
    return 1.2F * (1 - hypotf(x / width, (y - 0.3F) / (y > 0.3F ? 0.6F : 1.15F)) + 0.9F * flicker);
}

/* A large fire, torn into tongues. */
static float blaze_heat(float x, float y, float time) {
    float sway = 0.5F * (1 - y) * (noise_clouds(x / 2, y / 2 + time, 3, 2, 13) - 0.5F);
    float tongues = noise_clouds(x / 2, y / 2 + time, 14, 4, 14) - 0.5F;
    float heat = flame_heat(x + sway, y, time);
    return heat > -0.3F ? 0.85F * heat + 1.1F * tongues : 0;
}

/* Long wisps, lit from below by a low sun. */
static float cloud_heat(float x, float y, float time) {
    float lumps = noise_clouds(x / 2 + time, y / 2, 4, 7, 9) - 0.5F;
    float body = 0.7F - hypotf(x, 1.2F * y) + 1.1F * lumps;
    return body > 0 ? fmaxf(0.75F + 0.55F * y - 0.9F * body, 0.01F) : 0;
}

static float moon_heat(float x, float y, float time) {
    float seas = glm_smoothstep(0.45F, 0.65F, noise_clouds(x / 2 + time, y / 2, 4, 4, 10));
    return hypotf(x, y) < 1 ? fmaxf(1.3F - 0.3F * seas - 0.55F * hypotf(x + 0.4F, y + 0.3F), 0.01F)
                            : 0;
}

static const struct effect EFFECTS[] = {
    {"bolt", 48, 4, spark_heat, {RED, RED_LIGHT, AMBER_LIGHT, WHITE_HOT}},
    {"flare", 48, 4, spark_heat, {ORANGE, AMBER_LIGHT, WHITE_HOT, WHITE_HOT}},
    {"ring", 32, 4, ring_heat, {0x7038C8, 0xB070FF, 0xE0C0FF, WHITE_HOT}},
    {"coal", 32, 8, coal_heat, {SOOT, RED, ORANGE, AMBER_LIGHT}},
    {"star", 48, 4, star_heat, {ORANGE, AMBER_LIGHT, WHITE_HOT, WHITE_HOT}},
    {"flak", 24, 4, diamond_heat, {SOOT, RED_LIGHT, YELLOW, WHITE_HOT}},
    {"cog", 20, 4, cog_heat, {RUST, BRASS, BRASS, YELLOW}},
    {"plate", 20, 4, plate_heat, {STEEL_DARK, STEEL, STEEL_LIGHT, CHALK}},
    {"spring", 20, 4, spring_heat, {STEEL_DARK, STEEL, STEEL_LIGHT, CHALK}},
    {"tracer", 24, 4, spark_heat, {BLUE_LIGHT, CYAN_LIGHT, WHITE_HOT, WHITE_HOT}},
    {"blast", 64, 8, blast_heat, {RUST, ORANGE, AMBER_LIGHT, WHITE_HOT}},
    {"flame", 32, 8, flame_heat, {RED, ORANGE, AMBER_LIGHT, WHITE_HOT}},
    {"blaze", 112, 8, blaze_heat, {RED, ORANGE, AMBER_LIGHT, WHITE_HOT}},
    {"dusk_cloud", 192, 1, cloud_heat, {0x7A5490, 0xB86C88, 0xF09070, 0xFFC080}},
    {"dawn_cloud", 192, 1, cloud_heat, {0xB4C4E8, 0xD8DCF0, 0xFFEEE0, WHITE_HOT}},
    {"moon", 64, 1, moon_heat, {LAPIS, 0x8C9CCC, MARBLE, WHITE_HOT}},
};

static struct image effect_frame(const struct effect *effect, float time) {
    struct image image = image_create(effect->side, effect->side);
    float half = (float)(effect->side - 1) / 2;
    for (int y = 0; y < image.height; y++) {
        for (int x = 0; x < image.width; x++) {
            float heat = effect->heat((float)x / half - 1, (float)y / half - 1, time);
            if (heat > 0) {
                int band = (int)fminf(heat * HEAT_BANDS, HEAT_BANDS - 1);
                image_plot(image, x, y, rgb(effect->colours[band]));
            }
        }
    }
    return image;
}

/* Soot, thickest at the middle, with streaks thrown outwards. It fades by its alpha. */
static void make_scorch(void) {
    enum { SIDE = 64, SOOT_COLOUR = 0x100C0A };
    uint32_t pixels[SIDE * SIDE];
    for (int i = 0; i < SIDE * SIDE; i++) {
        int row = i / SIDE;
        float x = (float)(2 * (i % SIDE) + 1) / SIDE - 1;
        float y = (float)(2 * row + 1) / SIDE - 1;
        float streaks = noise_clouds(atan2f(y, x) / (2 * GLM_PIf) + 0.5F, 0, 12, 1, 11);
        float grain = noise_clouds(x / 2, y / 2, 8, 8, 12);
        float soot = 1 - glm_smoothstep(0.12F, 0.55F + 0.42F * streaks, hypotf(x, y));
        long alpha = lroundf(255 * glm_clamp_zo(soot * (0.7F + 0.4F * grain)));
        pixels[i] = (uint32_t)alpha << 24 | SOOT_COLOUR;
    }
    output_picture(output_path(SPRITE_FOLDER, "scorch", "png").text, pixels, SIDE, SIDE);
}

void make_effects(void) {
    make_scorch();
    for (const struct effect *effect = EFFECTS; effect < EFFECTS + COUNT_OF(EFFECTS); effect++) {
        struct image sheet = image_create(effect->frames * effect->side, effect->side);
        for (int frame = 0; frame < effect->frames; frame++) {
            image_paste(sheet, effect_frame(effect, (float)frame / (float)effect->frames),
                        frame * effect->side, 0);
        }
        image_save(sheet, SPRITE_FOLDER, effect->name);
    }
}
