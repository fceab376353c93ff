/* What floats, or used to. The water line is at the origin. */
#include "models/models.h"

enum { BOAT_RIBS = 4 };

/* Its size is that of its walls, and it has windows all round. */
static void add_wheelhouse(struct pen pen, vec3s size) {
    add_block(clad(pen, &SKIN_PLANKS, ENAMEL_WHITE), V(0, 0, size.z / 2), size, 1);
    add_block(plated(pen, ENAMEL_TEAL), V(0, 0, size.z + 0.03),
              V(size.x + 0.14, size.y + 0.1, 0.07), 0.9F);
    for (int i = 0; i < 6; i++) {
        struct pen wall = turned(sided(pen, i % 2), i < 2 ? 0 : 90);
        float width = i < 2 ? size.y : size.x;
        vec3s middle =
            V((i < 2 ? size.x : size.y) / 2 + 0.01, (i < 4 ? 0.23 : -0.23) * width, 0.68 * size.z);
        add_decal(clad(wall, &SKIN_WINDOW, AMBER_LIGHT), middle, 0.36F * width, 0.4F * size.z);
    }
}

static void add_lantern(struct pen pen, vec3s place, float size, uint32_t colour) {
    LATHE(clad(moved(pen, place), &SKIN_LAMP, colour), 4, {0, 0.6F * size}, {size, 0.7F * size});
}

/* A hull with a pale rail round it. */
static void add_boat_hull(struct pen pen, uint32_t colour, const struct rib ribs[BOAT_RIBS]) {
    struct rib rail[BOAT_RIBS];
    for (int i = 0; i < BOAT_RIBS; i++) {
        rail[i] = (struct rib){1.01F * ribs[i].x, ribs[i].z + 0.6F * ribs[i].half_height,
                               ribs[i].half_width + 0.04F, 0.045F};
    }
    add_hull(clad(pen, &SKIN_STRAKES, colour), ribs, BOAT_RIBS);
    add_hull(metal(pen, ENAMEL_WHITE), rail, BOAT_RIBS);
}

static void draw_boat(struct pen pen) {
    add_boat_hull(pen, ENAMEL_RED,
                  (struct rib[]){{-1.3F, 0.18F, 0.42F, 0.22F},
                                 {0.3F, 0.12F, 0.55F, 0.3F},
                                 {1.1F, 0.22F, 0.34F, 0.3F},
                                 {1.6F, 0.48F, 0.03F, 0.14F}});
    add_block(clad(pen, &SKIN_PLANKS, CONCRETE), V(-0.42, 0, 0.41), V(1.6, 0.56, 0.05), 1);
    add_wheelhouse(moved(pen, V(-0.3, 0, 0.42)), V(0.85, 0.56, 0.54));
    add_rod(clad(pen, &SKIN_RIBS, GUNMETAL), V(-0.55, 0, 1), V(-0.6, 0, 1.35), 0.11F, 0.1F, 6);
    add_rod(metal(pen, STEEL_LIGHT), V(0.65, 0, 0.4), V(0.65, 0, 1.9), 0.035F, 0.02F, 4);
    add_rod(inked(pen, SOOT), V(0.65, 0, 1.8), V(1.55, 0, 0.6), 0.012F, 0.012F, 3);
}

/* One of the fleet, with a string of lamps that shows from far off. */
static void draw_fishing_boat(struct pen pen) {
    const vec3s masthead = V(0.9, 0, 3.1);
    const vec3s stern = V(-2.1, 0, 2.2);
    add_boat_hull(pen, TEAL,
                  (struct rib[]){{-2.2F, 0.22F, 0.6F, 0.36F},
                                 {-0.6F, 0.08F, 0.85F, 0.48F},
                                 {1.2F, 0.16F, 0.72F, 0.52F},
                                 {2.5F, 0.72F, 0.04F, 0.3F}});
    add_block(clad(pen, &SKIN_PLANKS, CONCRETE), V(-0.55, 0, 0.58), V(3.1, 0.95, 0.1), 1);
    add_wheelhouse(moved(pen, V(-0.9, 0, 0.62)), V(1.1, 0.9, 0.9));
    add_rod(clad(pen, &SKIN_RIBS, ENAMEL_RED), V(-1.1, 0, 1.55), V(-1.15, 0, 2), 0.14F, 0.12F, 5);
    add_block(clad(pen, &SKIN_PLANKS, TIMBER), V(0.25, 0.1, 0.76), V(0.55, 0.6, 0.28), 1);
    add_rod(metal(pen, BRASS), V(0.9, 0, 0.6), masthead, 0.06F, 0.035F, 3);
    add_rod(metal(pen, BRASS), V(-2, 0, 0.55), stern, 0.05F, 0.03F, 3);
    add_sheet(clad(pen, &SKIN_STRAKES, ENAMEL_RED), V(1, 0, 2.85), V(2.3, 0, 1.15), V(1.6, 0, 1.05),
              V(1, 0, 1.1));
    add_rod(inked(pen, SOOT), masthead, stern, 0.015F, 0.015F, 3);
    add_lantern(pen, masthead, 0.24F, AMBER_LIGHT);
    for (int lamp = 1; lamp <= 4; lamp++) {
        vec3s hook = glms_vec3_lerp(masthead, stern, (float)lamp / 4);
        add_lantern(pen, V(hook.x, 0, hook.z - 0.17), 0.17F, AMBER_LIGHT);
    }
}

static void draw_shipwreck(struct pen pen) {
    struct pen hull = rolled(pitched(pen, 14), 20);
    HULL(clad(hull, &SKIN_RUST, ENAMEL_RED), {-3, 0, 0.8F, 0.6F}, {1, 0, 1, 0.75F},
         {3, 0.5F, 0.06F, 0.5F});
    add_block(clad(hull, &SKIN_STRAKES, ENAMEL_WHITE), V(-0.6, 0, 1.1), V(1.6, 1.1, 0.9), 0.85F);
    add_block(clad(hull, &SKIN_GRILLE, BRASS), V(-0.35, 0, 1.28), V(1, 1.03, 0.24), 0.97F);
    add_rod(clad(hull, &SKIN_RUST, GUNMETAL), V(-0.8, 0, 1.5), V(-0.95, 0, 2.4), 0.28F, 0.25F, 6);
    add_rod(metal(hull, GUNMETAL), V(1.5, 0, 0.7), V(1.6, 0, 3), 0.07F, 0.04F, 3);
    add_rod(metal(hull, GUNMETAL), V(1.57, -0.6, 2.1), V(1.57, 0.5, 2.5), 0.04F, 0.04F, 3);
}

void make_boats(void) {
    model_save("boat", draw_boat);
    model_save("fishing_boat", draw_fishing_boat);
    model_save("shipwreck", draw_shipwreck);
}
