/* What the Marigold carries. Whatever hangs has its origin at the hook. */
#include "models/models.h"

static struct pen timber(struct pen pen) {
    return clad(pen, &SKIN_PLANKS, CONCRETE);
}

static void draw_crate(struct pen pen) {
    add_block(timber(pen), V(0, 0, 0.4), V(0.72, 0.72, 0.76), 1);
    add_block(clad(pen, &SKIN_HAZARD, ENAMEL_YELLOW), V(0, 0, 0.06), V(0.78, 0.78, 0.12), 1);
    for (int corner = 0; corner < 4; corner++) {
        struct pen side = turned(pen, 90 * (float)corner);
        struct pen batten = clad(side, &SKIN_PLANKS, TIMBER);
        add_block(plated(side, ENAMEL_ORANGE), V(0.34, 0.34, 0.46), V(0.1, 0.1, 0.68), 1);
        add_sheet(batten, V(0.37, -0.3, 0.12), V(0.37, -0.3, 0.24), V(0.37, 0.3, 0.78),
                  V(0.37, 0.3, 0.66));
    }
}

static void draw_tub(struct pen pen) {
    add_block(clad(pen, &SKIN_HAZARD, ENAMEL_YELLOW), V(0, 0, 0.07), V(0.66, 0.7, 0.14), 1);
    add_block(clad(pen, &SKIN_RUST, GUNMETAL), V(0, 0, 0.4), V(0.6, 0.64, 0.52), 1.3F);
    add_ball(clad(pen, &SKIN_SPOTS, ENAMEL_ORANGE), V(0, 0, 0.66), V(0.36, 0.38, 0.17), 6);
}

static void draw_pallet(struct pen pen) {
    add_block(timber(pen), V(0, 0, 0.03), V(0.85, 0.85, 0.06), 1);
    add_block(clad(pen, &SKIN_PLASTER, ENAMEL_WHITE), V(0, 0, 0.17), V(0.8, 0.8, 0.22), 0.9F);
    add_block(clad(pen, &SKIN_PLANKS, TIMBER), V(0, 0, 0.17), V(0.83, 0.1, 0.24), 0.9F);
}

static void draw_spare_boiler(struct pen pen) {
    add_rod(clad(pen, &SKIN_HAZARD, ENAMEL_YELLOW), V(0, 0, 0), V(0, 0, 0.2), 0.74F, 0.74F, 10);
    LATHE(plated(pen, ENAMEL_RED), 10, {0.2F, 0.7F}, {1.2F, 0.7F}, {1.5F, 0.45F}, {1.6F, 0.12F});
    add_rod(metal(pen, BRASS), V(0, 0, 0.7), V(0, 0, 0.8), 0.73F, 0.73F, 10);
}

static void add_lantern(struct pen pen, uint32_t light) {
    add_rod(metal(pen, GUNMETAL), V(0, 0, 0), V(0, 0, -0.9), 0.012F, 0.012F, 3);
    add_rod(metal(pen, BRASS), V(0, 0, -1), V(0, 0, -0.88), 0.17F, 0.02F, 6);
    add_rod(clad(pen, &SKIN_LAMP, light), V(0, 0, -1.17), V(0, 0, -1), 0.06F, 0.09F, 6);
}

static void draw_amber_lantern(struct pen pen) {
    add_lantern(pen, AMBER_LIGHT);
}

static void draw_red_lantern(struct pen pen) {
    add_lantern(pen, RED_LIGHT);
}

static void draw_funnel(struct pen pen) {
    struct pen raked = pitched(pen, -5);
    add_rod(plated(raked, ENAMEL_YELLOW), V(0, 0, -0.2), V(0, 0, 3), 1.15F, 1.1F, 12);
    add_rod(plated(raked, ENAMEL_ORANGE), V(0, 0, 3), V(0, 0, 3.7), 1.13F, 1.12F, 12);
    add_rod(plated(raked, GUNMETAL), V(0, 0, 3.7), V(0, 0, 4.6), 1.1F, 1.08F, 12);
    add_rod(metal(raked, BRASS), V(-1.25, 0, 0), V(-1.25, 0, 4), 0.06F, 0.06F, 4);
}

