/* What stands on the landscape. Each reaches below its origin, so that none floats on a slope. */
#include "models/models.h"

static void draw_fir(struct pen pen) {
    add_rod(inked(pen, TIMBER), V(0, 0, -0.2), V(0, 0, 0.5), 0.1F, 0.08F, 3);
    for (int tier = 0; tier < 3; tier++) {
        float foot = 0.35F + 0.5F * (float)tier;
        add_rod(inked(turned(pen, 36 * (float)tier), LEAF_DARK), V(0, 0, foot), V(0, 0, foot + 0.9),
                0.62F - 0.14F * (float)tier, 0, 5);
    }
}

static void add_leafy_tree(struct pen pen, uint32_t leaves) {
    add_rod(inked(pen, TIMBER), V(0, 0, -0.2), V(0.08, 0, 0.9), 0.12F, 0.06F, 3);
    add_ball(inked(pen, leaves), V(0.1, 0, 1.25), V(0.62, 0.62, 0.55), 6);
    add_ball(inked(pen, leaves), V(-0.3, 0.28, 0.9), V(0.42, 0.42, 0.32), 5);
}

static void draw_oak(struct pen pen) {
    add_leafy_tree(pen, LEAF);
}

static void draw_rowan(struct pen pen) {
    add_leafy_tree(scaled(pen, 0.85F), ENAMEL_ORANGE);
}

static void draw_boulder(struct pen pen) {
    add_ball(inked(rolled(pen, 20), STEEL), V(0, 0, 0.1), V(0.5, 0.38, 0.4), 5);
}

static void draw_stump(struct pen pen) {
    add_rod(inked(pen, SOOT), V(0, 0, -0.2), V(0.05, 0, 0.6), 0.15F, 0.03F, 4);
    add_rod(inked(pen, SOOT), V(0, 0, 0.2), V(-0.2, 0.1, 0.45), 0.05F, 0, 3);
}

static void draw_cottage(struct pen pen) {
    add_block(inked(pen, ENAMEL_WHITE), V(0, 0, 0.2), V(1.3, 2, 1.3), 1);
    add_rod(inked(rolled(moved(pen, V(0, 0, 1.22)), 180), ENAMEL_RED), V(0, -1.12, 0),
            V(0, 1.12, 0), 0.85F, 0.85F, 3);
    add_block(inked(pen, ENAMEL_WHITE), V(0, 0.75, 1.9), V(0.28, 0.28, 0.7), 0.9F);
    add_block(inked(pen, TEAL_DARK), V(0.65, 0, 0.2), V(0.06, 0.36, 0.95), 1);
    for (int side = 0; side < 2; side++) {
        add_block(lit(sided(pen, side), AMBER_LIGHT), V(0, 0.6, 0.5), V(1.34, 0.3, 0.28), 1);
    }
}

static void draw_ruin(struct pen pen) {
    add_block(inked(pen, CONCRETE), V(0, 0.9, 0.3), V(1.3, 0.22, 1.5), 0.6F);
    add_block(inked(pen, CONCRETE), V(-0.55, 0, 0), V(0.22, 1.9, 1), 0.8F);
    add_block(inked(pen, SOOT), V(0, 0, -0.1), V(1.2, 1.8, 0.5), 0.7F);
    add_rod(inked(pen, SOOT), V(0.5, -0.7, 0), V(-0.1, 0.8, 1.1), 0.07F, 0.06F, 4);
}

static void draw_windmill(struct pen pen) {
    add_rod(inked(pen, ENAMEL_WHITE), V(0, 0, -0.4), V(0, 0, 4.2), 0.24F, 0.1F, 6);
    add_rod(inked(pen, ENAMEL_RED), V(-0.4, 0, 4.2), V(0.35, 0, 4.2), 0.2F, 0.14F, 5);
    for (int blade = 0; blade < 3; blade++) {
        struct pen hub = rolled(moved(pen, V(0.3, 0, 4.2)), 120 * (float)blade + 17);
        add_fin(inked(hub, ENAMEL_WHITE), V(0, 0, 0), V(0, 0.3, 0.5), V(0, 0.04, 2.1),
                V(0, -0.06, 0.5));
    }
}

static void draw_lighthouse(struct pen pen) {
    add_rod(inked(pen, STEEL), V(0, 0, -1.5), V(0, 0, 0.6), 1.9F, 1.45F, 10);
    for (int stripe = 0; stripe < 5; stripe++) {
        float foot = 0.6F + 1.3F * (float)stripe;
        float radius = 1.2F - 0.1F * (float)stripe;
        add_rod(inked(pen, stripe % 2 ? ENAMEL_RED : ENAMEL_WHITE), V(0, 0, foot),
                V(0, 0, foot + 1.3), radius, radius - 0.1F, 10);
    }
    add_rod(inked(pen, SOOT), V(0, 0, 6.9), V(0, 0, 7.3), 0.72F, 1.15F, 10);
    add_rod(lit(pen, AMBER_LIGHT), V(0, 0, 7.3), V(0, 0, 8.2), 0.58F, 0.58F, 10);
    add_rod(inked(pen, ENAMEL_RED), V(0, 0, 8.2), V(0, 0, 9.1), 0.9F, 0, 10);
    for (int bar = 0; bar < 5; bar++) {
        add_block(inked(turned(pen, 72 * (float)bar), SOOT), V(0.6, 0, 7.75), V(0.08, 0.08, 0.9),
                  1);
    }
}

static void draw_pad_light(struct pen pen) {
    add_rod(inked(pen, GUNMETAL), V(0, 0, -0.3), V(0, 0, 0.25), 0.2F, 0.12F, 4);
    add_rod(lit(pen, GREEN_LIGHT), V(0, 0, 0.25), V(0, 0, 0.7), 0.2F, 0.1F, 4);
}

static void draw_shipwreck(struct pen pen) {
    struct pen hull = rolled(pitched(pen, 14), 20);
    HULL(inked(hull, RUST), {-3, 0, 0.8F, 0.6F}, {1, 0, 1, 0.75F}, {3, 0.5F, 0.06F, 0.5F});
    add_block(inked(hull, CONCRETE), V(-0.6, 0, 1.1), V(1.6, 1.1, 0.9), 0.85F);
    add_rod(inked(hull, SOOT), V(-0.8, 0, 1.5), V(-0.95, 0, 2.4), 0.28F, 0.25F, 6);
    add_rod(inked(hull, SOOT), V(1.5, 0, 0.7), V(1.6, 0, 3), 0.07F, 0.04F, 3);
}

void make_scenery(void) {
    model_save("fir", draw_fir);
    model_save("oak", draw_oak);
    model_save("rowan", draw_rowan);
    model_save("boulder", draw_boulder);
    model_save("stump", draw_stump);
    model_save("cottage", draw_cottage);
    model_save("ruin", draw_ruin);
    model_save("windmill", draw_windmill);
    model_save("lighthouse", draw_lighthouse);
    model_save("pad_light", draw_pad_light);
    model_save("shipwreck", draw_shipwreck);
}
