/* The machines that meet the player's eye. Each has its own outline: upright, thin, round or
 * hulking. */
#include "models/models.h"

/* A leg that bends backwards like a wading bird's. */
static void add_leg(struct pen pen, vec3s hip, float girth, float stride, float lift) {
    vec3s foot = V(0.33 * hip.z * stride, 1.15 * hip.y, 0.16 * hip.z * fmaxf(lift, 0));
    vec3s knee = V(foot.x / 2 - 0.22 * hip.z, hip.y, (hip.z + foot.z) / 2);
    add_rod(pen, hip, knee, 1.5F * girth, girth, 4);
    add_rod(metal(pen, STEEL_LIGHT), knee, foot, 0.8F * girth, 0.6F * girth, 3);
    add_block(plated(pen, GUNMETAL), V(foot.x + girth, foot.y, foot.z + girth / 2),
              V(4.4 * girth, 2.2 * girth, girth), 0.6F);
}

static void add_legs(struct pen pen, vec3s hip, float girth, struct pose pose) {
    add_leg(pen, hip, girth, -pose.stride, -pose.lift);
    add_leg(sided(pen, 1), hip, girth, pose.stride, pose.lift);
}

/* A watchman in oilskins, with a lantern for a head, that stands off and shoots. */
static void draw_sentry(struct pen pen, struct pose pose) {
    struct pen body = turned(moved(pen, V(0, 0, 0.4 + 0.012 * fabsf(pose.lift))), 7 * pose.stride);
    struct pen hat = pitched(moved(body, V(0, 0, 0.355)), 10);
    add_block(clad(body, &SKIN_HAZARD, ENAMEL_YELLOW), V(0, 0, 0), V(0.17, 0.24, 0.09), 0.65F);
    add_block(plated(body, ENAMEL_YELLOW), V(0, 0, 0.14), V(0.13, 0.17, 0.2), 1.45F);
    add_decal(clad(pitched(moved(body, V(0.083, 0, 0.155)), -8), &SKIN_GRILLE, STEEL_LIGHT),
              V(0, 0, 0), 0.11F, 0.1F);
    add_rod(clad(body, &SKIN_RIBS, ENAMEL_RED), V(-0.12, 0, 0.04), V(-0.13, 0, 0.27), 0.06F, 0.06F,
            5);
    add_eye(metal(body, GUNMETAL), pose, V(0.075, 0, 0.303), 0.07F);
    LATHE(plated(hat, ENAMEL_YELLOW), 6, {0, 0.15F}, {0.025F, 0.075F}, {0.075F, 0.045F});
    add_legs(plated(pen, GUNMETAL), V(0, 0.08, 0.39), 0.034F, pose);
    for (int side = 0; side < 2; side++) {
        float phase = side ? 1 : -1;
        float raised = pose.attack != 0 ? 4 * pose.attack : -42 - 14 * phase * pose.stride;
        struct pen half = sided(body, side);
        struct pen arm = pitched(moved(half, V(0, 0.18, 0.15)), raised);
        add_block(plated(half, ENAMEL_WHITE), V(0, 0.17, 0.22), V(0.15, 0.12, 0.08), 0.65F);
        add_rod(plated(arm, GUNMETAL), V(-0.06, 0, 0), V(0.16, 0, 0), 0.05F, 0.055F, 4);
        add_rod(capped(metal(arm, BRASS), &SKIN_FAN, GUNMETAL), V(0.16, 0, 0), V(0.3, 0, 0), 0.018F,
                0.034F, 5);
        if (pose.attack > 0) {
            add_flash(arm, V(0.3, 0, 0), 0.06F);
        }
    }
}

/* Leaves of brass round a lens, which stand out like a ruff while it aims. */
static void add_iris(struct pen head, struct pose pose) {
    for (int leaf = 0; leaf < 5; leaf++) {
        struct pen hinge = moved(rolled(head, 72 * (float)leaf), V(0.1, 0, 0.135));
        add_sheet(plated(pitched(hinge, pose.attack != 0 ? 68 : 8), ENAMEL_YELLOW), V(0, 0.06, 0),
                  V(0.11, 0.025, 0), V(0.11, -0.025, 0), V(0, -0.06, 0));
    }
}

