/* The Petrel, and what it fights. */
#include "models/models.h"

/* Unlike the rest it hangs about its origin, with its skids at Lander's undercarriage height. */
static void draw_petrel(struct pen pen) {
    HULL(inked(pen, ENAMEL_WHITE), {-0.85F, 0.06F, 0.1F, 0.07F}, {-0.3F, 0, 0.28F, 0.19F},
         {0.4F, -0.03F, 0.25F, 0.16F}, {0.95F, -0.1F, 0.06F, 0.03F});
    HULL(inked(pen, TEAL_DARK), {-0.2F, 0.15F, 0.12F, 0.04F}, {0.15F, 0.17F, 0.17F, 0.13F},
         {0.62F, 0.04F, 0.1F, 0.04F});
    for (int side = 0; side < 2; side++) {
        struct pen half = sided(pen, side);
        add_fin(inked(half, ENAMEL_WHITE), V(0.35, 0.2, 0), V(0.1, 0.7, 0.1), V(-0.4, 0.7, 0.1),
                V(-0.5, 0.2, 0));
        add_fin(inked(half, ENAMEL_ORANGE), V(0.1, 0.7, 0.1), V(-0.4, 1.15, 0.02),
                V(-0.6, 1.15, 0.02), V(-0.4, 0.7, 0.1));
        add_fin(inked(half, ENAMEL_ORANGE), V(-0.45, 0.08, 0.12), V(-0.85, 0.36, 0.45),
                V(-1, 0.36, 0.45), V(-0.85, 0.06, 0.1));
        add_rod(inked(half, GUNMETAL), V(-0.12, 0.62, -0.12), V(-0.12, 0.62, 0.2), 0.19F, 0.14F, 6);
        add_rod(lit(half, CYAN_LIGHT), V(-0.12, 0.62, -0.17), V(-0.12, 0.62, -0.12), 0.1F, 0.16F,
                6);
        add_rod(inked(half, STEEL), V(0, 0.2, -0.1), V(0, 0.38, -0.36), 0.05F, 0.03F, 4);
        add_block(inked(half, GUNMETAL), V(0.03, 0.38, -0.365), V(0.85, 0.07, 0.05), 0.9F);
    }
}

static void draw_petrel_wreck(struct pen pen) {
    draw_petrel(moved(pen, V(0, 0, 0.7)));
    mesh_wreck(pen.mesh, 1);
}

/* A survey glider that beats its wings. */
static void draw_skua(struct pen pen, struct pose pose) {
    struct pen body = pitched(moved(pen, V(0, 0, 0.4)), -8 * pose.attack);
    HULL(inked(body, GUNMETAL), {-0.7F, 0, 0.06F, 0.04F}, {0.1F, 0, 0.24F, 0.2F},
         {0.55F, 0.02F, 0.15F, 0.13F});
    add_rod(inked(body, ENAMEL_YELLOW), V(0.55, 0, 0.02), V(1, 0, -0.1), 0.13F, 0, 4);
    for (int side = 0; side < 2; side++) {
        struct pen half = sided(body, side);
        struct pen wing = rolled(moved(half, V(0, 0.18, 0.08)), 16 + 20 * pose.stride);
        struct pen tip = rolled(moved(wing, V(0, 0.6, 0)), -28 - 14 * pose.lift);
        add_fin(inked(wing, SOOT), V(0.3, 0, 0), V(0.45, 0.6, 0), V(-0.15, 0.6, 0), V(-0.3, 0, 0));
        add_fin(inked(tip, ENAMEL_RED), V(0.45, 0, 0), V(-0.25, 0.8, 0), V(-0.4, 0.8, 0),
                V(-0.15, 0, 0));
        add_fin(inked(half, ENAMEL_RED), V(-0.5, 0, 0), V(-0.9, 0.34, 0.1), V(-1.15, 0.36, 0.1),
                V(-0.75, 0, 0));
        add_block(lit(half, pose.attack < 0 ? WHITE_HOT : RED_LIGHT), V(0.48, 0.12, 0.1),
                  V(0.22, 0.14, 0.11), 0.8F);
    }
}

/* A jamming mast with twin guns. It does not walk: its dish sweeps instead. */
static void draw_jammer(struct pen pen, struct pose pose) {
    struct pen head = moved(pen, V(0, 0, 1.15));
    struct pen dish = pitched(turned(moved(head, V(-0.1, 0, 0.75)), 50 * pose.stride), 25);
    struct pen guns = moved(pitched(head, 22), V(pose.attack > 0 ? -0.15 : 0, 0, 0));
    add_rod(inked(pen, GUNMETAL), V(0, 0, -0.4), V(0, 0, 0.4), 0.95F, 0.55F, 6);
    add_rod(inked(pen, ENAMEL_YELLOW), V(0, 0, 0.4), V(0, 0, 0.9), 0.42F, 0.26F, 6);
    add_ball(inked(head, ENAMEL_RED), V(0, 0, 0), V(0.5, 0.45, 0.36), 6);
    add_block(lit(head, pose.attack < 0 ? WHITE_HOT : RED_LIGHT), V(0.4, 0, 0.06),
              V(0.2, 0.36, 0.16), 0.9F);
    add_rod(inked(head, SOOT), V(-0.1, 0, 0.2), V(-0.1, 0, 1.5), 0.07F, 0.03F, 4);
    add_ball(lit(head, RED_LIGHT), V(-0.1, 0, 1.55), V(0.16, 0.16, 0.16), 4);
    add_rod(inked(dish, ENAMEL_WHITE), V(0, 0, 0), V(0.2, 0, 0), 0.06F, 0.42F, 6);
    for (int side = 0; side < 2; side++) {
        add_rod(inked(sided(guns, side), SOOT), V(-0.2, 0.48, 0), V(0.95, 0.48, 0), 0.14F, 0.07F,
                4);
    }
}

void make_aircraft(void) {
    model_save("petrel", draw_petrel);
    model_save("petrel_wreck", draw_petrel_wreck);
    machine_save("skua", draw_skua);
    machine_save("jammer", draw_jammer);
}
