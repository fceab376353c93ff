/* What is built on the landscape. Each reaches below its origin, so that none floats on a slope. */
#include "models/models.h"

static struct pen plaster(struct pen pen, uint32_t colour) {
    return clad(pen, &SKIN_PLASTER, colour);
}

static struct pen stone(struct pen pen) {
    return clad(pen, &SKIN_BRICKS, STEEL);
}

static void add_window(struct pen pen, vec3s middle, float size) {
    add_decal(clad(pen, &SKIN_WINDOW, AMBER_LIGHT), middle, size, size);
}

static void add_door(struct pen pen, vec3s sill, float height) {
    add_decal(clad(pen, &SKIN_DOOR, ENAMEL_TEAL), V(sill.x, sill.y, sill.z + height / 2),
              0.5F * height, height);
}

/* A long house with a chimney at each gable, and a shed against one. */
static void draw_cottage(struct pen pen) {
    struct pen slates = clad(pen, &SKIN_SLATES, ENAMEL_RED);
    add_block(stone(pen), V(0, 0, -0.3), V(2.08, 3.28, 1), 1);
    add_block(plaster(pen, ENAMEL_WHITE), V(0, 0, 0.75), V(2, 3.2, 1.1), 1);
    add_ridge(plaster(pen, ENAMEL_WHITE), V(0, 0, 1.3), V(2, 3.2, 1.02));
    add_ridge(slates, V(0, 0, 1.2), V(2.4, 3.1, 1.24));
    add_block(clad(pen, &SKIN_PLANKS, TIMBER), V(-0.2, 1.95, 0.05), V(1.2, 0.7, 1.5), 1);
    add_ridge(clad(pen, &SKIN_SLATES, STEEL), V(-0.2, 1.98, 0.8), V(1.4, 0.8, 0.4));
    add_door(pen, V(1.05, 0, 0.05), 0.85F);
    for (int side = 0; side < 2; side++) {
        add_block(stone(sided(pen, side)), V(0, 1.45, 2.45), V(0.46, 0.34, 0.8), 0.9F);
        add_window(sided(pen, side), V(1.015, 0.95, 0.72), 0.46F);
        add_window(sided(turned(pen, 180), side), V(1.015, 0.8, 0.72), 0.46F);
        add_window(turned(sided(pen, side), 90), V(1.615, 0, 1.6), 0.36F);
    }
}

/* The same house, burnt out. One gable and its chimney still stand. */
static void draw_ruin(struct pen pen) {
    struct pen sooty = clad(pen, &SKIN_BRICKS, CONCRETE);
    struct pen charred = clad(pen, &SKIN_BARK, STEEL_DARK);
    add_block(capped(stone(pen), &SKIN_ROCK, STEEL_DARK), V(0, 0, -0.3), V(2.08, 3.28, 1), 1);
    add_block(sooty, V(0, 1.45, 0.7), V(2, 0.3, 1), 1);
    add_ridge(sooty, V(0.15, 1.45, 1.2), V(1.7, 0.3, 0.85));
    add_block(stone(pen), V(0, 1.42, 1.3), V(0.5, 0.42, 2.2), 0.8F);
    add_ridge(turned(sooty, 90), V(0.3, 0.85, 0.2), V(2.6, 0.3, 0.95));
    add_ridge(sooty, V(-0.2, -1.45, 0.2), V(1.6, 0.3, 0.6));
    for (int beam = 0; beam < 3; beam++) {
        add_rod(charred, V(0.8, 0.9 * beam - 1.1, 0.2), V(-0.7, 0.6 * beam - 0.2, 0.7 + 0.4 * beam),
                0.08F, 0.06F, 3);
    }
}

static void draw_windmill(struct pen pen) {
    add_rod(clad(pen, &SKIN_STRAKES, ENAMEL_WHITE), V(0, 0, -0.4), V(0, 0, 4.2), 0.24F, 0.1F, 6);
    add_rod(plated(pen, ENAMEL_RED), V(-0.4, 0, 4.2), V(0.35, 0, 4.2), 0.2F, 0.14F, 5);
    add_sheet(plated(pen, ENAMEL_RED), V(-0.3, 0, 4.3), V(-1.1, 0, 4.7), V(-1, 0, 3.95),
              V(-0.3, 0, 4.1));
    for (int blade = 0; blade < 3; blade++) {
        struct pen hub = rolled(moved(pen, V(0.3, 0, 4.2)), 120 * (float)blade + 17);
        add_fin(plated(hub, ENAMEL_WHITE), V(0, 0, 0), V(0, 0.3, 0.5), V(0, 0.04, 2.1),
                V(0, -0.06, 0.5));
    }
}

/* Levels give it a scale of about 1.6. */
static void add_lighthouse(struct pen pen, const struct skin *glass, uint32_t colour) {
    add_rod(stone(pen), V(0, 0, -1.5), V(0, 0, 0.6), 1.9F, 1.45F, 10);
    for (int stripe = 0; stripe < 5; stripe++) {
        float foot = 0.6F + 1.3F * (float)stripe;
        float radius = 1.2F - 0.1F * (float)stripe;
        LATHE(plaster(pen, stripe % 2 ? ENAMEL_RED : ENAMEL_WHITE), 10, {foot, radius},
              {foot + 1.3F, radius - 0.1F});
        add_window(turned(pen, 144 * (float)stripe), V(0.951 * radius - 0.03, 0, foot + 0.9),
                   0.24F);
    }
    add_door(pen, V(1.15, 0, 0.6), 0.6F);
    LATHE(plated(pen, GUNMETAL), 10, {6.9F, 0.72F}, {7.2F, 1.15F}, {7.3F, 1.15F});
    LATHE(clad(pen, glass, colour), 10, {7.3F, 0.66F}, {8.2F, 0.66F});
    LATHE(plated(pen, ENAMEL_RED), 10, {8.2F, 0.9F}, {8.7F, 0.2F}, {9.1F, 0});
    for (int rail = 0; rail < 10; rail++) {
        struct pen iron = inked(turned(pen, 36 * (float)rail), SOOT);
        add_decal(iron, V(1.07, 0, 7.58), 0.7F, 0.04F);
        add_decal(iron, V(1.07, 0, 7.44), 0.04F, 0.28F);
    }
}

static void draw_lighthouse(struct pen pen) {
    add_lighthouse(pen, &SKIN_GLASS, TEAL_DARK);
}

static void draw_lighthouse_lit(struct pen pen) {
    add_lighthouse(pen, &SKIN_LAMP, AMBER_LIGHT);
}

static void draw_pad_light(struct pen pen) {
    add_rod(clad(pen, &SKIN_HAZARD, ENAMEL_YELLOW), V(0, 0, -0.3), V(0, 0, 0.25), 0.2F, 0.12F, 4);
    add_rod(clad(pen, &SKIN_LAMP, GREEN_LIGHT), V(0, 0, 0.25), V(0, 0, 0.6), 0.2F, 0.13F, 4);
    add_rod(plated(pen, GUNMETAL), V(0, 0, 0.6), V(0, 0, 0.7), 0.17F, 0.05F, 4);
}

void make_buildings(void) {
    model_save("cottage", draw_cottage);
    model_save("ruin", draw_ruin);
    model_save("windmill", draw_windmill);
    model_save("lighthouse", draw_lighthouse);
    model_save("lighthouse_lit", draw_lighthouse_lit);
    model_save("pad_light", draw_pad_light);
}
