/* What stands about in the station, the halls and the cave. */
#include "models/models.h"

static void draw_lamp_post(struct pen pen) {
    add_rod(plated(pen, GUNMETAL), V(0, 0, 0), V(0, 0, 0.22), 0.09F, 0.05F, 6);
    add_rod(metal(pen, GUNMETAL), V(0, 0, 0.22), V(0, 0, 1.1), 0.03F, 0.022F, 4);
    add_rod(metal(pen, BRASS), V(0, 0, 1.08), V(0, 0, 1.15), 0.022F, 0.06F, 6);
    add_rod(clad(pen, &SKIN_LAMP, AMBER_LIGHT), V(0, 0, 1.15), V(0, 0, 1.33), 0.06F, 0.1F, 6);
    add_rod(plated(pen, GUNMETAL), V(0, 0, 1.33), V(0, 0, 1.45), 0.15F, 0, 6);
}

/* It explodes, so its warning lamps show even in the dark. */
static void draw_drum(struct pen pen) {
    add_rod(clad(pen, &SKIN_RIBS, ENAMEL_RED), V(0, 0, 0.05), V(0, 0, 0.42), 0.17F, 0.17F, 8);
    add_rod(clad(pen, &SKIN_HAZARD, ENAMEL_YELLOW), V(0, 0, 0.18), V(0, 0, 0.3), 0.176F, 0.176F, 8);
    add_rod(metal(pen, GUNMETAL), V(0, 0, 0), V(0, 0, 0.05), 0.185F, 0.185F, 8);
    add_rod(capped(metal(pen, GUNMETAL), &SKIN_PLATE, ENAMEL_RED), V(0, 0, 0.42), V(0, 0, 0.48),
            0.185F, 0.185F, 8);
    for (int lamp = 0; lamp < 4; lamp++) {
        add_decal(clad(turned(pen, 90 * (float)lamp), &SKIN_LAMP, AMBER_LIGHT), V(0.168, 0, 0.24),
                  0.09F, 0.1F);
    }
}

static void draw_bollard(struct pen pen) {
    add_rod(plated(pen, GUNMETAL), V(0, 0, 0), V(0, 0, 0.17), 0.09F, 0.06F, 6);
    add_rod(clad(finer(pen, 2), &SKIN_RIBS, CONCRETE), V(0, 0, 0.05), V(0, 0, 0.12), 0.095F, 0.088F,
            6);
    add_rod(plated(pen, ENAMEL_YELLOW), V(0, 0, 0.17), V(0, 0, 0.23), 0.11F, 0.08F, 6);
}

static void add_lever(struct pen pen, float angle, uint32_t light) {
    struct pen arm = pitched(moved(pen, V(0.08, 0, 0.4)), angle);
    add_block(clad(pen, &SKIN_HAZARD, ENAMEL_YELLOW), V(0, 0, 0.04), V(0.3, 0.36, 0.08), 0.8F);
    add_block(plated(pen, ENAMEL_YELLOW), V(0, 0, 0.32), V(0.17, 0.25, 0.5), 1);
    add_block(clad(pen, &SKIN_GRILLE, STEEL_LIGHT), V(0.08, 0, 0.4), V(0.03, 0.12, 0.26), 1);
    add_decal(clad(pen, &SKIN_DIAL, BRASS), V(0.09, 0, 0.18), 0.12F, 0.12F);
    add_block(clad(pen, &SKIN_LAMP, light), V(0, 0, 0.62), V(0.15, 0.22, 0.1), 0.7F);
    add_rod(metal(arm, STEEL_LIGHT), V(0, 0, 0), V(0.2, 0, 0), 0.018F, 0.018F, 4);
    add_rod(metal(arm, ENAMEL_RED), V(0.2, -0.08, 0), V(0.2, 0.08, 0), 0.03F, 0.03F, 5);
}

static void draw_lever_off(struct pen pen) {
    add_lever(pen, 50, AMBER_LIGHT);
}

static void draw_lever_on(struct pen pen) {
    add_lever(pen, -50, GREEN_LIGHT);
}

