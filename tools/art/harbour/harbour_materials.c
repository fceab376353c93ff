/* Tidegate's water, its buildings and the goods in its stores. */
#include "materials/materials.h"

enum { BRICK = 0xA85C44, MORTAR = 0x6C5C54, GLAZE = 0x3C8468, HESSIAN = 0xC0A070 };
enum { WAVE_FRAMES = 8, WAVE_INKS = 7, WING_FRAMES = 4 };

/* From 0 to 1. Two sets of wavelets run through each other, with their crests north and south. */
static float wave_height(float u, float v, int frame) {
    float turn = 2 * GLM_PIf * (float)frame / WAVE_FRAMES;
    float swell = sinf(2 * GLM_PIf * (5 * u + v) + 11 * noise_clouds(u, v, 3, 4, 140) - turn);
    float chop = sinf(2 * GLM_PIf * (9 * u - 2 * v) + 13 * noise_clouds(u, v, 5, 6, 141) + turn);
    return 0.2F + 0.21F * swell + 0.15F * chop + 0.5F * noise_clouds(u, v, 4, 3, 142);
}

static struct relief waves(int frame, const uint32_t inks[WAVE_INKS]) {
    struct relief water = relief_create(128, 128, inks[0]);
    for (int y = 0; y < water.height; y++) {
        for (int x = 0; x < water.width; x++) {
            float height = wave_height((float)x / 128, (float)y / 128, frame);
            int ink = (int)glm_clamp(height * WAVE_INKS, 0, WAVE_INKS - 1);
            relief_at(water, x, y)->colour = rgb(inks[ink]);
        }
    }
    return water;
}

/* The troughs show the deep, and the crests the sunset. */
static struct relief sea(int frame) {
    static const uint32_t INKS[] = {0x16304C, 0x1A3C58, 0x224A68, 0x38587C,
                                    0x6C6490, 0xC4808C, 0xFFBC88};
    return waves(frame, INKS);
}

static struct relief sluice(int frame) {
    static const uint32_t INKS[] = {0x083830, 0x0C483C, 0x105844, 0x187050,
                                    0x28905C, 0x50BC78, 0xA8F0A8};
    return waves(frame, INKS);
}

/* It breaks on a wall at its right edge. */
static struct relief foam(int frame) {
    struct relief surf = relief_create_empty(64, 128);
    float turn = 2 * GLM_PIf * (float)frame / WAVE_FRAMES;
    for (int y = 0; y < surf.height; y++) {
        for (int x = 0; x < surf.width; x++) {
            float u = (float)x / 64;
            float v = (float)y / 128;
            float wash = u - 0.14F * sinf(turn + 6 * noise_clouds(0, v, 1, 3, 143));
            if (wash - 1.3F * noise_cells(u, v, 5, 9, 144).margin > 0.42F) {
                *relief_at(surf, x, y) = (struct texel){.colour = rgb(CHALK)};
            }
        }
    }
    return surf;
}

static struct relief bricks(int height) {
    struct relief wall = relief_create(128, height, MORTAR);
    fit_blocks(wall, box(0, 0, 128, (float)height), 8, height / 8, BRICK);
    weather_patch(wall, SOOT, 0.2F, 145);
    weather_mottle(wall, 0.4F, 146);
    return wall;
}

static void fit_sash(struct relief wall, float left, float top, uint32_t light) {
    DRAW(wall, box(left - 4, top - 5, 36, 51), .colour = CHALK, .rise = 3, .bevel = 1.5F);
    for (int pane = 0; pane < 6; pane++) {
        int row = pane / 2;
        DRAW(wall, box(left + 15 * (float)(pane % 2), top + 14 * (float)row, 13, 12),
             .colour = light, .rise = -2, .glow = light == AMBER_LIGHT ? 1 : 0);
    }
}

/* Two floors, in three units. */
static struct relief customs_house(void) {
    struct relief wall = bricks(192);
    fit_blocks(wall, box(0, 168, 128, 24), 4, 2, CONCRETE);
    DRAW(wall, band(0, 10), .colour = CHALK, .rise = 5, .bevel = 3);
    DRAW(wall, band(88, 6), .colour = CHALK, .rise = 3, .bevel = 2);
    fit_sash(wall, 18, 30, AMBER_LIGHT);
    fit_sash(wall, 82, 30, LAPIS_DARK);
    fit_sash(wall, 18, 114, LAPIS_DARK);
    fit_sash(wall, 82, 114, AMBER_LIGHT);
    weather_streak(wall, SOOT, 0.3F);
    return wall;
}

