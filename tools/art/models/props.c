/* What stands about in the station, the halls and the cave. */
#include "models/models.h"

static void draw_lamp_post(struct pen pen) {
    add_rod(inked(pen, GUNMETAL), V(0, 0, 0), V(0, 0, 0.22), 0.09F, 0.05F, 6);
    add_rod(inked(pen, GUNMETAL), V(0, 0, 0.22), V(0, 0, 1.15), 0.03F, 0.022F, 4);
    add_rod(lit(pen, AMBER_LIGHT), V(0, 0, 1.15), V(0, 0, 1.22), 0.045F, 0.075F, 6);
    add_rod(lit(pen, WHITE_HOT), V(0, 0, 1.22), V(0, 0, 1.33), 0.075F, 0.095F, 6);
    add_rod(inked(pen, SOOT), V(0, 0, 1.33), V(0, 0, 1.45), 0.15F, 0, 6);
}

static void draw_drum(struct pen pen) {
    add_rod(inked(pen, ENAMEL_RED), V(0, 0, 0), V(0, 0, 0.46), 0.17F, 0.17F, 8);
    add_rod(lit(pen, AMBER_LIGHT), V(0, 0, 0.2), V(0, 0, 0.27), 0.176F, 0.176F, 8);
    add_rod(inked(pen, GUNMETAL), V(0, 0, 0), V(0, 0, 0.05), 0.185F, 0.185F, 8);
    add_rod(inked(pen, GUNMETAL), V(0, 0, 0.42), V(0, 0, 0.48), 0.185F, 0.185F, 8);
}

static void draw_bollard(struct pen pen) {
    add_rod(inked(pen, SOOT), V(0, 0, 0), V(0, 0, 0.17), 0.09F, 0.06F, 6);
    add_rod(inked(pen, ENAMEL_YELLOW), V(0, 0, 0.17), V(0, 0, 0.23), 0.11F, 0.08F, 6);
}

static void add_lever(struct pen pen, float angle, uint32_t light) {
    struct pen arm = pitched(moved(pen, V(0.08, 0, 0.4)), angle);
    add_block(inked(pen, GUNMETAL), V(0, 0, 0.04), V(0.3, 0.36, 0.08), 0.8F);
    add_block(inked(pen, ENAMEL_YELLOW), V(0, 0, 0.32), V(0.17, 0.25, 0.5), 1);
    add_block(inked(pen, SOOT), V(0.08, 0, 0.38), V(0.03, 0.1, 0.28), 1);
    add_block(lit(pen, light), V(0, 0, 0.62), V(0.15, 0.22, 0.1), 0.7F);
    add_rod(inked(arm, STEEL_LIGHT), V(0, 0, 0), V(0.2, 0, 0), 0.018F, 0.018F, 4);
    add_rod(inked(arm, ENAMEL_RED), V(0.2, -0.08, 0), V(0.2, 0.08, 0), 0.03F, 0.03F, 5);
}

static void draw_lever_off(struct pen pen) {
    add_lever(pen, 50, AMBER_LIGHT);
}

static void draw_lever_on(struct pen pen) {
    add_lever(pen, -50, GREEN_LIGHT);
}

static void draw_pump(struct pen pen) {
    add_rod(inked(pen, GUNMETAL), V(0, 0, 0), V(0, 0, 0.45), 0.75F, 0.6F, 10);
    add_rod(inked(pen, ENAMEL_TEAL), V(0, 0, 0.45), V(0, 0, 1.1), 0.55F, 0.55F, 10);
    add_rod(lit(pen, CYAN_LIGHT), V(0, 0, 1.1), V(0, 0, 1.5), 0.42F, 0.42F, 10);
    add_rod(inked(pen, ENAMEL_ORANGE), V(0, 0, 1.5), V(0, 0, 1.75), 0.62F, 0.55F, 10);
    add_rod(inked(pen, ENAMEL_TEAL), V(0, 0, 1.75), V(0, 0, 2.1), 0.55F, 0.2F, 10);
    add_rod(inked(pen, STEEL_LIGHT), V(0, 0, 2.1), V(0, 0, 3.6), 0.17F, 0.17F, 6);
    for (int bar = 0; bar < 6; bar++) {
        add_block(inked(turned(pen, 60 * (float)bar), SOOT), V(0.52, 0, 0.97), V(0.14, 0.1, 1.06),
                  1);
    }
}

