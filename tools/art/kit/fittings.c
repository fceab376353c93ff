#include "kit/fittings.h"

#include <string.h>

#include "kit/glyphs.h"
#include "kit/inks.h"
#include "kit/noise.h"

struct shape band(float top, float height) {
    return box(-ENDLESS / 2, top, ENDLESS, height);
}

struct shape post(float left, float width) {
    return box(left, -ENDLESS / 2, width, ENDLESS);
}

static struct shape grown(struct shape shape, float margin) {
    shape.half_width += margin;
    shape.half_height += margin;
    shape.rounding = shape.rounding > 0 ? fmaxf(shape.rounding + margin, 0) : 0;
    return shape;
}

void fit_rivet(struct relief relief, float x, float y) {
    DRAW(relief, disc(x, y, 1.5F), .colour = STEEL_LIGHT, .thin = 0.55F, .rise = 1.6F, .bevel = 1);
}

void fit_plate(struct relief relief, struct shape shape, uint32_t colour) {
    DRAW(relief, shape, .colour = colour, .rise = 1.6F, .bevel = 1.5F);
    for (int corner = 0; corner < 4; corner++) {
        fit_rivet(relief, shape.x + (shape.half_width - 4) * (corner & 1 ? 1.0F : -1.0F),
                  shape.y + (shape.half_height - 4) * (corner & 2 ? 1.0F : -1.0F));
    }
}

void fit_vent(struct relief relief, struct shape shape) {
    DRAW(relief, grown(shape, 2), .colour = STEEL, .rise = 1, .bevel = 1);
    DRAW(relief, shape, .colour = SOOT, .rise = -3, .bevel = 1);
    for (int slat = 0; slat < (int)shape.half_height / 2; slat++) {
        float top = shape.y - shape.half_height + 4 * (float)slat + 2;
        DRAW(relief, box(shape.x - shape.half_width, top, 2 * shape.half_width, 2), .colour = STEEL,
             .rise = 2);
    }
}

void fit_lamp(struct relief relief, struct shape shape, uint32_t colour) {
    float core = 0.45F * fminf(shape.half_width, shape.half_height);
    DRAW(relief, grown(shape, 2), .colour = SOOT, .rise = 2, .bevel = 1);
    DRAW(relief, shape, .colour = colour, .glow = 1);
    DRAW(relief, grown(shape, -core), .colour = WHITE_HOT, .thin = 0.5F, .glow = 1);
    DRAW(relief, grown(shape, -1.5F * core), .colour = WHITE_HOT, .thin = 0.2F, .glow = 1);
}

void fit_stripes(struct relief relief, struct shape shape) {
    for (int y = 0; y < relief.height; y++) {
        for (int x = 0; x < relief.width; x++) {
            if (shape_depth(shape, (float)x + 0.5F, (float)y + 0.5F) > 0) {
                relief_at(relief, x, y)->colour = rgb((x + y) % 16 < 8 ? YELLOW : SOOT);
            }
        }
    }
}

void fit_blocks(struct relief relief, struct shape area, int across, int down, uint32_t colour) {
    float width = 2 * area.half_width / (float)across;
    float height = 2 * area.half_height / (float)down;
    for (int row = 0; row < down; row++) {
        for (int column = 0; column < across; column++) {
            float left = area.x - area.half_width + width * ((float)column + (float)(row % 2) / 2);
            float top = area.y - area.half_height + height * (float)row;
            float chance = noise_white(column, row, across);
            struct shape block = rounded(box(left, top, width - 1, height - 1), 1.5F);
            DRAW(relief, block, .colour = colour, .rise = 1 + 0.8F * chance, .bevel = 1.6F);
            DRAW(relief, block, .colour = SOOT, .thin = 0.82F + 0.18F * chance);
        }
    }
}

void fit_text(struct relief relief, const char *text, float x, float top, float size,
              struct brush brush) {
    int columns = (int)strlen(text) * GLYPH_WIDTH;
    float left = roundf(x - size * (float)(columns - 1) / 2);
    for (int column = 0; column < columns; column++) {
        struct glyph glyph = glyph_of((unsigned char)text[column / GLYPH_WIDTH]);
        for (int row = GLYPH_CAPITAL_TOP; row < GLYPH_HEIGHT; row++) {
            if (glyph.dots[row][column % GLYPH_WIDTH]) {
                float y = top + size * (float)(row - GLYPH_CAPITAL_TOP);
                relief_draw(relief, box(left + size * (float)column, y, size, size), brush);
            }
        }
    }
}
