/* The machinery and furniture of the lens works. What turns is drawn about its own axle. */
#include "models/models.h"

static const float LENS_HEIGHT = 0.62F; /* halls.lua lays its beams at this height */
static const float SUN_HEIGHT = 2.27F;  /* over the pedestal: level with a lens upstairs */
static const float BEAM_RADIUS = 0.012F;
static const uint32_t MOONLIGHT = 0xD8F4FF;

static struct pen timber(struct pen pen) {
    return clad(pen, &SKIN_PLANKS, TIMBER);
}

/* A ring of bars about the pen's z axis. */
static void add_rim(struct pen pen, float radius, float thickness, int bars) {
    float half = radius * tanf(GLM_PIf / (float)bars);
    for (int i = 0; i < bars; i++) {
        add_rod(turned(pen, 360 * (float)i / (float)bars), V(radius, -half, 0), V(radius, half, 0),
                thickness, thickness, 3);
    }
}

/* ---- Lenses ---- */

/* Its snout shows which way it sends the light. */
static void draw_lens(struct pen pen) {
    struct pen brass = metal(pen, BRASS);
    struct pen head = pitched(moved(brass, V(0, 0, LENS_HEIGHT)), -90);
    LATHE(brass, 6, {0, 0.2F}, {0.06F, 0.17F}, {0.12F, 0.04F}, {0.42F, 0.03F});
    add_rim(head, 0.2F, 0.03F, 10);
    LATHE(clad(head, &SKIN_CRYSTAL, CYAN_LIGHT), 10, {-0.06F, 0}, {0, 0.19F}, {0.06F, 0});
    for (int stay = 0; stay < 3; stay++) {
        add_rod(turned(head, 120 * (float)stay), V(0.2, 0, 0), V(0.04, 0, 0.3), 0.012F, 0.012F, 3);
    }
    add_rod(head, V(0, 0, 0.28), V(0, 0, 0.36), 0.055F, 0.04F, 6);
}

/* One unit long: its scale is its reach, and it is drawn to look right at `usual_reach`. */
static void add_beam(struct pen pen, uint32_t colour, float usual_reach) {
    float radius = BEAM_RADIUS / usual_reach;
    add_rod(lit(pen, colour), V(0, 0, 0), V(1, 0, 0), radius, radius, 5);
}

static void draw_moonbeam(struct pen pen) {
    add_beam(pen, MOONLIGHT, 4.5F);
}

static void draw_long_beam(struct pen pen) {
    add_beam(pen, MOONLIGHT, 14);
}

static void draw_firebeam(struct pen pen) {
    add_beam(pen, 0xFFE8A0, 5);
}

/* The spare for the beacon: a beehive of prisms. */
static void draw_great_lens(struct pen pen) {
    const float radii[] = {0.5F, 0.66F, 0.74F, 0.74F, 0.66F, 0.52F, 0.32F};
    for (int tier = 0; tier < COUNT_OF(radii); tier++) {
        float z = 0.24F * (float)tier;
        LATHE(clad(pen, &SKIN_CRYSTAL, CYAN_LIGHT), 8, {z, radii[tier] - 0.14F},
              {z + 0.24F, radii[tier]});
    }
    for (int rib = 0; rib < 4; rib++) {
        struct pen brass = metal(turned(pen, 90 * (float)rib + 22.5F), BRASS);
        add_rod(brass, V(0.5, 0, 0), V(0.8, 0, 0.85), 0.04F, 0.04F, 3);
        add_rod(brass, V(0.8, 0, 0.85), V(0.36, 0, 1.72), 0.04F, 0.04F, 3);
    }
    LATHE(metal(pen, BRASS), 8, {1.68F, 0.42F}, {1.85F, 0.12F}, {2.1F, 0});
}

/* ---- The orrery ---- */

static void draw_orrery(struct pen pen) {
    struct pen brass = metal(pen, BRASS);
    LATHE(plated(pen, BLUE_LIGHT), 12, {0, 1}, {0.3F, 0.8F});
    LATHE(brass, 8, {0.3F, 0.7F}, {0.5F, 0.25F}, {0.9F, 0.34F}, {1.6F, 0.16F}, {2.1F, 0.07F});
}

static void draw_hoops(struct pen pen) {
    struct pen brass = metal(pen, BRASS);
    add_rim(pitched(brass, 90), 1.05F, 0.04F, 14);
    add_rim(rolled(brass, 24), 1.15F, 0.04F, 14);
}

