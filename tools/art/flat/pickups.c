/* What the player picks up. One mesh, about a unit across, gives both a sprite and an icon. */
#include "flat/flat.h"
#include "flat/guns.h"
#include "kit/inks.h"
#include "kit/output.h"
#include "kit/studio.h"

enum { SPRITE_SIDE = 40, GUN_SIDE = 64, ICON_SIDE = 16, TURN_FRAMES = 8, DISTANCE = 8 };

static void draw_medkit(struct pen pen) {
    HULL(clad(finer(pen, 0.6F), &SKIN_PLATE, CHALK), {-0.2F, -0.1F, 0.4F, 0.3F},
         {0.2F, -0.1F, 0.4F, 0.3F});
    add_block(lit(pen, GREEN_LIGHT), V(0, 0, -0.1), V(0.44, 0.14, 0.42), 1);
    add_block(lit(pen, GREEN_LIGHT), V(0, 0, -0.1), V(0.44, 0.42, 0.14), 1);
    add_block(inked(pen, LEAF_DARK), V(0, 0, -0.1), V(0.42, 0.54, 0.5), 1);
    add_block(inked(pen, STEEL_DARK), V(0, 0, 0.26), V(0.1, 0.4, 0.12), 0.8F);
}

static void draw_flask(struct pen pen) {
    add_rod(inked(pen, CHALK), V(0, 0, -0.42), V(0, 0, 0.2), 0.24F, 0.24F, 10);
    add_rod(lit(pen, GREEN_LIGHT), V(0, 0, -0.25), V(0, 0, 0.05), 0.25F, 0.25F, 10);
    add_rod(inked(pen, STEEL), V(0, 0, 0.2), V(0, 0, 0.42), 0.22F, 0.12F, 10);
}

static void add_rounds(struct pen pen, int count, float radius, uint32_t body, uint32_t tip) {
    for (int i = 0; i < count; i++) {
        float y = 2.2F * radius * ((float)i - (float)(count - 1) / 2);
        add_rod(inked(pen, body), V(0, y, -0.3), V(0, y, 0.18), radius, radius, 8);
        add_rod(inked(pen, tip), V(0, y, 0.18), V(0, y, 0.36), 1.05F * radius, 0.6F * radius, 8);
    }
}

static void draw_shells(struct pen pen) {
    add_rounds(pen, 3, 0.115F, RED, BRASS);
    add_block(clad(finer(pen, 0.6F), &SKIN_PLATE, TEAL), V(0, 0, -0.28), V(0.34, 0.8, 0.24), 1);
}

static void draw_flares(struct pen pen) {
    add_rounds(pen, 2, 0.17F, CHALK, ORANGE);
    add_block(lit(pen, AMBER_LIGHT), V(0, 0, -0.1), V(0.36, 0.74, 0.12), 1);
}

static void draw_fuel(struct pen pen) {
    HULL(clad(finer(pen, 0.6F), &SKIN_PLATE, ORANGE), {-0.15F, -0.06F, 0.32F, 0.36F},
         {0.15F, -0.06F, 0.32F, 0.36F});
    add_rod(inked(pen, STEEL_LIGHT), V(0, 0.14, 0.25), V(0, 0.24, 0.42), 0.09F, 0.09F, 6);
    add_block(lit(pen, CHALK), V(0, 0, -0.06), V(0.33, 0.3, 0.34), 1);
}

static void add_key(struct pen pen, uint32_t colour, int sides) {
    struct pen bow = rolled(moved(pen, V(0, 0, 0.18)), 45);
    add_rod(inked(bow, STEEL_LIGHT), V(-0.04, 0, 0), V(0.04, 0, 0), 0.28F, 0.28F, sides);
    add_rod(lit(bow, colour), V(-0.07, 0, 0), V(0.07, 0, 0), 0.22F, 0.22F, sides);
    add_block(lit(pen, colour), V(0, 0, -0.24), V(0.1, 0.12, 0.4), 1);
    add_block(lit(pen, colour), V(0, 0.12, -0.35), V(0.08, 0.2, 0.16), 1);
}

static void draw_yellow_key(struct pen pen) {
    add_key(pen, AMBER_LIGHT, 12);
}

