/* The enemies on foot. Each has its own outline: low and wide, upright, round, or hulking. */
#include "models/models.h"

/* An eye turns white as its machine winds up, which is the player's warning. */
static struct pen eye(struct pen pen, struct pose pose) {
    return lit(pen, pose.attack < 0 ? WHITE_HOT : RED_LIGHT);
}

static void add_flash(struct pen pen, vec3s muzzle, float size) {
    add_rod(lit(pen, AMBER_LIGHT), muzzle, V(muzzle.x + 2 * size, muzzle.y, muzzle.z), size, 0, 5);
}

static void add_crab_leg(struct pen pen, float stride, float lift) {
    vec3s knee = V(0.04 * stride, 0.24, 0.3 + 0.04 * fmaxf(lift, 0));
    add_rod(inked(pen, GUNMETAL), V(0, 0.1, 0.2), knee, 0.022F, 0.025F, 3);
    add_rod(inked(pen, ENAMEL_ORANGE), knee, V(0.08 * stride, 0.33, 0.07 * fmaxf(lift, 0)), 0.04F,
            0, 3);
}

static void add_claw(struct pen pen, float attack) {
    struct pen arm = pitched(moved(pen, V(0.12, 0.11, 0.21)), attack < 0 ? 55 : 8 * attack);
    struct pen hand = turned(moved(arm, V(0.1 + 0.08 * fmaxf(attack, 0), 0.05, 0)), -18);
    float gape = attack > 0 ? 0.005F : 0.06F;
    add_rod(inked(arm, GUNMETAL), V(0, 0, 0), V(0.17, 0.05, 0), 0.025F, 0.02F, 3);
    add_rod(inked(hand, ENAMEL_WHITE), V(0, 0, 0.015), V(0.17, 0, gape), 0.05F, 0, 4);
    add_rod(inked(hand, ENAMEL_ORANGE), V(0, 0, -0.015), V(0.13, 0, -gape), 0.04F, 0, 4);
}

/* A hull scraper, that rushes in and pinches. */
static void draw_crawler(struct pen pen, struct pose pose) {
    struct pen body = pitched(moved(pen, V(0, 0, 0.28)), pose.attack < 0 ? 18 : -4);
    add_ball(inked(body, ENAMEL_ORANGE), V(-0.02, 0, 0.02), V(0.22, 0.21, 0.1), 6);
    add_block(inked(body, SOOT), V(0.04, 0, -0.04), V(0.3, 0.2, 0.09), 1.1F);
    add_rod(inked(body, ENAMEL_WHITE), V(-0.06, 0, 0.08), V(-0.2, 0, 0.24), 0.05F, 0, 3);
    for (int side = 0; side < 2; side++) {
        struct pen half = sided(body, side);
        add_rod(eye(half, pose), V(0.13, 0.06, 0.03), V(0.23, 0.07, 0.04), 0.045F, 0.03F, 4);
        add_claw(sided(pen, side), pose.attack);
        for (int leg = 0; leg < 3; leg++) {
            float phase = (leg + side) % 2 ? 1 : -1;
            add_crab_leg(turned(sided(pen, side), 32 * (float)leg - 18), phase * pose.stride,
                         phase * pose.lift);
        }
    }
}

/* A leg that bends backwards like a wading bird's. */
static void add_leg(struct pen pen, vec3s hip, float girth, float stride, float lift) {
    vec3s foot = V(0.33 * hip.z * stride, hip.y, 0.16 * hip.z * fmaxf(lift, 0));
    vec3s knee = V(foot.x / 2 - 0.22 * hip.z, hip.y, (hip.z + foot.z) / 2);
    add_rod(pen, hip, knee, 1.5F * girth, girth, 4);
    add_rod(inked(pen, STEEL_LIGHT), knee, foot, 0.8F * girth, 0.6F * girth, 4);
    add_block(inked(pen, GUNMETAL), V(foot.x + girth, foot.y, foot.z + girth / 2),
              V(4.4 * girth, 2.2 * girth, girth), 0.6F);
}

/* A watchman with a lantern for a head, that stands off and shoots. */
static void draw_sentry(struct pen pen, struct pose pose) {
    struct pen body = turned(moved(pen, V(0, 0, 0.4 + 0.012 * fabsf(pose.lift))), 7 * pose.stride);
    add_block(inked(body, GUNMETAL), V(0, 0, 0), V(0.11, 0.16, 0.09), 0.8F);
    add_block(inked(body, ENAMEL_YELLOW), V(0, 0, 0.14), V(0.12, 0.15, 0.2), 1.65F);
    add_block(lit(body, AMBER_LIGHT), V(0.07, 0, 0.16), V(0.05, 0.08, 0.1), 1.4F);
    add_block(inked(body, SOOT), V(0.01, 0, 0.29), V(0.12, 0.12, 0.1), 1.15F);
    add_block(eye(body, pose), V(0.06, 0, 0.3), V(0.06, 0.11, 0.04), 1.2F);
    add_rod(inked(body, ENAMEL_YELLOW), V(0.01, 0, 0.335), V(0.01, 0, 0.42), 0.14F, 0.01F, 6);
    for (int side = 0; side < 2; side++) {
        float phase = side ? 1 : -1;
        float raised = pose.attack != 0 ? 4 * pose.attack : -38 - 14 * phase * pose.stride;
        struct pen arm = pitched(moved(sided(body, side), V(0, 0.18, 0.17)), raised);
        add_block(inked(sided(body, side), ENAMEL_WHITE), V(0, 0.17, 0.23), V(0.15, 0.12, 0.08),
                  0.6F);
        add_rod(inked(arm, GUNMETAL), V(-0.06, 0, -0.02), V(0.17, 0, -0.02), 0.05F, 0.045F, 4);
        add_rod(inked(arm, STEEL_LIGHT), V(0.17, 0, -0.02), V(0.3, 0, -0.02), 0.022F, 0.022F, 4);
        add_leg(inked(sided(pen, side), ENAMEL_YELLOW), V(0, 0.095, 0.41), 0.036F,
                phase * pose.stride, phase * pose.lift);
        if (pose.attack > 0) {
            add_flash(arm, V(0.3, 0, -0.02), 0.06F);
        }
    }
}

