/* The walls, floors, windows and sky of the lens works, which maps/halls.json names. */
#include <stdlib.h>

#include "materials/materials.h"

enum { MOLTEN_FRAMES = 4, STARS = 520 };

static const char FOLDER[] = "textures/lens_works";
static const float COLOUR_STEPS = 31; /* as many as the renderer keeps, which halves the files */

static void save_image(const char *name, struct image image) {
    for (int i = 0; i < 3 * image.width * image.height; i++) {
        float *channel = &image.pixels[i / 3].colour.raw[i % 3];
        *channel = roundf(*channel * COLOUR_STEPS) / COLOUR_STEPS;
    }
    image_save(image, FOLDER, name);
}

static void save(const char *name, struct relief relief) {
    save_image(name, relief_light(relief));
}

/* A line along a spoke of a circle, `turn` of the way round it. */
static struct shape spoke(vec2s hub, float turn, float from, float to, float radius) {
    float x = cosf(2 * GLM_PIf * turn);
    float y = sinf(2 * GLM_PIf * turn);
    return stroke(hub.x + x * from, hub.y + y * from, hub.x + x * to, hub.y + y * to, radius);
}

static void fit_star(struct relief relief, float x, float y, float size, float glow) {
    DRAW(relief, diamond(x, y, size / 2), .colour = YELLOW, .glow = glow);
    DRAW(relief, stroke(x - size, y, x + size, y, 0.6F), .colour = YELLOW, .glow = glow);
    DRAW(relief, stroke(x, y - size, x, y + size, 0.6F), .colour = YELLOW, .glow = glow);
}

/* ---- The furnace ---- */

static struct relief firebrick(void) {
    struct relief wall = relief_create(128, 64, SOOT);
    fit_blocks(wall, box(0, 0, 128, 64), 8, 8, 0xB87458);
    weather_patch(wall, SOOT, 0.22F, 301);
    return wall;
}

static struct relief kiln(void) {
    struct relief wall = relief_create(96, 128, SOOT);
    fit_blocks(wall, box(0, 0, 96, 128), 6, 16, RUST);
    DRAW(wall, rounded(box(14, 38, 68, 88), 34), .colour = CONCRETE, .thin = 0.5F, .rise = 3,
         .bevel = 2);
    const uint32_t heat[] = {RED, RED_LIGHT, ORANGE, AMBER_LIGHT, ENAMEL_YELLOW, WHITE_HOT};
    for (int i = 0; i < COUNT_OF(heat); i++) {
        float in = 3.5F * (float)i;
        DRAW(wall, rounded(box(22 + in, 46 + 2.4F * in, 52 - 2 * in, 78 - 2.6F * in), 26 - in),
             .colour = heat[i], .glow = 1);
    }
    for (int bar = 0; bar < 4; bar++) {
        DRAW(wall, box(29.5F + 11 * (float)bar, 48, 3, 70), .colour = SOOT, .glow = 0.9F);
    }
    for (int hoop = 0; hoop < 2; hoop++) {
        float top = hoop ? 112 : 8;
        fit_plate(wall, box(0, top, 96, 16), STEEL_DARK);
    }
    return wall;
}

static struct image molten_glass(void) {
    struct image sheet = image_create(64 * MOLTEN_FRAMES, 64);
    for (int y = 0; y < sheet.height; y++) {
        for (int x = 0; x < sheet.width; x++) {
            int frame = x / 64;
            struct noise_cell cell = noise_cells((float)(x % 64) / 64, (float)y / 64, 4, 4, 302);
            float pulse = sinf(2 * GLM_PIf * (cell.chance + (float)frame / MOLTEN_FRAMES));
            float heat = roundf(6 * (0.95F - 2.4F * cell.margin + 0.12F * pulse)) / 6;
            image_plot(sheet, x, y, glms_vec3_lerpc(rgb(0xE83810), rgb(0xFFE070), heat));
        }
    }
    return sheet;
}

