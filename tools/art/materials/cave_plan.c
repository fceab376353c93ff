/* The plan of Glowworm Deep, painted in strokes as one would with a round brush. maps/deep.json
 * says what each colour means. Places are in the level's units. */
#include "materials/materials.h"

#include <stdlib.h>

enum { PLAN_WIDTH = 64, PLAN_HEIGHT = 38, PIXELS_PER_UNIT = 32 };

enum { ROCK = 0x000000, MOSSY_ROCK = 0x004000, WATER = 0x0040FF };
enum { BRINE = 0xFF0080, PLANKS = 0x804000, LOW_TERRACE = 0x00A000, HIGH_TERRACE = 0x00FF00 };

/* Open ground is a mix of two channels. Red grows away from the walls, where the roof is higher,
 * and green towards a lamp. */
static const float ROOF_STEPS[] = {0.3F, 1.3F, 2.6F}; /* distance from the wall */
static const float MOSS_STEPS[] = {3.1F, 1.7F};       /* distance from a lamp */
enum { BAREST_LEDGE = 0x404080, ROOF_STEP = 0x300000, MOSS_STEP = 0x005000 };

struct dab {
    float from_x, from_y, to_x, to_y, radius;
    uint32_t colour;
};

#define SPOT(x, y, radius, colour)                                                                 \
    { x, y, x, y, radius, colour }

static const struct dab HOLLOWS[] = {
    /* The mere, where the level starts, and the way north. */
    {8, 28, 10.5F, 26, 5.4F, 0},
    {2.5F, 32.5F, 5, 30.5F, 1.7F, 0},
    {12.5F, 22.5F, 14, 19, 1.25F, 0},
    {14, 19, 11, 15, 1.25F, 0},
    /* The toadstool garden, with a crack that leads to a secret. */
    {8, 10, 10.5F, 10, 4.8F, 0},
    {5.5F, 13, 3, 15.5F, 0.75F, 0},
    {3, 15.5F, 3.5F, 19, 0.75F, 0},
    SPOT(3.6F, 19, 1.4F, 0),
    {14, 8, 18, 5, 1.3F, 0},
    {18, 5, 23, 8.5F, 1.3F, 0},
    /* The brine lake, and the short cut back to the mere. */
    {26.5F, 13.5F, 28.5F, 14.5F, 6.6F, 0},
    {23, 18.5F, 20, 22.5F, 1.2F, 0},
    {20, 22.5F, 20, 25.5F, 1.2F, 0},
    {20, 25.5F, 15, 28, 1.2F, 0},
    /* The gate, the cathedral and the way north. */
    {32, 18.5F, 35, 21.5F, 1.2F, 0},
    {35, 21.5F, 35, 27, 1.2F, 0},
    {36.5F, 31, 41, 30.5F, 5.2F, 0},
    {44, 28, 46.5F, 24, 1.3F, 0},
    {46.5F, 24, 46.5F, 18.5F, 1.3F, 0},
    /* The salt pans, with another crack. */
    {46.5F, 18.5F, 45, 12, 1.3F, 0},
    {43.5F, 7.8F, 46, 7.8F, 4.6F, 0},
    {42.5F, 4.5F, 42.6F, 2, 0.7F, 0},
    {42.6F, 2, 40.5F, 1.8F, 0.8F, 0},
    SPOT(40.5F, 1.8F, 1.1F, 0),
    {49, 6, 54, 5, 1.3F, 0},
    {54, 5, 57.6F, 9.4F, 1.3F, 0},
    /* The geode and the way out. */
    {57, 15, 57, 20, 5.4F, 0},
    {57, 24, 57, 32.5F, 1.3F, 0},
};

/* Pillars left standing in the hollows. */
static const struct dab PILLARS[] = {
    SPOT(10.5F, 11, 0.7F, 0), SPOT(11.5F, 7.5F, 0.5F, 0), SPOT(37, 30, 0.7F, 0),
    SPOT(41, 32, 0.7F, 0),    SPOT(40.5F, 28, 0.5F, 0),   SPOT(22, 14, 0.5F, 0),
};

/* Laid over the ground in order. */
static const struct dab FEATURES[] = {
    {8.6F, 27.8F, 10.8F, 25.6F, 2.5F, WATER},  SPOT(10.4F, 26, 1, LOW_TERRACE),
    SPOT(6.6F, 8.6F, 2.3F, LOW_TERRACE),       SPOT(6.1F, 8.1F, 1.4F, HIGH_TERRACE),
    {27, 13.5F, 28.5F, 14.5F, 4.1F, BRINE},    {28, 14, 28, 19.5F, 0.6F, PLANKS},
    {28, 14, 33.2F, 13, 0.6F, PLANKS},         SPOT(28, 14, 1.5F, LOW_TERRACE),
    {43.2F, 8, 46.2F, 8, 2.3F, BRINE},         {44.7F, 11, 44.6F, 5, 0.6F, PLANKS},
    SPOT(44.6F, 7.6F, 0.9F, LOW_TERRACE),      SPOT(57, 17.5F, 3.1F, WATER),
    {57, 17.5F, 57, 19.2F, 1.4F, LOW_TERRACE}, {57, 20, 57, 21.4F, 0.6F, PLANKS},
};

