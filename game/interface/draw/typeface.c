#include "interface/draw/typeface.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include <ft2build.h>
#include FT_FREETYPE_H
#include FT_ADVANCES_H
#include FT_OUTLINE_H
#include <tiltcast/files.h>
#include <tiltcast/vectors.h>

enum { SUBPIXELS = 64, SIGNATURE_BYTES = 4, MOST_POINTS = 4096 };

/* Without the last, FreeType would still hint a font that it knows by name to need it. */
static const FT_Int32 PLAIN = FT_LOAD_NO_BITMAP | FT_LOAD_NO_HINTING | FT_LOAD_NO_AUTOHINT;

static const double WIDEST_GLYPH = 4; /* ems */
static const double USUAL_CAPITAL = 0.7;

struct typeface {
    char *bytes; /* which the face reads for as long as it lasts */
    FT_Library library;
    FT_Face face;
};

bool typeface_is_named_by(const char *path) {
    return tc_path_has_suffix(path, ".ttf") || tc_path_has_suffix(path, ".otf") ||
           tc_path_has_suffix(path, ".ttc");
}

/* FreeType knows many older formats, whose readers a stranger's file has no need to reach. */
static bool has_signature(const char *bytes, size_t size) {
    static const char *const SIGNATURES[] = {"\0\1\0\0", "true", "OTTO", "ttcf", NULL};
    for (const char *const *each = SIGNATURES; *each && size >= SIGNATURE_BYTES; each++) {
        if (memcmp(bytes, *each, SIGNATURE_BYTES) == 0) {
            return true;
        }
    }
    return false;
}

static bool open_face(typeface *type, size_t size) {
    return has_signature(type->bytes, size) && FT_Init_FreeType(&type->library) == 0 &&
           FT_New_Memory_Face(type->library, (const FT_Byte *)type->bytes, (FT_Long)size, 0,
                              &type->face) == 0 &&
           FT_IS_SCALABLE(type->face) && type->face->units_per_EM > 0 &&
           FT_Select_Charmap(type->face, FT_ENCODING_UNICODE) == 0;
}

typeface *typeface_load(const char *path, tc_report *report) {
    size_t size = 0;
    typeface *type = calloc(1, sizeof *type);
    if (!type) {
        tc_report_add(report, TC_ERROR, "%s: out of memory", path);
        return NULL;
    }
    type->bytes = tc_file_read(path, TYPEFACE_MAX_FILE, &size, report);
    if (type->bytes && open_face(type, size)) {
        return type;
    }
    if (type->bytes) {
        tc_report_add(
            report, TC_ERROR,
            "%s: this is damaged, or is not a TrueType or OpenType font of Unicode outlines", path);
    }
    typeface_free(type);
    return NULL;
}

void typeface_free(typeface *type) {
    if (type) {
        FT_Done_FreeType(type->library);
        free(type->bytes);
        free(type);
    }
}

int typeface_find(const typeface *type, int32_t code) {
    return (int)FT_Get_Char_Index(type->face, (FT_ULong)code);
}

double typeface_advance(const typeface *type, int glyph) {
    FT_Fixed units = 0;
    FT_Get_Advance(type->face, (FT_UInt)glyph, PLAIN | FT_LOAD_NO_SCALE, &units);
    return tc_clamp((double)units / type->face->units_per_EM, 0, WIDEST_GLYPH);
}

double typeface_kerning(const typeface *type, int before, int glyph) {
    FT_Vector units = {0};
    if (before == 0 || FT_Get_Kerning(type->face, (FT_UInt)before, (FT_UInt)glyph,
                                      FT_KERNING_UNSCALED, &units) != 0) {
        return 0;
    }
    return tc_clamp((double)units.x / type->face->units_per_EM, -typeface_advance(type, before), 1);
}

double typeface_capital_height(const typeface *type) {
    FT_Face face = type->face;
    if (!typeface_find(type, 'H') || FT_Load_Char(face, 'H', PLAIN | FT_LOAD_NO_SCALE) != 0) {
        return USUAL_CAPITAL;
    }
    return tc_clamp((double)face->glyph->metrics.horiBearingY / face->units_per_EM, 0.3, 1);
}

/* FreeType counts rows from the bottom. */
static void add_spans(int y, int count, const FT_Span *spans, void *context) {
    const ink_map *target = context;
    uint8_t *row = target->pixels + (ptrdiff_t)(target->height - 1 - y) * target->width;
    for (const FT_Span *span = spans; span < spans + count; span++) {
        for (int x = span->x; x < span->x + span->len; x++) {
            row[x] = (uint8_t)tc_min(row[x] + span->coverage, UINT8_MAX);
        }
    }
}

/* It draws straight into the target, so that no glyph can ask for memory by being large. */
void typeface_draw(const typeface *type, int glyph, double em, double x, int baseline,
                   ink_map *target) {
    FT_Face face = type->face;
    if (FT_Set_Char_Size(face, 0, lround(em * SUBPIXELS), 0, 0) != 0 ||
        FT_Load_Glyph(face, (FT_UInt)glyph, PLAIN) != 0 ||
        face->glyph->format != FT_GLYPH_FORMAT_OUTLINE ||
        face->glyph->outline.n_points > MOST_POINTS) {
        return;
    }
    FT_Outline *outline = &face->glyph->outline;
    FT_Outline_Translate(outline, lround(x * SUBPIXELS),
                         (FT_Pos)(target->height - baseline) * SUBPIXELS);
    FT_Raster_Params drawing = {
        .flags = FT_RASTER_FLAG_AA | FT_RASTER_FLAG_DIRECT | FT_RASTER_FLAG_CLIP,
        .gray_spans = add_spans,
        .user = target,
        .clip_box = {0, 0, (FT_Pos)tc_min(target->width, INT16_MAX), target->height}};
    FT_Outline_Render(type->library, outline, &drawing);
}
