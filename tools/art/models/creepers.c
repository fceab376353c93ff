/* The low machines, which the player looks down on. Each rises to attack, to show its face. */
#include "kit/fittings.h"
#include "models/models.h"

static void draw_teeth(struct relief relief, uint32_t colour) {
    DRAW(relief, band(0, ENDLESS), .colour = SOOT);
    DRAW(relief, band(6, 4), .colour = RED, .thin = 0.3F, .glow = 1);
    for (int tooth = 0; tooth < 4; tooth++) {
        DRAW(relief, diamond(4 * (float)tooth + 2, 3, 2.2F), .colour = colour, .rise = 1);
        DRAW(relief, box(4 * (float)tooth + 1, 0, 2, 7), .colour = colour, .rise = 1);
        DRAW(relief, box(4 * (float)tooth - 1, 10, 2, 6), .colour = colour, .rise = 1);
    }
}

static const struct skin TEETH = {
    .name = "teeth", .draw = draw_teeth, .side = 16, .lay = LAY_FITTED};

/* ---- Crawler ---- */

static void add_crab_leg(struct pen pen, float stride, float lift) {
    vec3s knee = V(0.04 * stride, 0.26, 0.26 + 0.04 * fmaxf(lift, 0));
    add_rod(metal(pen, STEEL_LIGHT), V(0, 0.08, 0.16), knee, 0.018F, 0.018F, 3);
    add_rod(plated(pen, GUNMETAL), knee, V(0.08 * stride, 0.35, 0.07 * fmaxf(lift, 0)), 0.04F, 0,
            3);
}

/* The claws stay to the sides of the face, whether they are raised or snapping. */
static void add_claw(struct pen half, struct pose pose) {
    vec3s wrist = pose.attack < 0 ? V(0.2, 0.27, 0.1) : V(0.22 + 0.05 * pose.attack, 0.2, -0.04);
    struct pen hand = moved(half, wrist);
    hand = pose.attack < 0 ? pitched(turned(hand, 25), 45) : turned(hand, -20 - 22 * pose.attack);
    hand = rolled(hand, pose.attack < 0 ? 80 : 25);
    float gape = pose.attack > 0 ? 0.012F : 0.045F - 0.04F * pose.attack;
    add_rod(metal(half, STEEL_LIGHT), V(0.08, 0.1, -0.03), wrist, 0.02F, 0.02F, 3);
    add_rod(plated(hand, ENAMEL_ORANGE), V(-0.02, 0, 0), V(0.07, 0, 0), 0.03F, 0.058F, 4);
    add_rod(metal(hand, ENAMEL_WHITE), V(0.06, 0, 0.022), V(0.2, 0, gape), 0.028F, 0, 3);
    add_rod(metal(hand, ENAMEL_WHITE), V(0.06, 0, -0.022), V(0.17, 0, -gape), 0.025F, 0, 3);
}