/* A surveyor on stilts, with a telescope for a head, that aims for a long time and seldom misses.
 */
static void draw_lensman(struct pen pen, struct pose pose) {
    struct pen body = pitched(moved(pen, V(0, 0, 0.6 + 0.01 * fabsf(pose.lift))), 4 * pose.attack);
    struct pen head =
        turned(moved(body, V(-0.04 * fmaxf(pose.attack, 0), 0, 0.38)), 6 * pose.stride);
    add_block(plated(body, BLUE_LIGHT), V(0, 0, 0.12), V(0.06, 0.07, 0.2), 2.3F);
    add_block(metal(body, BRASS), V(0, 0, 0.235), V(0.13, 0.32, 0.04), 0.6F);
    add_rod(clad(body, &SKIN_RIBS, GUNMETAL), V(0, -0.08, -0.02), V(0, 0.08, -0.02), 0.045F, 0.045F,
            4);
    add_sheet(plated(body, BLUE_LIGHT), V(-0.075, 0.11, 0.22), V(-0.19, 0.05, -0.3),
              V(-0.19, -0.05, -0.3), V(-0.075, -0.11, 0.22));
    add_rod(metal(body, STEEL_LIGHT), V(0, 0, 0.2), V(-0.02, 0, 0.34), 0.02F, 0.02F, 3);
    add_rod(capped(metal(head, BRASS), &SKIN_EYE, eye_colour(pose)), V(0, 0, 0), V(0.12, 0, 0),
            0.075F, 0.145F, 10);
    add_rod(clad(head, &SKIN_RIBS, GUNMETAL), V(-0.27, 0, 0), V(0, 0, 0), 0.035F, 0.07F, 5);
    add_iris(head, pose);
    add_legs(metal(pen, BRASS), V(0, 0.06, 0.56), 0.019F, pose);
    for (int side = 0; side < 2; side++) {
        struct pen half = sided(body, side);
        float swing = 0.06F * (side ? -pose.stride : pose.stride);
        vec3s elbow = pose.attack != 0 ? V(0.04, 0.29, 0.27) : V(swing - 0.06, 0.19, 0);
        vec3s hand = pose.attack != 0 ? V(0.04, 0.1, 0.4) : V(0.06 + 2 * swing, 0.15, -0.2);
        add_rod(metal(half, BRASS), V(0, 0.14, 0.22), elbow, 0.024F, 0.016F, 3);
        add_rod(metal(half, STEEL_LIGHT), elbow, hand, 0.02F, 0, 3);
    }
    if (pose.attack > 0) {
        add_flash(head, V(0.13, 0, 0), 0.11F);
    }
}

/* A lens polisher that hovers on a rotor, and darts about. */
static void draw_wisp(struct pen pen, struct pose pose) {
    struct pen body = moved(pen, V(-0.03 * pose.attack, 0, 0.55 + 0.02 * pose.stride));
    struct pen rotor = turned(body, 30 * pose.stride + 45 * pose.lift);
    LATHE(plated(body, ENAMEL_YELLOW), 7, {-0.14F, 0.07F}, {-0.06F, 0.165F}, {0.06F, 0.165F},
          {0.14F, 0.07F});
    add_eye(plated(body, GUNMETAL), pose, V(0.2, 0, 0), 0.1F);
    add_rod(metal(body, STEEL_LIGHT), V(0, 0, 0.12), V(0, 0, 0.26), 0.03F, 0, 4);
    add_block(clad(rotor, &SKIN_HAZARD, ENAMEL_YELLOW), V(0, 0, 0.22), V(0.07, 0.56, 0.018), 0.9F);
    for (int spine = 0; spine < 3; spine++) {
        struct pen arm = turned(body, 120 * (float)spine + 60);
        vec3s elbow = V(0.16 + 0.08 * fabsf(pose.attack), 0, -0.21 + 0.06 * fabsf(pose.attack));
        add_rod(metal(arm, STEEL_LIGHT), V(0.05, 0, -0.1), elbow, 0.015F, 0.015F, 3);
        add_rod(plated(arm, GUNMETAL), elbow, V(0.06 + 0.22 * fabsf(pose.attack), 0, -0.38), 0.032F,
                0, 3);
    }
    if (pose.attack > 0) {
        add_flash(body, V(0.21, 0, 0), 0.08F);
    }
}

