/* What grows in Glowworm Deep, and what the keepers left there. */
#include "models/models.h"

static void draw_great_toadstool(struct pen pen) {
    struct pen stalk = pitched(pen, 5);
    LATHE(clad(stalk, &SKIN_BARK, CHALK), 6, {-0.05F, 0.24F}, {0.3F, 0.13F}, {1.6F, 0.1F});
    LATHE(clad(stalk, &SKIN_LAMP, AMBER_LIGHT), 10, {1.52F, 0.1F}, {1.62F, 0.8F});
    LATHE(clad(stalk, &SKIN_SPOTS, ENAMEL_ORANGE), 10, {1.62F, 0.82F}, {1.88F, 0.6F},
          {2.02F, 0.15F});
}

/* Its bulb is as high as an angler's lure, and of the same colour. */
static void draw_lure_weed(struct pen pen) {
    struct pen stem = inked(pen, TEAL_DARK);
    add_rod(stem, V(0, 0, 0), V(0.05, 0, 0.62), 0.025F, 0.012F, 3);
    add_rod(stem, V(0.05, 0, 0.62), V(0.22, 0, 0.58), 0.012F, 0.008F, 3);
    add_ball(clad(pen, &SKIN_LAMP, CYAN_LIGHT), V(0.23, 0, 0.55), V(0.045, 0.045, 0.045), 5);
}

static void draw_tube_worms(struct pen pen) {
    for (int i = 0; i < 6; i++) {
        float height = 0.25F + 0.4F * noise_white(i, 0, 21);
        struct pen foot = pitched(moved(turned(pen, 65 * (float)i), V(0.1, 0, 0)), -3 * (float)i);
        add_rod(clad(foot, &SKIN_BARK, CHALK), V(0, 0, 0), V(0, 0, height), 0.03F, 0.02F, 3);
        add_rod(clad(foot, &SKIN_CRYSTAL, RED_LIGHT), V(0, 0, height), V(0, 0, height + 0.2), 0.04F,
                0, 4);
    }
}

/* Glow-worms' snares, which hang from the origin. */
static void draw_snares(struct pen pen) {
    for (int i = 0; i < 9; i++) {
        struct pen root = moved(turned(pen, 137 * (float)i), V(0.2 + 0.11 * i, 0, 0));
        float end = -0.5F - 1.1F * noise_white(i, 0, 22);
        add_rod(lit(root, TEAL_DARK), V(0, 0, end), V(0, 0, 0), 0.008F, 0, 3);
        add_rod(lit(root, CYAN_LIGHT), V(0, 0, end), V(0, 0, end + 0.1), 0.016F, 0, 3);
    }
}

static void draw_chimney(struct pen pen) {
    for (int i = 0; i < 3; i++) {
        struct pen foot = moved(turned(pen, 140 * (float)i), V(i ? 0.75 : 0, 0, 0));
        struct pen rock = clad(scaled(foot, 1 - 0.3F * (float)i), &SKIN_ROCK, STEEL);
        LATHE(rock, 7, {0, 0.9F}, {0.5F, 0.5F}, {1.2F, 0.36F}, {1.35F, 0.42F}, {2, 0.22F});
        LATHE(clad(rock, &SKIN_SPOTS, ENAMEL_ORANGE), 7, {2, 0.22F}, {2.08F, 0.27F});
    }
}

/* An iron basket, whose embers show where it is in the dark. */
static void draw_cresset(struct pen pen) {
    struct pen iron = metal(pen, BRASS);
    LATHE(iron, 6, {0, 0.25F}, {0.1F, 0.07F}, {0.3F, 0.07F});
    LATHE(clad(pen, &SKIN_FIREBOX, RED_LIGHT), 6, {0.3F, 0.16F}, {0.55F, 0.36F});
    for (int bar = 0; bar < 6; bar++) {
        add_rod(turned(iron, 60 * (float)bar), V(0.16, 0, 0.28), V(0.48, 0, 0.75), 0.03F, 0.01F, 3);
    }
}

/* A path runs under its spine, between the ribs. */
static void draw_whale(struct pen pen) {
    enum { RIBS = 7 };
    struct pen bone = clad(finer(pen, 2), &SKIN_BARK, ENAMEL_WHITE);
    for (int i = 0; i < RIBS; i++) {
        float size = 0.8F + 0.3F * sinf(GLM_PIf * (float)i / (RIBS - 1));
        struct pen joint = scaled(moved(bone, V(0.65 * i - 2, 0, 0)), size);
        add_rod(joint, V(-0.36, 0, 2.2), V(0.36, 0, 2.2), 0.16F, 0.12F, 5);
        add_rod(joint, V(0, 0, 2.3), V(-0.15, 0, 2.7), 0.08F, 0.02F, 3);
        for (int side = 0; side < 2; side++) {
            struct pen rib = sided(joint, side);
            add_rod(rib, V(0, 0, 2.2), V(0, 0.85, 1.9), 0.06F, 0.09F, 4);
            add_rod(rib, V(0, 0.82, 1.93), V(-0.1, 1.35, 1), 0.09F, 0.08F, 4);
            add_rod(rib, V(-0.1, 1.35, 1.04), V(-0.2, 1.2, -0.2), 0.08F, 0.04F, 4);
        }
    }
}

