/* The skins that all models may use. */
#include "kit/fittings.h"
#include "kit/inks.h"
#include "kit/noise.h"
#include "kit/skin.h"
#include "kit/weather.h"

static void darken(struct relief relief, float amount) {
    DRAW(relief, band(0, ENDLESS), .colour = SOOT, .thin = 1 - amount);
}

static vec2s place_of(struct relief relief, int index) {
    int row = index / relief.width;
    return (vec2s){
        {(float)(index % relief.width) / (float)relief.width, (float)row / (float)relief.height}};
}

/* Light and dark in the colour, with so many lumps across and down. */
static void add_grain(struct relief relief, int across, int down, float amount, float rise) {
    for (int i = 0; i < relief.width * relief.height; i++) {
        vec2s place = place_of(relief, i);
        float grain = noise_clouds(place.x, place.y, across, down, 81) - 0.5F;
        relief.texels[i].colour = glms_vec3_scale(relief.texels[i].colour, 1 + amount * grain);
        relief.texels[i].height += rise * grain;
    }
}

/* ---- Metal ---- */

static void add_stud(struct relief relief, float x, float y) {
    DRAW(relief, box(x, y, 1, 1), .colour = WHITE_HOT, .thin = 0.35F, .rise = 0.5F);
    DRAW(relief, box(x, y + 1, 1, 1), .colour = SOOT, .thin = 0.65F);
}

static void add_panel(struct relief relief, vec2s corner, vec2s size, uint32_t colour) {
    struct shape shape = box(corner.x, corner.y, size.x - 1, size.y - 1);
    DRAW(relief, shape, .colour = colour, .rise = 0.9F, .bevel = 1);
    DRAW(relief, shape, .colour = WHITE_HOT, .thin = 0.86F, .ring = 1);
    if (glms_vec2_min(size) >= 16) {
        DRAW(relief, box(corner.x + 5, corner.y + 5, size.x - 11, size.y - 11), .colour = SOOT,
             .thin = 0.92F, .rise = -0.8F);
    }
    for (int i = 0; i < 4 && glms_vec2_min(size) >= 8 && glms_vec2_max(size) > 8; i++) {
        float x = size.x > 8 ? (i & 1 ? size.x - 4 : 2) : 3;
        float y = size.y > 8 ? (i & 2 ? size.y - 5 : 2) : 3;
        add_stud(relief, corner.x + x, corner.y + y);
    }
}

static void weather_paint(struct relief relief) {
    weather_chip(relief, STEEL_DARK, 0.55F);
    weather_streak(relief, RUST, 0.6F);
    add_grain(relief, 4, 4, 0.22F, 0);
}

static void draw_panels(struct relief relief, uint32_t colour) {
    darken(relief, 0.4F);
    for (int i = 0; i < PANEL_SIZES * PANEL_SIZES; i++) {
        const float *column = &PANEL_EDGES[i % PANEL_SIZES];
        const float *row = &PANEL_EDGES[i / PANEL_SIZES];
        add_panel(relief, (vec2s){{column[0], (float)relief.height - row[1]}},
                  (vec2s){{column[1] - column[0], row[1] - row[0]}}, colour);
    }
    weather_paint(relief);
}

static void draw_plating(struct relief relief, uint32_t colour) {
    darken(relief, 0.5F);
    for (int i = 0; i < 4; i++) {
        struct shape plate = box(i & 1 ? 32 : 0, i & 2 ? 32 : 0, 31, 31);
        fit_plate(relief, plate, colour);
        DRAW(relief, plate, .colour = SOOT, .thin = i % 3 ? 1 : 0.93F);
    }
    weather_paint(relief);
}

static void draw_metal(struct relief relief, uint32_t colour) {
    DRAW(relief, band(14, 3), .colour = colour, .rise = 0.9F, .bevel = 1);
    DRAW(relief, post(1, 1), .colour = WHITE_HOT, .thin = 0.6F);
    add_grain(relief, 8, 1, 0.3F, 0);
    weather_streak(relief, RUST, 0.7F);
}

