/* What grows or lies on the landscape. Each reaches below its origin, so that none floats on a
 * slope. Hundreds are in view at once, so a tree has fewer than 60 triangles. */
#include "models/models.h"

static struct pen bark(struct pen pen) {
    return clad(pen, &SKIN_BARK, TIMBER);
}

static void draw_fir(struct pen pen) {
    add_rod(bark(pen), V(0, 0, -0.4), V(0, 0, 2.6), 0.19F, 0, 4);
    for (int tier = 0; tier < 5; tier++) {
        struct pen boughs = moved(finer(pen, 0.7F), V(0, 0, 0.65 + 0.55 * tier));
        boughs = pitched(turned(boughs, 100 * (float)tier), 5);
        LATHE(clad(boughs, &SKIN_NEEDLES, LEAF_DARK), 6, {0, 1.02F - 0.16F * (float)tier},
              {1.25F - 0.06F * (float)tier, 0});
    }
}

/* A crown, and a lower clump to one side. */
static void add_leafy_tree(struct pen pen, uint32_t colour, float radius) {
    struct pen leaves = clad(finer(pen, 0.6F), &SKIN_LEAVES, colour);
    struct pen crown = pitched(moved(leaves, V(0.25, 0, 2.25)), -10);
    struct pen clump = pitched(moved(leaves, V(-0.55 * radius, 0.15, 1.5)), 20);
    add_rod(bark(pen), V(0, 0, -0.4), V(0.1, 0, 2.6), 0.28F, 0, 3);
    LATHE(crown, 7, {-0.95F, 0}, {-0.4F, radius}, {0.55F, 0.78F * radius}, {1, 0});
    LATHE(clump, 6, {-0.55F, 0}, {-0.25F, 0.72F * radius}, {0.35F, 0.6F * radius}, {0.7F, 0});
}

static void draw_oak(struct pen pen) {
    add_leafy_tree(pen, LEAF, 1.15F);
}

static void draw_rowan(struct pen pen) {
    add_leafy_tree(scaled(pen, 0.85F), ENAMEL_ORANGE, 0.9F);
}

static void draw_boulder(struct pen pen) {
    add_ball(clad(rolled(finer(pen, 1.3F), 20), &SKIN_ROCK, STEEL), V(0, 0, 0.1), V(0.5, 0.38, 0.4),
             5);
    LATHE(clad(pitched(moved(pen, V(0.25, -0.3, 0)), -15), &SKIN_ROCK, STEEL), 5, {-0.2F, 0.26F},
          {0.2F, 0.14F});
}

static void draw_stump(struct pen pen) {
    struct pen charred = clad(scaled(pen, 1.6F), &SKIN_BARK, STEEL_DARK);
    add_rod(charred, V(0, 0, -0.2), V(0.05, 0, 0.6), 0.15F, 0.03F, 4);
    add_rod(charred, V(0, 0, 0.2), V(-0.2, 0.1, 0.45), 0.05F, 0, 3);
}

void make_scenery(void) {
    model_save("fir", draw_fir);
    model_save("oak", draw_oak);
    model_save("rowan", draw_rowan);
    model_save("boulder", draw_boulder);
    model_save("stump", draw_stump);
}
