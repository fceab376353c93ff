#include "interface/draw/sheet.h"

enum { HALF_OPAQUE = 0x80, FIRST_CODE = ' ' };

static const uint8_t BUILT_IN_SHEET[] = {
#include "built_in_font.inc"
};

bool sheet_has_ink(const glyph_sheet *sheet, int glyph, int x, int y) {
    int column = glyph % SHEET_COLUMNS * sheet->cell_width + x;
    int row = glyph / SHEET_COLUMNS * sheet->cell_height + y;
    return sheet->picture.pixels[row * sheet->picture.width + column] >> 24 >= HALF_OPAQUE;
}

typedef struct ink_extent {
    int right, top, bottom;
} ink_extent;

static ink_extent measure_glyph(const glyph_sheet *sheet, int glyph) {
    ink_extent extent = {0};
    for (int y = 0; y < sheet->cell_height; y++) {
        for (int x = 0; x < sheet->cell_width; x++) {
            if (sheet_has_ink(sheet, glyph, x, y)) {
                extent.top = extent.bottom == 0 ? y : extent.top;
                extent.bottom = y + 1;
                extent.right = x >= extent.right ? x + 1 : extent.right;
            }
        }
    }
    return extent;
}

static void measure(glyph_sheet *sheet, int rows) {
    for (int glyph = 0; glyph < SHEET_COLUMNS * rows; glyph++) {
        sheet->widths[glyph] = (uint8_t)measure_glyph(sheet, glyph).right;
    }
    sheet->widths[' ' - FIRST_CODE] = (uint8_t)(sheet->cell_width / 2);
    ink_extent capital = measure_glyph(sheet, 'H' - FIRST_CODE);
    sheet->capital_top = capital.top;
    sheet->capital_height = capital.bottom - capital.top;
}

bool sheet_load(glyph_sheet *sheet, const char *path, tc_report *report) {
    *sheet = (glyph_sheet){0};
    tc_picture *picture = &sheet->picture;
    if (!(path ? tc_picture_load(path, picture, report)
               : tc_picture_decode(BUILT_IN_SHEET, sizeof BUILT_IN_SHEET, "font", picture,
                                   report))) {
        return false;
    }
    int rows = path ? LATIN_1_ROWS : SHEET_ROWS;
    sheet->cell_width = picture->width / SHEET_COLUMNS;
    sheet->cell_height = picture->height / rows;
    if (picture->width % SHEET_COLUMNS != 0 || picture->height % rows != 0 ||
        sheet->cell_width > SHEET_MAX_CELL || sheet->cell_height > SHEET_MAX_CELL) {
        tc_report_add(report, TC_ERROR,
                      "%s: a font is %d columns by %d rows of equal cells, each up to %d pixels",
                      path, SHEET_COLUMNS, rows, SHEET_MAX_CELL);
        sheet_free(sheet);
        return false;
    }
    measure(sheet, rows);
    return true;
}

void sheet_free(glyph_sheet *sheet) {
    tc_picture_free(&sheet->picture);
    *sheet = (glyph_sheet){0};
}

int sheet_find(const glyph_sheet *sheet, int32_t code) {
    int column = code % SHEET_COLUMNS;
    for (int row = 0; row < SHEET_ROWS; row++) {
        int glyph = row * SHEET_COLUMNS + column;
        if (SHEET_ROW_CODES[row] == code - column) {
            return sheet->widths[glyph] > 0 ? glyph : NO_GLYPH;
        }
    }
    return NO_GLYPH;
}
