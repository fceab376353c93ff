/* The Marigold's walls and decks. Those below deck are three units high, and those above it half
 * that. */
#include "materials/materials.h"

enum { NAVY = 0x34465E, PRIMER = 0x9A5A44, ENGINE_GREEN = 0x4C8468, TEAK = 0xA48660 };

static struct relief salted(struct relief steel, float rust) {
    weather_chip(steel, STEEL, 0.4F);
    weather_streak(steel, RUST, rust);
    weather_mottle(steel, 0.35F, 120);
    return steel;
}

static void fit_porthole(struct relief wall, float x, float y, uint32_t light) {
    DRAW(wall, disc(x, y, 11), .colour = BRASS, .rise = 3, .bevel = 2, .ring = 4);
    DRAW(wall, disc(x, y, 7.5F), .colour = light, .rise = -1, .glow = light == SOOT ? 0 : 0.9F);
}

/* From the deck down to below the waterline. */
static struct relief hull(void) {
    struct relief side = relief_create(128, 384, SOOT);
    for (int strake = 0; strake < 8; strake++) {
        uint32_t colour = strake == 0 ? YELLOW : strake < 5 ? NAVY : GARNET;
        fit_plate(side, box(strake % 2 ? 64 : 0, 48 * (float)strake, 127, 47), colour);
    }
    DRAW(side, band(44, 6), .colour = SOOT, .rise = 3, .bevel = 3, .dome = true);
    DRAW(side, band(234, 8), .colour = CHALK, .thin = 0.1F);
    fit_porthole(side, 32, 74, SOOT);
    weather_streak(side, RUST, 0.8F);
    weather_damp(side, MOSS, 70);
    return side;
}

static struct relief frames(void) {
    struct relief wall = relief_create(64, 192, SOOT);
    for (int plate = 0; plate < 4; plate++) {
        fit_plate(wall, box(5, 48 * (float)plate, 54, 47), plate < 3 ? STEEL : PRIMER);
    }
    DRAW(wall, post(-5, 10), .colour = STEEL_DARK, .rise = 5, .bevel = 2);
    for (int batten = 0; batten < 3; batten++) {
        DRAW(wall, band(98 + 20 * (float)batten, 8), .colour = TIMBER, .rise = 3, .bevel = 1);
        fit_rivet(wall, 1, 102 + 20 * (float)batten);
    }
    weather_damp(wall, SOOT, 20);
    return salted(wall, 0.8F);
}

static struct relief deckhouse(void) {
    struct relief wall = relief_create(320, 96, STEEL);
    for (int plate = 0; plate < 5; plate++) {
        fit_plate(wall, box(64 * (float)plate, 8, 63, 76), CHALK);
    }
    DRAW(wall, band(0, 8), .colour = YELLOW, .rise = 3, .bevel = 1.5F);
    DRAW(wall, band(85, 11), .colour = TEAL_DARK, .rise = 2, .bevel = 1);
    fit_porthole(wall, 32, 50, AMBER_LIGHT);
    fit_porthole(wall, 160, 50, SOOT);
    fit_porthole(wall, 224, 50, AMBER_LIGHT);
    fit_vent(wall, box(274, 58, 28, 18));
    DRAW(wall, disc(96, 50, 15), .colour = ORANGE, .rise = 4, .bevel = 3, .ring = 7, .dome = true);
    DRAW(wall, box(81, 47, 7, 6), .colour = CHALK);
    DRAW(wall, box(104, 47, 7, 6), .colour = CHALK);
    return salted(wall, 0.6F);
}

static struct relief panelling(void) {
    struct relief wall = relief_create(128, 96, TIMBER);
    for (int panel = 0; panel < 4; panel++) {
        float left = 4 + 32 * (float)panel;
        DRAW(wall, box(left, 20, 24, 46), .colour = CONCRETE, .rise = -1.5F, .bevel = 2);
        DRAW(wall, box(left, 74, 24, 16), .colour = RUST, .thin = 0.4F, .rise = -1.5F, .bevel = 2);
    }
    DRAW(wall, band(68, 3), .colour = BRASS, .rise = 2, .bevel = 1);
    fit_porthole(wall, 48, 48, LAPIS);
    weather_mottle(wall, 0.3F, 121);
    return wall;
}

