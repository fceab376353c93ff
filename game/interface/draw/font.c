#include "interface/draw/font.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "interface/draw/characters.h"

enum { LETTER_GAP = 1 };

static const double CELL_EMS = 1.18;
static const double ASCENT_EMS = 0.94;

/* The built-in sheet begins with the same pixels as the one that comes with the shipped game. */
static bool is_start_of(const tc_picture *part, const tc_picture *whole) {
    return part->width == whole->width &&
           part->height * SHEET_ROWS == whole->height * LATIN_1_ROWS &&
           memcmp(part->pixels, whole->pixels,
                  (size_t)part->width * part->height * sizeof *part->pixels) == 0;
}

static void measure(font *face) {
    const glyph_sheet *sheet = face->own.picture.pixels ? &face->own : &face->built_in;
    face->cell_height = sheet->cell_height;
    face->capital_top = sheet->capital_top;
    face->capital_height = sheet->capital_height;
    if (face->type) {
        face->cell_height = (int)lround(face->em * CELL_EMS);
        face->capital_height = (int)lround(face->em * typeface_capital_height(face->type));
        face->capital_top = (int)lround(face->em * ASCENT_EMS) - face->capital_height;
    }
}

void font_load(font *face, const char *path, double em, tc_report *report) {
    *face = (font){.em = em};
    sheet_load(&face->built_in, NULL, report);
    if (path && typeface_is_named_by(path)) {
        face->type = typeface_load(path, report);
    } else if (path && sheet_load(&face->own, path, report) &&
               is_start_of(&face->own.picture, &face->built_in.picture)) {
        sheet_free(&face->own);
    }
    measure(face);
}

void font_free(font *face) {
    sheet_free(&face->built_in);
    sheet_free(&face->own);
    typeface_free(face->type);
    face->type = NULL;
}

/* ---- Glyphs ---- */

typedef struct glyph {
    const glyph_sheet *sheet; /* null for one of the typeface */
    int number;               /* or NO_GLYPH */
} glyph;

static glyph find_glyph(const font *face, int32_t code) {
    int number = face->type && code != CODE_NOT_UTF8 ? typeface_find(face->type, code) : 0;
    if (number != 0) {
        return (glyph){NULL, number};
    }
    const glyph_sheet *sheet =
        sheet_find(&face->own, code) != NO_GLYPH ? &face->own : &face->built_in;
    return (glyph){sheet, sheet_find(sheet, code)};
}

font_cover font_cover_of(const font *face, int32_t code) {
    glyph found = find_glyph(face, code);
    bool has_own = face->type || face->own.picture.pixels;
    if (found.number == NO_GLYPH) {
        return FONT_LACKS;
    }
    return has_own && found.sheet == &face->built_in ? FONT_BORROWS : FONT_HAS;
}

typedef struct pen {
    const font *face;
    double x;
    int last_glyph; /* of the typeface, or 0 */
    ink_map target; /* with no pixels, it only measures */
    int scale;      /* 0 for inks */
} pen;

static void put_pixel(const ink_map *target, int x, int y, int side, uint8_t value) {
    if (x >= 0 && y >= 0 && (x + 1) * side <= target->width && (y + 1) * side <= target->height) {
        for (ptrdiff_t row = (ptrdiff_t)y * side; row < (y + 1) * side; row++) {
            memset(target->pixels + row * target->width + (ptrdiff_t)x * side, value, (size_t)side);
        }
    }
}

static int baseline_of(const font *face) {
    return face->capital_top + face->capital_height;
}

static void stamp(const pen *writer, glyph shape) {
    const glyph_sheet *sheet = shape.sheet;
    int left = (int)lround(writer->x);
    int top = baseline_of(writer->face) - sheet->capital_top - sheet->capital_height;
    for (int y = 0; y < sheet->cell_height; y++) {
        for (int x = 0; x < sheet->widths[shape.number]; x++) {
            if (!sheet_has_ink(sheet, shape.number, x, y)) {
                continue;
            }
            if (writer->scale > 0) {
                put_pixel(&writer->target, left + x + FONT_MARGIN, top + y + FONT_MARGIN,
                          writer->scale, UINT8_MAX);
            } else {
                put_pixel(&writer->target, left + x, top + y, 1, INK_FACE);
                put_pixel(&writer->target, left + x + 1, top + y + 1, 1, INK_SHADOW);
            }
        }
    }
}

static void write_from_sheet(pen *writer, glyph shape) {
    if (writer->target.pixels) {
        stamp(writer, shape);
    }
    writer->x += shape.sheet->widths[shape.number] + LETTER_GAP;
    writer->last_glyph = 0;
}

static void write_from_typeface(pen *writer, int number) {
    const font *face = writer->face;
    writer->x += typeface_kerning(face->type, writer->last_glyph, number) * face->em;
    if (writer->target.pixels) {
        typeface_draw(face->type, number, face->em * writer->scale,
                      (writer->x + FONT_MARGIN) * writer->scale,
                      (baseline_of(face) + FONT_MARGIN) * writer->scale, &writer->target);
    }
    writer->x += typeface_advance(face->type, number) * face->em;
    writer->last_glyph = number;
}

/* An accent that the font lacks leaves its letter plain. */
static void write_character(pen *writer, const character *written) {
    for (int i = 0; i < written->count; i++) {
        glyph shape = find_glyph(writer->face, written->codes[i]);
        if (shape.number == NO_GLYPH && i == 0) {
            shape = find_glyph(writer->face, '?');
        }
        if (shape.number != NO_GLYPH && shape.sheet) {
            write_from_sheet(writer, shape);
        } else if (shape.number != NO_GLYPH) {
            write_from_typeface(writer, shape.number);
        }
    }
}

static void write_text(pen *writer, const char *text) {
    while (*text) {
        character next = character_take(&text);
        write_character(writer, &next);
    }
}

/* ---- Texts ---- */

int font_width(const font *face, const char *text) {
    pen writer = {.face = face};
    write_text(&writer, text);
    return (int)ceil(writer.x);
}

text_fit font_fit(const font *face, const char *text, int width, size_t most_bytes) {
    pen writer = {.face = face};
    text_fit fit = {0};
    character before = {0};
    const char *end = text;
    while (*end && !strchr("\n\f", *end)) {
        bool is_space = *end == ' ';
        character next = character_take(&end);
        if (fit.characters > 0 && (is_space || characters_may_part(&before, &next))) {
            fit.words = fit.characters;
        }
        write_character(&writer, &next);
        if (fit.characters > 0 && (writer.x > width || (size_t)(end - text) > most_bytes)) {
            return (text_fit){fit.characters, fit.words > 0 ? fit.words : fit.characters};
        }
        fit.characters = (size_t)(end - text);
        before = next;
    }
    return (text_fit){fit.characters, fit.characters};
}

static ink_map compose(const font *face, const char *text, int width, int height, int scale) {
    pen writer = {.face = face,
                  .target = {calloc((size_t)width + 1, (size_t)height), width, height},
                  .scale = scale};
    write_text(&writer, text);
    return writer.target;
}

ink_map font_compose(const font *face, const char *text) {
    return compose(face, text, font_width(face, text), face->cell_height + 1, 0);
}

ink_map font_compose_smooth(const font *face, const char *text, int scale) {
    return compose(face, text, (font_width(face, text) + 2 * FONT_MARGIN) * scale,
                   (face->cell_height + 2 * FONT_MARGIN) * scale, scale);
}
