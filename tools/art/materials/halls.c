/* The halls where the beacon's lenses were ground: marble, lapis and brass. */
#include "materials/materials.h"

static struct relief aged(struct relief stone, int seed) {
    weather_streak(stone, LAPIS_DARK, 0.3F);
    weather_mottle(stone, 0.55F, seed);
    return stone;
}

static struct relief ashlar(void) {
    struct relief wall = relief_create(128, 128, STEEL);
    fit_blocks(wall, box(0, 0, 128, 128), 4, 8, MARBLE);
    weather_crack(wall, 70, 17, 14);
    weather_crack(wall, 24, 81, 30);
    return aged(wall, 31);
}

static void fit_frieze(struct relief wall, float top) {
    DRAW(wall, band(top, 16), .colour = BRASS, .rise = 3, .bevel = 1.5F);
    DRAW(wall, band(top + 3, 10), .colour = LAPIS_DARK, .rise = -1.5F);
    for (int i = 0; i < 4; i++) {
        DRAW(wall, diamond(8 + 16 * (float)i, top + 8, 5), .colour = BRASS, .rise = 2, .bevel = 3);
        DRAW(wall, disc(16 * (float)i, top + 8, 1.5F), .colour = MARBLE, .rise = 1);
    }
}

static struct relief frieze(void) {
    struct relief wall = relief_create(64, 16, LAPIS_DARK);
    fit_frieze(wall, 0);
    return aged(wall, 32);
}

/* One unit wide and two high: a round-headed niche under a frieze. */
static struct relief arcade(uint32_t niche) {
    struct relief wall = relief_create(64, 128, STEEL);
    fit_blocks(wall, box(0, 16, 64, 96), 2, 6, MARBLE);
    fit_frieze(wall, 0);
    DRAW(wall, rounded(box(9, 24, 46, 103), 23), .colour = MARBLE, .rise = 2.5F, .bevel = 2);
    DRAW(wall, rounded(box(15, 30, 34, 97), 17), .colour = niche, .rise = -6, .bevel = 1.5F);
    DRAW(wall, box(28, 21, 8, 11), .colour = BRASS, .rise = 2, .bevel = 2);
    for (int i = 0; i < 64 * 22; i++) {
        wall.texels[64 * 106 + i].height = 2;
    }
    DRAW(wall, band(106, 22), .colour = LAPIS, .rise = 1, .bevel = 1);
    DRAW(wall, band(105, 4), .colour = MARBLE, .rise = 2, .bevel = 2, .dome = true);
    DRAW(wall, box(6, 113, 52, 10), .colour = LAPIS_DARK, .thin = 0.5F, .rise = -1, .bevel = 1);
    return aged(wall, 33);
}

static struct relief arcade_lamp(void) {
    struct relief wall = arcade(LAPIS_DARK);
    DRAW(wall, box(31, 32, 2, 20), .colour = BRASS, .rise = 2);
    DRAW(wall, diamond(32, 53, 6), .colour = BRASS, .rise = 3, .bevel = 3);
    DRAW(wall, diamond(32, 89, 6), .colour = BRASS, .rise = 3, .bevel = 3);
    fit_lamp(wall, rounded(box(25, 56, 14, 30), 6), AMBER_LIGHT);
    DRAW(wall, box(23, 70, 18, 2), .colour = BRASS, .rise = 1);
    weather_lamplight(wall, 32, 70);
    return wall;
}

static struct relief fluting(void) {
    struct relief shaft = relief_create(32, 64, MARBLE);
    for (int flute = 0; flute < 4; flute++) {
        DRAW(shaft, rounded(box(1 + 8 * (float)flute, 8, 6, 54), 3), .rise = -1.6F, .bevel = 3);
    }
    DRAW(shaft, band(0, 5), .colour = BRASS, .rise = 2, .bevel = 2.5F, .dome = true);
    return aged(shaft, 34);
}

static struct relief chequer(uint32_t colour) {
    struct relief floor = relief_create(64, 64, LAPIS_DARK);
    DRAW(floor, diamond(0, 0, 31.4F), .colour = colour, .rise = 0.8F, .bevel = 1.5F);
    DRAW(floor, diamond(32, 32, 31.4F), .colour = MARBLE, .rise = 0.8F, .bevel = 1.5F);
    DRAW(floor, diamond(32, 32, 22), .colour = colour, .thin = 0.6F, .ring = 1.4F);
    DRAW(floor, diamond(0, 0, 5), .colour = BRASS, .rise = 0.6F, .bevel = 2);
    weather_mottle(floor, 0.45F, 35);
    return floor;
}

static struct relief flagstones(void) {
    struct relief floor = relief_create(64, 64, STEEL);
    fit_blocks(floor, box(0, 0, 64, 64), 2, 2, MARBLE);
    weather_mottle(floor, 0.5F, 36);
    return floor;
}

static struct relief coffer(void) {
    struct relief roof = relief_create(64, 64, MARBLE);
    DRAW(roof, box(5, 5, 54, 54), .rise = -3, .bevel = 3);
    DRAW(roof, box(11, 11, 42, 42), .colour = BRASS, .rise = -1, .bevel = 1);
    DRAW(roof, box(13, 13, 38, 38), .colour = LAPIS, .rise = -3, .bevel = 2);
    DRAW(roof, diamond(32, 32, 9), .colour = BRASS, .rise = 3, .bevel = 6);
    weather_mottle(roof, 0.5F, 37);
    return roof;
}

static struct relief coffer_lamp(void) {
    struct relief roof = coffer();
    fit_lamp(roof, disc(32, 32, 16), AMBER_LIGHT);
    weather_lamplight(roof, 32, 32);
    return roof;
}

/* The leading of a window: the map gives the tint between. */
static struct relief tracery(void) {
    struct relief frame = relief_create_empty(64, 128);
    DRAW(frame, disc(32, 32, 20), .colour = BRASS, .rise = 1, .bevel = 1, .ring = 2);
    DRAW(frame, diamond(32, 32, 19), .colour = BRASS, .rise = 1, .bevel = 1, .ring = 1.4F);
    DRAW(frame, box(31, 52, 2, 76), .colour = BRASS, .rise = 1, .bevel = 1);
    DRAW(frame, box(0, 0, 64, 128), .colour = BRASS, .rise = 2, .bevel = 1.5F, .ring = 3);
    return frame;
}

/* One unit long and 3/8 high. */
static struct relief balustrade(void) {
    struct relief rail = relief_create_empty(64, 24);
    for (int i = 0; i < 4; i++) {
        DRAW(rail, disc(8 + 16 * (float)i, 12, 8.5F), .colour = BRASS, .rise = 1, .bevel = 1,
             .ring = 1.7F);
    }
    DRAW(rail, band(0, 3), .colour = BRASS, .rise = 1.5F, .bevel = 1.5F);
    DRAW(rail, band(21, 3), .colour = LAPIS, .rise = 1.5F, .bevel = 1.5F);
    return rail;
}

void make_hall_materials(void) {
    material_save("ashlar", ashlar());
    material_save("frieze", frieze());
    material_save("arcade", arcade(LAPIS));
    material_save("arcade_red", arcade(GARNET));
    material_save("arcade_lamp", arcade_lamp());
    material_save("fluting", fluting());
    material_save("chequer", chequer(LAPIS));
    material_save("chequer_red", chequer(GARNET));
    material_save("flagstones", flagstones());
    material_save("coffer", coffer());
    material_save("coffer_lamp", coffer_lamp());
    material_save("tracery", tracery());
    material_save("balustrade", balustrade());
}
