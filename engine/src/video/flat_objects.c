/* As in the Jaguar demo, each scanline reads a sloped line of the picture. */
#include "video/flat_objects.h"

#include <math.h>
#include <stdlib.h>

#include "video/list_walk.h"

enum {
    PIECE_COLUMNS = 256,
    PLACE_ONE = 1 << PLACE_BITS,
    SHOWS_GRADIENT = 1, /* among a piece's colours, which are otherwise opaque or 0 */
};

/* One coordinate of the frame with no roll, as a place: at_origin + x * per_x + y * per_y. */
struct sloped_axis {
    int64_t at_origin, per_x, per_y;
};

struct sloped_view {
    const struct flat_objects *objects;
    struct sloped_axis axes[2];
    struct region reach; /* of the frame with no roll: all that the view shows */
};

/* Part of a bitmap, decoded. */
struct piece {
    struct region area;
    bool adds;
    uint32_t colours[WALK_LINES][PIECE_COLUMNS];
};

static int64_t divided_down(int64_t dividend, int64_t divisor) {
    return dividend / divisor - (dividend % divisor < 0);
}

/* Keeps the pixels x of a span for which 0 <= place + x * step < length, in places. */
static void narrow(struct line_span *span, int64_t place, int64_t step, int length) {
    int64_t end = (int64_t)length * PLACE_ONE;
    if (step < 0) {
        place = end - 1 - place;
        step = -step;
    }
    if (step == 0) {
        span->end = place >= 0 && place < end ? span->end : span->first;
        return;
    }
    int64_t first = -divided_down(place, step);
    int64_t after = -divided_down(place - end, step);
    span->first = first > span->first ? (int)(first < span->end ? first : span->end) : span->first;
    span->end = after < span->end ? (int)(after > span->first ? after : span->first) : span->end;
}

static uint32_t add_offsets(uint32_t colour, uint32_t offsets) {
    int channels[CHANNELS];
    for (int channel = 0; channel < CHANNELS; channel++) {
        int sum = colour_channel(colour, channel) + (int8_t)colour_channel(offsets, channel);
        channels[channel] = int_clamp(sum, 0, CHANNEL_MAX);
    }
    return colour_pack(channels) | OPAQUE_ALPHA;
}

/* Each pixel of the view is in one band of the list's lines, so no two threads write it. */
static void paint_line(const struct sloped_view *view, const struct piece *piece, int y) {
    const struct flat_objects *objects = view->objects;
    const struct sloped_axis across = view->axes[0];
    const struct sloped_axis down = view->axes[1];
    int64_t u = across.at_origin + y * across.per_y - (int64_t)piece->area.left * PLACE_ONE;
    int64_t v = down.at_origin + y * down.per_y - (int64_t)piece->area.top * PLACE_ONE;
    struct line_span span = {0, objects->tilt->view_width};
    narrow(&span, u, across.per_x, piece->area.right - piece->area.left);
    narrow(&span, v, down.per_x, piece->area.bottom - piece->area.top);
    uint32_t *line = objects->pixels + y * objects->pitch;
    bool adds = piece->adds;
    for (int x = span.first; x < span.end; x++) {
        uint32_t colour =
            piece
                ->colours[(v + x * down.per_x) >> PLACE_BITS][(u + x * across.per_x) >> PLACE_BITS];
        if (adds) {
            line[x] = add_offsets(line[x], colour);
        } else if (colour == SHOWS_GRADIENT) {
            line[x] = frame_colours_sky(objects->colours, x, y);
        } else {
            line[x] = colour ? colour : line[x];
        }
    }
}

static void paint_piece(const struct sloped_view *view, const struct piece *piece) {
    const struct tilt *tilt = view->objects->tilt;
    const struct region *area = &piece->area;
    double across = (area->left + area->right - tilt->frame_width) / 2.0;
    double down = (area->top + area->bottom - tilt->frame_height) / 2.0;
    double middle = across * tilt->right[1] + down * tilt->right[0];
    double half = ((area->right - area->left) * fabs(tilt->right[1]) +
                   (area->bottom - area->top) * fabs(tilt->right[0])) /
                  2;
    int first = (int)(tilt->centre[1] + (middle - half) / tilt->pixel_size) - 1;
    int last = (int)(tilt->centre[1] + (middle + half) / tilt->pixel_size) + 1;
    for (int y = int_max(first, 0); y <= last && y < tilt->view_height; y++) {
        paint_line(view, piece, y);
    }
}

