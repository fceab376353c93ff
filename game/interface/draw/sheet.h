/* The glyphs of a bitmap font, cut from a picture of equal cells. */
#ifndef INTERFACE_DRAW_SHEET_H
#define INTERFACE_DRAW_SHEET_H

#include <tiltcast/picture.h>

#include "interface/draw/sheet_rows.h"

enum { SHEET_MAX_CELL = 32, NO_GLYPH = -1 };

/* {0} has no glyphs. */
typedef struct glyph_sheet {
    tc_picture picture;
    int cell_width, cell_height;
    int capital_top, capital_height;            /* within a cell */
    uint8_t widths[SHEET_COLUMNS * SHEET_ROWS]; /* 0 for a character that it lacks */
} glyph_sheet;

/* A null path gives the sheet that is built in. Returns false after adding an error. */
bool sheet_load(glyph_sheet *sheet, const char *path, tc_report *report);
void sheet_free(glyph_sheet *sheet);

/* The glyph of a code point, or NO_GLYPH. */
int sheet_find(const glyph_sheet *sheet, int32_t code);
bool sheet_has_ink(const glyph_sheet *sheet, int glyph, int x, int y);

#endif
