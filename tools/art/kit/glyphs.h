/* The typeface: five dots wide, with capitals seven high, for Europe's Latin and Cyrillic. */
#ifndef ART_KIT_GLYPHS_H
#define ART_KIT_GLYPHS_H

#include <stdbool.h>

enum {
    GLYPH_WIDTH = 6,       /* with the gap to the next */
    GLYPH_WIDEST = 7,      /* a few, such as the long dash, are wider */
    GLYPH_HEIGHT = 12,     /* with two rows below the line */
    GLYPH_CAPITAL_TOP = 3, /* accents go above this row */
};

struct glyph {
    bool dots[GLYPH_HEIGHT][GLYPH_WIDEST];
};

/* A character that the typeface lacks is blank. */
struct glyph glyph_of(int code);

#endif