/* A hull scraper, that rushes in and pinches. */
static void draw_crawler(struct pen pen, struct pose pose) {
    float rearing = fabsf(pose.attack);
    struct pen body = moved(pen, V(0.03 * pose.attack, 0, 0.22 + 0.08 * rearing));
    body = rolled(pitched(body, 8 + 16 * rearing - 6 * pose.attack), 4 * pose.stride);
    struct pen tail = pitched(moved(body, V(-0.17, 0, 0.02)), -35 - 25 * rearing);
    HULL(plated(body, ENAMEL_ORANGE), {-0.2F, 0.01F, 0.1F, 0.04F}, {-0.04F, 0.03F, 0.19F, 0.075F},
         {0.13F, 0.03F, 0.15F, 0.05F});
    add_block(plated(body, GUNMETAL), V(0.03, 0, -0.05), V(0.24, 0.15, 0.1), 1.15F);
    add_decal(clad(body, &TEETH, ENAMEL_WHITE), V(0.171, 0, -0.05 - 0.02 * rearing), 0.17F,
              0.07F + 0.05F * rearing);
    add_block(clad(body, &SKIN_HAZARD, ENAMEL_YELLOW), V(-0.02, 0, 0.1), V(0.2, 0.09, 0.035), 0.8F);
    add_rod(clad(tail, &SKIN_RIBS, GUNMETAL), V(0, 0, 0), V(-0.15, 0, 0), 0.05F, 0.035F, 4);
    add_rod(metal(tail, ENAMEL_WHITE), V(-0.14, 0, -0.02), V(-0.2, 0, 0.13), 0.04F, 0, 3);
    for (int side = 0; side < 2; side++) {
        struct pen half = sided(body, side);
        add_eye(plated(half, GUNMETAL), pose, V(0.185, 0.068, 0.045), 0.047F);
        add_claw(half, pose);
        for (int leg = 0; leg < 3; leg++) {
            float phase = (leg + side) % 2 ? 1 : -1;
            add_crab_leg(turned(sided(pen, side), 30 * (float)leg - 8), phase * pose.stride,
                         phase * pose.lift);
        }
    }
}

/* ---- Angler ---- */

/* They catch the light of its throat. */
static struct pen fang_paint(struct pen pen, struct pose pose) {
    return pose.attack != 0 ? lit(pen, CHALK) : inked(pen, ENAMEL_WHITE);
}

/* Round the front of a jaw, pointing up or down. */
static void add_fangs(struct pen jaw, int count, float length) {
    for (int fang = 0; fang < count; fang++) {
        float across = 2 * (float)fang / (float)(count - 1) - 1;
        vec3s root = V(0.33 - 0.12 * across * across, 0.17 * across, 0);
        float reach = length * (fang % 2 ? 0.65F : 1);
        add_rod(jaw, root, V(root.x + 0.025, root.y, reach), 0.02F, 0, 3);
    }
}

static void add_lure(struct pen head, struct pose pose) {
    float sway = 0.04F * pose.stride;
    vec3s bend = V(0.24, sway / 2, 0.42);
    vec3s tip = pose.attack == 0 ? V(0.46, sway, 0.36) : V(0.46, 0, 0.26);
    add_rod(inked(head, STEEL_DARK), V(0.12, 0, 0.12), bend, 0.016F, 0.01F, 3);
    add_rod(inked(head, STEEL_DARK), bend, tip, 0.01F, 0.008F, 3);
    LATHE(clad(moved(head, tip), &SKIN_LAMP, CYAN_LIGHT), 5, {-0.11F, 0}, {-0.06F, 0.048F},
          {0, 0.015F});
}

