/* Which characters are where on a font's sheet. The art tool draws by this too. */
#ifndef INTERFACE_DRAW_SHEET_ROWS_H
#define INTERFACE_DRAW_SHEET_ROWS_H

/* A game's own sheet has the first LATIN_1_ROWS. */
enum { SHEET_COLUMNS = 16, LATIN_1_ROWS = 14, SHEET_ROWS = 38 };

/* The code point that begins each row. */
static const int SHEET_ROW_CODES[SHEET_ROWS] = {
    /* Latin-1 */
    0x20, 0x30, 0x40, 0x50, 0x60, 0x70, 0x80, 0x90, 0xA0, 0xB0, 0xC0, 0xD0, 0xE0, 0xF0,
    /* The other Latin letters of Europe */
    0x100, 0x110, 0x120, 0x130, 0x140, 0x150, 0x160, 0x170, 0x210,
    /* Cyrillic */
    0x400, 0x410, 0x420, 0x430, 0x440, 0x450, 0x490,
    /* Punctuation, signs and arrows */
    0x2010, 0x2020, 0x2030, 0x20A0, 0x2110, 0x2120, 0x2190, 0x2210};

#endif