/* ---- The grinding floor and the library ---- */

/* Four units high: glazed tiles below, and limewash between iron posts above. */
static struct relief mill_wall(void) {
    struct relief wall = relief_create(128, 256, CHALK);
    fit_blocks(wall, box(0, 0, 128, 192), 4, 12, CHALK);
    DRAW(wall, band(192, 64), .colour = SOOT);
    fit_blocks(wall, box(0, 192, 128, 64), 8, 8, TEAL);
    DRAW(wall, band(187, 6), .colour = BRASS, .rise = 3, .bevel = 3, .dome = true);
    DRAW(wall, band(76, 8), .colour = TEAL_DARK, .rise = 4, .bevel = 1.5F);
    DRAW(wall, post(-6, 12), .colour = TEAL_DARK, .rise = 4, .bevel = 1.5F);
    for (int i = 0; i < 16; i++) {
        fit_rivet(wall, 0, 16 * (float)i);
    }
    weather_streak(wall, RUST, 0.3F);
    return wall;
}

static struct relief truss(void) {
    struct relief iron = relief_create_empty(64, 32);
    DRAW(iron, stroke(2, 2, 30, 30, 2), .colour = STEEL, .rise = 1, .bevel = 1);
    DRAW(iron, stroke(34, 30, 62, 2, 2), .colour = STEEL, .rise = 1, .bevel = 1);
    DRAW(iron, band(-5, 10), .colour = STEEL, .rise = 2, .bevel = 1);
    return iron;
}

static void fit_books(struct relief wall, int shelf, float left, float right) {
    static const uint32_t BINDINGS[] = {GARNET, LEAF_DARK, LAPIS, RUST, CONCRETE, GARNET, TEAL};
    float bottom = 22 + 19 * (float)shelf;
    for (int x = (int)left; (float)x < right - 3;) {
        float width = 3 + floorf(2.6F * noise_white(x, shelf, 303));
        float height = 10 + floorf(6 * noise_white(x, shelf, 304));
        int binding = (int)(8 * noise_white(x / 7, shelf, 305));
        if (binding < COUNT_OF(BINDINGS)) {
            DRAW(wall, box((float)x, bottom - height, width - 1, height),
                 .colour = BINDINGS[binding], .rise = 4);
            DRAW(wall, box((float)x, bottom - height + 2, width - 1, 1), .colour = YELLOW);
        }
        x += (int)width;
    }
}

static struct relief bookcase(void) {
    struct relief wall = relief_create(128, 128, TIMBER);
    for (int i = 0; i < 12; i++) {
        int shelf = i / 2;
        float left = 4 + 64 * (float)(i % 2);
        DRAW(wall, box(left, 6 + 19 * (float)shelf, 56, 16), .colour = SOOT, .rise = -5);
        fit_books(wall, shelf, left, left + 56);
    }
    return wall;
}

static struct relief parquet(void) {
    struct relief floor = relief_create(64, 64, SOOT);
    for (int i = 0; i < 16; i++) {
        int row = i / 8;
        int column = i / 4 % 2;
        float x = 32 * (float)column;
        float y = 32 * (float)row;
        float along = 8 * (float)(i % 4);
        struct shape board =
            row == column ? box(x + along, y, 7.4F, 31.4F) : box(x, y + along, 31.4F, 7.4F);
        DRAW(floor, board, .colour = TIMBER, .rise = 0.5F, .bevel = 1);
        DRAW(floor, board, .colour = BRASS, .thin = 0.6F + 0.4F * noise_white(i, 0, 306));
    }
    return floor;
}