static struct relief clock_face(void) {
    struct relief face = relief_create_empty(80, 80);
    DRAW(face, disc(40, 40, 39), .colour = BRASS, .rise = 3, .bevel = 2);
    DRAW(face, disc(40, 40, 34), .colour = WHITE_HOT, .rise = -2);
    for (int hour = 0; hour < 12; hour++) {
        float east = cosf(GLM_PIf * (float)hour / 6);
        float south = sinf(GLM_PIf * (float)hour / 6);
        DRAW(face, stroke(40 + 26 * east, 40 + 26 * south, 40 + 31 * east, 40 + 31 * south, 1.4F),
             .colour = SOOT);
    }
    DRAW(face, stroke(40, 40, 23, 44, 2), .colour = SOOT);
    DRAW(face, stroke(40, 40, 40, 16, 1.4F), .colour = SOOT);
    return face;
}

/* Iron bars with no glass, so that the sun comes in. */
static struct relief high_window(void) {
    struct relief bars = relief_create(64, 96, STEEL_DARK);
    for (int pane = 0; pane < 12; pane++) {
        int row = pane / 3;
        DRAW(bars, box(3 + 20 * (float)(pane % 3), 3 + 23 * (float)row, 18, 21), .cut = true);
    }
    return bars;
}

static void fit_case(struct relief wall, struct shape shape, uint32_t paint, const char *label) {
    DRAW(wall, shape, .colour = paint, .rise = 3, .bevel = 1);
    DRAW(wall, shape, .colour = TIMBER, .rise = 1.5F, .bevel = 1, .ring = 4);
    fit_text(wall, label, shape.x, shape.y - 3, 1, (struct brush){.colour = SOOT});
}

static void fit_sack(struct relief wall, float left, float top) {
    struct shape sack = rounded(box(left, top, 31, 16), 6);
    DRAW(wall, sack, .colour = HESSIAN, .rise = 6, .bevel = 7, .dome = true);
    DRAW(wall, box(left + 9, top + 1, 2, 14), .colour = LAPIS, .thin = 0.4F);
}

static struct relief sacks(void) {
    struct relief heap = relief_create(64, 64, SOOT);
    for (int sack = 0; sack < 8; sack++) {
        int row = sack / 2;
        fit_sack(heap, 32 * (float)(sack % 2) + 16 * (float)(row % 2), 16 * (float)row);
    }
    weather_mottle(heap, 0.6F, 147);
    return heap;
}

/* Half a unit high, with a whole label on each. */
static struct relief low_cases(void) {
    struct relief row = relief_create(192, 32, SOOT);
    fit_case(row, box(0, 0, 64, 32), CONCRETE, "CANDLES");
    fit_case(row, box(64, 0, 64, 32), ENAMEL_TEAL, "BISCUIT");
    fit_case(row, box(128, 0, 64, 32), YELLOW, "SOAP");
    weather_mottle(row, 0.5F, 148);
    return row;
}

static void stock_shelves(struct relief rack) {
    fit_case(rack, box(8, 10, 50, 28), CONCRETE, "TWINE");
    fit_case(rack, box(70, 94, 52, 28), ENAMEL_TEAL, "GLASS");
    fit_case(rack, box(134, 50, 36, 30), ORANGE, "TAR");
    fit_case(rack, box(140, 16, 44, 22), CHALK, "SALT");
    for (int i = 0; i < 4; i++) {
        float along = 13 * (float)i;
        DRAW(rack, box(71 + along, 20, 11, 18), .colour = i % 2 ? RED : BRASS, .rise = 4,
             .bevel = 5, .dome = true);
        DRAW(rack, disc(19 + 28 * (float)i + (i > 1 ? 8.0F : 0), 67, 13),
             .colour = i % 3 ? HESSIAN : ORANGE, .rise = 4, .bevel = 4, .ring = 8, .dome = true);
    }
    fit_sack(rack, 5, 106);
    fit_sack(rack, 29, 106);
    fit_sack(rack, 16, 91);
    for (int keg = 0; keg < 2; keg++) {
        float left = 135 + 26 * (float)keg;
        DRAW(rack, rounded(box(left, 90, 24, 32), 6), .colour = RUST, .rise = 6, .bevel = 10,
             .dome = true);
        DRAW(rack, box(left, 97, 24, 2), .colour = STEEL_LIGHT);
        DRAW(rack, box(left, 113, 24, 2), .colour = STEEL_LIGHT);
    }
}

/* Three bays of three shelves, two units high. */
static struct relief rack(void) {
    struct relief shelves = relief_create(192, 128, SOOT);
    stock_shelves(shelves);
    for (int i = 0; i < 3; i++) {
        DRAW(shelves, band(38 + 42 * (float)i, 6), .colour = TIMBER, .rise = 6, .bevel = 1);
        DRAW(shelves, post(64 * (float)i - 3, 6), .colour = TEAL, .rise = 7, .bevel = 1);
    }
    DRAW(shelves, band(0, 3), .colour = TEAL, .rise = 6, .bevel = 1);
    weather_mottle(shelves, 0.4F, 149);
    return shelves;
}