static void draw_pump(struct pen pen) {
    add_rod(clad(pen, &SKIN_RUST, GUNMETAL), V(0, 0, 0), V(0, 0, 0.45), 0.75F, 0.6F, 10);
    add_rod(plated(pen, ENAMEL_TEAL), V(0, 0, 0.45), V(0, 0, 1), 0.55F, 0.55F, 10);
    add_rod(clad(pen, &SKIN_LAMP, CYAN_LIGHT), V(0, 0, 1), V(0, 0, 1.5), 0.42F, 0.42F, 10);
    add_rod(clad(pen, &SKIN_HAZARD, ENAMEL_YELLOW), V(0, 0, 1.5), V(0, 0, 1.75), 0.62F, 0.55F, 10);
    add_rod(plated(pen, ENAMEL_TEAL), V(0, 0, 1.75), V(0, 0, 2.1), 0.55F, 0.2F, 10);
    add_rod(metal(pen, STEEL_LIGHT), V(0, 0, 2.1), V(0, 0, 3.6), 0.17F, 0.17F, 6);
    for (int pipe = 0; pipe < 5; pipe++) {
        add_rod(metal(turned(pen, 72 * (float)pipe + 36), BRASS), V(0.54, 0, 0.44), V(0.54, 0, 1.5),
                0.07F, 0.07F, 4);
        add_decal(clad(turned(pen, 72 * (float)pipe), pipe % 2 ? &SKIN_GRILLE : &SKIN_DIAL, BRASS),
                  V(0.53, 0, 0.72), 0.22F, 0.22F);
    }
}

static void draw_crane(struct pen pen) {
    struct pen steel = plated(pen, ENAMEL_ORANGE);
    for (int side = 0; side < 2; side++) {
        struct pen half = sided(steel, side);
        add_rod(half, V(0.7, 0.7, 0), V(0.2, 0.25, 3), 0.1F, 0.08F, 4);
        add_rod(half, V(-0.7, 0.7, 0), V(-0.2, 0.25, 3), 0.1F, 0.08F, 4);
        add_rod(half, V(0.65, 0.65, 0.3), V(-0.4, 0.43, 1.8), 0.04F, 0.04F, 3);
        add_rod(half, V(0.65, 0.65, 0.3), V(0.4, -0.43, 1.8), 0.04F, 0.04F, 3);
        add_rod(half, V(-0.4, 0.43, 1.8), V(0.23, 0.28, 2.85), 0.04F, 0.04F, 3);
        add_rod(half, V(0.3, 0.25, 3.3), V(4, 0, 5.4), 0.1F, 0.05F, 4);
        add_decal(clad(turned(half, 90), &SKIN_WINDOW, AMBER_LIGHT), V(0.45, -0.2, 3.4), 0.5F,
                  0.34F);
    }
    add_block(clad(pen, &SKIN_HAZARD, ENAMEL_YELLOW), V(0, 0, 2.9), V(0.8, 0.8, 0.16), 1);
    add_block(plated(pen, ENAMEL_TEAL), V(-0.2, 0, 3.35), V(1.6, 0.9, 0.75), 0.85F);
    add_decal(clad(pen, &SKIN_WINDOW, AMBER_LIGHT), V(0.58, 0, 3.4), 0.34F, 0.34F);
    add_rod(steel, V(-0.5, 0, 3.6), V(-0.6, 0, 5), 0.09F, 0.04F, 4);
    add_rod(inked(pen, SOOT), V(-0.6, 0, 5), V(4, 0, 5.4), 0.025F, 0.025F, 3);
    add_rod(inked(pen, SOOT), V(4, 0, 5.4), V(4, 0, 3), 0.025F, 0.025F, 3);
    add_block(clad(pen, &SKIN_RUST, ENAMEL_RED), V(4, 0, 2.7), V(0.7, 1.1, 0.6), 1);
}

/* Stores for the craft, large enough to be seen from the air. */
static void draw_fuel_dump(struct pen pen) {
    add_block(clad(pen, &SKIN_PLANKS, CONCRETE), V(0, 0, -0.15), V(1.6, 1.7, 0.5), 1);
    for (int end = 0; end < 2; end++) {
        add_block(clad(sided(pen, end), &SKIN_HAZARD, ENAMEL_YELLOW), V(-0.28, 0.45, 0.25),
                  V(0.8, 0.14, 0.3), 0.8F);
    }
    LATHE(plated(rolled(moved(pen, V(-0.28, 0, 0.68)), 90), ENAMEL_ORANGE), 8, {-0.8F, 0.25F},
          {-0.62F, 0.45F}, {0.62F, 0.45F}, {0.8F, 0.25F});
    for (int drum = 0; drum < 3; drum++) {
        LATHE(capped(clad(moved(pen, V(0.5, 0.42 * (drum - 1), 0.1)), &SKIN_RIBS, ENAMEL_RED),
                     &SKIN_PLATE, GUNMETAL),
              6, {0, 0.19F}, {0.46F, 0.19F});
    }
    add_rod(metal(pen, STEEL_LIGHT), V(-0.28, 0, 1), V(-0.28, 0, 1.75), 0.04F, 0.03F, 3);
    LATHE(clad(moved(pen, V(-0.28, 0, 0)), &SKIN_LAMP, GREEN_LIGHT), 5, {1.7F, 0.17F}, {2, 0.13F});
}