static void draw_crane(struct pen pen) {
    struct pen steel = inked(pen, ENAMEL_ORANGE);
    for (int side = 0; side < 2; side++) {
        struct pen half = sided(steel, side);
        add_rod(half, V(0.7, 0.7, 0), V(0.2, 0.25, 3), 0.1F, 0.08F, 4);
        add_rod(half, V(-0.7, 0.7, 0), V(-0.2, 0.25, 3), 0.1F, 0.08F, 4);
        add_rod(half, V(0.65, 0.65, 0.3), V(-0.4, 0.43, 1.8), 0.04F, 0.04F, 3);
        add_rod(half, V(0.65, 0.65, 0.3), V(0.4, -0.43, 1.8), 0.04F, 0.04F, 3);
        add_rod(half, V(0.3, 0.25, 3.3), V(4, 0, 5.4), 0.1F, 0.05F, 4);
    }
    add_block(inked(pen, ENAMEL_TEAL), V(-0.2, 0, 3.35), V(1.6, 0.9, 0.75), 0.85F);
    add_block(lit(pen, AMBER_LIGHT), V(0.35, 0, 3.42), V(0.5, 0.88, 0.28), 0.93F);
    add_rod(steel, V(-0.5, 0, 3.6), V(-0.6, 0, 5), 0.09F, 0.04F, 4);
    add_rod(inked(pen, SOOT), V(-0.6, 0, 5), V(4, 0, 5.4), 0.025F, 0.025F, 3);
    add_rod(inked(pen, SOOT), V(4, 0, 5.4), V(4, 0, 3), 0.025F, 0.025F, 3);
    add_block(inked(pen, ENAMEL_TEAL), V(4, 0, 2.7), V(0.7, 1.1, 0.6), 1);
}

static void draw_boat(struct pen pen) {
    HULL(inked(pen, ENAMEL_RED), {-1.3F, 0.18F, 0.42F, 0.22F}, {0.3F, 0.12F, 0.55F, 0.3F},
         {1.1F, 0.22F, 0.34F, 0.3F}, {1.6F, 0.48F, 0.03F, 0.14F});
    add_block(inked(pen, ENAMEL_WHITE), V(-0.3, 0, 0.68), V(0.95, 0.66, 0.56), 0.88F);
    add_block(lit(pen, AMBER_LIGHT), V(-0.17, 0, 0.76), V(0.66, 0.64, 0.17), 0.96F);
    add_block(inked(pen, TEAL_DARK), V(-0.28, 0, 0.99), V(1.05, 0.72, 0.07), 0.9F);
    add_rod(inked(pen, SOOT), V(-0.55, 0, 1), V(-0.6, 0, 1.35), 0.11F, 0.1F, 6);
    add_rod(inked(pen, STEEL), V(0.65, 0, 0.4), V(0.65, 0, 1.9), 0.035F, 0.02F, 4);
}

static void add_hoop(struct pen pen, float radius) {
    for (int piece = 0; piece < 12; piece++) {
        add_rod(turned(pen, 30 * (float)piece), V(radius, -0.28 * radius, 0),
                V(radius, 0.28 * radius, 0), 0.045F, 0.045F, 3);
    }
}

