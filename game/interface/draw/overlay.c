#include "interface/draw/overlay.h"

#include <limits.h>
#include <math.h>
#include <string.h>

enum {
    /* The layout is at least this large, unless the frame is smaller. */
    LAYOUT_WIDTH = 400,
    LAYOUT_HEIGHT = 300,
    GAUGE_PITCH = 4,
    GAUGE_MAX_WIDTH = 256,
};

/* Scanlines for each pixel of lean. */
static const int SLANT_LINES = 4;
static const int CURTAIN_LINES = 8;
static const int UPRIGHT_LINES = INT_MAX;

static const uint32_t SMOKE_COLOUR = 0xFF0A0E17;
static const uint8_t FACE = INK_FACE;
static const tc_bitmap ONE_PIXEL = {.pixels = &FACE, .width = 1, .depth = 8};

/* One bit a pixel: three on and one off. */
#define EIGHT_TIMES(x) x, x, x, x, x, x, x, x
static const uint8_t GAUGE_ROW[GAUGE_MAX_WIDTH / 8] = {EIGHT_TIMES(0xEE), EIGHT_TIMES(0xEE),
                                                       EIGHT_TIMES(0xEE), EIGHT_TIMES(0xEE)};

void overlay_begin(overlay *layer, const font *face, int frame_width, int frame_height) {
    layer->face = face;
    layer->frame_width = frame_width;
    layer->frame_height = frame_height;
    layer->unit = (int)fmax(
        1, fmin(frame_width / (double)LAYOUT_WIDTH, frame_height / (double)LAYOUT_HEIGHT));
    layer->width = frame_width / layer->unit;
    layer->height = frame_height / layer->unit;
    layer->list = (tc_object_list){.objects = layer->objects};
    layer->label_count = layer->canvas_used = 0;
}

box overlay_whole(const overlay *layer) {
    return (box){0, 0, layer->width + 1, layer->height + 1};
}

/* When the list is full, its last place takes all further objects and is not shown. */
static void add(overlay *layer, tc_object object) {
    layer->objects[layer->list.count] = object;
    layer->list.count += layer->list.count < OVERLAY_MAX_OBJECTS - 1;
}

const uint32_t *overlay_palette(overlay *layer, uint32_t face, uint32_t shadow) {
    uint32_t *palette = &layer->colours[layer->list.count * INK_COUNT];
    palette[INK_FACE] = face;
    palette[INK_SHADOW] = shadow;
    return palette;
}

int overlay_begin_group(overlay *layer) {
    int group = layer->list.count;
    add(layer, (tc_object){.type = TC_OBJECT_BRANCH, .branch.condition = TC_BRANCH_ABOVE_LINE});
    add(layer, (tc_object){.type = TC_OBJECT_BRANCH, .branch.condition = TC_BRANCH_BELOW_LINE});
    return group;
}

void overlay_end_group(overlay *layer, int group) {
    int end = layer->list.count;
    if (group + 2 > end) {
        return;
    }
    int top = INT_MAX;
    int bottom = 0;
    for (const tc_object *object = layer->objects + group; object < layer->objects + end;
         object++) {
        if (object->type == TC_OBJECT_SCALED_BITMAP) {
            const tc_bitmap *bitmap = &object->bitmap;
            int last = bitmap->y + (int)((int64_t)bitmap->height * bitmap->scale_y / TC_SCALE_ONE);
            top = bitmap->y < top ? bitmap->y : top;
            bottom = last > bottom ? last : bottom;
        }
    }
    layer->objects[group].branch.line = top;
    layer->objects[group].link = end - group - 1;
    layer->objects[group + 1].branch.line = bottom - 1;
    layer->objects[group + 1].link = end - group - 2;
}

void overlay_bitmap(overlay *layer, tc_bitmap bitmap, double scale) {
    bitmap.scale_x = (uint32_t)(scale * TC_SCALE_ONE);
    bitmap.scale_y = bitmap.scale_x;
    add(layer, (tc_object){.type = TC_OBJECT_SCALED_BITMAP, .bitmap = bitmap});
}

