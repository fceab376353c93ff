/* The floors, ceilings and ironwork of the tide station. */
#include "materials/materials.h"

static struct relief tread(void) {
    struct relief floor = relief_create(64, 64, SOOT);
    fit_plate(floor, box(0, 0, 63, 63), STEEL);
    for (int i = 0; i < 36; i++) {
        int row = i / 6;
        float x = 11.5F + 8 * (float)(i % 6);
        float y = 11.5F + 8 * (float)row;
        float lean = (i + row) % 2 ? 2 : -2;
        DRAW(floor, stroke(x - 2, y - lean, x + 2, y + lean, 1), .rise = 0.9F, .bevel = 1);
    }
    weather_patch(floor, STEEL_DARK, 0.5F, 11);
    weather_mottle(floor, 0.4F, 11);
    return floor;
}

static struct relief tiles(void) {
    struct relief floor = relief_create(64, 64, STEEL_DARK);
    for (int tile = 0; tile < 4; tile++) {
        float left = tile & 1 ? 32 : 0;
        float top = tile & 2 ? 32 : 0;
        DRAW(floor, box(left, top, 31, 31), .colour = tile % 3 ? 0xCDB896 : 0xB09C88, .rise = 1,
             .bevel = 1.5F);
    }
    DRAW(floor, diamond(31.5F, 31.5F, 7), .colour = TEAL_DARK, .rise = 0.6F, .bevel = 1);
    weather_crack(floor, 46, 2, 18);
    weather_mottle(floor, 0.45F, 12);
    return floor;
}

static struct relief paving(void) {
    struct relief floor = relief_create(128, 128, STEEL_DARK);
    fit_blocks(floor, box(0, 0, 128, 128), 4, 6, 0xB09C88);
    weather_crack(floor, 20, 34, 28);
    weather_crack(floor, 100, 98, 22);
    weather_patch(floor, RUST, 0.05F, 13);
    weather_mottle(floor, 0.7F, 13);
    return floor;
}

static struct relief ceiling(void) {
    struct relief roof = relief_create(64, 64, STEEL);
    for (int rib = 0; rib < 8; rib++) {
        DRAW(roof, band(8 * (float)rib + 1, 5), .rise = 0.8F, .bevel = 2);
    }
    DRAW(roof, box(0, 0, 64, 64), .colour = STEEL_DARK, .rise = 3, .bevel = 1.5F, .ring = 5);
    weather_mottle(roof, 0.5F, 14);
    return roof;
}

static struct relief ceiling_lamp(void) {
    struct relief roof = ceiling();
    fit_lamp(roof, rounded(box(13, 14, 38, 13), 5), AMBER_LIGHT);
    fit_lamp(roof, rounded(box(13, 37, 38, 13), 5), AMBER_LIGHT);
    return roof;
}

static struct relief hazard(void) {
    struct relief edge = relief_create(64, 16, SOOT);
    DRAW(edge, band(0, 16), .rise = 1.5F, .bevel = 1.5F);
    fit_stripes(edge, band(2, 12));
    weather_chip(edge, STEEL, 1.1F);
    weather_mottle(edge, 0.6F, 15);
    return edge;
}

static struct relief lift(void) {
    struct relief floor = tread();
    for (int side = 0; side < 2; side++) {
        fit_stripes(floor, band(56 * (float)side, 8));
        fit_stripes(floor, post(56 * (float)side, 8));
    }
    DRAW(floor, disc(32, 32, 13), .colour = STEEL_DARK, .rise = 1, .bevel = 1);
    DRAW(floor, disc(32, 32, 10), .colour = CYAN_LIGHT, .glow = 1, .ring = 2.5F);
    return floor;
}

static struct relief grate(void) {
    struct relief mesh = relief_create_empty(64, 64);
    for (int wire = 0; wire < 4; wire++) {
        DRAW(mesh, post(7 + 16 * (float)wire, 3), .colour = STEEL, .rise = 1.5F, .bevel = 1.5F);
        DRAW(mesh, band(7 + 16 * (float)wire, 2), .colour = STEEL, .rise = 1, .bevel = 1);
    }
    DRAW(mesh, box(0, 0, 64, 64), .colour = STEEL_DARK, .rise = 3, .bevel = 1.5F, .ring = 4);
    weather_patch(mesh, RUST, 0.5F, 16);
    return mesh;
}

/* One unit long and 3/8 high. */
static struct relief railing(uint32_t colour) {
    struct relief rail = relief_create_empty(64, 24);
    DRAW(rail, band(12, 2), .colour = STEEL, .rise = 1, .bevel = 1);
    for (int i = 0; i < 2; i++) {
        DRAW(rail, post(14 + 32 * (float)i, 3), .colour = STEEL, .rise = 1.5F, .bevel = 1.5F);
    }
    DRAW(rail, band(0, 3), .colour = colour, .rise = 1.5F, .bevel = 1.5F, .dome = true);
    weather_mottle(rail, 0.4F, 17);
    return rail;
}

static struct relief window(void) {
    struct relief frame = relief_create_empty(64, 64);
    DRAW(frame, box(0, 0, 64, 64), .colour = STEEL_DARK, .rise = 2, .bevel = 1.5F, .ring = 3);
    DRAW(frame, stroke(9, 19, 19, 9, 0.5F), .colour = STEEL_LIGHT, .glow = 1);
    DRAW(frame, stroke(9, 26, 26, 9, 0.5F), .colour = STEEL_LIGHT, .glow = 1);
    return frame;
}

/* Rings of light that close in on the way out. */
static struct relief exit_pad(int frame) {
    struct relief floor = relief_create(64, 64, SOOT);
    fit_plate(floor, box(0, 0, 63, 63), STEEL_DARK);
    for (int ring = 0; ring < 3; ring++) {
        DRAW(floor, diamond(32, 32, 28 - 9 * (float)ring), .ring = 3, .rise = -1,
             .colour = ring == frame ? GREEN_LIGHT : LEAF_DARK, .glow = 1);
    }
    return floor;
}

void make_station_floors(void) {
    material_save("tread", tread());
    material_save("tiles", tiles());
    material_save("paving", paving());
    material_save("ceiling", ceiling());
    material_save("ceiling_lamp", ceiling_lamp());
    material_save("hazard", hazard());
    material_save("lift", lift());
    material_save("grate", grate());
    material_save("railing", railing(YELLOW));
    material_save("window", window());
    material_save_frames("exit_pad", 3, exit_pad);
}
