#include "flat/flat.h"
#include "interface/draw/sheet_rows.h"
#include "kit/fittings.h"
#include "kit/glyphs.h"
#include "kit/inks.h"
#include "kit/output.h"

enum { FONT_CELL_WIDTH = 8 };

static struct image font(int rows) {
    struct image sheet = image_create(SHEET_COLUMNS * FONT_CELL_WIDTH, rows * GLYPH_HEIGHT);
    for (int cell = 0; cell < SHEET_COLUMNS * rows; cell++) {
        struct glyph glyph = glyph_of(SHEET_ROW_CODES[cell / SHEET_COLUMNS] + cell % SHEET_COLUMNS);
        for (int dot = 0; dot < GLYPH_WIDEST * GLYPH_HEIGHT; dot++) {
            if (glyph.dots[dot / GLYPH_WIDEST][dot % GLYPH_WIDEST]) {
                image_plot(sheet, cell % SHEET_COLUMNS * FONT_CELL_WIDTH + dot % GLYPH_WIDEST,
                           cell / SHEET_COLUMNS * GLYPH_HEIGHT + dot / GLYPH_WIDEST, rgb(0xFFFFFF));
            }
        }
    }
    return sheet;
}

/* A letter of the logo: its width, and lines of x, y points on a lattice 8 high. */
struct letter {
    float width;
    const char *lines;
};

static const struct letter LOGO[] = {
    {4, "0040 2028"},
    {0, "0008"},
    {1.2F, "000838"},
    {4, "0040 2028"},
    {4, "401001071848"},
    {4, "080110304148 0545"},
    {4, "40100103143445473808"},
    {4, "0040 2028"},
};

/* The whole word is leant and tilted, as the engine tilts the world. */
static vec2s logo_point(float left, const char *digits) {
    float x = left + 5 * (float)(digits[0] - '0');
    float y = 4.6F * (float)(digits[1] - '0');
    return (vec2s){{28 + x - 0.16F * y, 26 + y - 0.06F * x}};
}

static void draw_word(struct relief logo, float radius, struct brush brush) {
    float left = 0;
    for (const struct letter *letter = LOGO; letter < LOGO + COUNT_OF(LOGO); letter++) {
        for (const char *point = letter->lines; point[2]; point += point[2] == ' ' ? 3 : 2) {
            if (point[2] != ' ') {
                vec2s from = logo_point(left, point);
                vec2s to = logo_point(left, point + 2);
                relief_draw(logo, stroke(from.x, from.y, to.x, to.y, radius), brush);
            }
        }
        left += 5 * letter->width + 14;
    }
}

/* The faces of the letters mirror a sunset over the sea. */
static void finish_letter_texel(struct texel *texel, float below_horizon) {
    vec3s sky = glms_vec3_lerpc(rgb(ORANGE), rgb(WHITE_HOT), -below_horizon / 24);
    vec3s sea = glms_vec3_lerpc(rgb(TEAL_DARK), rgb(CYAN_LIGHT), below_horizon / 20);
    texel->colour = below_horizon < 0 ? glms_vec3_lerp(sky, rgb(AMBER_LIGHT), 0.3F) : sea;
    texel->height = 2;
}

static struct image logo(void) {
    struct relief word = relief_create_empty(280, 76);
    draw_word(word, 7.5F, (struct brush){.colour = SOOT});
    draw_word(word, 5.5F, (struct brush){.colour = CHALK});
    draw_word(word, 4.3F, (struct brush){.colour = CHALK, .rise = 1});
    for (int y = 0; y < word.height; y++) {
        for (int x = 0; x < word.width; x++) {
            if (relief_at(word, x, y)->height > 0) {
                finish_letter_texel(relief_at(word, x, y), (float)y + 0.06F * (float)x - 50);
            }
        }
    }
    return relief_light(word);
}

void make_lettering(void) {
    image_save(font(LATIN_1_ROWS), INTERFACE_FOLDER, "font");
    image_save(font(SHEET_ROWS), INTERFACE_FOLDER, "built_in_font");
    image_save(logo(), INTERFACE_FOLDER, "logo");
}
