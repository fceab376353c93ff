/* A proportional bitmap font, cut from a sheet of the code points 32 to 255 in 16 columns. */
#ifndef INTERFACE_DRAW_FONT_H
#define INTERFACE_DRAW_FONT_H

#include <tiltcast/picture.h>

enum { FONT_FIRST = 32, FONT_COLUMNS = 16, FONT_ROWS = 14, FONT_MAX_CELL = 32 };

/* The pixels of composed text. */
enum { INK_NONE, INK_FACE, INK_SHADOW, INK_COUNT };

typedef struct font {
    tc_picture sheet;
    int cell_width, cell_height;
    int capital_top, capital_height;          /* within a cell */
    uint8_t widths[FONT_COLUMNS * FONT_ROWS]; /* 0 for a character that the sheet lacks */
} font;

/* A null path gives the font that is built in. Returns false after adding an error. */
bool font_load(font *face, const char *path, tc_report *report);
void font_free(font *face);

/* Text is UTF-8, and a character that the font lacks shows as '?'. The width counts the shadow. */
int font_width(const font *face, const char *text);

/* How many bytes of the text fit in a width; at least one character, unless it is empty. */
size_t font_fit(const font *face, const char *text, int width);

/* Inks text over font_width() by cell_height + 1 pixels, which must start as INK_NONE. */
void font_compose(const font *face, const char *text, uint8_t *pixels, int stride);

#endif
