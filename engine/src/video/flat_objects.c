#include "video/flat_objects.h"

#include <math.h>

#include "pictures/palette.h"
#include "video/list_walk.h"

enum { MOST_COLUMNS = 64 }; /* that are painted at a time, so that they stay in the cache */

/* One direction of the flat picture, against the same direction of the frame with no roll. */
struct axis {
    double flat_centre, frame_centre, scale;
    int length; /* in flat pixels */
};

struct flat_canvas {
    const struct flat_objects *objects;
    struct axis across, down;
    struct region whole; /* the frame pixels that the flat picture covers */
};

/* The frame pixel under the middle of a flat one. */
static int frame_pixel(const struct axis *axis, int flat) {
    return (int)floor((flat + 0.5 - axis->flat_centre) / axis->scale + axis->frame_centre);
}

/* The first flat pixel that shows a frame pixel or a later one. */
static int first_flat_pixel(const struct axis *axis, int frame) {
    int estimate = (int)((frame - axis->frame_centre) * axis->scale + axis->flat_centre) - 1;
    int flat = int_min(int_max(estimate, 0), axis->length);
    while (flat < axis->length && frame_pixel(axis, flat) < frame) {
        flat++;
    }
    return flat;
}

static uint32_t add_offsets(uint32_t colour, uint32_t offsets) {
    int channels[CHANNELS];
    for (int channel = 0; channel < CHANNELS; channel++) {
        int sum = colour_channel(colour, channel) + (int8_t)colour_channel(offsets, channel);
        channels[channel] = int_min(int_max(sum, 0), CHANNEL_MAX);
    }
    return colour_pack(channels);
}

/* Flat pixels side by side, and what one stored row puts on them. */
struct run {
    int first, count;
    int32_t columns[MOST_COLUMNS];
    uint32_t colours[MOST_COLUMNS];
    uint8_t indices[MOST_COLUMNS];
    uint8_t kept[MOST_COLUMNS]; /* 0xFF where the flat picture shows through, and the index is 0 */
};

/* A bitmap in the level's own palette keeps its indices. Other colours go to the nearest. */
static void read_run(const struct video_frame *frame, const struct placed_bitmap *placed,
                     const uint8_t *stored, struct run *run) {
    bool own_indices = placed->palette == frame->palette && bitmap_is_paletted(placed->bitmap);
    int count = run->count;
    bitmap_sample(placed, stored, run->columns, count, run->colours);
    if (own_indices) {
        bitmap_indices(placed->bitmap, stored, run->columns, count, run->indices);
    }
    for (int i = 0; !own_indices && i < count; i++) {
        run->indices[i] = frame->inverse[colour_cell(run->colours[i])];
    }
    for (int i = 0; i < count; i++) {
        run->kept[i] = run->colours[i] == 0 ? UINT8_MAX : 0;
        run->indices[i] &= ~run->kept[i];
    }
}

static void add_run(const struct flat_objects *objects, const struct run *run, int row) {
    const struct video_frame *frame = objects->frame;
    for (int i = 0; i < run->count; i++) {
        uint8_t *pixel = objects->flat->pixels + (run->first + i) * objects->flat->stride + row;
        if (run->colours[i] & RGB_MASK) {
            uint32_t below = *pixel ? frame->palette[*pixel] : objects->ramp[row];
            *pixel = frame->inverse[colour_cell(add_offsets(below, run->colours[i]))];
        }
    }
}

static void put_run(const struct chunky *flat, const struct run *run, int row) {
    size_t stride = flat->stride;
    uint8_t *pixel = flat->pixels + run->first * stride + row;
    int count = run->count;
    for (int i = 0; i < count; i++, pixel += stride) {
        *pixel = (*pixel & run->kept[i]) | run->indices[i];
    }
}

static void paint_run(const struct flat_canvas *flat, const struct placed_bitmap *placed,
                      struct run *run) {
    int bottom = first_flat_pixel(&flat->down, placed->area.bottom);
    const uint8_t *last_stored = NULL;
    for (int row = first_flat_pixel(&flat->down, placed->area.top); row < bottom; row++) {
        const uint8_t *stored = bitmap_row(placed, frame_pixel(&flat->down, row));
        if (!last_stored || stored != last_stored) {
            read_run(flat->objects->frame, placed, stored, run);
            last_stored = stored;
        }
        if (placed->bitmap->flags & TC_BITMAP_RMW) {
            add_run(flat->objects, run, row);
        } else {
            put_run(flat->objects->flat, run, row);
        }
    }
}

static void paint_flat(const struct canvas *canvas, const struct placed_bitmap *placed) {
    const struct flat_canvas *flat = canvas->context;
    int end = first_flat_pixel(&flat->across, placed->area.right);
    struct run run;
    run.first = first_flat_pixel(&flat->across, placed->area.left);
    for (; run.first < end; run.first += MOST_COLUMNS) {
        run.count = int_min(end - run.first, MOST_COLUMNS);
        for (int i = 0; i < run.count; i++) {
            bitmap_columns(placed, frame_pixel(&flat->across, run.first + i), 1, &run.columns[i]);
        }
        paint_run(flat, placed, &run);
    }
}

static void paint_band(void *context, int band, int worker) {
    const struct flat_canvas *flat = context;
    const struct video_frame *frame = flat->objects->frame;
    struct canvas canvas = {.area = flat->whole, .paint = paint_flat, .context = flat};
    canvas.area.top += band * WALK_LINES;
    canvas.area.bottom = int_min(canvas.area.bottom, canvas.area.top + WALK_LINES);
    canvas.thread = worker;
    tc_object_list list = *frame->flat;
    list.palette = list.palette ? list.palette : frame->palette;
    list_walk(&list, &canvas);
}

void flat_objects_paint(const struct flat_objects *objects, struct thread_pool *pool) {
    const struct chunky *chunky = objects->flat;
    struct flat_canvas flat = {
        .objects = objects,
        .across = {chunky->centre_x, 0.5 * objects->frame_width, chunky->scale_x, chunky->width},
        .down = {chunky->centre_y, 0.5 * objects->frame_height, chunky->scale_y, chunky->height},
    };
    flat.whole = (struct region){frame_pixel(&flat.across, 0), frame_pixel(&flat.down, 0),
                                 frame_pixel(&flat.across, chunky->width - 1) + 1,
                                 frame_pixel(&flat.down, chunky->height - 1) + 1};
    int bands = blocks_in(flat.whole.bottom - flat.whole.top, WALK_LINES);
    thread_pool_run(pool, paint_band, &flat, bands);
}
