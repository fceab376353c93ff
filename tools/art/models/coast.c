/* Landmarks that are seen from the air, and so have coarse skins; and the hoops between them. */
#include "models/models.h"

static struct pen coarse(struct pen pen, const struct skin *skin, uint32_t colour) {
    return clad(finer(pen, 0.22F), skin, colour);
}

/* Columns of basalt, with turf on the taller ones. */
static void draw_sea_stack(struct pen pen) {
    enum { COLUMNS = 12, INNER = 5 };
    for (int i = 0; i < COLUMNS; i++) {
        float chance = noise_white(i, 0, 125);
        float out = i == 0 ? 0 : i < INNER ? 1.4F : 2.5F;
        float top = i == 0 ? 14 : i < INNER ? 7 + 6 * chance : 1 + 5 * chance;
        struct pen column = turned(pen, (float)i * (i < INNER ? 90 : 51.4F));
        struct pen rock = coarse(column, &SKIN_ROCK, i % 3 ? STEEL : LIMESTONE);
        add_rod(i < INNER ? capped(rock, &SKIN_LEAVES, LEAF) : rock, V(out, 0, -2),
                V(0.9 * out, 0, top), 1.15F, 0.95F, 6);
    }
}

static struct pen masonry(struct pen pen) {
    return coarse(pen, &SKIN_BRICKS, CONCRETE);
}

static void draw_viaduct_pier(struct pen pen) {
    add_block(masonry(pen), V(0, 0, -0.5), V(4.2, 3, 3), 0.9F);
    add_block(masonry(pen), V(0, 0, 6.4), V(3.6, 2.4, 10.8), 0.9F);
    add_rod(inked(pen, SOOT), V(0, 0, 11.8), V(0, 0, 13.2), 0.1F, 0.07F, 4);
    add_rod(clad(pen, &SKIN_LAMP, AMBER_LIGHT), V(0, 0, 13.2), V(0, 0, 13.9), 0.25F, 0.35F, 4);
}

/* It spans 13 from left to right, and hangs from its origin, which is under the keystone. */
static void draw_viaduct_arch(struct pen pen) {
    enum { STONES = 4 };
    const float half_span = 5.5F, rise = 4, top = 1.4F, face = 1.3F;
    for (int i = 0; i < 2 * STONES; i++) {
        float from = GLM_PIf * (float)i / (2 * STONES);
        float to = GLM_PIf * (float)(i + 1) / (2 * STONES);
        vec2s a = {{half_span * cosf(from), rise * (sinf(from) - 1)}};
        vec2s b = {{half_span * cosf(to), rise * (sinf(to) - 1)}};
        add_sheet(masonry(pen), V(-face, a.x, a.y), V(face, a.x, a.y), V(face, b.x, b.y),
                  V(-face, b.x, b.y));
        for (int side = -1; side <= 1; side += 2) {
            float x = (float)side * face;
            add_sheet(masonry(pen), V(x, a.x, top), V(x, b.x, top), V(x, b.x, b.y), V(x, a.x, a.y));
        }
    }
    add_block(coarse(pen, &SKIN_BRICKS, STEEL), V(0, 0, top + 0.3), V(3, 13, 0.6), 1);
}

static void draw_gate_tower(struct pen pen) {
    LATHE(coarse(pen, &SKIN_BRICKS, STEEL), 8, {-2, 3.7F}, {3, 3.3F});
    LATHE(coarse(pen, &SKIN_PLASTER, ENAMEL_WHITE), 8, {3, 3.1F}, {9, 3});
    LATHE(coarse(pen, &SKIN_PLASTER, ENAMEL_RED), 8, {9, 3}, {11, 3});
    LATHE(coarse(pen, &SKIN_PLASTER, ENAMEL_WHITE), 8, {11, 3}, {13, 3}, {13.4F, 3.5F}, {14, 3.5F});
    for (int side = 0; side < 8; side++) {
        add_decal(clad(turned(pen, 45 * (float)side), &SKIN_WINDOW, AMBER_LIGHT),
                  V(2.88, 0, side % 2 ? 12 : 7), 0.9F, 1.1F);
    }
}

/* One length of it, from left to right. */
static void draw_sea_wall(struct pen pen) {
    add_block(masonry(pen), V(0, 0, 2), V(3.4, 6, 8), 1);
    add_block(coarse(pen, &SKIN_BRICKS, STEEL), V(0, 0, 1.5), V(6.4, 1.6, 7), 0.6F);
    add_block(coarse(pen, &SKIN_PLASTER, ENAMEL_WHITE), V(0, 0, 6.3), V(3.8, 6, 0.6), 1);
}

/* It hangs about its origin, and is flown through along x. */
static void add_hoop(struct pen rim, struct pen pointers, float thickness) {
    enum { SIDES = 12 };
    const float radius = 3.2F;
    const float half_side = radius * tanf(GLM_PIf / SIDES);
    for (int side = 0; side < SIDES; side++) {
        float angle = 360.0F * (float)side / SIDES;
        add_rod(rolled(rim, angle), V(0, -half_side, radius), V(0, half_side, radius), thickness,
                thickness, 3);
        if (side % 3 == 0) {
            add_rod(rolled(pointers, angle), V(0, 0, radius + 0.5), V(0, 0, radius - 0.5),
                    2.4F * thickness, 0, 4);
        }
    }
}

static void draw_hoop(struct pen pen) {
    add_hoop(lit(pen, ENAMEL_WHITE), lit(pen, AMBER_LIGHT), 0.08F);
}

static void draw_lit_hoop(struct pen pen) {
    add_hoop(lit(pen, GREEN_LIGHT), lit(pen, WHITE_HOT), 0.17F);
}

void make_coast(void) {
    model_save("sea_stack", draw_sea_stack);
    model_save("viaduct_pier", draw_viaduct_pier);
    model_save("viaduct_arch", draw_viaduct_arch);
    model_save("gate_tower", draw_gate_tower);
    model_save("sea_wall", draw_sea_wall);
    model_save("hoop", draw_hoop);
    model_save("hoop_lit", draw_lit_hoop);
}