static struct relief oak_door(void) {
    struct relief door = relief_create(116, 92, TIMBER);
    for (int leaf = 0; leaf < 2; leaf++) {
        float left = 58 * (float)leaf;
        DRAW(door, box(left + 1, 1, 56, 90), .colour = BRASS, .thin = 0.8F, .rise = 3, .bevel = 1);
        DRAW(door, box(left + 9, 58, 40, 26), .colour = TIMBER, .rise = -2, .bevel = 3);
        DRAW(door, box(left + 9, 8, 40, 40), .colour = TIMBER, .rise = -2, .bevel = 3);
        DRAW(door, disc(left + 29, 28, 13), .colour = BRASS, .rise = 3, .bevel = 1, .ring = 3);
        DRAW(door, disc(left + 29, 28, 10), .colour = AMBER_LIGHT, .thin = 0.3F, .glow = 0.6F);
        DRAW(door, disc(leaf ? 63 : 53, 54, 3), .colour = YELLOW, .rise = 3, .bevel = 3,
             .dome = true);
    }
    return door;
}

static struct relief rug(void) {
    struct relief cloth = relief_create(192, 128, GARNET);
    DRAW(cloth, box(3, 3, 186, 122), .colour = YELLOW, .ring = 16);
    DRAW(cloth, box(5, 5, 182, 118), .colour = LAPIS_DARK, .ring = 12);
    for (int i = 0; i < 24; i++) {
        int side = i / 12;
        fit_star(cloth, 13.5F + 15 * (float)(i % 12), side ? 117.5F : 11.5F, 4, 0);
    }
    for (int i = 0; i < 5; i++) {
        DRAW(cloth, diamond(96, 64, 42 - 8 * (float)i), .colour = i % 2 ? LAPIS_DARK : BRASS);
    }
    DRAW(cloth, diamond(40, 64, 14), .colour = BRASS, .ring = 3);
    DRAW(cloth, diamond(152, 64, 14), .colour = BRASS, .ring = 3);
    return cloth;
}

static struct relief carpet(void) {
    struct relief cloth = relief_create(64, 64, GARNET);
    DRAW(cloth, diamond(32, 32, 32), .colour = BRASS, .thin = 0.6F, .ring = 1.5F);
    fit_star(cloth, 32.5F, 32.5F, 5, 0);
    return cloth;
}

/* ---- The gallery and the orrery ---- */

static struct relief star_vault(void) {
    struct relief roof = relief_create(128, 128, LAPIS);
    for (int i = 0; i < 16; i++) {
        int row = i / 4;
        fit_star(roof, 32 * (float)(i % 4) + 16 * (float)(row % 2) + 0.5F, 32 * (float)row + 16.5F,
                 i % 3 ? 3 : 6, 0.2F);
    }
    DRAW(roof, band(-5, 10), .colour = MARBLE, .rise = 4, .bevel = 3);
    DRAW(roof, band(-1, 2), .colour = BRASS, .rise = 1);
    return roof;
}

/* The band of stars under the dome. */
static struct relief drum(void) {
    struct relief wall = relief_create(64, 64, LAPIS);
    DRAW(wall, band(-10, 20), .colour = MARBLE, .rise = 4, .bevel = 3);
    DRAW(wall, band(-2, 4), .colour = BRASS, .rise = 1);
    DRAW(wall, disc(32.5F, 32.5F, 16), .colour = BRASS, .rise = 2, .bevel = 1, .ring = 3);
    fit_star(wall, 32.5F, 32.5F, 10, 0.4F);
    return wall;
}

/* Two units a side, with its eye at the height of a beam. */
static struct relief eye_door(void) {
    const vec2s eye = {{64, 88}};
    struct relief door = relief_create(128, 128, LAPIS_DARK);
    for (int i = 0; i < 24; i++) {
        DRAW(door, spoke(eye, (float)i / 24, 20, i > 14 && i < 22 ? 56 : 36, i % 2 ? 1 : 2),
             .colour = BRASS, .rise = 2, .bevel = 2);
    }
    DRAW(door, box(0, 16, 128, 112), .colour = BRASS, .rise = 3, .bevel = 2, .ring = 5);
    DRAW(door, disc(eye.x, eye.y, 17), .colour = BRASS, .rise = 4, .bevel = 4);
    fit_lamp(door, disc(eye.x, eye.y, 9), CYAN_LIGHT);
    return door;
}