static void draw_rust(struct relief relief, uint32_t colour) {
    draw_plating(relief, colour);
    weather_patch(relief, ORANGE, 0.7F, 83);
    weather_patch(relief, RUST, 0.95F, 84);
}

static void draw_strakes(struct relief relief, uint32_t colour) {
    darken(relief, 0.5F);
    for (int row = 0; row < 4; row++) {
        float left = row % 2 ? 32 : 0;
        DRAW(relief, box(left, 16 * (float)row, 63, 15), .colour = colour, .rise = 0.8F);
        DRAW(relief, band(16 * (float)row + 10, 5), .colour = SOOT, .thin = 0.9F);
        for (int stud = 0; stud < 8; stud++) {
            add_stud(relief, 4 + 8 * (float)stud, 2 + 16 * (float)row);
        }
    }
    weather_streak(relief, RUST, 0.9F);
    add_grain(relief, 4, 2, 0.2F, 0);
}

static void draw_ribs(struct relief relief, uint32_t colour) {
    darken(relief, 0.3F);
    for (int rib = 0; rib < relief.height / 4; rib++) {
        DRAW(relief, band(4 * (float)rib, 3), .colour = colour, .rise = 1, .bevel = 1.5F);
    }
    weather_paint(relief);
}

static void draw_grille(struct relief relief, uint32_t colour) {
    darken(relief, 0.9F);
    for (int slat = 0; slat < relief.height / 3; slat++) {
        DRAW(relief, band(3 * (float)slat + 1, 1), .colour = colour, .rise = 1);
    }
    DRAW(relief, box(0, 0, 16, 16), .colour = colour, .rise = 1, .ring = 2);
}

static void draw_hazard(struct relief relief, uint32_t colour) {
    for (int i = 0; i < relief.width * relief.height; i++) {
        relief.texels[i].colour =
            rgb((i % relief.width + i / relief.width) % 8 < 4 ? colour : SOOT);
    }
    weather_paint(relief);
}

/* ---- Buildings and nature ---- */

static void draw_planks(struct relief relief, uint32_t colour) {
    darken(relief, 0.7F);
    fit_blocks(relief, box(0, 0, 64, 64), 1, 8, colour);
    add_grain(relief, 2, 16, 0.5F, 0);
}

static void draw_slates(struct relief relief, uint32_t colour) {
    darken(relief, 0.6F);
    fit_blocks(relief, box(0, 0, 64, 64), 6, 6, colour);
    weather_patch(relief, MOSS, 0.25F, 85);
}

static void draw_plaster(struct relief relief, uint32_t colour) {
    fit_blocks(relief, box(0, 0, 64, 64), 3, 6, colour);
    for (int i = 0; i < relief.width * relief.height; i++) {
        relief.texels[i].height *= 0.45F;
        relief.texels[i].colour = glms_vec3_lerp(relief.texels[i].colour, rgb(colour), 0.5F);
    }
    weather_crack(relief, 20, 6, 18);
    weather_patch(relief, CONCRETE, 0.1F, 82);
    add_grain(relief, 8, 1, 0.16F, 0);
}

static void draw_bricks(struct relief relief, uint32_t colour) {
    darken(relief, 0.55F);
    fit_blocks(relief, box(0, 0, 64, 64), 4, 8, colour);
    weather_patch(relief, SOOT, 0.15F, 86);
}

static void draw_bark(struct relief relief, uint32_t colour) {
    DRAW(relief, post(5, 2), .colour = colour, .rise = 1);
    add_grain(relief, 8, 2, 0.7F, 5);
    weather_patch(relief, MOSS, 0.2F, 87);
}