static void decode_piece(struct piece *piece, const struct placed_bitmap *placed,
                         const struct bitmap_reader *reader) {
    int32_t columns[PIECE_COLUMNS];
    int count = piece->area.right - piece->area.left;
    bitmap_columns(placed, piece->area.left, count, columns);
    for (int line = piece->area.top; line < piece->area.bottom; line++) {
        bitmap_sample(reader, bitmap_row(placed, line), columns, count,
                      piece->colours[line - piece->area.top]);
    }
}

static void paint_flat(const struct canvas *canvas, const struct placed_bitmap *placed) {
    const struct sloped_view *view = canvas->context;
    const tc_bitmap *bitmap = placed->bitmap;
    struct bitmap_reader reader;
    bitmap_reader_init(&reader, placed);
    struct piece piece;
    piece.area = placed->area;
    piece.adds = bitmap->flags & TC_BITMAP_RMW;
    if (placed->palette == view->objects->frame->palette && bitmap_is_paletted(bitmap) &&
        bitmap_first_entry(bitmap, bitmap->depth) == 0 && !reader.skips_zero && !piece.adds) {
        reader.colours[0] = SHOWS_GRADIENT;
    }
    for (; piece.area.left < placed->area.right; piece.area.left += PIECE_COLUMNS) {
        piece.area.right = int_min(piece.area.left + PIECE_COLUMNS, placed->area.right);
        decode_piece(&piece, placed, &reader);
        paint_piece(view, &piece);
    }
}

static void paint_band(void *context, int job, int worker) {
    const struct sloped_view *view = context;
    tc_object_list list = *view->objects->frame->flat;
    list.palette = list.palette ? list.palette : view->objects->frame->palette;
    struct canvas canvas = {view->reach, .paint = paint_flat, .context = view, .thread = worker};
    canvas.area.top += job * WALK_LINES;
    canvas.area.bottom = int_min(canvas.area.top + WALK_LINES, canvas.area.bottom);
    list_walk(&list, &canvas);
}

/* `way` is the axis on the screen. Also gives the first and the end of what the view shows. */
static struct sloped_axis slope_axis(const struct tilt *tilt, const double way[2], int length,
                                     int *first, int *end) {
    double scale = (double)tilt->pixel_size * PLACE_ONE;
    double origin = way[0] * (0.5 - tilt->centre[0]) + way[1] * (0.5 - tilt->centre[1]);
    struct sloped_axis axis = {llround(origin * scale + length * (PLACE_ONE / 2.0)),
                               llround(way[0] * scale), llround(way[1] * scale)};
    int64_t across = axis.per_x * (tilt->view_width - 1);
    int64_t down = axis.per_y * (tilt->view_height - 1);
    int64_t least = axis.at_origin + (across < 0 ? across : 0) + (down < 0 ? down : 0);
    *first = (int)(least >> PLACE_BITS);
    *end = (int)((least + llabs(across) + llabs(down)) >> PLACE_BITS) + 1;
    return axis;
}

void flat_objects_paint(struct flat_objects objects, struct thread_pool *pool) {
    const struct tilt *tilt = objects.tilt;
    const double down[2] = {-tilt->right[1], tilt->right[0]};
    struct sloped_view view = {.objects = &objects};
    struct region *reach = &view.reach;
    view.axes[0] = slope_axis(tilt, tilt->right, tilt->frame_width, &reach->left, &reach->right);
    view.axes[1] = slope_axis(tilt, down, tilt->frame_height, &reach->top, &reach->bottom);
    thread_pool_run(pool, paint_band, &view, blocks_in(reach->bottom - reach->top, WALK_LINES));
}