tc_bitmap overlay_bitmap_of(const tc_picture *picture, int x, int y) {
    return (tc_bitmap){.pixels = picture->pixels,
                       .stride = picture->width * (ptrdiff_t)sizeof(uint32_t),
                       .x = x,
                       .y = y,
                       .width = picture->width,
                       .height = picture->height,
                       .depth = 32,
                       .flags = TC_BITMAP_TRANS};
}

void overlay_picture(overlay *layer, const tc_picture *picture, int x, int y, int size) {
    overlay_bitmap(layer, overlay_bitmap_of(picture, x * layer->unit, y * layer->unit),
                   size * layer->unit);
}

tc_picture overlay_canvas(overlay *layer, int width, int height) {
    if (width * height > OVERLAY_CANVAS_PIXELS - layer->canvas_used) {
        return (tc_picture){0};
    }
    uint32_t *pixels = layer->canvas + layer->canvas_used;
    layer->canvas_used += width * height;
    memset(pixels, 0, (size_t)width * (size_t)height * sizeof *pixels);
    return (tc_picture){.pixels = pixels, .width = width, .height = height};
}

/* Stretches one row of pixels over a box. */
static void add_row(overlay *layer, box area, tc_bitmap row) {
    if (area.width <= 0 || area.height <= 0) {
        return;
    }
    row.x = area.x * layer->unit;
    row.y = area.y * layer->unit;
    row.height = 1;
    row.scale_x = (uint32_t)((int64_t)area.width * layer->unit * TC_SCALE_ONE / row.width);
    row.scale_y = (uint32_t)(area.height * layer->unit) * TC_SCALE_ONE;
    add(layer, (tc_object){.type = TC_OBJECT_SCALED_BITMAP, .bitmap = row});
}

static void add_flat(overlay *layer, box area, uint32_t colour, unsigned flags) {
    tc_bitmap row = ONE_PIXEL;
    row.flags = flags;
    row.palette = overlay_palette(layer, colour, 0);
    add_row(layer, area, row);
}

void overlay_fill(overlay *layer, box area, uint32_t colour) {
    add_flat(layer, area, colour, 0);
}

void overlay_tint(overlay *layer, box area, int red, int green, int blue) {
    uint32_t change = (uint32_t)((red & 0xFF) << 16 | (green & 0xFF) << 8 | (blue & 0xFF));
    add_flat(layer, area, change, TC_BITMAP_RMW);
}

/* The same trick that tilts the view: an interrupt moves the next object on each scanline. */
static void lean_next_object(tc_scanline *scanline, void *data) {
    const int *lines_a_pixel = data;
    tc_bitmap *row = &scanline->next->bitmap;
    int height = (int)(row->scale_y / TC_SCALE_ONE);
    row->x += (row->y + height - 1 - scanline->line) / *lines_a_pixel - height / *lines_a_pixel / 2;
}

static const tc_interrupt LEAN = {lean_next_object, (void *)&SLANT_LINES};

/* Objects can only replace or add, so the handler itself takes 13/16 of the light. */
static void smoke_next_object(tc_scanline *scanline, void *data) {
    lean_next_object(scanline, data);
    tc_bitmap *row = &scanline->next->bitmap;
    int left = row->x > scanline->left ? row->x : scanline->left;
    int right = row->x + (int)(row->scale_x / TC_SCALE_ONE);
    right = right < scanline->right ? right : scanline->right;
    uint32_t *pixels = scanline->pixels;
    for (int x = left; x < right; x++) {
        pixels[x] = (pixels[x] >> 3 & 0x1F1F1F) + (pixels[x] >> 4 & 0x0F0F0F) + SMOKE_COLOUR;
    }
    row->pixels = NULL;
}

/* Two channels at a time, each with room for its product; `share` is of 256. */
static uint32_t blend(uint32_t below, uint32_t above, uint32_t share) {
    uint32_t rest = 256 - share;
    uint32_t outer = ((below & 0xFF00FF) * rest + (above & 0xFF00FF) * share) >> 8 & 0xFF00FF;
    uint32_t green = ((below & 0xFF00) * rest + (above & 0xFF00) * share) >> 8 & 0xFF00;
    return 0xFF000000 | outer | green;
}

