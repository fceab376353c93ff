/* Builds the Object Processor list that lies over the view, afresh for each frame.
 *
 * Places are in layout pixels, each a whole number of frame pixels across, so all stays sharp. */
#ifndef INTERFACE_DRAW_OVERLAY_H
#define INTERFACE_DRAW_OVERLAY_H

#include <tiltcast/object_processor.h>

#include "interface/draw/font.h"

enum { OVERLAY_MAX_OBJECTS = 1280, OVERLAY_MAX_LABELS = 96, LABEL_MAX_BYTES = 512 };
enum { OVERLAY_CANVAS_PIXELS = 4096 };

typedef struct box {
    int x, y, width, height;
} box;

typedef enum alignment { ALIGN_LEFT, ALIGN_CENTRE, ALIGN_RIGHT } alignment;

typedef struct text_style {
    uint32_t colour;
    int size; /* layout pixels across a pixel of the font; 0 means 1 */
    alignment align;
    int max_width;   /* longer text is cut short with dots; 0 has no limit */
    uint32_t ground; /* the colour that it is written on, which hides its shadow; or 0 */
} text_style;

/* The nth text of a frame keeps the nth label, so it is composed again only when it changes. */
typedef struct label {
    char text[LABEL_MAX_BYTES];
    ink_map ink;
    int width; /* in layout pixels, at size 1 */
    int scale; /* frame pixels across one of those */
} label;

/* An 8-bit bitmap's whole palette is read, whichever entries its pixels use. */
enum { BYTE_PALETTE_SIZE = 256 };

typedef struct overlay {
    const font *face;
    int frame_width, frame_height;
    int unit;          /* frame pixels across a layout pixel */
    int width, height; /* in layout pixels */
    tc_object_list list;
    tc_object objects[OVERLAY_MAX_OBJECTS];
    /* Each object's palette has INK_COUNT entries of its own, and overlaps those after it. */
    uint32_t colours[OVERLAY_MAX_OBJECTS * INK_COUNT + BYTE_PALETTE_SIZE];
    label labels[OVERLAY_MAX_LABELS];
    int label_count;
    uint32_t canvas[OVERLAY_CANVAS_PIXELS];
    int canvas_used;
} overlay;

/* Start from {0}. Each frame starts with overlay_begin and ends by showing `list`. */
void overlay_begin(overlay *layer, const font *face, int frame_width, int frame_height);
/* Also call this when the font changes. */
void overlay_free_labels(overlay *layer);

/* Covers the frame, with the part of a layout pixel that may be left at its edges. */
box overlay_whole(const overlay *layer);

/* Scanlines that miss all that is added between these two calls branch round it. */
int overlay_begin_group(overlay *layer);
void overlay_end_group(overlay *layer, int group);

/* Adds a bitmap whose place is in frame pixels and whose pixels are `scale` of them across. */
void overlay_bitmap(overlay *layer, tc_bitmap bitmap, double scale);
tc_bitmap overlay_bitmap_of(const tc_picture *picture, int x, int y);
void overlay_picture(overlay *layer, const tc_picture *picture, int x, int y, int size);
/* A clear picture to paint, which lasts for this frame. It has no pixels if there is no room. */
tc_picture overlay_canvas(overlay *layer, int width, int height);

void overlay_fill(overlay *layer, box area, uint32_t colour);
/* Adds from -128 to 127 to the red, green and blue of what lies below. */
void overlay_tint(overlay *layer, box area, int red, int green, int blue);

/* A box that leans to the right, and a row of such boxes, `lit` of whose width is coloured. */
void overlay_slant(overlay *layer, box area, uint32_t colour);
void overlay_gauge(overlay *layer, box area, double lit, uint32_t colour, uint32_t unlit_colour);

/* Smoked glass: an upright box, a leaning one, or all from the left edge to past `width`. */
void overlay_glass(overlay *layer, box area);
void overlay_panel(overlay *layer, box area);
void overlay_curtain(overlay *layer, int width, uint32_t edge_colour);

/* `y` is the middle of the capitals. Returns the width. */
int overlay_text(overlay *layer, int x, int y, text_style style, const char *text);
int overlay_format(overlay *layer, int x, int y, text_style style, const char *format, ...)
    __attribute__((format(printf, 5, 6)));
/* Breaks text into lines of style.max_width: between words, or else characters. Returns the height
 * that it took. */
int overlay_paragraph(overlay *layer, int x, int y, text_style style, const char *text);
int overlay_paragraph_height(const overlay *layer, text_style style, const char *text);
/* The same for some of its lines. */
int overlay_lines(overlay *layer, int x, int y, text_style style, const char *text, int first,
                  int count);
int overlay_line_count(const overlay *layer, text_style style, const char *text);
int overlay_line_height(const overlay *layer, text_style style);

/* Blends a colour over the frame, by a bitmap of bytes from 0 to 255 in frame pixels. */
void overlay_coverage(overlay *layer, tc_bitmap coverage, uint32_t colour);

/* For the files of this folder: a palette that lasts as long as the next object added. */
const uint32_t *overlay_palette(overlay *layer, uint32_t face, uint32_t shadow);

#endif
