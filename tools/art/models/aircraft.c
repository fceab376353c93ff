/* What the Petrel fights. */
#include "models/models.h"

/* A fan of blades like a bird's flight feathers, that spreads backwards from the left. */
static void add_feathers(struct pen pen, int count, float length, float spread) {
    for (int feather = 0; feather < count; feather++) {
        struct pen quill = scaled(
            moved(turned(pen, spread * (float)feather), V(0, 0, -0.01 * length * feather)), length);
        add_sheet(pitched(quill, -32), V(0.08, 0, 0), V(0.12, 0.75, 0), V(-0.04, 1, 0),
                  V(-0.2, 0.2, 0));
    }
}

/* A survey glider that beats its wings, with a rocket under each. */
static void draw_skua(struct pen pen, struct pose pose) {
    struct pen body = pitched(moved(finer(pen, 0.7F), V(0, 0, 0.4)), -8 * pose.attack);
    HULL(plated(body, GUNMETAL), {-0.6F, 0, 0.06F, 0.04F}, {0.05F, 0, 0.24F, 0.2F},
         {0.55F, 0.03F, 0.16F, 0.14F});
    add_rod(metal(body, ENAMEL_YELLOW), V(0.55, 0, -0.02), V(1.02, 0, -0.14), 0.11F, 0, 4);
    for (int side = 0; side < 2; side++) {
        struct pen half = sided(body, side);
        struct pen wing =
            rolled(moved(half, V(0, 0.16, 0.08)), 18 + 20 * pose.stride - 14 * pose.attack);
        struct pen tip = rolled(moved(wing, V(0.25, 0.58, 0)), -30 - 14 * pose.lift);
        WING(plated(wing, GUNMETAL), 0.2F, {V(0.3, 0, 0), 0.62F}, {V(0.45, 0.62, 0), 0.5F});
        add_feathers(plated(tip, ENAMEL_RED), 3, 0.85F, 19);
        add_feathers(plated(turned(moved(half, V(-0.5, 0, 0.02)), 62), ENAMEL_RED), 1, 0.65F, 0);
        add_eye(plated(half, GUNMETAL), pose, V(0.6, 0.115, 0.11), 0.095F);
        add_rod(metal(wing, ENAMEL_WHITE), V(-0.15, 0.35, -0.1), V(0.42, 0.35, -0.1), 0.06F, 0.06F,
                4);
        if (pose.attack > 0) {
            add_flash(wing, V(0.42, 0.35, -0.1), 0.2F);
        } else {
            add_rod(metal(wing, ENAMEL_RED), V(0.42, 0.35, -0.1), V(0.62, 0.35, -0.1), 0.06F, 0, 4);
        }
    }
}

static void draw_dish(struct relief relief, uint32_t colour) {
    DRAW(relief, disc(24, 24, 22), .colour = colour, .rise = -9, .bevel = 22, .dome = true);
    for (int spoke = 0; spoke < 4; spoke++) {
        float x = 22 * cosf(GLM_PI_4f * (float)spoke);
        float y = 22 * sinf(GLM_PI_4f * (float)spoke);
        DRAW(relief, stroke(24 - x, 24 - y, 24 + x, 24 + y, 0.6F), .colour = STEEL, .thin = 0.4F);
    }
    DRAW(relief, disc(24, 24, 15), .colour = ENAMEL_RED, .ring = 3);
    DRAW(relief, disc(24, 24, 5), .colour = GUNMETAL, .rise = 2, .bevel = 2);
}

static const struct skin DISH = {.name = "dish", .draw = draw_dish, .side = 48, .lay = LAY_FITTED};

