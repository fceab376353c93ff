/* The player's craft. Unlike the rest it hangs about its origin, with its skids at Lander's
 * undercarriage height. */
#include "models/models.h"

static void add_petrel_wing(struct pen half) {
    WING(plated(half, ENAMEL_WHITE), 0.13F, {V(0.42, 0.1, -0.01), 0.9F},
         {V(0.24, 0.42, 0.05), 0.6F}, {V(0.22, 0.68, 0.1), 0.48F});
    WING(plated(half, ENAMEL_ORANGE), 0.13F, {V(0.22, 0.68, 0.1), 0.48F},
         {V(-0.02, 0.95, 0.06), 0.34F}, {V(-0.42, 1.14, 0), 0.1F});
    add_rod(lit(half, AMBER_LIGHT), V(-0.4, 1.14, 0), V(-0.56, 1.14, 0), 0.012F, 0.028F, 3);
    add_fin(plated(half, ENAMEL_ORANGE), V(-0.48, 0.05, 0.06), V(-0.84, 0.27, 0.3),
            V(-1, 0.29, 0.32), V(-0.82, 0.04, 0.05));
}

static void add_petrel_engine(struct pen half) {
    struct pen pod = moved(half, V(0, 0.33, 0));
    add_rod(capped(plated(pod, ENAMEL_TEAL), &SKIN_FAN, GUNMETAL), V(-0.42, 0, 0), V(0.36, 0, 0),
            0.125F, 0.125F, 6);
    add_rod(capped(clad(pod, &SKIN_RIBS, GUNMETAL), &SKIN_EYE, CYAN_LIGHT), V(-0.42, 0, 0),
            V(-0.6, 0, 0), 0.125F, 0.11F, 6);
    add_rod(metal(pod, STEEL_LIGHT), V(-0.1, 0, -0.08), V(0, 0.05, -0.36), 0.03F, 0.018F, 3);
    add_block(metal(pod, GUNMETAL), V(0.03, 0.05, -0.37), V(0.8, 0.05, 0.04), 0.9F);
    add_rod(metal(half, GUNMETAL), V(0.4, 0.14, -0.08), V(0.85, 0.14, -0.08), 0.025F, 0.018F, 3);
}

/* Made to be followed: a gull's wing, a forked tail and two bright exhausts. */
static void draw_petrel(struct pen pen) {
    pen = finer(pen, 1.25F);
    HULL(plated(pen, ENAMEL_WHITE), {-0.88F, 0.04F, 0.045F, 0.03F}, {-0.42F, 0.02F, 0.13F, 0.09F},
         {0, 0, 0.19F, 0.14F}, {0.45F, -0.02F, 0.17F, 0.12F});
    HULL(plated(pen, ENAMEL_ORANGE), {0.45F, -0.02F, 0.17F, 0.12F}, {0.98F, -0.09F, 0.035F, 0.02F});
    HULL(clad(pen, &SKIN_GLASS, TEAL_DARK), {-0.22F, 0.11F, 0.05F, 0.03F},
         {0.12F, 0.14F, 0.12F, 0.1F}, {0.58F, 0.05F, 0.07F, 0.03F});
    for (int side = 0; side < 2; side++) {
        add_petrel_wing(sided(pen, side));
        add_petrel_engine(sided(pen, side));
    }
}

static void draw_petrel_wreck(struct pen pen) {
    draw_petrel(moved(pen, V(0, 0, 0.7)));
    mesh_wreck(pen.mesh, 1);
}

void make_petrel(void) {
    model_save("petrel", draw_petrel);
    model_save("petrel_wreck", draw_petrel_wreck);
}
