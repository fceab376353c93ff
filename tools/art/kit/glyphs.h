/* The typeface: five dots wide, with capitals seven high, for all of ASCII and Latin-1. */
#ifndef ART_KIT_GLYPHS_H
#define ART_KIT_GLYPHS_H

#include <stdbool.h>

enum {
    GLYPH_WIDTH = 6,       /* with the gap to the next */
    GLYPH_HEIGHT = 12,     /* with two rows below the line */
    GLYPH_CAPITAL_TOP = 3, /* accents go above this row */
};

struct glyph {
    bool dots[GLYPH_HEIGHT][GLYPH_WIDTH];
};

/* A character that the typeface lacks is blank. */
struct glyph glyph_of(int code);

#endif
