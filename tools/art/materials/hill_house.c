/* The house on a hill: its timber and tiles, and its island's heights and colours. */
#include "materials/materials.h"

enum { ISLAND_TILES = 72, PLASTER = 0xF0E4C8, OAK = 0x5A3A24, TILE_RED = 0xB8502E };

static const vec2s HOUSE = {{24, 25}};
static const float HOUSE_HEIGHT = 0.4F; /* of white */

/* One storey: a unit of wall, and the beam of the floor above. */
static struct relief timber_frame(void) {
    struct relief wall = relief_create(64, 80, PLASTER);
    DRAW(wall, box(-3, 0, 6, 80), .colour = OAK, .rise = 1.5F, .bevel = 1);
    DRAW(wall, band(4, 10), .colour = OAK, .rise = 2, .bevel = 1);
    weather_mottle(wall, 0.5F, 71);
    return wall;
}

static struct relief timbered(void) {
    struct relief wall = timber_frame();
    DRAW(wall, band(58, 4), .colour = OAK, .rise = 1.5F, .bevel = 1);
    return wall;
}

static struct relief casement(void) {
    struct relief wall = timbered();
    DRAW(wall, box(11, 22, 42, 38), .colour = TEAL, .rise = 2.5F, .bevel = 1);
    for (int row = 0; row < 2; row++) {
        DRAW(wall, box(15, 26 + 16 * (float)row, 16, 14), .cut = true);
        DRAW(wall, box(33, 26 + 16 * (float)row, 16, 14), .cut = true);
    }
    return wall;
}

static struct relief roof_tiles(void) {
    struct relief roof = relief_create(64, 64, 0x5C2418);
    fit_blocks(roof, box(0, 0, 64, 64), 4, 4, TILE_RED);
    weather_mottle(roof, 0.7F, 72);
    return roof;
}

static float hill(vec2s point, vec2s summit, float radius, float height) {
    return height * glm_smoothstep(0, 1, 1 - glms_vec2_distance(point, summit) / radius);
}

/* From 0 to 1. The house stands on a level shelf, with higher hills behind it. */
static float island_height(int i, int j) {
    vec2s point = {{(float)i, (float)j}};
    float land = hill(point, HOUSE, 22, 0.46F) + hill(point, (vec2s){{47, 22}}, 20, 0.95F) +
                 hill(point, (vec2s){{46, 44}}, 20, 0.4F);
    float lumps = noise_clouds(point.x / ISLAND_TILES, point.y / ISLAND_TILES, 8, 8, 73);
    float shelf = glm_smoothstep(11, 6.5F, glms_vec2_distance(point, HOUSE));
    return glm_clamp_zo(glm_lerp(land * (0.7F + 0.6F * lumps) - 0.04F, HOUSE_HEIGHT, shelf));
}

static vec3s island_colour(int i, int j) {
    float height = fmaxf(fmaxf(island_height(i, j), island_height(i + 1, j)),
                         fmaxf(island_height(i, j + 1), island_height(i + 1, j + 1)));
    float chance = noise_white(i, j, 74);
    if (height * UINT8_MAX < 1) {
        return rgb(0x2A6CB0);
    }
    if (height < 0.05F + 0.03F * chance) {
        return glms_vec3_lerp(rgb(0xE8D498), rgb(0xD0B878), chance);
    }
    if (height > 0.68F + 0.1F * chance) {
        return glms_vec3_lerp(rgb(0x9A9488), rgb(0x807C78), chance);
    }
    return glms_vec3_lerp(rgb(0x78B048), rgb(0x3E8438),
                          glm_clamp_zo(height + 0.35F * chance - 0.1F));
}

static void make_hill(void) {
    struct image heights = image_create(ISLAND_TILES, ISLAND_TILES);
    struct image colours = image_create(ISLAND_TILES, ISLAND_TILES);
    for (int j = 0; j < ISLAND_TILES; j++) {
        for (int i = 0; i < ISLAND_TILES; i++) {
            image_plot(heights, i, j, glms_vec3_fill(island_height(i, j)));
            image_plot(colours, i, j, island_colour(i, j));
        }
    }
    image_save(heights, "textures/plans", "hill_heights");
    image_save(colours, "textures/plans", "hill_colours");
}

void make_hill_house(void) {
    material_save("timbered", timbered());
    material_save("casement", casement());
    material_save("roof_tiles", roof_tiles());
    make_hill();
}