/* Overlapping tufts, each lighter towards its top. */
static void draw_leaves(struct relief relief, uint32_t colour) {
    darken(relief, 0.4F);
    for (int i = 0; i < 90; i++) {
        float x = 64 * noise_white(i, 0, 88);
        float y = 64 * noise_white(i, 1, 88);
        DRAW(relief, disc(x, y + 2, 5.5F), .colour = TEAL_DARK, .thin = 0.55F);
        DRAW(relief, disc(x, y, 5), .colour = colour);
        DRAW(relief, disc(x - 1, y - 2, 2.5F), .colour = 0xF0F090,
             .thin = 1 - 0.45F * noise_white(i, 2, 88));
    }
}

static void draw_needles(struct relief relief, uint32_t colour) {
    darken(relief, 0.35F);
    for (int i = 0; i < 110; i++) {
        float x = 64 * noise_white(i, 0, 89);
        float y = 64 * noise_white(i, 1, 89);
        float lean = 8 * noise_white(i, 2, 89) - 4;
        DRAW(relief, stroke(x, y + 3, x + lean, y + 12, 2.2F), .colour = SOOT, .thin = 0.7F);
        DRAW(relief, stroke(x, y, x + lean, y + 9, 1.8F), .colour = colour);
        DRAW(relief, disc(x + lean, y + 8, 1.6F), .colour = LEAF, .thin = 0.5F);
    }
}

static void draw_rock(struct relief relief, uint32_t colour) {
    for (int i = 0; i < relief.width * relief.height; i++) {
        vec2s place = place_of(relief, i);
        struct noise_cell cell = noise_cells(place.x, place.y, 3, 5, 90);
        relief.texels[i].height = glm_smoothstep(0, 0.12F, cell.margin) * (0.6F + 2 * cell.chance);
        relief.texels[i].colour = glms_vec3_scale(rgb(colour), 0.86F + 0.24F * cell.chance);
    }
    weather_patch(relief, MOSS, 0.2F, 91);
    add_grain(relief, 4, 8, 0.25F, 0);
}

/* ---- Fitted ---- */

static void draw_glass(struct relief relief, uint32_t colour) {
    DRAW(relief, band(0, 7), .colour = CYAN_LIGHT, .thin = 0.75F);
    DRAW(relief, stroke(3, 11, 10, 2, 1.3F), .colour = WHITE_HOT, .thin = 0.5F);
    DRAW(relief, stroke(8, 11, 13, 4, 0.6F), .colour = WHITE_HOT, .thin = 0.6F);
    DRAW(relief, band(12, 4), .colour = colour);
    DRAW(relief, box(0, 0, 16, 16), .colour = STEEL_LIGHT, .ring = 1);
}

static void draw_door(struct relief relief, uint32_t colour) {
    darken(relief, 0.5F);
    for (int plank = 0; plank < 4; plank++) {
        DRAW(relief, box(3 + 6.7F * (float)plank, 2, 5.7F, 30), .colour = colour, .rise = 1);
    }
    DRAW(relief, box(3, 6, 18, 1.5F), .colour = SOOT, .rise = 1);
    DRAW(relief, box(3, 24, 18, 1.5F), .colour = SOOT, .rise = 1);
    DRAW(relief, box(23, 16, 4, 2), .colour = BRASS, .rise = 2);
    add_grain(relief, 8, 1, 0.3F, 0);
}

static void draw_dial(struct relief relief, uint32_t colour) {
    DRAW(relief, disc(8, 8, 6), .colour = ENAMEL_WHITE, .rise = -1);
    for (int tick = 0; tick < 5; tick++) {
        float angle = GLM_PI_4f * (float)tick;
        DRAW(relief, disc(8 + 4.5F * cosf(angle), 8 - 4.5F * sinf(angle), 0.8F), .colour = SOOT);
    }
    DRAW(relief, stroke(8, 9, 11, 5, 0.7F), .colour = RED);
    DRAW(relief, disc(8, 9, 1.2F), .colour = colour);
}

