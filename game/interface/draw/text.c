/* The overlay's text. */
#include <limits.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "interface/draw/overlay.h"

static const uint32_t SHADOW_COLOUR = 0x07090E;
static const char ELLIPSIS[] = "...";

enum { LONGEST_LINE = LABEL_MAX_BYTES - sizeof ELLIPSIS - 1 };

void overlay_free_labels(overlay *layer) {
    for (label *each = layer->labels; each < layer->labels + OVERLAY_MAX_LABELS; each++) {
        free(each->ink.pixels);
        *each = (label){0};
    }
}

static int size_of(text_style style) {
    return style.size > 0 ? style.size : 1;
}

static void shorten(const font *face, text_style style, const char *text,
                    char shown[LABEL_MAX_BYTES]) {
    snprintf(shown, LABEL_MAX_BYTES, "%.*s", LONGEST_LINE, text);
    int room = style.max_width / size_of(style);
    if (style.max_width > 0 && font_width(face, shown) > room) {
        room -= font_width(face, ELLIPSIS);
        memcpy(shown + font_fit(face, shown, room, LONGEST_LINE).characters, ELLIPSIS,
               sizeof ELLIPSIS);
    }
}

static const label *next_label(overlay *layer, const char text[LABEL_MAX_BYTES], int scale) {
    const font *face = layer->face;
    label *slot = &layer->labels[layer->label_count++];
    if (!slot->ink.pixels || strcmp(slot->text, text) != 0 ||
        (face->type && slot->scale != scale)) {
        memcpy(slot->text, text, LABEL_MAX_BYTES);
        slot->width = font_width(face, text);
        slot->scale = scale;
        free(slot->ink.pixels);
        slot->ink = face->type ? font_compose_smooth(face, text, scale) : font_compose(face, text);
    }
    return slot;
}

int overlay_text(overlay *layer, int x, int y, text_style style, const char *text) {
    if (!*text || layer->label_count == OVERLAY_MAX_LABELS) {
        return 0;
    }
    const font *face = layer->face;
    char shown[LABEL_MAX_BYTES] = "";
    shorten(face, style, text, shown);
    int size = size_of(style);
    int scale = size * layer->unit;
    const label *composed = next_label(layer, shown, scale);
    int width = composed->width * size;
    int top = y - face->capital_top * size - face->capital_height * size / 2;
    tc_bitmap bitmap = {.pixels = composed->ink.pixels,
                        .stride = composed->ink.width,
                        .x = (x - width * (int)style.align / 2) * layer->unit,
                        .y = top * layer->unit,
                        .width = composed->ink.width,
                        .height = composed->ink.height,
                        .depth = 8,
                        .flags = TC_BITMAP_TRANS};
    if (face->type) {
        bitmap.x -= FONT_MARGIN * scale;
        bitmap.y -= FONT_MARGIN * scale;
        tc_bitmap shadow = bitmap;
        shadow.x += (scale + 1) / 2;
        shadow.y += (scale + 1) / 2;
        shadow.height = style.ground ? 0 : shadow.height;
        overlay_coverage(layer, shadow, SHADOW_COLOUR);
        overlay_coverage(layer, bitmap, style.colour);
    } else {
        bitmap.palette =
            overlay_palette(layer, style.colour, style.ground ? style.ground : SHADOW_COLOUR);
        overlay_bitmap(layer, bitmap, scale);
    }
    return width;
}

int overlay_format(overlay *layer, int x, int y, text_style style, const char *format, ...) {
    char text[LABEL_MAX_BYTES];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    return overlay_text(layer, x, y, style, text);
}

int overlay_line_height(const overlay *layer, text_style style) {
    return (layer->face->cell_height + 1) * size_of(style);
}

/* Returns how many bytes the text's first line has, and moves on to the next. */
static int take_line(const font *face, text_style style, const char **text) {
    size_t length = font_fit(face, *text, style.max_width / size_of(style), LONGEST_LINE).words;
    *text += length;
    *text += **text && strchr(" \n\f", **text);
    return (int)length;
}

int overlay_line_count(const overlay *layer, text_style style, const char *text) {
    int count = 0;
    for (; *text; count++) {
        take_line(layer->face, style, &text);
    }
    return count;
}

int overlay_lines(overlay *layer, int x, int y, text_style style, const char *text, int first,
                  int count) {
    int height = 0;
    for (int line = 0; *text && line - first < count; line++) {
        const char *start = text;
        int length = take_line(layer->face, style, &text);
        if (line >= first) {
            overlay_format(layer, x, y + height, style, "%.*s", length, start);
            height += overlay_line_height(layer, style);
        }
    }
    return height;
}

int overlay_paragraph(overlay *layer, int x, int y, text_style style, const char *text) {
    return overlay_lines(layer, x, y, style, text, 0, INT_MAX);
}

int overlay_paragraph_height(const overlay *layer, text_style style, const char *text) {
    return overlay_line_count(layer, style, text) * overlay_line_height(layer, style);
}