/* A jamming mast with twin guns. It does not walk: its dish sweeps instead. */
static void draw_jammer(struct pen pen, struct pose pose) {
    pen = finer(pen, 0.8F);
    struct pen head = moved(pen, V(0, 0, 1.15));
    struct pen dish = pitched(turned(moved(head, V(-0.1, 0, 0.85)), 50 * pose.stride), 20);
    struct pen guns = moved(pitched(head, 22), V(pose.attack > 0 ? -0.15 : 0, 0, 0));
    LATHE(clad(pen, &SKIN_RUST, GUNMETAL), 6, {-0.4F, 0.95F}, {0.3F, 0.62F});
    LATHE(clad(pen, &SKIN_HAZARD, ENAMEL_YELLOW), 6, {0.3F, 0.56F}, {0.5F, 0.5F});
    LATHE(clad(pen, &SKIN_RIBS, GUNMETAL), 6, {0.5F, 0.3F}, {0.9F, 0.24F});
    LATHE(plated(head, ENAMEL_RED), 6, {-0.3F, 0.3F}, {-0.1F, 0.5F}, {0.18F, 0.5F}, {0.36F, 0.22F});
    add_eye(plated(head, GUNMETAL), pose, V(0.55, 0, 0.04), 0.22F);
    add_rod(metal(head, STEEL_LIGHT), V(-0.14, 0, 0.3), V(-0.14, 0, 1.5), 0.07F, 0.03F, 4);
    LATHE(clad(moved(head, V(-0.14, 0, 1.5)), &SKIN_LAMP, RED_LIGHT), 4, {0, 0.13F},
          {0.19F, 0.09F});
    add_rod(capped(plated(dish, ENAMEL_WHITE), &DISH, ENAMEL_WHITE), V(0, 0, 0), V(0.22, 0, 0),
            0.1F, 0.52F, 8);
    add_rod(metal(dish, ENAMEL_RED), V(0.2, 0, 0), V(0.65, 0, 0), 0.05F, 0, 3);
    for (int side = 0; side < 2; side++) {
        struct pen gun = moved(sided(guns, side), V(0, 0.56, 0));
        add_block(plated(gun, ENAMEL_YELLOW), V(0, 0, 0), V(0.55, 0.22, 0.28), 0.85F);
        add_rod(clad(gun, &SKIN_RIBS, GUNMETAL), V(0.25, 0, 0), V(0.95, 0, 0), 0.08F, 0.07F, 4);
        if (pose.attack > 0) {
            add_flash(gun, V(0.95, 0, 0), 0.22F);
        }
    }
}

/* The inner wing is rigid, so that the engines can hang at fixed places under it. */
static void add_albatross_wing(struct pen half, struct pose pose) {
    struct pen tip = rolled(moved(half, V(0.5, 3.9, 0.7)), -8 + 9 * pose.stride - 14 * pose.attack);
    WING(clad(half, &SKIN_STRAKES, ENAMEL_WHITE), 0.2F, {V(1, 0.5, 0.25), 2.3F},
         {V(1.3, 2, 0.65), 1.9F}, {V(1.1, 4, 0.7), 1.4F});
    WING(clad(tip, &SKIN_STRAKES, GUNMETAL), 0.2F, {V(0.6, 0, 0), 1.4F}, {V(0.1, 1.2, 0), 0.7F});
    add_feathers(plated(moved(tip, V(-0.1, 0.5, 0)), ENAMEL_RED), 4, 1.7F, 17);
    add_feathers(plated(turned(moved(half, V(-2.5, 0.1, 0.2)), 52), GUNMETAL), 2, 1.9F, 24);
    add_sheet(plated(half, ENAMEL_RED), V(-1.8, 0.25, 0.2), V(-2.7, 1.3, 1.9), V(-3.3, 1.3, 1.9),
              V(-2.8, 0.25, 0.2));
    add_sheet(clad(half, &SKIN_STRAKES, GUNMETAL), V(-0.4, 4, 0.72), V(-0.9, 3.8, 0.2),
              V(-1.5, 0.7, -0.3), V(-1, 0.9, 0.22));
    for (int pylon = 0; pylon < 2; pylon++) {
        add_rod(clad(half, &SKIN_HAZARD, ENAMEL_YELLOW), V(0.5, 1.9 + 1.6 * pylon, 0.1),
                V(0.5, 1.9 + 1.6 * pylon, 0.62), 0.12F, 0.28F, 3);
    }
}