/* A dredger that lies in the dark. Until it attacks, nothing of it glows but its lure. */
static void draw_angler(struct pen pen, struct pose pose) {
    float gape = pose.attack < 0 ? 1 : 0.22F + 0.4F * pose.attack;
    struct pen body =
        turned(moved(pen, V(0.06 * pose.attack - 0.04, 0, 0.16 + 0.12 * fabsf(pose.attack))),
               5 * pose.stride);
    struct pen head = pitched(body, 38 * gape);
    struct pen jaw = pitched(body, -20 * gape);
    struct pen tail = turned(moved(body, V(-0.24, 0, 0.02)), -25 * pose.stride);
    HULL(plated(body, TEAL_DARK), {-0.3F, 0.02F, 0.04F, 0.05F}, {0.02F, 0.02F, 0.2F, 0.14F});
    HULL(plated(head, TEAL_DARK), {-0.04F, 0.07F, 0.19F, 0.08F}, {0.2F, 0.07F, 0.21F, 0.075F},
         {0.35F, 0.03F, 0.11F, 0.03F});
    add_block(capped(plated(jaw, TEAL_DARK), &SKIN_RIBS, GARNET), V(0.18, 0, -0.06),
              V(0.31, 0.28, 0.07), 1.25F);
    add_fangs(moved(fang_paint(head, pose), V(-0.01, 0, 0.01)), 6, -0.1F);
    add_fangs(moved(fang_paint(jaw, pose), V(0.03, 0, -0.03)), 5, 0.13F);
    add_lure(head, pose);
    add_sheet(clad(tail, &SKIN_RIBS, GUNMETAL), V(0, 0, 0.03), V(-0.26, 0, 0.2), V(-0.22, 0, -0.12),
              V(0, 0, -0.03));
    add_sheet(clad(body, &SKIN_RIBS, GUNMETAL), V(0, 0, 0.1), V(-0.1, 0, 0.32), V(-0.28, 0, 0.16),
              V(-0.24, 0, 0.04));
    if (pose.attack != 0) {
        add_decal(clad(body, &SKIN_FIREBOX, RED_LIGHT), V(0.1, 0, 0.02), 0.3F, 0.15F);
    }
    for (int side = 0; side < 2; side++) {
        struct pen brow = turned(moved(sided(head, side), V(0.25, 0.17, 0.1)), 20);
        add_rod(pose.attack != 0 ? lit(brow, eye_colour(pose)) : inked(brow, GARNET),
                V(-0.04, 0, 0), V(0.03, 0, -0.01), 0.036F, 0.022F, 4);
        for (int leg = 0; leg < 2; leg++) {
            float phase = (leg + side) % 2 ? 1 : -1;
            add_crab_leg(turned(sided(scaled(pen, 0.95F), side), 42 * (float)leg + 4),
                         phase * pose.stride, phase * pose.lift);
        }
    }
}

/* ---- Limpet ---- */

/* A turret that is clamped shut as it stands, ajar as it watches, and wide open as it fires. */
static void draw_limpet(struct pen pen, struct pose pose) {
    float open = pose.attack != 0 || pose.dies ? 1 : (pose.walks ? 0.55F : 0);
    struct pen gun = turned(moved(pen, V(0, 0, 0.2 + 0.08 * open)), 12 * pose.stride);
    struct pen lid = pitched(moved(pen, V(0, 0, 0.27 + 0.13 * open)), 10 * open);
    LATHE(clad(pen, &SKIN_HAZARD, ENAMEL_YELLOW), 8, {0, 0.33F}, {0.08F, 0.3F});
    LATHE(clad(pen, &SKIN_RIBS, GUNMETAL), 6, {0.08F, 0.17F}, {0.3F + 0.13F * open, 0.13F});
    LATHE(plated(lid, ENAMEL_TEAL), 8, {0, 0.27F}, {0.09F, 0.17F}, {0.19F, 0.04F});
    add_rod(metal(lid, BRASS), V(0, 0, 0.18), V(0, 0, 0.27), 0.035F, 0, 4);
    add_block(plated(pen, ENAMEL_TEAL), V(-0.13, 0, 0.17), V(0.26, 0.46, 0.19), 0.85F);
    add_eye(metal(gun, BRASS), pose, V(0.2, 0, 0.02), 0.075F);
    for (int side = 0; side < 2; side++) {
        struct pen shutter = turned(moved(sided(pen, side), V(0, 0.23, 0.17)), -42 + 85 * open);
        struct pen barrel =
            moved(sided(gun, side), V(0.22 * open - 0.03 * fmaxf(pose.attack, 0), 0.115, -0.05));
        add_block(plated(shutter, ENAMEL_WHITE), V(0.155, 0, 0), V(0.31, 0.03, 0.19), 0.92F);
        add_rod(capped(metal(barrel, STEEL_LIGHT), &SKIN_FAN, GUNMETAL), V(-0.14, 0, 0),
                V(0.08, 0, 0), 0.028F, 0.036F, 5);
        if (pose.attack > 0) {
            add_flash(barrel, V(0.08, 0, 0), 0.06F);
        }
    }
}

void make_creepers(void) {
    machine_save("crawler", draw_crawler);
    machine_save("angler", draw_angler);
    machine_save("limpet", draw_limpet);
}
