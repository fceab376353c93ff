/* The plan of Glowworm Deep, painted in strokes as one would with a round brush. maps/deep.json
 * says what each colour means. Places are in the level's units. */
#include "materials/materials.h"

#include <stdlib.h>

enum { PLAN_WIDTH = 54, PLAN_HEIGHT = 40, PIXELS_PER_UNIT = 16 };

/* Each sort of cave has a hue. This is the colour of its rock; its open ground is 2 to 5 times as
 * bright, in steps away from the wall, as the roof rises. */
enum { MERE = 0x003333, WOOD = 0x332200, VENT = 0x330011, LAKE = 0x111133 };
static const float ROOF_STEPS[] = {0, 0.4F, 1.5F, 2.8F}; /* distance from the wall */

/* These are the same from wall to wall. Built ramps and floors stand in a cutting. */
enum { CUTTING = 0x808080, REEF = 0xFFFFFF };

enum { POOL = 0x0080FF, ISLET = 0x80FFC0, LOW_TERRACE = 0x00A000, HIGH_TERRACE = 0x00FF00 };
enum { BRINE = 0xFF00FF, STACK = 0xA060FF };
enum { MASONRY = 0x404040, COLUMN = 0x606060 };
enum { PORCH = 0x808040, NAVE = 0xC0C080, DAIS = 0xFFFF80, ALTAR = 0xFFFF00 };

struct dab {
    float from_x, from_y, to_x, to_y, radius;
    uint32_t colour;
};

#define SPOT(x, y, radius, colour)                                                                 \
    { x, y, x, y, radius, colour }

static const struct dab HOLLOWS[] = {
    /* The crystal mere, where the level starts, and the first angler's den. */
    {10, 29, 11, 30.5F, 5.3F, MERE},
    {10.5F, 25, 13.5F, 22, 1.2F, LAKE},
    SPOT(14.5F, 20, 2.6F, LAKE),
    {13.5F, 18.5F, 11, 15.5F, 1.2F, LAKE},
    /* The toadstool wood, with a crack that leads to a secret. */
    {8.5F, 9.5F, 10, 9, 6.2F, WOOD},
    {5, 13.5F, 3, 16, 0.7F, WOOD},
    {3, 16, 3.5F, 19, 0.7F, WOOD},
    SPOT(3.8F, 19.5F, 1.4F, WOOD),
    {15, 7, 18, 5.7F, 1.1F, CUTTING},
    {18, 5.7F, 22, 5.7F, 1, CUTTING},
    /* The brine vent, with another crack, and the way to the chapel. */
    {27.5F, 8, 28.5F, 8.5F, 5.6F, VENT},
    {26.6F, 3.5F, 27.2F, 1.4F, 0.65F, VENT},
    {27.2F, 1.4F, 30.5F, 1.2F, 0.7F, VENT},
    {32.5F, 10.5F, 35, 8.5F, 1.1F, VENT},
    {35, 8.5F, 38, 8.5F, 1.1F, VENT},
    /* The black lake, and the cove behind it. */
    {44.8F, 13, 44.8F, 18, 1.2F, LAKE},
    {39, 26, 43, 27, 9, LAKE},
    {48.5F, 33, 50.6F, 35.5F, 0.7F, LAKE},
    SPOT(50.6F, 36.8F, 1.4F, LAKE),
    /* The climb to the reef. */
    {31, 30.8F, 18.5F, 30.8F, 1.1F, CUTTING},
    {18.5F, 30.8F, 18.5F, 36, 1.1F, CUTTING},
    SPOT(18.5F, 40, 4, REEF),
};

/* Pillars left standing in the hollows. */
static const struct dab PILLARS[] = {
    SPOT(9.6F, 11.4F, 0.55F, 0), SPOT(12.4F, 5.8F, 0.5F, 0), SPOT(47.6F, 22.6F, 0.7F, 0),
    SPOT(33.6F, 25.6F, 0.8F, 0), SPOT(45.4F, 32, 0.7F, 0),
};