/* The station's flying tender, 12 across. Its beak opens on a gun. */
static void draw_albatross(struct pen pen, struct pose pose) {
    struct pen body = moved(finer(pen, 0.4F), V(0, 0, 1));
    struct pen head = pitched(moved(body, V(2.1, 0, 0.3)), -6);
    float gape = 20 * fabsf(pose.attack);
    HULL(clad(body, &SKIN_STRAKES, ENAMEL_WHITE), {-2.9F, 0.2F, 0.25F, 0.15F},
         {-0.5F, 0, 0.9F, 0.85F}, {1, 0, 0.9F, 0.8F}, {2, 0.25F, 0.45F, 0.45F});
    HULL(plated(head, GUNMETAL), {-0.2F, 0.05F, 0.68F, 0.6F}, {0.8F, 0, 0.5F, 0.42F});
    add_rod(plated(pitched(moved(head, V(0.7, 0, 0)), gape - 8), ENAMEL_YELLOW), V(0, 0, 0),
            V(1.7, 0, -0.15), 0.36F, 0.07F, 4);
    add_rod(plated(pitched(moved(head, V(0.7, 0, -0.3)), -gape - 6), ENAMEL_ORANGE), V(0, 0, 0),
            V(1.4, 0, 0), 0.26F, 0, 4);
    add_block(capped(plated(rolled(body, 180), GUNMETAL), &SKIN_FIREBOX, AMBER_LIGHT),
              V(0.2, 0, 0.85), V(1.5, 1, 0.3), 0.8F);
    add_rod(capped(clad(body, &SKIN_RIBS, GUNMETAL), &SKIN_FIREBOX, AMBER_LIGHT), V(0.5, 0, 0.6),
            V(-1.3, 0, 0.95), 0.3F, 0.42F, 6);
    for (int side = 0; side < 2; side++) {
        add_eye(plated(turned(sided(head, side), 14), GUNMETAL), pose, V(0.95, 0.22, 0.24), 0.26F);
        add_sheet(plated(sided(head, side), ENAMEL_RED), V(1.2, 0, 0.2), V(0.85, 0.8, 0.55),
                  V(-0.5, 1.05, 1.15), V(-0.15, 0.25, 0.8));
        add_albatross_wing(sided(body, side), pose);
    }
}

/* A weak point, so it glows from every side. */
static void draw_albatross_engine(struct pen pen, struct pose pose) {
    struct pen pod = moved(finer(pen, 0.5F), V(0, 0, 0.5));
    struct pen screw = rolled(pod, 40 * pose.stride + 20 * pose.lift);
    add_rod(capped(plated(pod, ENAMEL_RED), &SKIN_LAMP, AMBER_LIGHT), V(0.3, 0, 0), V(0.85, 0, 0),
            0.54F, 0.46F, 6);
    add_rod(clad(pod, &SKIN_FIREBOX, AMBER_LIGHT), V(-0.35, 0, 0), V(0.3, 0, 0), 0.46F, 0.46F, 6);
    add_rod(capped(plated(pod, GUNMETAL), &SKIN_EYE, AMBER_LIGHT), V(-0.35, 0, 0), V(-1, 0, 0),
            0.54F, 0.36F, 6);
    for (int blade = 0; blade < 2; blade++) {
        add_decal(metal(rolled(screw, 90 * (float)blade), GUNMETAL), V(0.88 + 0.02 * blade, 0, 0),
                  0.06F, 1.4F);
    }
}

void make_aircraft(void) {
    machine_save("skua", draw_skua);
    machine_save("jammer", draw_jammer);
    machine_save_some("albatross", draw_albatross, FRAMES_STAND | FRAMES_WIND_UP | FRAMES_WALK);
    machine_save_some("albatross_engine", draw_albatross_engine, FRAMES_WALK);
}