/* Where the map stands something that glows. */
static const vec2s LAMPS[] = {
    {{10.4F, 26}},    {{6.6F, 24.6F}},  {{9, 31.6F}},     {{13.6F, 28}},    {{14.2F, 19.4F}},
    {{8.8F, 13.2F}},  {{13.4F, 11}},    {{9, 6.6F}},      {{18, 4.5F}},     {{23, 10.5F}},
    {{25, 18.5F}},    {{32, 10.5F}},    {{33, 16.5F}},    {{20.4F, 25.8F}}, {{35, 22.5F}},
    {{38, 34}},       {{44, 31.5F}},    {{33.4F, 31.5F}}, {{39, 27}},       {{46.5F, 21}},
    {{3.6F, 19.5F}},  {{45.6F, 14.6F}}, {{41, 9.6F}},     {{45, 4.6F}},     {{49.4F, 9}},
    {{40, 1.6F}},     {{54, 4.4F}},     {{53.6F, 14}},    {{60.4F, 14.4F}}, {{53.8F, 21.6F}},
    {{60.2F, 21.8F}}, {{57.4F, 26.6F}},
};

static const vec2s GARDEN = {{9, 10}};

static float dab_depth(const struct dab *dab, vec2s point) {
    struct shape shape = stroke(dab->from_x, dab->from_y, dab->to_x, dab->to_y, dab->radius);
    return shape_depth(shape, point.x, point.y);
}

/* From -0.5 to 0.5: the unsteadiness of the brush. */
static float wobble(vec2s point, int seed) {
    return noise_clouds(point.x / PLAN_WIDTH, point.y / PLAN_HEIGHT, PLAN_WIDTH / 2,
                        PLAN_HEIGHT / 2, seed) -
           0.5F;
}

/* The distance from the nearest wall; negative in the rock. Wide hollows have rougher walls. */
static float clearance(vec2s point) {
    float depth = -INFINITY;
    float roughness = wobble(point, 1);
    for (const struct dab *dab = HOLLOWS; dab < HOLLOWS + COUNT_OF(HOLLOWS); dab++) {
        depth = fmaxf(depth, dab_depth(dab, point) + roughness * fminf(0.6F * dab->radius, 2));
    }
    for (const struct dab *dab = PILLARS; dab < PILLARS + COUNT_OF(PILLARS); dab++) {
        depth = fminf(depth, 1.6F * (0.4F * roughness - dab_depth(dab, point)));
    }
    return depth;
}

static uint32_t ground_colour(vec2s point, float depth) {
    float lamp_distance = INFINITY;
    for (int i = 0; i < COUNT_OF(LAMPS); i++) {
        lamp_distance = fminf(lamp_distance, glms_vec2_distance(point, LAMPS[i]));
    }
    uint32_t colour = BAREST_LEDGE;
    for (int i = 0; i < COUNT_OF(ROOF_STEPS); i++) {
        colour += depth > ROOF_STEPS[i] ? ROOF_STEP : 0;
    }
    for (int i = 0; i < COUNT_OF(MOSS_STEPS); i++) {
        colour += lamp_distance < MOSS_STEPS[i] ? MOSS_STEP : 0;
    }
    return colour;
}

static uint32_t plan_colour(vec2s point) {
    float depth = clearance(point);
    if (depth <= 0) {
        return glms_vec2_distance(point, GARDEN) < 8 ? MOSSY_ROCK : ROCK;
    }
    uint32_t colour = ground_colour(point, depth);
    float roughness = wobble(point, 2);
    for (const struct dab *dab = FEATURES; dab < FEATURES + COUNT_OF(FEATURES); dab++) {
        if (dab_depth(dab, point) + 0.4F * dab->radius * roughness > 0) {
            colour = dab->colour;
        }
    }
    return colour;
}

void make_cave_plan(void) {
    enum { WIDTH = PLAN_WIDTH * PIXELS_PER_UNIT, HEIGHT = PLAN_HEIGHT * PIXELS_PER_UNIT };
    uint32_t *pixels = allocate(WIDTH * HEIGHT, sizeof *pixels);
    for (int y = 0; y < HEIGHT; y++) {
        for (int x = 0; x < WIDTH; x++) {
            vec2s point = glms_vec2_divs((vec2s){{(float)x, (float)y}}, PIXELS_PER_UNIT);
            pixels[y * WIDTH + x] = 0xFF000000U | plan_colour(point);
        }
    }
    output_picture(output_path("textures/plans", "deep", "png").text, pixels, WIDTH, HEIGHT);
    free(pixels);
}