/* Dull plate before, and an open fire behind: that is where to shoot it. */
static void add_boiler(struct pen body, struct pose pose) {
    struct pen back = turned(body, 180);
    LATHE(clad(body, &SKIN_RUST, ENAMEL_RED), 6, {-0.05F, 0.19F}, {0.32F, 0.27F}, {0.43F, 0.15F});
    add_rod(capped(metal(back, BRASS), &SKIN_FIREBOX, AMBER_LIGHT), V(0.12, 0, 0.15),
            V(0.29, 0, 0.15), 0.21F, 0.21F, 4);
    add_decal(clad(back, &SKIN_DIAL, BRASS), V(0.245, 0, 0.36), 0.09F, 0.09F);
    add_block(plated(body, GUNMETAL), V(0.14, 0, 0.43), V(0.2, 0.24, 0.15), 0.75F);
    for (int side = 0; side < 2; side++) {
        struct pen half = sided(body, side);
        struct pen shield = turned(moved(half, V(0.23, 0.13, 0)), 24);
        add_block(plated(shield, STEEL_LIGHT), V(0, 0, 0.17), V(0.05, 0.27, 0.34), 1.15F);
        add_decal(clad(shield, &SKIN_HAZARD, ENAMEL_YELLOW), V(0.02, -0.01, -0.03), 0.25F, 0.07F);
        add_decal(clad(half, &SKIN_EYE, eye_colour(pose)), V(0.236, 0.052, 0.43), 0.085F, 0.06F);
        add_rod(capped(clad(half, &SKIN_RIBS, GUNMETAL), &SKIN_EYE, AMBER_LIGHT),
                V(-0.1, 0.15, 0.34), V(-0.14, 0.19, 0.6), 0.04F, 0.06F, 5);
    }
}

/* A walking boiler, slow and tough, that throws its coals from a shovel. */
static void draw_brute(struct pen pen, struct pose pose) {
    struct pen body = rolled(moved(pen, V(0, 0, 0.36)), 4 * pose.lift);
    float swing = pose.attack != 0 ? 55 - 45 * pose.attack : -58 - 16 * pose.stride;
    struct pen shovel = pitched(moved(body, V(0, -0.36, 0.3)), swing);
    struct pen fist = pitched(moved(body, V(0, 0.36, 0.3)), -68 + 16 * pose.stride);
    add_boiler(body, pose);
    add_legs(plated(pen, GUNMETAL), V(0, 0.14, 0.36), 0.062F, pose);
    for (int side = 0; side < 2; side++) {
        struct pen arm = side ? shovel : fist;
        add_block(plated(sided(body, side), ENAMEL_RED), V(0, 0.33, 0.35), V(0.25, 0.19, 0.14),
                  0.65F);
        add_rod(clad(arm, &SKIN_RIBS, GUNMETAL), V(0, 0, 0), V(0.28, 0, 0), 0.06F, 0.05F, 4);
    }
    add_block(plated(fist, STEEL_LIGHT), V(0.34, 0, 0), V(0.17, 0.15, 0.16), 0.85F);
    add_block(plated(shovel, STEEL_LIGHT), V(0.38, 0, 0), V(0.24, 0.16, 0.04), 1.2F);
    if (pose.attack < 0) {
        LATHE(clad(moved(shovel, V(0.4, 0, 0)), &SKIN_FIREBOX, AMBER_LIGHT), 5, {-0.1F, 0},
              {-0.04F, 0.1F}, {0.1F, 0.05F});
    } else if (pose.attack > 0) {
        add_flash(shovel, V(0.5, 0, 0.05), 0.1F);
    }
}

void make_machines(void) {
    machine_save("sentry", draw_sentry);
    machine_save("lensman", draw_lensman);
    machine_save("wisp", draw_wisp);
    machine_save("brute", draw_brute);
}