static void add_hoop(struct pen pen, float radius) {
    for (int piece = 0; piece < 12; piece++) {
        add_rod(turned(pen, 30 * (float)piece), V(radius, -0.28 * radius, 0),
                V(radius, 0.28 * radius, 0), 0.045F, 0.045F, 3);
    }
}

static void add_crystal(struct pen pen, float radius, float height) {
    struct pen glass = clad(pen, &SKIN_CRYSTAL, CYAN_LIGHT);
    add_rod(glass, V(0, 0, 0), V(0, 0, 0.75 * height), 0.6F * radius, radius, 6);
    add_rod(glass, V(0, 0, 0.75 * height), V(0, 0, height), radius, 0, 6);
}

/* The great prism, in its brass gimbals. */
static void draw_prism(struct pen pen) {
    struct pen heart = moved(metal(pen, BRASS), V(0, 0, 2.2));
    add_rod(plated(pen, BLUE_LIGHT), V(0, 0, 0), V(0, 0, 0.5), 0.7F, 0.45F, 8);
    add_rod(metal(pen, BRASS), V(0, 0, 0.5), V(0, 0, 1.05), 0.3F, 0.06F, 8);
    add_crystal(moved(heart, V(0, 0, -0.85)), 0.45F, 1.7F);
    add_hoop(pitched(heart, 90), 1.2F);
    add_hoop(rolled(heart, 28), 1.05F);
    add_hoop(pitched(rolled(heart, -35), 20), 0.9F);
}

static void draw_crystals(struct pen pen) {
    add_crystal(pitched(pen, 6), 0.13F, 0.85F);
    for (int spike = 0; spike < 4; spike++) {
        float chance = noise_white(spike, 0, 5);
        struct pen foot = moved(turned(pen, 95 * (float)spike), V(0.08, 0, -0.03));
        add_crystal(pitched(foot, -22 - 25 * chance), 0.08F, 0.6F - 0.25F * chance);
    }
}

static void draw_stalagmites(struct pen pen) {
    struct pen rock = clad(pen, &SKIN_ROCK, LIMESTONE);
    add_rod(rock, V(0, 0, 0), V(0.02, 0, 0.35), 0.26F, 0.14F, 5);
    add_rod(rock, V(0.02, 0, 0.35), V(0, 0.03, 1.1), 0.14F, 0.01F, 5);
    add_rod(rock, V(0.2, 0.14, 0), V(0.24, 0.17, 0.5), 0.14F, 0, 5);
    add_rod(rock, V(-0.1, -0.22, 0), V(-0.1, -0.26, 0.34), 0.12F, 0, 5);
}

static void draw_stalactites(struct pen pen) {
    draw_stalagmites(rolled(pen, 180));
}

static void draw_toadstools(struct pen pen) {
    for (int i = 0; i < 3; i++) {
        struct pen foot =
            scaled(moved(turned(pen, 130 * (float)i), V(0.1, 0, 0)), 1 - 0.27F * (float)i);
        struct pen stalk = pitched(foot, -12);
        add_rod(clad(stalk, &SKIN_BARK, CHALK), V(0, 0, 0), V(0, 0, 0.36), 0.04F, 0.025F, 4);
        add_rod(clad(stalk, &SKIN_LAMP, AMBER_LIGHT), V(0, 0, 0.33), V(0, 0, 0.36), 0.06F, 0.18F,
                7);
        add_rod(clad(finer(stalk, 1.5F), &SKIN_SPOTS, ENAMEL_ORANGE), V(0, 0, 0.36), V(0, 0, 0.45),
                0.18F, 0.06F, 7);
    }
}

void make_props(void) {
    model_save("lamp_post", draw_lamp_post);
    model_save("drum", draw_drum);
    model_save("bollard", draw_bollard);
    model_save("lever_off", draw_lever_off);
    model_save("lever_on", draw_lever_on);
    model_save("pump", draw_pump);
    model_save("crane", draw_crane);
    model_save("fuel_dump", draw_fuel_dump);
    model_save("prism", draw_prism);
    model_save("crystals", draw_crystals);
    model_save("stalagmites", draw_stalagmites);
    model_save("stalactites", draw_stalactites);
    model_save("toadstools", draw_toadstools);
}