/* Laid over the open ground in order. */
static const struct dab FEATURES[] = {
    {10.4F, 30.6F, 11.4F, 30, 2.7F, POOL}, SPOT(11.6F, 29.6F, 1.1F, ISLET),
    SPOT(6.8F, 7.2F, 3, LOW_TERRACE),      SPOT(6.2F, 6.6F, 2, HIGH_TERRACE),
    SPOT(13.2F, 11, 1.2F, LOW_TERRACE),    {26.8F, 7.6F, 27.4F, 8.4F, 3.1F, BRINE},
    SPOT(36.4F, 21.8F, 0.75F, STACK),      SPOT(48.2F, 27.5F, 0.75F, STACK),
    SPOT(40.5F, 32.2F, 0.75F, STACK),
};

/* What the keepers cut and built, with straight edges, over rock and hollow alike. */
static const struct work {
    float left, top, right, bottom;
    uint32_t colour;
} WORKS[] = {
    /* The adit, its ramp, the balcony across the mere, the gantry's landing and the sea gate. */
    {1, 29, 5, 32, MASONRY},
    {1.5F, 29.5F, 7.5F, 31.5F, CUTTING},
    {6, 26, 7.5F, 29.5F, CUTTING},
    {13.5F, 29.75F, 18, 31.75F, CUTTING},
    {21, 5, 24.5F, 6.5F, CUTTING},
    {27, 29.75F, 33, 31.75F, CUTTING},
    /* The chapel. */
    {38, 4, 51, 13, MASONRY},
    {38.5F, 4.5F, 50.5F, 12.5F, NAVE},
    {47.5F, 6.5F, 50.5F, 10.5F, DAIS},
    {48.75F, 7.875F, 49.5F, 9.125F, ALTAR},
    {38, 7.875F, 38.5F, 9.125F, PORCH},
    {44.25F, 12.5F, 45.25F, 13, PORCH},
};

static const vec2s COLUMNS[] = {{{41, 6.1F}},  {{43.5F, 6.1F}},  {{46, 6.1F}},
                                {{41, 10.9F}}, {{43.5F, 10.9F}}, {{46, 10.9F}}};
static const float COLUMN_RADIUS = 0.3F;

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

struct ground {
    float clearance; /* from the nearest wall; negative in the rock */
    uint32_t hue;
};

/* Wide hollows have rougher walls. */
static struct ground ground_at(vec2s point) {
    struct ground ground = {.clearance = -INFINITY};
    float roughness = wobble(point, 1);
    for (const struct dab *dab = HOLLOWS; dab < HOLLOWS + COUNT_OF(HOLLOWS); dab++) {
        float depth = dab_depth(dab, point) + roughness * fminf(0.6F * dab->radius, 2);
        if (depth > ground.clearance) {
            ground = (struct ground){depth, dab->colour};
        }
    }
    for (const struct dab *dab = PILLARS; dab < PILLARS + COUNT_OF(PILLARS); dab++) {
        float depth = 2.4F * (0.4F * roughness - dab_depth(dab, point));
        ground.clearance = fminf(ground.clearance, depth);
    }
    return ground;
}

static uint32_t cave_colour(vec2s point) {
    struct ground ground = ground_at(point);
    if (ground.hue == CUTTING || ground.hue == REEF) {
        return ground.clearance > 0 ? ground.hue : LAKE;
    }
    uint32_t colour = ground.hue;
    for (int i = 0; i < COUNT_OF(ROOF_STEPS); i++) {
        colour += ground.clearance > ROOF_STEPS[i] ? ground.hue : 0;
    }
    float roughness = wobble(point, 2);
    for (const struct dab *dab = FEATURES; dab < FEATURES + COUNT_OF(FEATURES); dab++) {
        if (ground.clearance > 0 && dab_depth(dab, point) + 0.4F * dab->radius * roughness > 0) {
            colour = dab->colour;
        }
    }
    return colour;
}

static uint32_t plan_colour(vec2s point) {
    uint32_t colour = cave_colour(point);
    for (const struct work *work = WORKS; work < WORKS + COUNT_OF(WORKS); work++) {
        if (point.x >= work->left && point.x < work->right && point.y >= work->top &&
            point.y < work->bottom) {
            colour = work->colour;
        }
    }
    for (int i = 0; i < COUNT_OF(COLUMNS); i++) {
        if (glms_vec2_distance(point, COLUMNS[i]) < COLUMN_RADIUS) {
            colour = COLUMN;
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
