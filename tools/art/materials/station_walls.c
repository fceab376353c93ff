/* The walls of the tide station: cast concrete outside and teal steel inside. Most are one unit
 * wide and two high, and share their skirting and cornice, so that any two may stand together. */
#include "materials/materials.h"

static struct relief weathered_steel(struct relief wall) {
    weather_chip(wall, STEEL_LIGHT, 0.6F);
    weather_streak(wall, RUST, 0.55F);
    weather_mottle(wall, 0.5F, 1);
    weather_damp(wall, SOOT, 12);
    return wall;
}

static struct relief steel_frame(void) {
    struct relief wall = relief_create(64, 128, SOOT);
    fit_plate(wall, box(0, 14, 63, 44), TEAL);
    DRAW(wall, band(0, 13), .colour = STEEL_DARK, .rise = 4, .bevel = 2);
    DRAW(wall, band(4, 5), .colour = STEEL, .rise = 2, .bevel = 2.5F, .dome = true);
    DRAW(wall, box(29, 2, 6, 9), .colour = STEEL_DARK, .rise = 1.5F, .bevel = 1);
    DRAW(wall, band(59, 6), .colour = ORANGE, .rise = 3, .bevel = 1);
    DRAW(wall, band(118, 10), .colour = STEEL_DARK, .rise = 3, .bevel = 2);
    for (int i = 0; i < 4; i++) {
        fit_rivet(wall, 8 + 16 * (float)i, 123);
    }
    return wall;
}

static struct relief steel_wall(void) {
    struct relief wall = steel_frame();
    fit_plate(wall, box(0, 66, 63, 30), TEAL);
    DRAW(wall, band(97, 20), .colour = TEAL_DARK);
    for (int rib = 0; rib < 8; rib++) {
        DRAW(wall, rounded(box(1 + 8 * (float)rib, 99, 6, 17), 2), .rise = 1.6F, .bevel = 2);
    }
    return wall;
}

static struct relief panel(void) {
    struct relief wall = steel_wall();
    DRAW(wall, rounded(box(10, 23, 43, 26), 3), .rise = -1.2F, .bevel = 1.5F);
    return weathered_steel(wall);
}

static struct relief panel_vent(void) {
    struct relief wall = steel_wall();
    fit_vent(wall, box(12, 24, 39, 24));
    fit_vent(wall, box(20, 75, 23, 12));
    return weathered_steel(wall);
}

static struct relief panel_lamp(void) {
    struct relief wall = steel_wall();
    DRAW(wall, rounded(box(23, 20, 18, 72), 4), .colour = STEEL_DARK, .rise = 2, .bevel = 2);
    fit_lamp(wall, rounded(box(28, 26, 8, 60), 4), AMBER_LIGHT);
    for (int bar = 0; bar < 3; bar++) {
        DRAW(wall, box(26, 40 + 15 * (float)bar, 12, 2), .colour = SOOT, .rise = 1);
    }
    weather_lamplight(weathered_steel(wall), 32, 58);
    return wall;
}

/* A plain panel, but for the light that leaks round it and the scrapes that give it away. */
static struct relief panel_loose(void) {
    struct relief wall = panel();
    for (int scrape = 0; scrape < 3; scrape++) {
        float x = 22 + 6 * (float)scrape;
        DRAW(wall, stroke(x, 90, x + 9, 73, 0.8F), .colour = CHALK, .thin = 0.25F, .rise = -0.6F);
    }
    DRAW(wall, box(63, 66, 1, 52), .colour = AMBER_LIGHT, .glow = 1);
    DRAW(wall, box(0, 66, 1, 52), .colour = AMBER_LIGHT, .glow = 1);
    return wall;
}

static void fit_pipe(struct relief wall, float left, float width, uint32_t colour, float joint) {
    DRAW(wall, post(left, width), .colour = colour, .rise = width / 2, .bevel = width / 2,
         .dome = true);
    DRAW(wall, box(left - 1, joint, width + 2, 5), .colour = STEEL, .rise = 1.5F, .bevel = 1);
}

static struct relief pipes(void) {
    struct relief wall = relief_create(64, 64, SOOT);
    for (int rib = 0; rib < 4; rib++) {
        DRAW(wall, band(16 * (float)rib, 14), .colour = STEEL_DARK, .rise = 1, .bevel = 1);
    }
    fit_pipe(wall, 3, 16, TEAL, 8);
    fit_pipe(wall, 23, 7, STEEL, 40);
    fit_pipe(wall, 34, 13, ORANGE, 50);
    fit_pipe(wall, 52, 8, STEEL, 20);
    DRAW(wall, disc(11, 36, 7), .colour = STEEL_DARK, .rise = 2, .bevel = 1);
    DRAW(wall, disc(11, 36, 5), .colour = CHALK, .glow = 0.3F);
    DRAW(wall, stroke(11, 36, 14, 33, 0.7F), .colour = RED);
    weather_streak(wall, RUST, 0.8F);
    weather_mottle(wall, 0.5F, 2);
    return wall;
}

static void fit_tide_chart(struct relief wall, int frame) {
    DRAW(wall, rounded(box(8, 70, 47, 25), 3), .colour = 0x0F3038, .rise = -2, .bevel = 1,
         .glow = 1);
    for (int x = 0; x < 42; x++) {
        float y = 82 + 7 * sinf(GLM_PIf * ((float)x / 12 + (float)frame / 2));
        DRAW(wall, box(11 + (float)x, y, 1, 92 - y), .colour = TEAL_DARK, .glow = 1);
        DRAW(wall, box(11 + (float)x, y - 1, 1, 2), .colour = CYAN_LIGHT, .glow = 1);
    }
}

