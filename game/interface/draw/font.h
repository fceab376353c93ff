/* A game's font: a sheet or a typeface of its own, with the built-in sheet for what that lacks. */
#ifndef INTERFACE_DRAW_FONT_H
#define INTERFACE_DRAW_FONT_H

#include "interface/draw/sheet.h"
#include "interface/draw/typeface.h"

enum { FONT_LEAST_EM = 8, FONT_USUAL_EM = 11, FONT_MOST_EM = 16 };

/* The pixels of text that is composed from a sheet. */
enum { INK_NONE, INK_FACE, INK_SHADOW, INK_COUNT };

/* Lengths are in layout pixels. */
typedef struct font {
    glyph_sheet built_in, own;
    typeface *type; /* or null */
    double em;      /* the typeface's size */
    int cell_height;
    int capital_top, capital_height; /* within a cell */
} font;

/* With a null path, or after adding an error, it is the built-in font alone. */
void font_load(font *face, const char *path, double em, tc_report *report);
void font_free(font *face);

typedef enum font_cover { FONT_HAS, FONT_BORROWS, FONT_LACKS } font_cover;

/* What it borrows shows in the built-in font, and what it lacks as '?'. */
font_cover font_cover_of(const font *face, int32_t code);

/* Text is UTF-8. The width counts the shadow. */
int font_width(const font *face, const char *text);

typedef struct text_fit {
    size_t characters; /* the bytes of those that fit: at least one, unless the text is empty */
    size_t words;      /* the same, up to the last place where a line may end if there is one */
} text_fit;

/* Within a width, `most_bytes`, and the text's first line. */
text_fit font_fit(const font *face, const char *text, int width, size_t most_bytes);

/* Both give pixels to free(), or null. The first is for a font with no typeface: it gives inks,
 * font_width() by cell_height + 1. The second gives coverage from 0 to 255, with `scale` pixels to
 * a layout pixel, and FONT_MARGIN layout pixels all round for flourishes. */
enum { FONT_MARGIN = 4 };
ink_map font_compose(const font *face, const char *text);
ink_map font_compose_smooth(const font *face, const char *text, int scale);

#endif
