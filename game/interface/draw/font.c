#include "interface/draw/font.h"

enum { LAST_CODE = 255, HALF_OPAQUE = 0x80, LETTER_GAP = 1 };

static const uint8_t BUILT_IN_SHEET[] = {
#include "built_in_font.inc"
};

static bool has_ink(const font *face, int glyph, int x, int y) {
    int column = glyph % FONT_COLUMNS * face->cell_width + x;
    int row = glyph / FONT_COLUMNS * face->cell_height + y;
    return face->sheet.pixels[row * face->sheet.width + column] >> 24 >= HALF_OPAQUE;
}

typedef struct ink_extent {
    int right, top, bottom;
} ink_extent;

static ink_extent measure_glyph(const font *face, int glyph) {
    ink_extent extent = {0};
    for (int y = 0; y < face->cell_height; y++) {
        for (int x = 0; x < face->cell_width; x++) {
            if (has_ink(face, glyph, x, y)) {
                extent.top = extent.bottom == 0 ? y : extent.top;
                extent.bottom = y + 1;
                extent.right = x >= extent.right ? x + 1 : extent.right;
            }
        }
    }
    return extent;
}

static void measure(font *face) {
    for (int glyph = 0; glyph < FONT_COLUMNS * FONT_ROWS; glyph++) {
        face->widths[glyph] = (uint8_t)measure_glyph(face, glyph).right;
    }
    face->widths[' ' - FONT_FIRST] = (uint8_t)(face->cell_width / 2);
    ink_extent capital = measure_glyph(face, 'H' - FONT_FIRST);
    face->capital_top = capital.top;
    face->capital_height = capital.bottom - capital.top;
}

bool font_load(font *face, const char *path, tc_report *report) {
    *face = (font){0};
    if (!(path ? tc_picture_load(path, &face->sheet, report)
               : tc_picture_decode(BUILT_IN_SHEET, sizeof BUILT_IN_SHEET, "font", &face->sheet,
                                   report))) {
        return false;
    }
    face->cell_width = face->sheet.width / FONT_COLUMNS;
    face->cell_height = face->sheet.height / FONT_ROWS;
    if (face->sheet.width % FONT_COLUMNS != 0 || face->sheet.height % FONT_ROWS != 0 ||
        face->cell_width > FONT_MAX_CELL || face->cell_height > FONT_MAX_CELL) {
        tc_report_add(report, TC_ERROR,
                      "%s: a font is %d columns by %d rows of equal cells, each up to %d pixels",
                      path, FONT_COLUMNS, FONT_ROWS, FONT_MAX_CELL);
        font_free(face);
        return false;
    }
    measure(face);
    return true;
}

void font_free(font *face) {
    tc_picture_free(&face->sheet);
}

/* Takes one character from the text. All of Latin-1 is one or two bytes of UTF-8. */
static int next_glyph(const font *face, const char **text) {
    const unsigned char *bytes = (const unsigned char *)*text;
    int length = 1;
    while ((bytes[length] & 0xC0) == 0x80) {
        length++;
    }
    *text += length;
    int code = length == 2 ? (bytes[0] & 0x3F) << 6 | (bytes[1] & 0x3F) : bytes[0];
    bool known =
        length <= 2 && code >= FONT_FIRST && code <= LAST_CODE && face->widths[code - FONT_FIRST];
    return (known ? code : '?') - FONT_FIRST;
}

int font_width(const font *face, const char *text) {
    int width = 0;
    while (*text) {
        width += face->widths[next_glyph(face, &text)] + LETTER_GAP;
    }
    return width;
}

size_t font_fit(const font *face, const char *text, int width) {
    const char *end = text;
    while (*end) {
        const char *next = end;
        width -= face->widths[next_glyph(face, &next)] + LETTER_GAP;
        if (width < 0 && end > text) {
            break;
        }
        end = next;
    }
    return (size_t)(end - text);
}

void font_compose(const font *face, const char *text, uint8_t *pixels, int stride) {
    while (*text) {
        int glyph = next_glyph(face, &text);
        for (int y = 0; y < face->cell_height; y++) {
            for (int x = 0; x < face->widths[glyph]; x++) {
                if (has_ink(face, glyph, x, y)) {
                    pixels[y * stride + x] = INK_FACE;
                    pixels[(y + 1) * stride + x + 1] = INK_SHADOW;
                }
            }
        }
        pixels += face->widths[glyph] + LETTER_GAP;
    }
}