static void draw_fan(struct relief relief, uint32_t colour) {
    DRAW(relief, disc(16, 16, 13), .colour = SOOT, .rise = -2);
    for (int blade = 0; blade < 9; blade++) {
        float angle = 2 * GLM_PIf * (float)blade / 9;
        DRAW(relief,
             stroke(16 + 4 * cosf(angle), 16 + 4 * sinf(angle), 16 + 11 * cosf(angle + 0.5F),
                    16 + 11 * sinf(angle + 0.5F), 1.3F),
             .colour = STEEL_LIGHT, .rise = 1, .bevel = 1);
    }
    DRAW(relief, disc(16, 16, 4.5F), .colour = colour, .rise = 3, .bevel = 4, .dome = true);
}

/* ---- Glowing ---- */

static void draw_eye(struct relief relief, uint32_t colour) {
    DRAW(relief, band(0, ENDLESS), .colour = SOOT, .glow = 1);
    DRAW(relief, disc(8, 8, 7), .colour = colour, .thin = 0.7F, .glow = 1);
    DRAW(relief, disc(8, 8, 6), .colour = colour, .glow = 1);
    DRAW(relief, disc(8, 8, 4.4F), .colour = AMBER_LIGHT, .thin = 0.75F, .ring = 1, .glow = 1);
    DRAW(relief, disc(8, 8, 3), .colour = WHITE_HOT, .thin = 0.6F, .glow = 1);
    DRAW(relief, disc(8, 8, 1.6F), .colour = WHITE_HOT, .glow = 1);
}

static void draw_lamp(struct relief relief, uint32_t colour) {
    DRAW(relief, band(0, ENDLESS), .colour = SOOT, .thin = 0.45F, .glow = 1);
    DRAW(relief, box(1, 1, 14, 14), .colour = colour, .glow = 1);
    DRAW(relief, rounded(box(2, 3, 12, 10), 4), .colour = WHITE_HOT, .thin = 0.65F, .glow = 1);
    DRAW(relief, rounded(box(4, 5, 8, 6), 3), .colour = WHITE_HOT, .thin = 0.3F, .glow = 1);
    for (int ring = 0; ring < 4; ring++) {
        DRAW(relief, band(3 * (float)ring + 3, 1), .colour = colour, .thin = 0.5F, .glow = 1);
    }
}

static void draw_window(struct relief relief, uint32_t colour) {
    DRAW(relief, box(0, 0, 16, 16), .colour = 0x3A2418, .glow = 1);
    for (int pane = 0; pane < 4; pane++) {
        struct shape glass = box(pane & 1 ? 9 : 1, pane & 2 ? 9 : 1, 6, 6);
        DRAW(relief, glass, .colour = colour, .glow = 1);
        DRAW(relief, glass, .colour = WHITE_HOT, .thin = pane & 2 ? 0.55F : 0.85F, .glow = 1);
    }
}

static void draw_firebox(struct relief relief, uint32_t colour) {
    for (int i = 0; i < relief.width * relief.height; i++) {
        vec2s place = place_of(relief, i);
        float heat = place.y + noise_clouds(place.x, place.y, 5, 2, 92) - 0.5F;
        vec3s flame = glms_vec3_lerpc(rgb(RED), rgb(colour), 2.2F * heat);
        relief.texels[i].colour = glms_vec3_lerpc(flame, rgb(WHITE_HOT), 2.2F * heat - 1.1F);
        relief.texels[i].glow = 1;
    }
    for (int bar = 0; bar <= 4; bar++) {
        DRAW(relief, post(6 * (float)bar - 1, 2), .colour = SOOT, .glow = 0.7F);
    }
    DRAW(relief, band(-1, 2), .colour = SOOT, .glow = 0.7F);
}