/* Nor can they blend. */
static void blend_next_object(tc_scanline *scanline, void *data) {
    (void)data;
    tc_bitmap *bitmap = &scanline->next->bitmap;
    const uint8_t *row =
        (const uint8_t *)bitmap->pixels + (scanline->line - bitmap->y) * bitmap->stride;
    int left = bitmap->x > scanline->left ? bitmap->x : scanline->left;
    int right = (int)fmin(bitmap->x + bitmap->width, scanline->right);
    uint32_t *pixels = scanline->pixels;
    for (int x = left; x < right; x++) {
        uint32_t covered = row[x - bitmap->x];
        if (covered) {
            pixels[x] = blend(pixels[x], bitmap->palette[INK_FACE], covered + (covered >> 7));
        }
    }
    bitmap->pixels = NULL;
}

static bool has_room_for_interrupt(const overlay *layer) {
    enum { OBJECTS = 4 }; /* with its group and its bitmap */
    return layer->list.count + OBJECTS < OVERLAY_MAX_OBJECTS;
}

void overlay_coverage(overlay *layer, tc_bitmap coverage, uint32_t colour) {
    if (!coverage.pixels || coverage.height <= 0 || !has_room_for_interrupt(layer)) {
        return;
    }
    int group = overlay_begin_group(layer);
    add(layer, (tc_object){.type = TC_OBJECT_INTERRUPT, .interrupt = {blend_next_object, NULL}});
    coverage.palette = overlay_palette(layer, colour, 0);
    overlay_bitmap(layer, coverage, 1);
    overlay_end_group(layer, group);
}

/* Adds a row over a box, with an interrupt before it on each of its scanlines. */
static void add_leaning_row(overlay *layer, box area, tc_interrupt interrupt, tc_bitmap row,
                            uint32_t colour) {
    if (area.width <= 0 || area.height <= 0 || !has_room_for_interrupt(layer)) {
        return;
    }
    int group = overlay_begin_group(layer);
    add(layer, (tc_object){.type = TC_OBJECT_INTERRUPT, .interrupt = interrupt});
    row.palette = overlay_palette(layer, colour, 0);
    add_row(layer, area, row);
    overlay_end_group(layer, group);
}

void overlay_slant(overlay *layer, box area, uint32_t colour) {
    add_leaning_row(layer, area, LEAN, ONE_PIXEL, colour);
}

void overlay_glass(overlay *layer, box area) {
    add_leaning_row(layer, area, (tc_interrupt){smoke_next_object, (void *)&UPRIGHT_LINES},
                    ONE_PIXEL, 0);
}

void overlay_panel(overlay *layer, box area) {
    add_leaning_row(layer, area, (tc_interrupt){smoke_next_object, (void *)&SLANT_LINES}, ONE_PIXEL,
                    0);
}

void overlay_curtain(overlay *layer, int width, uint32_t edge_colour) {
    box whole = overlay_whole(layer);
    int overhang = whole.height / CURTAIN_LINES / 2 + 1;
    void *lines = (void *)&CURTAIN_LINES;
    add_leaning_row(layer, (box){-overhang, 0, width + 2 * overhang, whole.height},
                    (tc_interrupt){smoke_next_object, lines}, ONE_PIXEL, 0);
    add_leaning_row(layer, (box){width + overhang, 0, 1, whole.height},
                    (tc_interrupt){lean_next_object, lines}, ONE_PIXEL, edge_colour);
}

static void add_segments(overlay *layer, box area, uint32_t colour) {
    tc_bitmap row = {
        .pixels = GAUGE_ROW, .width = area.width, .depth = 1, .flags = TC_BITMAP_TRANS};
    add_leaning_row(layer, area, LEAN, row, colour);
}

void overlay_gauge(overlay *layer, box area, double lit, uint32_t colour, uint32_t unlit_colour) {
    int segments = (area.width < GAUGE_MAX_WIDTH ? area.width : GAUGE_MAX_WIDTH) / GAUGE_PITCH;
    int lit_width = (int)ceil(fmin(1, fmax(0, lit)) * segments - 1e-6) * GAUGE_PITCH;
    add_segments(layer, (box){area.x, area.y, lit_width, area.height}, colour);
    add_segments(layer,
                 (box){area.x + lit_width, area.y, segments * GAUGE_PITCH - lit_width, area.height},
                 unlit_colour);
}