static struct relief console(int frame) {
    static const uint32_t lights[] = {AMBER_LIGHT, STEEL_DARK, CYAN_LIGHT, STEEL_DARK};
    struct relief wall = steel_frame();
    fit_vent(wall, box(12, 24, 39, 24));
    DRAW(wall, box(2, 66, 59, 51), .colour = STEEL_DARK, .rise = 3, .bevel = 2);
    fit_tide_chart(wall, frame);
    for (int key = 0; key < 12; key++) {
        int row = key / 6;
        uint32_t colour = lights[(int)(4 * noise_white(key, frame / 2, 3))];
        DRAW(wall, box(9 + 8 * (float)(key % 6), 100 + 7 * (float)row, 5, 4), .colour = colour,
             .rise = 1, .glow = colour == STEEL_DARK ? 0 : 0.9F);
    }
    return weathered_steel(wall);
}

static struct relief cast_concrete(uint32_t colour, uint32_t paint) {
    struct relief wall = relief_create(128, 128, STEEL_DARK);
    for (int slab = 0; slab < 4; slab++) {
        float left = slab & 1 ? 64 : 0;
        float top = slab & 2 ? 56 : 11;
        DRAW(wall, box(left, top, 63, 44), .colour = colour, .rise = 1.2F, .bevel = 1.5F);
        for (int tie = 0; tie < 4; tie++) {
            DRAW(wall, disc(left + (tie & 1 ? 52 : 11), top + (tie & 2 ? 34 : 9), 1.8F),
                 .colour = STEEL_DARK, .thin = 0.5F, .rise = -2, .bevel = 1);
        }
    }
    DRAW(wall, band(0, 10), .colour = colour, .rise = 5, .bevel = 2);
    DRAW(wall, band(70, 12), .colour = paint, .thin = 0.12F);
    DRAW(wall, band(84, 2), .colour = paint, .thin = 0.12F);
    fit_blocks(wall, box(0, 101, 128, 27), 4, 2, STEEL);
    weather_crack(wall, 40, 12, 26);
    weather_crack(wall, 96, 58, 38);
    weather_chip(wall, colour, 1);
    weather_streak(wall, STEEL_DARK, 0.6F);
    weather_mottle(wall, 0.7F, 4);
    weather_damp(wall, TEAL_DARK, 24);
    return wall;
}

static struct relief girder(void) {
    struct relief beam = relief_create(64, 64, STEEL_DARK);
    for (int half = 0; half < 2; half++) {
        float left = 32 * (float)half;
        DRAW(beam, stroke(left, half ? 64 : 0, left + 32, half ? 0 : 64, 2.5F), .colour = STEEL,
             .rise = 2, .bevel = 1.5F);
        DRAW(beam, band(left - 4, 8), .colour = STEEL, .rise = 3, .bevel = 1.5F);
        for (int i = 0; i < 4; i++) {
            fit_rivet(beam, 8 + 16 * (float)i, left);
        }
    }
    weather_streak(beam, RUST, 0.9F);
    weather_mottle(beam, 0.6F, 5);
    return beam;
}

static struct relief crate(void) {
    struct relief side = relief_create(64, 64, ORANGE);
    for (int rib = 0; rib < 6; rib++) {
        DRAW(side, rounded(box(9 + 8 * (float)rib, 9, 6, 46), 2), .rise = 1.6F, .bevel = 2.5F);
    }
    DRAW(side, box(0, 0, 64, 64), .colour = STEEL_DARK, .rise = 3, .bevel = 1.5F, .ring = 6);
    for (int corner = 0; corner < 4; corner++) {
        fit_rivet(side, corner & 1 ? 61 : 3, corner & 2 ? 61 : 3);
    }
    DRAW(side, box(17, 24, 30, 15), .colour = CHALK, .rise = 1);
    fit_text(side, "LAMP", 32, 28, 1, (struct brush){.colour = SOOT});
    weather_chip(side, STEEL, 0.9F);
    weather_streak(side, RUST, 0.9F);
    weather_mottle(side, 0.6F, 6);
    return side;
}

/* Two units wide and half a unit high. */
static struct relief sign(const char *text, uint32_t colour) {
    struct relief board = relief_create(128, 32, SOOT);
    DRAW(board, box(0, 0, 128, 32), .colour = STEEL, .rise = 3, .bevel = 1.5F, .ring = 4);
    fit_text(board, text, 64, 9, 2, (struct brush){.colour = colour, .glow = 1});
    weather_mottle(board, 0.6F, 7);
    return board;
}

void make_station_walls(void) {
    material_save("panel", panel());
    material_save("panel_vent", panel_vent());
    material_save("panel_lamp", panel_lamp());
    material_save("panel_loose", panel_loose());
    material_save("pipes", pipes());
    material_save_frames("console", 4, console);
    material_save("concrete", cast_concrete(CONCRETE, TEAL_DARK));
    material_save("whitewash", cast_concrete(CHALK, RED));
    material_save("girder", girder());
    material_save("crate", crate());
    material_save("sign_tide", sign("TIDEGATE", AMBER_LIGHT));
    material_save("sign_pumps", sign("PUMPS", CYAN_LIGHT));
    material_save("sign_stores", sign("STORES", CYAN_LIGHT));
    material_save("sign_exit", sign("WAY OUT", GREEN_LIGHT));
}