static struct relief net(void) {
    struct relief mesh = relief_create_empty(64, 64);
    for (int cord = 0; cord < 8; cord++) {
        float left = 8 * (float)cord;
        DRAW(mesh, stroke(left, 2, left + 26, 28, 0.7F), .colour = MOSS);
        DRAW(mesh, stroke(left + 26, 28, left + 54, 56, 0.7F), .colour = MOSS);
        DRAW(mesh, stroke(left, 2, left - 26, 28, 0.7F), .colour = MOSS);
        DRAW(mesh, stroke(left - 26, 28, left - 54, 56, 0.7F), .colour = MOSS);
    }
    DRAW(mesh, band(0, 3), .colour = HESSIAN, .rise = 1, .bevel = 1);
    DRAW(mesh, disc(16, 56, 4), .colour = ORANGE, .rise = 3, .bevel = 4, .dome = true);
    DRAW(mesh, disc(48, 56, 4), .colour = CHALK, .rise = 3, .bevel = 4, .dome = true);
    return mesh;
}

/* The pump hall's tiles and blind arches, five units high. */
static struct relief glazed_wall(void) {
    struct relief wall = relief_create(128, 320, STEEL);
    fit_blocks(wall, box(0, 0, 128, 256), 8, 32, CHALK);
    fit_blocks(wall, box(0, 256, 128, 64), 8, 8, GLAZE);
    DRAW(wall, band(250, 6), .colour = BRASS, .rise = 3, .bevel = 2);
    DRAW(wall, band(28, 10), .colour = GLAZE, .rise = 3, .bevel = 2);
    DRAW(wall, rounded(box(34, 70, 60, 140), 30), .colour = GLAZE, .rise = 3, .bevel = 2);
    DRAW(wall, rounded(box(40, 76, 48, 128), 24), .colour = LAPIS, .rise = -4, .glow = 0.6F);
    DRAW(wall, box(63, 76, 2, 128), .colour = SOOT, .rise = 1);
    for (int bar = 0; bar < 4; bar++) {
        DRAW(wall, box(40, 100 + 26 * (float)bar, 48, 2), .colour = SOOT, .rise = 1);
    }
    DRAW(wall, post(-7, 14), .colour = TEAL_DARK, .rise = 6, .bevel = 5, .dome = true);
    weather_streak(wall, RUST, 0.4F);
    weather_mottle(wall, 0.3F, 150);
    return wall;
}

static struct relief board(const char *text, uint32_t colour) {
    struct relief sign = relief_create(128, 32, LAPIS_DARK);
    DRAW(sign, box(0, 0, 128, 32), .colour = colour, .rise = 1, .bevel = 1, .ring = 2);
    fit_text(sign, text, 65, 9, 2, (struct brush){.colour = colour});
    return sign;
}

static struct relief gull_on_the_wing(int frame) {
    struct relief gull = relief_create_empty(40, 24);
    float beat = cosf(2 * GLM_PIf * (float)frame / WING_FRAMES);
    for (int side = -1; side <= 1; side += 2) {
        float elbow = 20 + 8 * (float)side;
        DRAW(gull, stroke(elbow, 10 - 3 * beat, 20 + 18 * (float)side, 12 - 8 * beat, 0.9F),
             .colour = STEEL);
        DRAW(gull, stroke(20, 13, elbow, 10 - 3 * beat, 1.5F), .colour = CHALK);
    }
    DRAW(gull, disc(20, 14, 2.6F), .colour = CHALK, .rise = 2, .bevel = 2);
    return gull;
}

void make_harbour_materials(void) {
    material_save_frames("harbour_sea", WAVE_FRAMES, sea);
    material_save_frames("harbour_sluice", WAVE_FRAMES, sluice);
    material_save_frames("harbour_foam", WAVE_FRAMES, foam);
    material_save_frames("harbour_gull", WING_FRAMES, gull_on_the_wing);
    material_save("harbour_bricks", bricks(128));
    material_save("harbour_customs", customs_house());
    material_save("harbour_clock", clock_face());
    material_save("harbour_window", high_window());
    material_save("harbour_sacks", sacks());
    material_save("harbour_cases", low_cases());
    material_save("harbour_rack", rack());
    material_save("harbour_net", net());
    material_save("harbour_glazed", glazed_wall());
    material_save("harbour_sign_customs", board("CUSTOMS", AMBER_LIGHT));
    material_save("harbour_sign_lenses", board("LENS WORKS", GREEN_LIGHT));
    material_save("harbour_sign_stair", board("TIDE STAIR", GREEN_LIGHT));
}
