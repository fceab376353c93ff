/* A TrueType or OpenType font, through FreeType. Its hinting programs are never run. */
#ifndef INTERFACE_DRAW_TYPEFACE_H
#define INTERFACE_DRAW_TYPEFACE_H

#include <stdbool.h>
#include <stdint.h>

#include <tiltcast/report.h>

enum { TYPEFACE_MAX_FILE = 64 << 20 };

typedef struct typeface typeface;

/* Bytes by rows from the top, with no gaps. */
typedef struct ink_map {
    uint8_t *pixels;
    int width, height;
} ink_map;

bool typeface_is_named_by(const char *path);
/* Returns null after adding an error. */
typeface *typeface_load(const char *path, tc_report *report);
void typeface_free(typeface *type);

/* The glyph of a code point, or 0. */
int typeface_find(const typeface *type, int32_t code);
/* In ems. Kerning is to add between two glyphs, of which the first may be 0. */
double typeface_advance(const typeface *type, int glyph);
double typeface_kerning(const typeface *type, int before, int glyph);
double typeface_capital_height(const typeface *type);

/* Adds how much of each pixel a glyph covers, up to 255. All three lengths are in pixels. */
void typeface_draw(const typeface *type, int glyph, double em, double x, int baseline,
                   ink_map *target);

#endif