static void draw_red_key(struct pen pen) {
    add_key(pen, RED_LIGHT, 3);
}

static void draw_blue_key(struct pen pen) {
    add_key(pen, BLUE_LIGHT, 4);
}

static void draw_loose_foghorn(struct pen pen) {
    draw_foghorn(moved(scaled(pitched(turned(pen, 60), 20), 1.3F), V(-0.16, 0, 0)), 0);
}

static void draw_loose_flare_gun(struct pen pen) {
    draw_flare_gun(moved(scaled(pitched(turned(pen, 60), 20), 1.55F), V(-0.19, 0, 0)), 0);
}

/* A gull, seen from all sides to show how a sprite can face a way. */
static void draw_gull(struct pen pen) {
    add_ball(inked(pen, CHALK), V(0, 0, -0.05), V(0.28, 0.16, 0.17), 10);
    add_ball(inked(pen, CHALK), V(0.2, 0, 0.2), V(0.12, 0.1, 0.15), 10);
    add_rod(inked(pen, YELLOW), V(0.28, 0, 0.23), V(0.46, 0, 0.2), 0.045F, 0.01F, 6);
    for (int side = 0; side < 2; side++) {
        struct pen half = sided(pen, side);
        add_rod(inked(half, STEEL), V(0.08, 0.1, 0), V(-0.46, 0.03, 0.03), 0.11F, 0.015F, 6);
        add_rod(inked(half, ORANGE), V(0, 0.06, -0.15), V(0.02, 0.07, -0.45), 0.02F, 0.025F, 4);
        add_ball(lit(half, SOOT), V(0.25, 0.075, 0.26), V(0.025, 0.025, 0.025), 6);
    }
}

static void draw_ghost(struct pen pen) {
    add_rod(lit(pen, MARBLE), V(0, 0, -0.38), V(0, 0, 0.06), 0.21F, 0.07F, 12);
    add_rod(inked(pen, LAPIS), V(0, 0, 0.02), V(0, 0, 0.07), 0.085F, 0.08F, 12);
    add_ball(lit(pen, MARBLE), V(0, 0, 0.13), V(0.08, 0.115, 0.11), 10);
    add_ball(lit(pen, WHITE_HOT), V(0.02, 0, 0.31), V(0.08, 0.072, 0.095), 12);
    add_ball(inked(pen, BLUE_LIGHT), V(-0.03, 0, 0.33), V(0.1, 0.105, 0.11), 12);
    add_block(lit(pen, LAPIS), V(0.092, 0, 0.265), V(0.01, 0.03, 0.008), 1);
    for (int side = 0; side < 2; side++) {
        struct pen half = sided(pen, side);
        add_ball(lit(half, LAPIS_DARK), V(0.088, 0.03, 0.32), V(0.012, 0.015, 0.02), 6);
        add_rod(inked(half, BLUE_LIGHT), V(0, 0.08, 0.33), V(0.05, 0.09, 0.14), 0.035F, 0.02F, 6);
        add_rod(inked(half, MARBLE), V(0, 0.11, 0.17), V(0.14, 0.03, -0.02), 0.035F, 0.025F, 6);
        add_rod(lit(half, MARBLE), V(0.1, 0.05, -0.36), V(0.1, 0.06, -0.47), 0.06F, 0.005F, 6);
        add_rod(lit(half, MARBLE), V(0, 0.15, -0.36), V(0, 0.19, -0.46), 0.06F, 0.005F, 6);
    }
}

static void draw_ghost_face(struct pen pen) {
    draw_ghost(moved(scaled(pen, 2.5F), V(0, 0, -0.26)));
}

static void draw_letter(struct pen pen) {
    add_block(inked(pen, TIMBER), V(0, 0, -0.25), V(0.08, 0.08, 0.44), 1);
    add_block(inked(pen, TIMBER), V(0, 0, -0.45), V(0.3, 0.3, 0.05), 1);
    add_block(lit(pen, CHALK), V(0.05, 0, 0.2), V(0.02, 0.4, 0.5), 1);
    for (int line = 0; line < 5; line++) {
        add_block(lit(pen, STEEL), V(0.065, 0, 0.36 - 0.08 * line), V(0.01, 0.28, 0.02), 1);
    }
}

