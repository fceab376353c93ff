/* Tidegate's beam engines, in the parts that its script moves. Each part that turns has its origin
 * on its axle. The lengths agree with those in maps/scripts/tidegate.lua. */
#include "models/models.h"

static const float PIVOT_HEIGHT = 3;
static const float BEAM_REACH = 1.3F;
static const float AXLE_HEIGHT = 1;
static const float CRANK = 0.4F;

/* The cylinder is in front, and the flywheel's bearings are behind. */
static void draw_frame(struct pen pen) {
    struct pen cylinder = moved(pen, V(BEAM_REACH, 0, 0));
    LATHE(plated(cylinder, ENAMEL_TEAL), 8, {0, 0.6F}, {0.25F, 0.46F}, {0.8F, 0.46F});
    LATHE(clad(cylinder, &SKIN_LAMP, GREEN_LIGHT), 8, {0.8F, 0.4F}, {1.1F, 0.4F});
    LATHE(metal(cylinder, BRASS), 8, {1.1F, 0.52F}, {1.3F, 0.52F}, {1.5F, 0.15F});
    add_decal(clad(cylinder, &SKIN_DIAL, BRASS), V(0.47, 0, 0.55), 0.3F, 0.3F);
    add_rod(metal(pen, BRASS), V(0, -0.4, PIVOT_HEIGHT), V(0, 0.4, PIVOT_HEIGHT), 0.13F, 0.13F, 6);
    for (int side = 0; side < 2; side++) {
        struct pen iron = plated(sided(pen, side), ENAMEL_TEAL);
        add_rod(iron, V(0.5, 0.7, 0), V(0, 0.26, PIVOT_HEIGHT), 0.14F, 0.1F, 4);
        add_rod(iron, V(-0.5, 0.7, 0), V(0, 0.26, PIVOT_HEIGHT), 0.14F, 0.1F, 4);
    }
    add_block(plated(pen, GUNMETAL), V(-BEAM_REACH, 0.52, AXLE_HEIGHT / 2),
              V(0.7, 0.2, AXLE_HEIGHT + 0.1), 0.4F);
}

static void draw_beam(struct pen pen) {
    HULL(plated(pen, ENAMEL_ORANGE), {-BEAM_REACH - 0.15F, 0, 0.1F, 0.12F}, {0, 0, 0.14F, 0.34F},
         {BEAM_REACH + 0.15F, 0, 0.1F, 0.12F});
}

static void draw_flywheel(struct pen pen) {
    enum { PIECES = 12 };
    const float radius = 0.88F;
    const float half_piece = 0.3F * radius;
    for (int piece = 0; piece < PIECES; piece++) {
        struct pen arm = pitched(moved(pen, V(0, 0.25, 0)), 360.0F / PIECES * (float)piece);
        add_rod(metal(arm, ENAMEL_RED), V(radius, 0, -half_piece), V(radius, 0, half_piece), 0.1F,
                0.1F, 4);
        if (piece % 2 == 0) {
            add_rod(metal(arm, ENAMEL_YELLOW), V(0, 0, 0), V(radius, 0, 0), 0.07F, 0.04F, 3);
        }
    }
    add_rod(metal(pen, BRASS), V(CRANK, -0.08, 0), V(CRANK, 0.25, 0), 0.08F, 0.08F, 5);
}

/* It hangs from an end of the beam. */
static void draw_rod(struct pen pen) {
    add_rod(metal(pen, STEEL_LIGHT), V(0, 0, AXLE_HEIGHT - PIVOT_HEIGHT), V(0, 0, 0), 0.06F, 0.06F,
            5);
}

void make_harbour_fittings(void) {
    model_save("engine_frame", draw_frame);
    model_save("engine_beam", draw_beam);
    model_save("engine_flywheel", draw_flywheel);
    model_save("engine_rod", draw_rod);
}