static void draw_dark_sun(struct pen pen) {
    add_ball(metal(pen, BRASS), V(0, 0, 0), V(0.55, 0.55, 0.55), 10);
}

static void draw_bright_sun(struct pen pen) {
    add_ball(lit(pen, 0xFFF0B0), V(0, 0, 0), V(0.58, 0.58, 0.58), 14);
}

/* A planet on a cranked arm, which leaves the column at `height`. */
static struct pen add_planet(struct pen pen, float height, float reach, float radius) {
    struct pen brass = metal(pen, BRASS);
    add_rod(brass, V(-0.25 * reach, 0, height), V(reach, 0, height), 0.05F, 0.035F, 4);
    add_ball(brass, V(-0.25 * reach, 0, height), V(0.13, 0.13, 0.13), 4);
    add_rod(brass, V(reach, 0, height), V(reach, 0, SUN_HEIGHT), 0.035F, 0.025F, 4);
    add_ball(pen, V(reach, 0, SUN_HEIGHT), V(radius, radius, radius), 10);
    return moved(brass, V(reach, 0, SUN_HEIGHT));
}

static void draw_red_planet(struct pen pen) {
    add_planet(clad(pen, &SKIN_PLASTER, ENAMEL_RED), 1.1F, 1.6F, 0.24F);
}

static void draw_blue_planet(struct pen pen) {
    struct pen planet = add_planet(clad(pen, &SKIN_CRYSTAL, CYAN_LIGHT), 0.9F, 2.4F, 0.33F);
    add_rod(planet, V(0, 0, 0), V(0, 0.55, 0.35), 0.015F, 0.015F, 3);
    add_ball(metal(planet, ENAMEL_WHITE), V(0, 0.55, 0.35), V(0.1, 0.1, 0.1), 6);
}

static void draw_ringed_planet(struct pen pen) {
    struct pen planet = add_planet(clad(pen, &SKIN_RIBS, CONCRETE), 0.7F, 3.4F, 0.4F);
    add_rim(rolled(planet, 22), 0.62F, 0.04F, 10);
}

/* The ribs of the glass dome, whose foot is the twelve corners of the drum. */
static void draw_dome(struct pen pen) {
    const struct turning curve[] = {{0, 5.8F}, {1.5F, 5}, {2.6F, 3.4F}, {3.2F, 1.2F}};
    struct pen iron = metal(pen, BRASS);
    for (int i = 1; i < COUNT_OF(curve); i++) {
        for (int rib = 0; rib < 12; rib++) {
            add_rod(turned(iron, 30 * (float)rib + 15), V(curve[i - 1].radius, 0, curve[i - 1].z),
                    V(curve[i].radius, 0, curve[i].z), 0.07F, 0.07F, 3);
        }
        add_rim(moved(iron, V(0, 0, curve[i].z)), 0.966F * curve[i].radius, 0.05F, 12);
    }
}

/* ---- The workshops ---- */

/* Its axle runs forward, and its radius is 1. */
static void draw_wheel(struct pen pen) {
    struct pen flat = pitched(pen, -90);
    for (int i = 0; i < 16; i++) {
        struct pen part = turned(flat, 22.5F * (float)i);
        add_block(metal(part, GUNMETAL), V(0.84, 0, 0), V(0.15, 0.365, 0.14), 1);
        add_rod(metal(part, BRASS), V(0.9, 0, 0), V(1.02, 0, 0), 0.1F, 0.06F, 4);
        if (i % 2) {
            add_rod(metal(part, ENAMEL_RED), V(0.1, 0, 0), V(0.8, 0, 0), 0.06F, 0.04F, 4);
        }
    }
    LATHE(metal(flat, BRASS), 8, {-0.5F, 0.07F}, {-0.1F, 0.2F}, {0.1F, 0.2F}, {0.18F, 0.06F});
}

/* A turntable with three blanks of glass on it, under a driving shaft. */
static void draw_lap(struct pen pen) {
    LATHE(clad(pen, &SKIN_ROCK, STEEL), 12, {0, 0.7F}, {0.1F, 0.7F});
    add_rod(metal(pen, BRASS), V(0, 0, 0.1), V(0, 0, 4.2), 0.05F, 0.05F, 4);
    for (int i = 0; i < 3; i++) {
        struct pen blank = moved(turned(pen, 120 * (float)i), V(0.4, 0, 0.1));
        LATHE(clad(blank, &SKIN_CRYSTAL, CYAN_LIGHT), 8, {0, 0.22F}, {0.07F, 0.1F});
        add_rod(metal(blank, BRASS), V(0, 0, 0.07), V(-0.4, 0, 0.6), 0.02F, 0.02F, 3);
    }
}