static void draw_tent(struct pen pen) {
    add_ridge(clad(turned(pen, 90), &SKIN_PLASTER, ENAMEL_WHITE), V(0, 0, 0), V(1, 1.2, 0.75));
    add_sheet(lit(pen, AMBER_LIGHT), V(0.61, -0.2, 0), V(0.61, 0.2, 0), V(0.61, 0.01, 0.6),
              V(0.61, -0.01, 0.6));
    add_rod(inked(pen, TIMBER), V(0.63, 0, 0), V(0.63, 0, 0.85), 0.015F, 0.015F, 4);
}

static void draw_candles(struct pen pen) {
    for (int i = 0; i < 5; i++) {
        struct pen foot = moved(turned(pen, 137 * (float)i), V(0.03 * i, 0, 0));
        float height = 0.2F - 0.03F * (float)i;
        add_rod(lit(foot, CONCRETE), V(0, 0, 0), V(0, 0, height), 0.016F, 0.014F, 4);
        add_rod(lit(foot, AMBER_LIGHT), V(0, 0, height + 0.01), V(0, 0, height + 0.06), 0.012F, 0,
                3);
    }
}

/* A page on a stand, bright enough to be found in the dark. */
static void draw_lectern(struct pen pen) {
    struct pen wood = clad(pen, &SKIN_PLANKS, TIMBER);
    struct pen desk = pitched(moved(wood, V(0, 0, 0.34)), -35);
    add_block(wood, V(0, 0, 0.16), V(0.09, 0.09, 0.32), 0.6F);
    add_block(desk, V(0, 0, 0), V(0.22, 0.26, 0.02), 1);
    add_block(lit(desk, CHALK), V(0, 0, 0.012), V(0.17, 0.14, 0.006), 1);
    for (int line = 0; line < 5; line++) {
        add_block(lit(desk, STEEL), V(0.025 * line - 0.05, 0, 0.016), V(0.006, 0.1, 0.003), 1);
    }
}

static void draw_pew(struct pen pen) {
    struct pen wood = clad(pen, &SKIN_PLANKS, CONCRETE);
    add_block(wood, V(0, 0, 0.2), V(0.22, 1.1, 0.03), 1);
    add_block(wood, V(-0.11, 0, 0.33), V(0.03, 1.1, 0.2), 1);
    for (int side = 0; side < 2; side++) {
        add_block(sided(wood, side), V(-0.02, 0.55, 0.18), V(0.26, 0.04, 0.36), 0.8F);
    }
}

/* The Marigold as she is seen from the reef: far off, and listing. */
static void draw_far_ship(struct pen pen) {
    struct pen ship = pitched(rolled(pen, -18), 9);
    HULL(clad(ship, &SKIN_STRAKES, LAPIS_DARK), {-5, 0.6F, 0.8F, 0.7F}, {-3.5F, 0.4F, 1.2F, 0.9F},
         {3, 0.4F, 1.2F, 0.9F}, {5.5F, 0.9F, 0.1F, 0.8F});
    add_block(plated(ship, ENAMEL_WHITE), V(-2.4, 0, 1.9), V(3, 1.7, 1.2), 0.95F);
    add_rod(plated(ship, ENAMEL_YELLOW), V(-2.8, 0, 2.5), V(-3, 0, 3.8), 0.42F, 0.38F, 8);
    for (int i = 0; i < 4; i++) {
        add_block(lit(ship, AMBER_LIGHT), V(0.6 * i - 3.3, 0, 2.1), V(0.22, 1.72, 0.2), 1);
    }
    for (int i = 0; i < 9; i++) {
        add_block(lit(ship, AMBER_LIGHT), V(0.7 * i - 3.1, 0, 0.85), V(0.1, 2.42, 0.1), 1);
    }
    for (int mast = 0; mast < 2; mast++) {
        vec3s top = V(3.2 * mast, 0, 4.8 - 0.6 * mast);
        add_rod(metal(ship, STEEL_LIGHT), V(top.x, 0, 1), top, 0.08F, 0.04F, 4);
        add_ball(lit(ship, RED_LIGHT), top, V(0.13, 0.13, 0.13), 5);
    }
}

void make_cave_props(void) {
    model_save("cave_toadstool", draw_great_toadstool);
    model_save("cave_lure_weed", draw_lure_weed);
    model_save("cave_tube_worms", draw_tube_worms);
    model_save("cave_snares", draw_snares);
    model_save("cave_chimney", draw_chimney);
    model_save("cave_cresset", draw_cresset);
    model_save("cave_whale", draw_whale);
    model_save("cave_tent", draw_tent);
    model_save("cave_candles", draw_candles);
    model_save("cave_lectern", draw_lectern);
    model_save("cave_pew", draw_pew);
    model_save("cave_far_ship", draw_far_ship);
}