static struct relief boiler(void) {
    struct relief wall = relief_create(128, 192, SOOT);
    DRAW(wall, disc(64, 118, 63), .colour = STEEL_DARK, .rise = 5, .bevel = 6, .dome = true);
    for (int rivet = 0; rivet < 24; rivet++) {
        float angle = GLM_PIf * (float)rivet / 12;
        fit_rivet(wall, 64 + 55 * cosf(angle), 118 + 55 * sinf(angle));
    }
    DRAW(wall, box(52, 0, 24, 60), .colour = PRIMER, .rise = 6, .bevel = 10, .dome = true);
    DRAW(wall, disc(64, 96, 11), .colour = BRASS, .rise = 3, .bevel = 2);
    DRAW(wall, disc(64, 96, 8), .colour = CHALK, .glow = 0.5F);
    DRAW(wall, stroke(64, 96, 69, 91, 0.8F), .colour = RED);
    salted(wall, 0.6F);
    fit_lamp(wall, rounded(box(38, 134, 52, 36), 12), ORANGE);
    for (int bar = 0; bar < 5; bar++) {
        DRAW(wall, box(45 + 9 * (float)bar, 134, 3, 36), .colour = SOOT, .rise = 2);
    }
    weather_lamplight(wall, 64, 152);
    return wall;
}

static struct relief engine_wall(void) {
    struct relief wall = relief_create(128, 192, STEEL_DARK);
    for (int plate = 0; plate < 6; plate++) {
        int row = plate / 2;
        fit_plate(wall, box(64 * (float)(plate % 2), 64 * (float)row, 63, 63),
                  row < 2 ? CHALK : ENGINE_GREEN);
    }
    DRAW(wall, band(60, 12), .colour = ORANGE, .rise = 6, .bevel = 6, .dome = true);
    DRAW(wall, band(78, 6), .colour = BRASS, .rise = 3, .bevel = 3, .dome = true);
    DRAW(wall, box(92, 82, 7, 110), .colour = BRASS, .rise = 3, .bevel = 3, .dome = true);
    DRAW(wall, disc(95, 150, 10), .colour = RED, .rise = 5, .bevel = 1, .ring = 3);
    fit_vent(wall, box(14, 146, 36, 24));
    return salted(wall, 0.5F);
}

static struct relief teak(void) {
    struct relief deck = relief_create(128, 128, SOOT);
    for (int plank = 0; plank < 12; plank++) {
        struct shape shape =
            box(128 * noise_white(plank, 0, 122), (float)plank * 128 / 12, 127, 9.6F);
        DRAW(deck, shape, .colour = TEAK, .rise = 1, .bevel = 1);
        DRAW(deck, shape, .colour = STEEL, .thin = 0.5F + 0.5F * noise_white(plank, 1, 122));
    }
    weather_mottle(deck, 0.4F, 123);
    return deck;
}

static struct relief floor_plates(void) {
    struct relief floor = relief_create(128, 128, SOOT);
    for (int plate = 0; plate < 4; plate++) {
        fit_plate(floor, box(plate & 1 ? 64 : 0, plate & 2 ? 64 : 0, 63, 63), STEEL);
    }
    weather_patch(floor, RUST, 0.45F, 124);
    weather_mottle(floor, 0.4F, 125);
    return floor;
}

/* Where cargo slides: it runs north and south, and is scraped bright. */
static struct relief skid(void) {
    struct relief lane = relief_create(64, 64, STEEL);
    for (int scrape = 0; scrape < 14; scrape++) {
        DRAW(lane,
             box(10 + 43 * noise_white(scrape, 0, 126), 64 * noise_white(scrape, 1, 126), 1, 40),
             .colour = CHALK, .thin = 0.4F, .rise = -0.4F);
    }
    fit_stripes(lane, post(0, 7));
    fit_stripes(lane, post(57, 7));
    weather_mottle(lane, 0.5F, 127);
    return lane;
}