/* A lens polisher that hovers on a rotor, and darts about. */
static void draw_wisp(struct pen pen, struct pose pose) {
    struct pen body = moved(pen, V(-0.03 * pose.attack, 0, 0.55 + 0.02 * pose.stride));
    struct pen rotor = turned(body, 30 * pose.stride + 45 * pose.lift);
    add_ball(inked(body, ENAMEL_YELLOW), V(0, 0, 0), V(0.16, 0.16, 0.15), 8);
    add_rod(inked(body, SOOT), V(0.08, 0, 0), V(0.18, 0, 0), 0.115F, 0.1F, 6);
    add_rod(eye(body, pose), V(0.17, 0, 0), V(0.22, 0, 0), 0.075F, 0.03F, 6);
    add_rod(inked(body, GUNMETAL), V(0, 0, 0.12), V(0, 0, 0.24), 0.03F, 0.015F, 4);
    add_block(inked(rotor, ENAMEL_WHITE), V(0, 0, 0.23), V(0.07, 0.56, 0.018), 0.9F);
    for (int spine = 0; spine < 3; spine++) {
        float spread = 0.12F + 0.1F * fabsf(pose.attack);
        add_rod(inked(turned(body, 120 * (float)spine + 60), GUNMETAL), V(0.07, 0, -0.09),
                V(spread, 0, -0.36), 0.04F, 0, 3);
    }
    if (pose.attack > 0) {
        add_flash(body, V(0.22, 0, 0), 0.09F);
    }
}

static void add_furnace(struct pen body, struct pose pose) {
    add_rod(inked(body, ENAMEL_RED), V(0, 0, -0.04), V(0.03, 0, 0.36), 0.21F, 0.29F, 8);
    add_rod(inked(body, GUNMETAL), V(0.03, 0, 0.36), V(0.03, 0, 0.45), 0.3F, 0.17F, 8);
    add_block(lit(body, pose.attack < 0 ? WHITE_HOT : AMBER_LIGHT), V(0.22, 0, 0.13),
              V(0.08, 0.18, 0.16), 1.2F);
    for (int bar = -1; bar <= 1; bar++) {
        add_block(inked(body, SOOT), V(0.27, 0.06 * bar, 0.13), V(0.03, 0.026, 0.2), 1);
    }
    add_block(inked(body, SOOT), V(0.23, 0, 0.36), V(0.2, 0.22, 0.13), 0.8F);
}

/* A walking boiler, slow and tough, that throws its coals. */
static void draw_brute(struct pen pen, struct pose pose) {
    struct pen body = rolled(moved(pen, V(0, 0, 0.36)), 4 * pose.lift);
    add_furnace(body, pose);
    for (int side = 0; side < 2; side++) {
        float phase = side ? 1 : -1;
        float raised = pose.attack != 0 ? 25 - 25 * pose.attack : -55 - 16 * phase * pose.stride;
        struct pen half = sided(body, side);
        struct pen arm = pitched(moved(half, V(0.02, 0.33, 0.3)), raised);
        add_block(eye(half, pose), V(0.32, 0.055, 0.365), V(0.03, 0.06, 0.035), 1.1F);
        add_rod(inked(half, SOOT), V(-0.14, 0.13, 0.36), V(-0.18, 0.16, 0.6), 0.045F, 0.065F, 5);
        add_block(inked(half, ENAMEL_YELLOW), V(0.02, 0.32, 0.36), V(0.24, 0.17, 0.12), 0.6F);
        add_rod(inked(arm, STEEL_LIGHT), V(0, 0, 0), V(0.2, 0, 0), 0.055F, 0.05F, 4);
        add_rod(inked(arm, GUNMETAL), V(0.17, 0, 0), V(0.4, 0, 0), 0.07F, 0.105F, 6);
        add_leg(inked(sided(pen, side), GUNMETAL), V(0, 0.15, 0.36), 0.065F, phase * pose.stride,
                phase * pose.lift);
        if (pose.attack > 0) {
            add_flash(arm, V(0.4, 0, 0), 0.1F);
        }
    }
}

void make_machines(void) {
    machine_save("crawler", draw_crawler);
    machine_save("sentry", draw_sentry);
    machine_save("wisp", draw_wisp);
    machine_save("brute", draw_brute);
}