/* Deep at its root and bright at its edges. */
static void draw_crystal(struct relief relief, uint32_t colour) {
    for (int i = 0; i < relief.width * relief.height; i++) {
        vec2s place = place_of(relief, i);
        float flaw = noise_cells(place.x, place.y, 2, 4, 93).chance;
        float depth = 0.45F * place.y + 0.25F * place.x + 0.25F * flaw - 0.15F;
        relief.texels[i].colour = glms_vec3_lerpc(rgb(colour), rgb(LAPIS_DARK), depth);
        relief.texels[i].glow = 1;
    }
    DRAW(relief, post(0, 2), .colour = WHITE_HOT, .thin = 0.4F, .glow = 1);
    DRAW(relief, band(0, 1), .colour = WHITE_HOT, .thin = 0.4F, .glow = 1);
}

static void draw_spots(struct relief relief, uint32_t colour) {
    for (int i = 0; i < relief.width * relief.height; i++) {
        vec2s place = place_of(relief, i);
        struct noise_cell cell = noise_cells(place.x, place.y, 5, 5, 94);
        vec3s flesh = glms_vec3_scale(rgb(colour), 0.8F + 0.6F * cell.margin);
        relief.texels[i].colour = hypotf(cell.x, cell.y) < 0.22F ? rgb(WHITE_HOT) : flesh;
        relief.texels[i].glow = 1;
    }
}

#define SKIN(word, pixels, ...)                                                                    \
    { .name = #word, .draw = draw_##word, .side = pixels, __VA_ARGS__ }

static const struct skin PLATING = SKIN(plating, 64, .course = 32);
const struct skin SKIN_PLATE = SKIN(panels, 64, .lay = LAY_PANELLED, .large = &PLATING);
const struct skin SKIN_METAL = SKIN(metal, 32, .course = 8);
const struct skin SKIN_RUST = SKIN(rust, 64, .course = 32);
const struct skin SKIN_STRAKES = SKIN(strakes, 64, .course = 16);
const struct skin SKIN_RIBS = SKIN(ribs, 32, .course = 4);
const struct skin SKIN_GRILLE = SKIN(grille, 16, .course = 16);
const struct skin SKIN_HAZARD = SKIN(hazard, 32, .course = 8);
const struct skin SKIN_PLANKS = SKIN(planks, 64, .course = 8);
const struct skin SKIN_SLATES = SKIN(slates, 64, .lay = LAY_TILED);
const struct skin SKIN_PLASTER = SKIN(plaster, 64, .lay = LAY_TILED);
const struct skin SKIN_BRICKS = SKIN(bricks, 64, .lay = LAY_TILED);
const struct skin SKIN_BARK = SKIN(bark, 32, .lay = LAY_TILED);
const struct skin SKIN_LEAVES = SKIN(leaves, 64, .lay = LAY_TILED);
const struct skin SKIN_NEEDLES = SKIN(needles, 64, .lay = LAY_TILED);
const struct skin SKIN_ROCK = SKIN(rock, 64, .lay = LAY_TILED);
const struct skin SKIN_GLASS = SKIN(glass, 16, .lay = LAY_FITTED);
const struct skin SKIN_DOOR = SKIN(door, 32, .lay = LAY_FITTED);
const struct skin SKIN_DIAL = SKIN(dial, 16, .lay = LAY_FITTED);
const struct skin SKIN_FAN = SKIN(fan, 32, .lay = LAY_FITTED);
const struct skin SKIN_EYE = SKIN(eye, 16, .lay = LAY_FITTED, .glows = true);
const struct skin SKIN_LAMP = SKIN(lamp, 16, .lay = LAY_FITTED, .glows = true);
const struct skin SKIN_WINDOW = SKIN(window, 16, .lay = LAY_FITTED, .glows = true);
const struct skin SKIN_FIREBOX = SKIN(firebox, 24, .lay = LAY_FITTED, .glows = true);
const struct skin SKIN_CRYSTAL = SKIN(crystal, 24, .lay = LAY_FITTED, .glows = true);
const struct skin SKIN_SPOTS = SKIN(spots, 32, .glows = true);
