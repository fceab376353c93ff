/* The Petrel from its pilot's seat. The game lays its dials over the hump in the middle, and its
 * gauges over the two ends. */
#include "flat/flat.h"
#include "groups.h"
#include "kit/inks.h"
#include "kit/output.h"
#include "kit/relief.h"

enum { WIDTH = 480, HEIGHT = 270, MIDDLE = WIDTH / 2 };

/* Shapes are given for the right half, as distances from the middle. */
static struct shape bar(int side, float from_x, float from_y, float to_x, float to_y,
                        float radius) {
    return stroke(MIDDLE + (float)side * from_x, from_y, MIDDLE + (float)side * to_x, to_y, radius);
}

static struct shape spot(int side, float x, float y, float radius) {
    return disc(MIDDLE + (float)side * x, y, radius);
}

static void draw_rivets(struct relief sheet, int side, vec2s from, vec2s to, int count) {
    for (int i = 0; i < count; i++) {
        vec2s at = glms_vec2_lerp(from, to, ((float)i + 0.5F) / (float)count);
        DRAW(sheet, spot(side, at.x, at.y, 1), .colour = STEEL_LIGHT, .rise = 1);
    }
}

static void draw_nose(struct relief sheet, int side) {
    DRAW(sheet, bar(side, 0, 232, 90, 262, 21), .colour = CHALK, .rise = 6, .bevel = 12,
         .dome = true);
    DRAW(sheet, bar(side, 34, 226, 78, 241, 2), .colour = ORANGE);
}

static void draw_canopy(struct relief sheet, int side) {
    static const vec2s JOINTS[] = {{{196, 258}}, {{222, 120}}, {{206, 30}}, {{128, -9}}};
    for (int i = 0; i < 3; i++) {
        vec2s from = JOINTS[i];
        vec2s to = JOINTS[i + 1];
        DRAW(sheet, bar(side, from.x - 1.5F, from.y + 1, to.x - 1.5F, to.y + 1, 5), .colour = SOOT);
    }
    for (int i = 0; i < 3; i++) {
        vec2s from = JOINTS[i];
        vec2s to = JOINTS[i + 1];
        DRAW(sheet, bar(side, from.x, from.y, to.x, to.y, 4), .colour = TEAL_DARK, .rise = 2,
             .bevel = 2);
        draw_rivets(sheet, side, from, to, 5);
    }
    for (int i = 1; i < 3; i++) {
        DRAW(sheet, spot(side, JOINTS[i].x, JOINTS[i].y, 6), .colour = STEEL_DARK, .rise = 1.5F,
             .bevel = 2);
        DRAW(sheet, spot(side, JOINTS[i].x, JOINTS[i].y, 2), .colour = BRASS, .rise = 1);
    }
}

static void draw_coaming(struct relief sheet, int side) {
    DRAW(sheet, bar(side, 30, 262, 250, 272, 28), .colour = STEEL_DARK, .rise = 2, .bevel = 2);
    DRAW(sheet, bar(side, 44, 234, 250, 243, 2.5F), .colour = RUST, .rise = 3, .bevel = 2.5F,
         .dome = true);
    DRAW(sheet, bar(side, 64, 254, 108, 256, 10), .colour = SOOT, .rise = -1.5F, .bevel = 1);
    static const uint32_t LAMPS[] = {GREEN_LIGHT, AMBER_LIGHT, CYAN_LIGHT, AMBER_LIGHT};
    for (int i = 0; i < 4; i++) {
        float x = 66 + 13 * (float)i;
        float y = 250 + 0.6F * (float)i;
        DRAW(sheet, spot(side, x, y, 1.6F), .colour = LAMPS[side > 0 ? i : 3 - i], .glow = 0.8F);
        DRAW(sheet, spot(side, x, y + 8, 2.6F), .colour = STEEL, .rise = 1, .bevel = 1);
        DRAW(sheet, bar(side, x, y + 8, x, y + (i % 3 ? 5 : 11), 0.9F), .colour = BRASS, .rise = 2);
    }
}

static void draw_binnacle(struct relief sheet) {
    struct shape hump = rounded(box(MIDDLE - 48, 222, 96, 70), 14);
    DRAW(sheet, hump, .colour = SOOT, .rise = 4, .bevel = 2);
    DRAW(sheet, hump, .colour = BRASS, .ring = 2, .rise = 1.5F, .bevel = 1);
}

static struct relief create_sheet(void) {
    enum { MARGIN = 96 }; /* what is drawn wraps round, so it spills into this */
    return relief_create_empty(WIDTH + MARGIN, HEIGHT + MARGIN);
}

/* Each part is lit by itself, so that what lies under it does not show through as a ridge. */
void make_cockpit(void) {
    static void (*const PARTS[])(struct relief, int) = {draw_nose, draw_canopy, draw_coaming};
    struct image picture = image_create(WIDTH, HEIGHT);
    for (int i = 0; i < 2 * COUNT_OF(PARTS); i++) {
        struct relief sheet = create_sheet();
        PARTS[i / 2](sheet, i % 2 ? 1 : -1);
        image_paste(picture, relief_light(sheet), 0, 0);
    }
    struct relief binnacle = create_sheet();
    draw_binnacle(binnacle);
    image_paste(picture, relief_light(binnacle), 0, 0);
    image_save(picture, INTERFACE_FOLDER, "cockpit");
}