/* Twelve units across. A floor's picture has its corner at the origin, so the middle is there. */
static struct relief zodiac(void) {
    const vec2s hub = {{0, 0}};
    struct relief floor = relief_create(576, 576, MARBLE);
    DRAW(floor, disc(0, 0, 256), .colour = BRASS);
    DRAW(floor, disc(0, 0, 253), .colour = GARNET);
    DRAW(floor, disc(0, 0, 238), .colour = BRASS);
    DRAW(floor, disc(0, 0, 235), .colour = LAPIS);
    for (int i = 0; i < 60; i++) {
        float turn = (float)i / 60;
        struct shape place = spoke(hub, turn, 0, 2 * (160 + 66 * noise_white(i, 0, 307)), 1);
        fit_star(floor, place.x, place.y, i % 4 ? 3 : 7, 0);
        DRAW(floor, spoke(hub, turn, i % 5 ? 247 : 238, 253, 1), .colour = BRASS);
    }
    DRAW(floor, disc(0, 0, 204), .colour = BRASS, .ring = 1.6F);
    DRAW(floor, disc(0, 0, 176), .colour = BRASS, .ring = 1.6F);
    DRAW(floor, disc(0, 0, 150), .colour = BRASS);
    DRAW(floor, disc(0, 0, 146), .colour = MARBLE);
    for (int i = 0; i < 12; i++) {
        float turn = ((float)i + 0.5F) / 12;
        DRAW(floor, spoke(hub, turn, 60, 146, 1.5F), .colour = LAPIS_DARK);
        DRAW(floor, spoke(hub, (float)i / 12, 84, 124, 5), .colour = i % 2 ? BRASS : GARNET);
    }
    return floor;
}

/* Breaks a design into pieces of glass, with lead between them and between its colours. */
static struct image leaded(struct relief design) {
    struct image glass = image_create(design.width, design.height);
    for (int y = 0; y < design.height; y++) {
        for (int x = 0; x < design.width; x++) {
            struct noise_cell piece =
                noise_cells((float)x / (float)design.width, (float)y / (float)design.height,
                            design.width / 12, design.height / 12, 308);
            vec3s colour = relief_at(design, x, y)->colour;
            bool lead = piece.margin < 0.035F ||
                        !glms_vec3_eqv(colour, relief_at(design, x + 1, y)->colour) ||
                        !glms_vec3_eqv(colour, relief_at(design, x, y + 1)->colour);
            float shade = 0.7F + 0.1F * floorf(4 * piece.chance);
            if (!relief_at(design, x, y)->hole) {
                image_plot(glass, x, y, lead ? rgb(SOOT) : glms_vec3_scale(colour, shade));
            }
        }
    }
    free(design.texels);
    return glass;
}

static void paint_rays(struct relief design, vec2s hub, float radius, uint32_t colour) {
    for (int i = 0; i < 12; i++) {
        DRAW(design, spoke(hub, (float)i / 12, 0, radius * (i % 2 ? 0.7F : 0.9F), radius / 11),
             .colour = colour);
    }
}

/* A round-headed window, with a sky over the sea. */
static struct relief lancet(uint32_t sky, uint32_t border) {
    struct relief design = relief_create(96, 192, SOOT);
    DRAW(design, rounded(box(2, 2, 92, 110), 46), .colour = border);
    DRAW(design, box(2, 60, 92, 130), .colour = border);
    DRAW(design, rounded(box(10, 10, 76, 100), 38), .colour = sky);
    DRAW(design, box(10, 60, 76, 122), .colour = sky);
    for (int i = 0; i < 12; i++) {
        int row = i / 4;
        DRAW(design, disc(19.5F + 19 * (float)(i % 4), 150 + 11 * (float)row, 10),
             .colour = row % 2 ? CYAN_LIGHT : ENAMEL_TEAL);
    }
    return design;
}