/* A six-sided spike of light, whose facets alternate between two colours. */
static void add_crystal(struct pen pen, float radius, float height) {
    int first = pen.mesh->face_count;
    add_rod(lit(pen, CYAN_LIGHT), V(0, 0, 0), V(0, 0, 0.75 * height), 0.6F * radius, radius, 6);
    add_rod(lit(pen, 0xC4FAF6), V(0, 0, 0.75 * height), V(0, 0, height), radius, 0, 6);
    for (int i = first; i < pen.mesh->face_count; i++) {
        vec3s normal = face_normal(&pen.mesh->faces[i]);
        if (sinf(3 * atan2f(normal.y, normal.x) + 0.8F) > 0) {
            pen.mesh->faces[i].paint.colour = normal.z > 0.3F ? CYAN_LIGHT : 0x3FA4C8;
        }
    }
}

/* The great prism, in its brass gimbals. */
static void draw_prism(struct pen pen) {
    struct pen heart = moved(inked(pen, ENAMEL_YELLOW), V(0, 0, 2.2));
    add_rod(inked(pen, LAPIS), V(0, 0, 0), V(0, 0, 0.5), 0.7F, 0.45F, 8);
    add_rod(inked(pen, ENAMEL_YELLOW), V(0, 0, 0.5), V(0, 0, 1.05), 0.3F, 0.06F, 8);
    add_crystal(moved(heart, V(0, 0, -0.85)), 0.45F, 1.7F);
    add_hoop(pitched(heart, 90), 1.2F);
    add_hoop(rolled(heart, 28), 1.05F);
    add_hoop(pitched(rolled(heart, -35), 20), 0.9F);
}

static void draw_crystals(struct pen pen) {
    add_crystal(pitched(pen, 6), 0.13F, 0.85F);
    for (int spike = 0; spike < 4; spike++) {
        float chance = noise_white(spike, 0, 5);
        struct pen foot = moved(turned(pen, 95 * (float)spike), V(0.08, 0, -0.03));
        add_crystal(pitched(foot, -22 - 25 * chance), 0.08F, 0.6F - 0.25F * chance);
    }
}

static void draw_stalagmites(struct pen pen) {
    add_rod(inked(pen, LIMESTONE), V(0, 0, 0), V(0.02, 0, 0.35), 0.26F, 0.14F, 5);
    add_rod(inked(pen, LIMESTONE), V(0.02, 0, 0.35), V(0, 0.03, 1.1), 0.14F, 0.01F, 5);
    add_rod(inked(pen, LIMESTONE), V(0.2, 0.14, 0), V(0.24, 0.17, 0.5), 0.14F, 0, 5);
    add_rod(inked(pen, LIMESTONE), V(-0.1, -0.22, 0), V(-0.1, -0.26, 0.34), 0.12F, 0, 5);
}

static void draw_stalactites(struct pen pen) {
    draw_stalagmites(rolled(pen, 180));
}

static void draw_toadstools(struct pen pen) {
    for (int i = 0; i < 3; i++) {
        struct pen foot =
            scaled(moved(turned(pen, 130 * (float)i), V(0.1, 0, 0)), 1 - 0.27F * (float)i);
        struct pen stalk = pitched(foot, -12);
        add_rod(inked(stalk, ENAMEL_WHITE), V(0, 0, 0), V(0, 0, 0.36), 0.04F, 0.025F, 4);
        add_rod(lit(stalk, ENAMEL_ORANGE), V(0, 0, 0.33), V(0, 0, 0.36), 0.06F, 0.18F, 7);
        add_rod(lit(stalk, AMBER_LIGHT), V(0, 0, 0.36), V(0, 0, 0.45), 0.18F, 0.06F, 7);
    }
}

void make_props(void) {
    model_save("lamp_post", draw_lamp_post);
    model_save("drum", draw_drum);
    model_save("bollard", draw_bollard);
    model_save("lever_off", draw_lever_off);
    model_save("lever_on", draw_lever_on);
    model_save("pump", draw_pump);
    model_save("crane", draw_crane);
    model_save("boat", draw_boat);
    model_save("prism", draw_prism);
    model_save("crystals", draw_crystals);
    model_save("stalagmites", draw_stalagmites);
    model_save("stalactites", draw_stalactites);
    model_save("toadstools", draw_toadstools);
}