static void draw_mast(struct pen pen) {
    add_rod(plated(pen, GUNMETAL), V(0, 0, 0), V(0, 0, 0.5), 0.36F, 0.26F, 8);
    add_rod(metal(pen, ENAMEL_YELLOW), V(0, 0, 0.5), V(0, 0, 7), 0.19F, 0.07F, 6);
    add_rod(metal(pen, ENAMEL_YELLOW), V(0, -1.8, 5), V(0, 1.8, 5), 0.05F, 0.05F, 4);
    add_rod(metal(pen, ENAMEL_YELLOW), V(0, 0, 1), V(3.5, 0, 3.4), 0.1F, 0.06F, 5);
    add_rod(inked(pen, SOOT), V(3.5, 0, 3.4), V(0, 0, 6), 0.015F, 0.015F, 3);
    add_ball(lit(pen, WHITE_HOT), V(0, 0, 7.1), V(0.12, 0.12, 0.14), 5);
    for (int side = 0; side < 2; side++) {
        add_ball(lit(sided(pen, side), RED_LIGHT), V(0, 1.7, 4.85), V(0.1, 0.1, 0.12), 5);
        for (int stay = -1; stay <= 1; stay++) {
            add_rod(inked(sided(pen, side), SOOT), V(0.8 * stay, 5.95, 0), V(0, 0, 6), 0.015F,
                    0.015F, 3);
        }
    }
}

static void draw_sling(struct pen pen) {
    add_rod(inked(pen, SOOT), V(0, 0, 0), V(0, 0, -1.3), 0.015F, 0.015F, 3);
    add_rod(clad(pen, &SKIN_RIBS, CONCRETE), V(0, 0, -1.7), V(0, 0, -1.3), 0.3F, 0.02F, 4);
    draw_crate(scaled(moved(pen, V(0, 0, -2.3)), 0.75F));
}

static void draw_cowl(struct pen pen) {
    add_rod(plated(pen, ENAMEL_WHITE), V(0, 0, 0), V(0, 0, 0.9), 0.2F, 0.17F, 8);
    add_ball(metal(pen, ENAMEL_WHITE), V(0, 0, 0.98), V(0.22, 0.22, 0.22), 6);
    add_rod(capped(metal(pen, ENAMEL_WHITE), &SKIN_PLATE, ENAMEL_RED), V(0, 0, 1), V(0.3, 0, 1.04),
            0.2F, 0.31F, 8);
}

/* A crank's two webs, and the rods that join them to the piston. */
static void add_crank(struct pen pen) {
    struct pen steel = metal(pen, STEEL_LIGHT);
    add_rod(metal(pen, STEEL), V(-0.75, 0, 0.42), V(0.75, 0, 0.42), 0.08F, 0.08F, 6);
    for (int web = -1; web <= 1; web += 2) {
        add_block(plated(pen, GARNET), V(0.13 * web, 0.06, 0.48), V(0.1, 0.5, 0.34), 0.6F);
    }
    add_rod(steel, V(0, 0.2, 0.55), V(0, 0, 1), 0.06F, 0.04F, 5);
    add_block(plated(pen, BRASS), V(0, 0, 1), V(0.2, 0.5, 0.14), 1);
    add_rod(steel, V(0, 0, 1), V(0, 0, 1.4), 0.04F, 0.04F, 5);
}