static struct image sun_window(void) {
    struct relief design = lancet(RED_LIGHT, BLUE_LIGHT);
    paint_rays(design, (vec2s){{48, 54}}, 36, AMBER_LIGHT);
    DRAW(design, disc(48, 54, 16), .colour = ENAMEL_YELLOW);
    DRAW(design, diamond(48, 118, 22), .colour = WHITE_HOT);
    DRAW(design, rounded(box(24, 128, 48, 16), 7), .colour = ORANGE);
    return leaded(design);
}

static struct image moon_window(void) {
    const uint32_t night = 0x3860F0;
    struct relief design = lancet(night, AMBER_LIGHT);
    DRAW(design, disc(48, 46, 24), .colour = WHITE_HOT);
    DRAW(design, disc(58, 40, 19), .colour = night);
    for (int i = 0; i < 4; i++) {
        DRAW(design, box(41 - (float)i, 98 + 12 * (float)i, 14 + 2 * (float)i, 12),
             .colour = i % 2 ? RED_LIGHT : WHITE_HOT);
    }
    DRAW(design, stroke(18, 90, 78, 90, 3), .colour = ENAMEL_YELLOW);
    DRAW(design, diamond(48, 90, 11), .colour = ENAMEL_YELLOW);
    return leaded(design);
}

static struct image rose_window(void) {
    const vec2s hub = {{96, 96}};
    struct relief design = relief_create_empty(192, 192);
    DRAW(design, disc(96, 96, 95), .colour = STEEL_DARK);
    DRAW(design, disc(96, 96, 90), .colour = 0x3860F0);
    for (int i = 0; i < 12; i++) {
        float turn = (float)i / 12;
        DRAW(design, spoke(hub, turn, 50, 66, 13), .colour = i % 2 ? RED_LIGHT : CYAN_LIGHT);
        DRAW(design, spoke(hub, turn + 1.0F / 24, 80, 81, 7), .colour = AMBER_LIGHT);
    }
    paint_rays(design, hub, 44, ENAMEL_YELLOW);
    DRAW(design, disc(96, 96, 17), .colour = WHITE_HOT);
    return leaded(design);
}

/* It is added to what is behind it, so black is clear. */
static struct image halo(uint32_t colour) {
    struct image image = image_create(64, 64);
    for (int y = 0; y < 64; y++) {
        for (int x = 0; x < 64; x++) {
            float nearness = 1 - hypotf((float)x - 31.5F, (float)y - 31.5F) / 32;
            if (nearness > 0) {
                image_plot(image, x, y, glms_vec3_scale(rgb(colour), nearness * nearness));
            }
        }
    }
    return image;
}

static struct image stars(void) {
    struct image sky = image_create(768, 512);
    for (int i = 0; i < STARS; i++) {
        float height = asinf(noise_white(i, 1, 309)) / GLM_PI_2f;
        image_plot(sky, (int)(768 * noise_white(i, 0, 309)), (int)(511 * (1 - height)),
                   glms_vec3_lerp(rgb(LAPIS), rgb(WHITE_HOT), noise_white(i, 2, 309)));
    }
    return sky;
}

void make_lens_works_surfaces(void) {
    save("firebrick", firebrick());
    save("kiln", kiln());
    save("mill_wall", mill_wall());
    save("bookcase", bookcase());
    save("parquet", parquet());
    save("oak_door", oak_door());
    save("rug", rug());
    save("star_vault", star_vault());
    save("eye_door", eye_door());
    save("truss", truss());
    save("carpet", carpet());
    save("drum", drum());
    save("zodiac", zodiac());
    save_image("molten_glass", molten_glass());
    save_image("sun_window", sun_window());
    save_image("moon_window", moon_window());
    save_image("rose_window", rose_window());
    save_image("warm_halo", halo(AMBER_LIGHT));
    save_image("cold_halo", halo(0xA0D0FF));
    save_image("stars", stars());
}
