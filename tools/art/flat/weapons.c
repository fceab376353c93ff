/* The weapons as the player holds them: a frame at rest, then the frames of a shot. */
#include "flat/flat.h"
#include "flat/guns.h"
#include "kit/inks.h"
#include "kit/output.h"
#include "kit/studio.h"

enum { FRAME_WIDTH = 176, FRAME_HEIGHT = 120, FRAME_COUNT = 5, GLOVE = 0x6E4A30 };

struct weapon {
    const char *name;
    void (*draw)(struct pen pen, float action);
    vec3s grip;   /* from the eye */
    vec3s muzzle; /* from the grip */
    float flash;  /* its radius */
    float kick;   /* degrees */
    bool two_handed;
    float actions[FRAME_COUNT];
};

static const struct weapon WEAPONS[] = {
    {"riveter",
     draw_riveter,
     {{0.5F, -0.1F, -0.155F}},
     {{0.4F, 0, 0.015F}},
     0.1F,
     7,
     false,
     {0, 1, 0.7F, 0.3F, 0}},
    {"foghorn",
     draw_foghorn,
     {{0.46F, -0.1F, -0.2F}},
     {{0.58F, 0, 0.02F}},
     0.17F,
     7,
     true,
     {0, 0, 0.2F, 1, 0.4F}},
    {"flare_gun",
     draw_flare_gun,
     {{0.5F, -0.1F, -0.22F}},
     {{0.54F, 0, 0.04F}},
     0.15F,
     6,
     true,
     {0, 0, 0.5F, 1, 1.5F}},
};

static const float RECOILS[FRAME_COUNT] = {0, 0.35F, 1, 0.55F, 0.15F};

/* A glove closed round the origin, in the sleeve of an oilskin coat. */
static void add_hand(struct pen pen, vec3s elbow) {
    vec3s cuff = glms_vec3_scale(elbow, 0.25F);
    add_ball(inked(pen, GLOVE), V(-0.01, -0.008, 0), V(0.055, 0.048, 0.055), 12);
    add_rod(inked(pen, GLOVE), V(-0.03, 0.02, 0.025), V(0.04, 0.043, 0.04), 0.021F, 0.015F, 8);
    for (int finger = 0; finger < 3; finger++) {
        add_ball(inked(pen, GLOVE), V(0.04, 0.015, 0.012 - 0.025 * finger), V(0.025, 0.032, 0.014),
                 8);
    }
    add_rod(inked(pen, GLOVE), V(0, 0, 0), cuff, 0.036F, 0.04F, 10);
    add_rod(inked(pen, ORANGE), cuff, elbow, 0.05F, 0.06F, 10);
}

/* Three stars, each smaller, hotter and nearer than the last. */
static void add_muzzle_flash(struct pen pen, float radius) {
    static const uint32_t heats[] = {ORANGE, AMBER_LIGHT, WHITE_HOT};
    for (int i = 0; i < 3 * 9; i++) {
        int layer = i / 9;
        float reach = radius * (1 - 0.24F * (float)layer) * (i % 9 % 2 ? 0.7F : 1.05F);
        struct pen ray = rolled(moved(pen, V(-0.025 * layer, 0, 0)), 40 * (float)i + 8);
        add_fin(lit(ray, heats[layer]), V(0, 0, 0), V(0, 0.2 * reach, 0.4 * reach), V(0, 0, reach),
                V(0, -0.2 * reach, 0.4 * reach));
    }
}

static struct image weapon_frame(const struct weapon *weapon, int frame) {
    struct pen pen = moved(pen_create(), weapon->grip);
    pen = pitched(moved(pen, V(-0.04 * RECOILS[frame], 0, 0)), weapon->kick * RECOILS[frame]);
    pen = turned(pen, 4);
    weapon->draw(pen, weapon->actions[frame]);
    add_hand(moved(pen, V(-0.005, 0, -0.08)), V(-0.2, -0.07, -0.1));
    if (weapon->two_handed) {
        vec3s hold = V(0.27 - 0.05 * weapon->actions[frame], 0.025, -0.07);
        add_hand(moved(pen, hold), V(-0.26, 0.16, -0.2));
    }
    if (frame == 1) {
        add_muzzle_flash(moved(pen, weapon->muzzle), weapon->flash);
    }
    struct image image = studio_shoot(pen.mesh, (struct lens){FRAME_WIDTH, FRAME_HEIGHT, 213, 14});
    image_outline(image, SOOT);
    return image;
}

void make_weapons(void) {
    for (const struct weapon *weapon = WEAPONS; weapon < WEAPONS + COUNT_OF(WEAPONS); weapon++) {
        struct image sheet = image_create(FRAME_COUNT * FRAME_WIDTH, FRAME_HEIGHT);
        for (int frame = 0; frame < FRAME_COUNT; frame++) {
            image_paste(sheet, weapon_frame(weapon, frame), frame * FRAME_WIDTH, 0);
        }
        image_save(sheet, INTERFACE_FOLDER, weapon->name);
    }
}