static void add_lantern(struct pen pen, struct pen glass) {
    add_rod(inked(pen, BRASS), V(0, 0, -0.46), V(0, 0, -0.05), 0.17F, 0.04F, 8);
    add_rod(inked(pen, BRASS), V(0, 0, -0.07), V(0, 0, 0), 0.17F, 0.17F, 8);
    add_rod(glass, V(0, 0, 0), V(0, 0, 0.28), 0.13F, 0.16F, 8);
    add_rod(inked(pen, BRASS), V(0, 0, 0.28), V(0, 0, 0.44), 0.2F, 0.02F, 8);
}

static void draw_cold_lantern(struct pen pen) {
    add_lantern(pen, inked(pen, STEEL));
}

static void draw_lit_lantern(struct pen pen) {
    add_lantern(pen, lit(pen, AMBER_LIGHT));
}

/* At a yaw of 0 the mesh faces the camera, which looks a little down on it. */
static struct image portrait(void (*draw)(struct pen pen), int side, float yaw) {
    struct pen pen = turned(pitched(moved(pen_create(), V(DISTANCE, 0, 0)), 12), 180 + yaw);
    draw(pen);
    struct lens lens = {side, side, (float)(side - 1) * DISTANCE, (float)side / 2};
    struct image image = studio_shoot(pen.mesh, lens);
    image_outline(image, SOOT);
    return image;
}

static void save_still(const char *name, void (*draw)(struct pen pen), int side) {
    image_save(portrait(draw, side, -24), SPRITE_FOLDER, name);
}

/* Views through a whole turn: a row of frames, or a column of directions. */
static void save_turning(const char *name, void (*draw)(struct pen pen), bool as_directions) {
    int columns = as_directions ? 1 : TURN_FRAMES;
    struct image sheet = image_create(columns * SPRITE_SIDE, TURN_FRAMES / columns * SPRITE_SIDE);
    for (int i = 0; i < TURN_FRAMES; i++) {
        image_paste(sheet, portrait(draw, SPRITE_SIDE, 360 * (float)i / TURN_FRAMES),
                    i % columns * SPRITE_SIDE, i / columns * SPRITE_SIDE);
    }
    image_save(sheet, SPRITE_FOLDER, name);
}

static void save_icon(const char *name, void (*draw)(struct pen pen)) {
    image_save(portrait(draw, ICON_SIDE, -12), INTERFACE_FOLDER, name);
}

static void make_ghost_story(void) {
    static const char FOLDER[] = "maps/examples/ghost";
    enum { SIDE = 64 };
    image_save(portrait(draw_ghost, 2 * SIDE, 0), FOLDER, "ada");
    image_save(portrait(draw_ghost_face, SIDE, -16), FOLDER, "ada_face");
    image_save(portrait(draw_letter, SIDE, -12), FOLDER, "letter");
    image_save(portrait(draw_cold_lantern, SIDE, 0), FOLDER, "lantern");
    image_save(portrait(draw_lit_lantern, SIDE, 0), FOLDER, "lantern_lit");
}

void make_pickups(void) {
    make_ghost_story();
    save_still("medkit", draw_medkit, SPRITE_SIDE);
    save_still("flask", draw_flask, SPRITE_SIDE);
    save_still("fuel", draw_fuel, SPRITE_SIDE);
    save_still("shells", draw_shells, SPRITE_SIDE);
    save_still("flares", draw_flares, SPRITE_SIDE);
    save_still("foghorn", draw_loose_foghorn, GUN_SIDE);
    save_still("flare_gun", draw_loose_flare_gun, GUN_SIDE);
    save_turning("yellow_key", draw_yellow_key, false);
    save_turning("red_key", draw_red_key, false);
    save_turning("blue_key", draw_blue_key, false);
    save_turning("gull", draw_gull, true);
    save_icon("health", draw_medkit);
    save_icon("fuel", draw_fuel);
    save_icon("red_key", draw_red_key);
    save_icon("shells", draw_shells);
    save_icon("flares", draw_flares);
    save_icon("yellow_key", draw_yellow_key);
    save_icon("blue_key", draw_blue_key);
}