static struct relief beams(void) {
    struct relief roof = relief_create(64, 64, STEEL);
    DRAW(roof, band(28, 6), .colour = STEEL_DARK, .rise = 2, .bevel = 1);
    DRAW(roof, post(-6, 12), .colour = PRIMER, .rise = 5, .bevel = 2);
    for (int rivet = 0; rivet < 4; rivet++) {
        fit_rivet(roof, 0, 8 + 16 * (float)rivet);
    }
    return salted(roof, 0);
}

static struct relief stones(uint32_t colour, int across) {
    struct relief heap = relief_create(128, 128, colour);
    for (int i = 0; i < 128 * 128; i++) {
        int row = i / 128;
        struct noise_cell cell =
            noise_cells((float)(i % 128) / 128, (float)row / 128, across, across + 2, 128);
        heap.texels[i].height = 24 * fminf(cell.margin, 0.2F) + 6 * (cell.chance - 0.5F) * cell.x;
        heap.texels[i].colour = glms_vec3_scale(rgb(colour), 0.75F + 0.4F * cell.chance);
    }
    return heap;
}

static struct relief reef(void) {
    struct relief rock = stones(STEEL, 4);
    weather_patch(rock, TEAL_DARK, 0.7F, 129);
    weather_mottle(rock, 0.6F, 130);
    return rock;
}

/* Four chests, each a unit square, that are still lashed down. */
static struct relief chests(void) {
    static const char *const GOODS[] = {"TEA", "WICKS", "ROPE", "MORE TEA"};
    static const uint32_t PAINTS[] = {TEAL, STEEL, LAPIS, ENGINE_GREEN};
    struct relief stack = relief_create(128, 128, SOOT);
    for (int chest = 0; chest < COUNT_OF(GOODS); chest++) {
        float left = chest & 1 ? 64 : 0;
        float top = chest & 2 ? 64 : 0;
        for (int board = 0; board < 4; board++) {
            DRAW(stack, box(left + 1, top + 1 + 15.5F * (float)board, 62, 14.5F),
                 .colour = PAINTS[chest], .rise = 1.5F, .bevel = 1);
        }
        DRAW(stack, box(left, top, 64, 64), .colour = STEEL_DARK, .rise = 2, .bevel = 1, .ring = 4);
        fit_text(stack, GOODS[chest], left + 32, top + 36, 1, (struct brush){.colour = CHALK});
        DRAW(stack, stroke(left + 3, top + 26, left + 61, top + 6, 1.5F), .colour = CONCRETE,
             .rise = 2, .bevel = 1.5F);
    }
    return salted(stack, 0.3F);
}

static struct relief name(void) {
    struct relief letters = relief_create_empty(128, 24);
    fit_text(letters, "MARIGOLD", 64, 5, 2, (struct brush){.colour = SOOT});
    return letters;
}

static struct relief notice(const char *text) {
    struct relief board = relief_create(96, 28, SOOT);
    DRAW(board, box(0, 0, 96, 28), .colour = BRASS, .rise = 2, .bevel = 1, .ring = 2);
    fit_text(board, text, 49, 7, 2, (struct brush){.colour = WHITE_HOT, .glow = 1});
    return board;
}

void make_ship_materials(void) {
    material_save("ship_hull", hull());
    material_save("ship_frames", frames());
    material_save("ship_deckhouse", deckhouse());
    material_save("ship_panelling", panelling());
    material_save("ship_boiler", boiler());
    material_save("ship_engine_wall", engine_wall());
    material_save("ship_teak", teak());
    material_save("ship_plates", floor_plates());
    material_save("ship_skid", skid());
    material_save("ship_beams", beams());
    material_save("ship_chests", chests());
    material_save("ship_coal", stones(STEEL_DARK, 14));
    material_save("ship_reef", reef());
    material_save("ship_name", name());
    material_save("ship_sign_deck", notice("DECK"));
    material_save("ship_sign_engines", notice("ENGINES"));
    material_save("ship_sign_bridge", notice("BRIDGE"));
    material_save("ship_sign_ballast", notice("BALLAST"));
}
