/* The overlay's text. */
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "interface/draw/overlay.h"

static const uint32_t SHADOW_COLOUR = 0x07090E;
static const char ELLIPSIS[] = "...";

void overlay_free_labels(overlay *layer) {
    for (label *each = layer->labels; each < layer->labels + OVERLAY_MAX_LABELS; each++) {
        free(each->pixels);
        *each = (label){0};
    }
}

static int size_of(text_style style) {
    return style.size > 0 ? style.size : 1;
}

static void shorten(const font *face, text_style style, const char *text,
                    char shown[LABEL_MAX_BYTES]) {
    snprintf(shown, LABEL_MAX_BYTES, "%.*s", (int)(LABEL_MAX_BYTES - sizeof ELLIPSIS - 1), text);
    int room = style.max_width / size_of(style);
    if (style.max_width > 0 && font_width(face, shown) > room) {
        size_t kept = font_fit(face, shown, room - font_width(face, ELLIPSIS));
        memcpy(shown + kept, ELLIPSIS, sizeof ELLIPSIS);
    }
}

static const label *next_label(overlay *layer, const char text[LABEL_MAX_BYTES]) {
    label *slot = &layer->labels[layer->label_count++];
    if (!slot->pixels || strcmp(slot->text, text) != 0) {
        memcpy(slot->text, text, LABEL_MAX_BYTES);
        slot->width = font_width(layer->face, text);
        free(slot->pixels);
        slot->pixels = calloc((size_t)slot->width, (size_t)layer->face->cell_height + 1);
        if (slot->pixels) {
            font_compose(layer->face, text, slot->pixels, slot->width);
        }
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
    const label *composed = next_label(layer, shown);
    int size = size_of(style);
    int width = composed->width * size;
    int top = y - face->capital_top * size - face->capital_height * size / 2;
    uint32_t shadow = style.ground ? style.ground : SHADOW_COLOUR;
    overlay_bitmap(layer,
                   (tc_bitmap){.pixels = composed->pixels,
                               .stride = composed->width,
                               .x = (x - width * (int)style.align / 2) * layer->unit,
                               .y = top * layer->unit,
                               .width = composed->width,
                               .height = face->cell_height + 1,
                               .depth = 8,
                               .flags = TC_BITMAP_TRANS,
                               .palette = overlay_palette(layer, style.colour, shadow)},
                   size * layer->unit);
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

/* Copies out the next line of a paragraph, and returns the rest. */
static const char *take_line(const font *face, text_style style, const char *text,
                             char line[LABEL_MAX_BYTES]) {
    snprintf(line, LABEL_MAX_BYTES - sizeof ELLIPSIS, "%.*s", (int)strcspn(text, "\n"), text);
    size_t length = font_fit(face, line, style.max_width / size_of(style));
    line[length] = '\0';
    char *space = strrchr(line, ' ');
    if (space && !strchr(" \n", text[length])) {
        *space = '\0';
        length = (size_t)(space - line);
    }
    return text + length + (text[length] == ' ' || text[length] == '\n');
}

static int line_height(const overlay *layer, text_style style) {
    return (layer->face->cell_height + 1) * size_of(style);
}

int overlay_paragraph(overlay *layer, int x, int y, text_style style, const char *text) {
    int height = 0;
    for (char line[LABEL_MAX_BYTES]; *text; height += line_height(layer, style)) {
        text = take_line(layer->face, style, text, line);
        overlay_text(layer, x, y + height, style, line);
    }
    return height;
}

int overlay_paragraph_height(const overlay *layer, text_style style, const char *text) {
    int height = 0;
    for (char line[LABEL_MAX_BYTES]; *text; height += line_height(layer, style)) {
        text = take_line(layer->face, style, text, line);
    }
    return height;
}
