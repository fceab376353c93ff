/* The rocks of Glowworm Deep. They are pale, since little light falls on them and it brings its own
 * colour. */
#include "materials/nature.h"

static struct relief patched(struct relief rock, uint32_t colour, float amount) {
    weather_patch(rock, colour, amount, 7);
    return rock;
}

/* The lake's roof glows, so its rock is painted as dark as it is to look. The worms gather in
 * drifts, like stars. */
static struct relief glowworms(void) {
    enum { SIDE = 256, WORMS = 2600 };
    struct relief roof = relief_create(SIDE, SIDE, 0);
    for (int i = 0; i < SIDE * SIDE; i++) {
        int row = i / SIDE;
        float drift = noise_clouds((float)(i % SIDE) / SIDE, (float)row / SIDE, 3, 3, 11);
        float haze = roundf(8 * glm_smoothstep(0.35F, 0.8F, drift)) / 8;
        roof.texels[i].colour = glms_vec3_lerp(rgb(0x060C14), rgb(0x0C2838), haze);
    }
    for (int worm = 0; worm < WORMS; worm++) {
        float u = noise_white(worm, 0, 12);
        float v = noise_white(worm, 1, 12);
        float crowd = glm_smoothstep(0.4F, 0.8F, noise_clouds(u, v, 3, 3, 11));
        if (noise_white(worm, 2, 12) < crowd + 0.03F) {
            DRAW(roof, disc(SIDE * u, SIDE * v, worm % 7 ? 0.6F : 1.1F),
                 .colour = worm % 3 ? TEAL : CYAN_LIGHT);
        }
    }
    return roof;
}

static struct relief black_water(int frame) {
    return ripples(frame, 0x1C2C3C, 0x7890A4);
}

static struct relief hot_brine(int frame) {
    return ripples(frame, 0x901418, AMBER_LIGHT);
}

static struct relief masonry(void) {
    struct relief wall = relief_create(128, 128, STEEL_DARK);
    fit_blocks(wall, box(0, 0, 128, 128), 4, 8, 0x949890);
    weather_mottle(wall, 0.9F, 13);
    weather_streak(wall, TEAL_DARK, 0.5F);
    return patched(wall, MOSS, 0.3F);
}

/* The chapel's window: the beacon and its rays over the sea, in a round frame. */
static struct relief beacon_window(void) {
    enum { SIDE = 128, MIDDLE = 64, RAYS = 14, LANTERN = 42, SEA = 92 };
    struct relief glass = relief_create(SIDE, SIDE, SOOT);
    for (int i = 0; i < SIDE * SIDE; i++) {
        int row = i / SIDE;
        float x = (float)(i % SIDE);
        float y = (float)row;
        struct noise_cell pane = noise_cells(x / SIDE, y / SIDE, 11, 11, 14);
        bool ray = sinf(RAYS * atan2f(y - LANTERN, x - MIDDLE)) > 0.3F;
        uint32_t sky = ray ? AMBER_LIGHT : BLUE_LIGHT;
        uint32_t colour = y > SEA + 3 * sinf(x / 5) ? ENAMEL_TEAL : sky;
        float shade = pane.margin < 0.04F ? 0.25F : 0.6F + 0.4F * pane.chance;
        glass.texels[i].colour = glms_vec3_scale(rgb(colour), shade);
        glass.texels[i].hole = hypotf(x - MIDDLE, y - MIDDLE) > MIDDLE - 2;
    }
    for (int course = 0; course < 5; course++) {
        float half = 7 + (float)course;
        struct shape stone = box(MIDDLE - half, 50 + 10 * (float)course, 2 * half, 11);
        DRAW(glass, stone, .colour = course % 2 ? ENAMEL_RED : ENAMEL_WHITE);
        DRAW(glass, stone, .colour = SOOT, .ring = 1);
    }
    DRAW(glass, disc(MIDDLE, LANTERN, 9), .colour = WHITE_HOT);
    DRAW(glass, disc(MIDDLE, LANTERN, 10), .colour = SOOT, .ring = 1.5F);
    DRAW(glass, disc(MIDDLE, MIDDLE, MIDDLE - 1), .colour = STEEL_DARK, .ring = 5, .rise = 2,
         .bevel = 2);
    return glass;
}

void make_cave_materials(void) {
    material_save("cave_quartz", stonework((struct stones){5, 4, 0x7C90A8, 0x2C4458, 3, 10}));
    material_save("cave_sandstone", bedded_rock(0x9C7450, 0xE4C898));
    material_save("cave_basalt", stonework((struct stones){9, 2, 0x988884, 0x40282C, 3, 8}));
    material_save("cave_slate", bedded_rock(0x40587C, 0x849CBC));
    material_save("cave_loam", patched(stonework((struct stones){15, 15, 0xA88C60, 0x64502C, 1, 1}),
                                       0x788C3C, 0.8F));
    material_save("cave_glowworms", glowworms());
    material_save("cave_masonry", masonry());
    material_save("cave_window", beacon_window());
    material_save_frames("cave_brine", WATER_FRAMES, hot_brine);
    material_save_frames("cave_water", WATER_FRAMES, black_water);
}