static void draw_kiln_hood(struct pen pen) {
    LATHE(clad(pen, &SKIN_RUST, GUNMETAL), 8, {0, 2.3F}, {0.15F, 2.3F}, {1.3F, 0.9F},
          {2.6F, 0.75F});
}

static void draw_crucible(struct pen pen) {
    LATHE(capped(clad(pen, &SKIN_RUST, GUNMETAL), &SKIN_LAMP, AMBER_LIGHT), 8, {0, 0.18F},
          {0.14F, 0.3F}, {0.36F, 0.32F}, {0.33F, 0.27F});
}

/* ---- Furniture ---- */

/* Its flame is at its origin, and its chain reaches 2.5 up. */
static void draw_lantern(struct pen pen) {
    add_rod(clad(pen, &SKIN_LAMP, AMBER_LIGHT), V(0, 0, -0.11), V(0, 0, 0.1), 0.06F, 0.1F, 6);
    add_rod(metal(pen, BRASS), V(0, 0, 0.1), V(0, 0, 0.22), 0.14F, 0, 6);
    add_rod(inked(pen, SOOT), V(0, 0, 0.2), V(0, 0, 2.5), 0.012F, 0.012F, 3);
}

static void add_candle(struct pen pen) {
    add_rod(lit(pen, CONCRETE), V(0, 0, 0), V(0, 0, 0.1), 0.018F, 0.018F, 3);
    add_rod(lit(pen, ENAMEL_YELLOW), V(0, 0, 0.105), V(0, 0, 0.17), 0.02F, 0, 3);
}

static void draw_chandelier(struct pen pen) {
    struct pen brass = metal(pen, BRASS);
    add_rim(brass, 0.6F, 0.03F, 8);
    add_rod(brass, V(0, 0, 0.7), V(0, 0, 2.4), 0.015F, 0.015F, 3);
    for (int i = 0; i < 8; i++) {
        struct pen arm = turned(brass, 45 * (float)i);
        add_candle(scaled(moved(arm, V(0.6, 0, 0.02)), 1.5F));
        if (i % 2) {
            add_rod(arm, V(0.6, 0, 0), V(0, 0, 0.7), 0.01F, 0.01F, 3);
        }
    }
}

static void draw_desk(struct pen pen) {
    add_block(timber(pen), V(0, 0, 0.28), V(0.4, 0.7, 0.04), 1);
    for (int side = 0; side < 2; side++) {
        struct pen half = sided(pen, side);
        add_block(timber(half), V(0, 0.27, 0.13), V(0.32, 0.06, 0.26), 1);
        add_sheet(lit(half, CHALK), V(0.14, 0, 0.305), V(0.14, 0.13, 0.32), V(-0.04, 0.13, 0.38),
                  V(-0.04, 0, 0.365));
    }
    add_candle(moved(pen, V(-0.08, 0.25, 0.3)));
    add_block(clad(pen, &SKIN_RIBS, GARNET), V(-0.03, -0.25, 0.34), V(0.16, 0.12, 0.08), 1);
}

void make_lens_works_furniture(void) {
    model_save("works_lens", draw_lens);
    model_save("works_moonbeam", draw_moonbeam);
    model_save("works_long_beam", draw_long_beam);
    model_save("works_firebeam", draw_firebeam);
    model_save("works_great_lens", draw_great_lens);
    model_save("works_orrery", draw_orrery);
    model_save("works_hoops", draw_hoops);
    model_save("works_dark_sun", draw_dark_sun);
    model_save("works_bright_sun", draw_bright_sun);
    model_save("works_red_planet", draw_red_planet);
    model_save("works_blue_planet", draw_blue_planet);
    model_save("works_ringed_planet", draw_ringed_planet);
    model_save("works_dome", draw_dome);
    model_save("works_wheel", draw_wheel);
    model_save("works_lap", draw_lap);
    model_save("works_kiln_hood", draw_kiln_hood);
    model_save("works_crucible", draw_crucible);
    model_save("works_lantern", draw_lantern);
    model_save("works_chandelier", draw_chandelier);
    model_save("works_desk", draw_desk);
}