/* One cylinder on its columns, lagged with timber. An engine is a row of them. */
static void draw_cylinder(struct pen pen) {
    struct pen iron = plated(pen, STEEL_DARK);
    add_block(iron, V(0, 0, 0.13), V(1.25, 1.25, 0.26), 0.9F);
    add_block(iron, V(0, 0, 1.38), V(1.2, 1.2, 0.16), 1);
    add_rod(clad(finer(pen, 1.5F), &SKIN_PLANKS, TIMBER), V(0, 0, 1.46), V(0, 0, 2.3), 0.56F, 0.56F,
            10);
    for (int band = 0; band < 2; band++) {
        float z = 1.6F + 0.48F * (float)band;
        add_rod(metal(pen, BRASS), V(0, 0, z), V(0, 0, z + 0.05), 0.58F, 0.58F, 10);
    }
    LATHE(iron, 10, {2.3F, 0.62F}, {2.4F, 0.62F}, {2.6F, 0.16F});
    add_crank(pen);
    for (int side = 0; side < 2; side++) {
        struct pen half = sided(pen, side);
        for (int leg = -1; leg <= 1; leg += 2) {
            add_rod(plated(half, TEAL_DARK), V(0.44 * leg, 0.48, 0.26), V(0.4 * leg, 0.4, 1.3),
                    0.12F, 0.08F, 4);
        }
        add_rod(clad(half, &SKIN_RIBS, RUST), V(-0.75, 0.62, 1.88), V(0.75, 0.62, 1.88), 0.07F,
                0.07F, 5);
        add_decal(clad(turned(half, 90), &SKIN_DIAL, BRASS), V(0.61, 0, 1.36), 0.25F, 0.25F);
    }
}

static void draw_wheel(struct pen pen) {
    add_rod(metal(pen, BRASS), V(0, 0, 0), V(0, 0, 0.36), 0.1F, 0.05F, 6);
    for (int spoke = 0; spoke < 8; spoke++) {
        struct pen arm = rolled(moved(pen, V(0.08, 0, 0.33)), 45 * (float)spoke);
        add_rod(metal(arm, BRASS), V(0, 0, 0), V(0, 0, 0.24), 0.012F, 0.012F, 3);
        add_rod(clad(arm, &SKIN_PLANKS, TIMBER), V(0, -0.075, 0.17), V(0, 0.075, 0.17), 0.02F,
                0.02F, 4);
    }
}

static void draw_table(struct pen pen) {
    add_rod(metal(pen, BRASS), V(0, 0, 0), V(0, 0, 0.27), 0.14F, 0.04F, 6);
    add_rod(clad(pen, &SKIN_PLANKS, TIMBER), V(0, 0, 0.27), V(0, 0, 0.3), 0.34F, 0.34F, 8);
    add_block(lit(pen, CHALK), V(0.1, 0.05, 0.305), V(0.2, 0.15, 0.01), 1);
    LATHE(metal(moved(pen, V(-0.12, -0.12, 0.3)), ENAMEL_RED), 6, {0, 0.06F}, {0.07F, 0.06F},
          {0.11F, 0.01F});
}

/* A cage of light. */
static void draw_shield(struct pen pen) {
    enum { RIBS = 12, STEPS = 4 };
    const float radius = 2;
    for (int i = 0; i < RIBS * STEPS; i++) {
        struct pen rib = lit(turned(pen, 360.0F / RIBS * (float)(i % RIBS)), CYAN_LIGHT);
        int step = i / RIBS;
        float low = GLM_PI_2f * (float)step / STEPS;
        float high = low + GLM_PI_2f / STEPS;
        for (int side = 0; side < 2; side++) {
            float twist = GLM_PIf / RIBS;
            struct pen strand = sided(turned(rib, step % 2 ? glm_deg(twist) : 0), side);
            vec3s from = V(radius * cosf(low), 0, radius * sinf(low));
            vec3s to = V(radius * cosf(high) * cosf(twist), radius * cosf(high) * sinf(twist),
                         radius * sinf(high));
            add_rod(strand, from, to, 0.014F, 0, 3);
        }
    }
}

void make_ship_fittings(void) {
    model_save("ship_crate", draw_crate);
    model_save("ship_tub", draw_tub);
    model_save("ship_pallet", draw_pallet);
    model_save("ship_spare_boiler", draw_spare_boiler);
    model_save("ship_amber_lantern", draw_amber_lantern);
    model_save("ship_red_lantern", draw_red_lantern);
    model_save("ship_funnel", draw_funnel);
    model_save("ship_mast", draw_mast);
    model_save("ship_sling", draw_sling);
    model_save("ship_cowl", draw_cowl);
    model_save("ship_cylinder", draw_cylinder);
    model_save("ship_wheel", draw_wheel);
    model_save("ship_table", draw_table);
    model_save("ship_shield", draw_shield);
}
