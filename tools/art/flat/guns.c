#include "flat/guns.h"

#include "kit/inks.h"

/* So that a texel of a gun in the hand is about a pixel of its picture. */
static const float FINENESS = 5;

/* A round part along the bore, at a height. */
static void add_tube(struct pen pen, float from, float to, float z, float radius,
                     float end_radius) {
    add_rod(pen, V(from, 0, z), V(to, 0, z), radius, end_radius, 14);
}

static void add_grip(struct pen pen) {
    add_rod(inked(pen, SOOT), V(0.02, 0, -0.02), V(-0.03, 0, -0.17), 0.026F, 0.03F, 8);
}

/* A dial that faces the user. */
static void add_gauge(struct pen pen, float reading) {
    add_tube(clad(pen, &SKIN_METAL, BRASS), 0, 0.022F, 0, 0.025F, 0.025F);
    add_tube(lit(pen, CHALK), -0.002F, 0, 0, 0.018F, 0.018F);
    add_rod(lit(rolled(pen, 120 * reading - 50), RED), V(-0.004, 0, 0), V(-0.004, 0, 0.017), 0.003F,
            0.002F, 4);
}

void draw_riveter(struct pen pen, float action) {
    pen = finer(pen, FINENESS);
    struct pen ram = moved(pen, V(-0.045 * action, 0, 0));
    add_grip(pen);
    HULL(clad(pen, &SKIN_PLATE, YELLOW), {-0.04F, 0, 0.024F, 0.028F}, {-0.015F, 0, 0.036F, 0.042F},
         {0.15F, 0, 0.036F, 0.042F}, {0.2F, 0, 0.024F, 0.03F});
    HULL(clad(ram, &SKIN_PLATE, STEEL_DARK), {-0.02F, 0.043F, 0.014F, 0.008F},
         {0, 0.046F, 0.02F, 0.013F}, {0.17F, 0.046F, 0.02F, 0.013F});
    add_tube(clad(ram, &SKIN_METAL, STEEL), -0.055F, -0.03F, 0, 0.015F, 0.018F);
    add_tube(clad(pen, &SKIN_RIBS, STEEL_LIGHT), 0.2F, 0.33F, 0.012F, 0.016F, 0.016F);
    add_tube(clad(pen, &SKIN_METAL, STEEL_DARK), 0.3F, 0.35F, 0.012F, 0.026F, 0.022F);
    add_block(lit(pen, CYAN_LIGHT), V(0.33, 0, 0.047), V(0.012, 0.007, 0.022), 0.7F);
    for (int slot = 0; slot < 4; slot++) {
        add_block(inked(pen, SOOT), V(0.05 + 0.026 * slot, 0, 0.002), V(0.012, 0.074, 0.03), 1);
        add_block(inked(ram, STEEL), V(0.03 + 0.032 * slot, 0, 0.06), V(0.012, 0.026, 0.005), 1);
    }
    add_gauge(moved(pen, V(0.01, 0.052, 0.03)), action);
}

void draw_foghorn(struct pen pen, float action) {
    pen = finer(pen, FINENESS);
    struct pen pump = moved(pen, V(-0.1 * action, 0, -0.05));
    add_grip(pen);
    HULL(clad(pen, &SKIN_PLANKS, TIMBER), {-0.2F, -0.06F, 0.028F, 0.045F},
         {-0.05F, -0.015F, 0.028F, 0.034F});
    HULL(clad(pen, &SKIN_PLATE, TEAL), {-0.06F, -0.01F, 0.032F, 0.036F},
         {-0.02F, 0, 0.046F, 0.048F}, {0.12F, 0, 0.046F, 0.048F});
    add_block(inked(pen, STEEL_DARK), V(0.045, 0, 0.05), V(0.11, 0.036, 0.012), 0.8F);
    add_tube(clad(pen, &SKIN_RIBS, STEEL), 0.12F, 0.38F, 0.008F, 0.034F, 0.034F);
    add_tube(clad(pen, &SKIN_METAL, BRASS), 0.34F, 0.44F, 0.008F, 0.037F, 0.05F);
    add_tube(clad(pen, &SKIN_METAL, BRASS), 0.44F, 0.5F, 0.008F, 0.05F, 0.085F);
    add_tube(inked(pen, CHALK), 0.5F, 0.512F, 0.008F, 0.09F, 0.09F);
    add_tube(clad(pump, &SKIN_RIBS, TIMBER), 0.2F, 0.36F, 0, 0.04F, 0.04F);
    for (int i = 0; i < 3; i++) {
        float x = 0.14F + 0.07F * (float)i;
        add_tube(clad(pen, &SKIN_METAL, BRASS), x, x + 0.014F, 0.008F, 0.04F, 0.04F);
        add_rod(inked(pen, RED), V(x / 2 - 0.05, 0.055, -0.03), V(x / 2 - 0.05, 0.055, 0.025),
                0.013F, 0.013F, 8);
        add_rod(inked(pen, BRASS), V(x / 2 - 0.05, 0.055, 0.025), V(x / 2 - 0.05, 0.055, 0.036),
                0.015F, 0.015F, 8);
    }
}

void draw_flare_gun(struct pen pen, float action) {
    pen = finer(pen, FINENESS);
    add_grip(pen);
    HULL(clad(pen, &SKIN_PLATE, STEEL_DARK), {-0.07F, -0.01F, 0.025F, 0.03F},
         {-0.03F, 0, 0.036F, 0.05F}, {0.03F, 0, 0.036F, 0.05F});
    for (int chamber = 0; chamber < 6; chamber++) {
        struct pen drum = rolled(moved(pen, V(0, 0, -0.02)), 60 * ((float)chamber + action / 2));
        add_tube(clad(drum, &SKIN_METAL, STEEL), 0.04F, 0.17F, 0.058F, 0.031F, 0.031F);
        add_tube(clad(drum, &SKIN_METAL, BRASS), 0.03F, 0.04F, 0.058F, 0.024F, 0.024F);
        add_tube(lit(drum, AMBER_LIGHT), 0.026F, 0.03F, 0.058F, 0.012F, 0.012F);
    }
    add_tube(clad(pen, &SKIN_STRAKES, RED), 0.17F, 0.44F, 0.035F, 0.05F, 0.05F);
    add_tube(clad(pen, &SKIN_HAZARD, YELLOW), 0.27F, 0.33F, 0.035F, 0.052F, 0.052F);
    add_tube(clad(pen, &SKIN_METAL, STEEL_DARK), 0.42F, 0.48F, 0.035F, 0.062F, 0.068F);
    for (int side = 0; side < 2; side++) {
        add_block(inked(sided(pen, side), SOOT), V(0.2, 0.018, 0.095), V(0.02, 0.01, 0.04), 0.8F);
    }
    add_block(lit(pen, AMBER_LIGHT), V(0.45, 0, 0.112), V(0.012, 0.008, 0.025), 0.7F);
}
