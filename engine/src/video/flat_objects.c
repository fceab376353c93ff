#include "video/flat_objects.h"

#include <string.h>

/* One direction of the flat picture, against the same direction of the frame with no roll. */
struct axis {
    double flat_centre, frame_centre;
    double scale, inverse_scale; /* flat pixels to one of the frame, and the other way */
};

/* The rows that one job paints. They are a cache line of each column, which no other job shares. */
struct flat_band {
    const struct flat_objects *objects;
    struct axis across, down;
    int top, bottom;
};

static struct axis axis_of(double flat_centre, int frame_length, double scale) {
    return (struct axis){flat_centre, 0.5 * frame_length, scale, 1 / scale};
}

/* The frame pixel under the middle of a flat one. */
static int frame_pixel(const struct axis *axis, int flat) {
    double place = (flat + 0.5 - axis->flat_centre) * axis->inverse_scale + axis->frame_centre;
    return (int)place - (place < (int)place);
}

/* The first flat pixel, from `low` to `high`, that shows a frame pixel or a later one. */
static int first_flat_pixel(const struct axis *axis, int frame, int low, int high) {
    int estimate = (int)((frame - axis->frame_centre) * axis->scale + axis->flat_centre) - 1;
    int flat = int_clamp(estimate, low, high);
    while (flat < high && frame_pixel(axis, flat) < frame) {
        flat++;
    }
    return flat;
}

static uint32_t add_offsets(uint32_t colour, uint32_t offsets) {
    int channels[CHANNELS];
    for (int channel = 0; channel < CHANNELS; channel++) {
        int sum = colour_channel(colour, channel) + (int8_t)colour_channel(offsets, channel);
        channels[channel] = int_clamp(sum, 0, CHANNEL_MAX);
    }
    return colour_pack(channels);
}

/* What a bitmap's colour makes of an index on a row. */
static uint8_t combined(const struct flat_objects *objects, const tc_bitmap *bitmap,
                        uint32_t colour, uint8_t index, int row) {
    const struct video_frame *frame = objects->frame;
    bool adds = bitmap->flags & TC_BITMAP_RMW;
    if ((adds ? colour & RGB_MASK : colour) == 0) {
        return index;
    }
    if (adds) {
        colour = add_offsets(index ? frame->palette[index] : objects->ramp[row], colour);
    }
    return frame->inverse[colour_cell(colour)];
}

/* For true colour and RMW, where each pixel needs a search for its nearest index. */
static void paint_by_colours(const struct flat_band *band, const struct placed_bitmap *placed,
                             const struct flat_patch *patch) {
    struct bitmap_reader reader;
    bitmap_reader_init(&reader, placed);
    uint32_t colours[FLAT_PATCH_COLUMNS];
    for (int row = patch->first_row; row < patch->end_row; row++) {
        bitmap_sample(&reader, patch->stored_rows[row], patch->stored_columns, patch->column_count,
                      colours);
        for (int i = 0; i < patch->column_count; i++) {
            uint8_t *pixel = patch->pixels + i * patch->stride + row;
            *pixel = combined(band->objects, placed->bitmap, colours[i], *pixel, band->top + row);
        }
    }
}

static bool is_painted_by_indices(const tc_bitmap *bitmap) {
    return bitmap_is_paletted(bitmap) && !(bitmap->flags & TC_BITMAP_RMW);
}

/* Fills in and returns a patch's `nearest`, if the bitmap needs one. */
static const uint8_t *match_palette(const struct video_frame *frame,
                                    const struct placed_bitmap *placed,
                                    uint8_t nearest[PALETTE_SIZE]) {
    const tc_bitmap *bitmap = placed->bitmap;
    if (!is_painted_by_indices(bitmap) || placed->palette == frame->palette) {
        return NULL;
    }
    const uint32_t *colours = placed->palette + bitmap_first_entry(bitmap, bitmap->depth);
    memset(nearest, 0, PALETTE_SIZE);
    for (int value = 0; value < 1 << bitmap->depth; value++) {
        nearest[value] = frame->inverse[colour_cell(colours[value])];
    }
    return nearest;
}

static void find_rows(const struct flat_band *band, const struct placed_bitmap *placed,
                      struct flat_patch *patch) {
    int first = first_flat_pixel(&band->down, placed->area.top, band->top, band->bottom);
    int end = first_flat_pixel(&band->down, placed->area.bottom, first, band->bottom);
    for (int row = first; row < end; row++) {
        patch->stored_rows[row - band->top] = bitmap_row(placed, frame_pixel(&band->down, row));
    }
    patch->first_row = first - band->top;
    patch->end_row = end - band->top;
}

static void find_columns(const struct flat_band *band, const struct placed_bitmap *placed,
                         int first, int end, struct flat_patch *patch) {
    const struct chunky *flat = band->objects->flat;
    patch->stride = flat->stride;
    patch->pixels = flat->pixels + first * flat->stride + band->top;
    patch->column_count = int_min(end - first, FLAT_PATCH_COLUMNS);
    for (int i = 0; i < patch->column_count; i++) {
        __builtin_prefetch(patch->pixels + i * patch->stride, 1); /* each is a cache line */
        bitmap_columns(placed, frame_pixel(&band->across, first + i), 1, &patch->stored_columns[i]);
    }
}

static void paint_flat(const struct canvas *canvas, const struct placed_bitmap *placed) {
    const struct flat_band *band = canvas->context;
    uint8_t nearest[PALETTE_SIZE];
    struct flat_patch patch;
    patch.bitmap = placed->bitmap;
    patch.nearest = match_palette(band->objects->frame, placed, nearest);
    find_rows(band, placed, &patch);
    int width = band->objects->flat->width;
    int first = first_flat_pixel(&band->across, placed->area.left, 0, width);
    int end = first_flat_pixel(&band->across, placed->area.right, first, width);
    for (; first < end; first += FLAT_PATCH_COLUMNS) {
        find_columns(band, placed, first, end, &patch);
        if (is_painted_by_indices(placed->bitmap)) {
            band->objects->kernels->paint(&patch);
        } else {
            paint_by_colours(band, placed, &patch);
        }
    }
}

static void paint_band(void *context, int job, int worker) {
    const struct flat_objects *objects = context;
    const struct chunky *flat = objects->flat;
    const struct flat_band band = {
        .objects = objects,
        .across = axis_of(flat->centre_x, objects->frame_width, flat->scale_x),
        .down = axis_of(flat->centre_y, objects->frame_height, flat->scale_y),
        .top = job * FLAT_BAND_ROWS,
        .bottom = int_min((job + 1) * FLAT_BAND_ROWS, flat->height),
    };
    tc_object_list list = *objects->frame->flat;
    list.palette = list.palette ? list.palette : objects->frame->palette;
    int left = frame_pixel(&band.across, 0);
    int right = frame_pixel(&band.across, flat->width - 1) + 1;
    int bottom = frame_pixel(&band.down, band.bottom - 1) + 1;
    for (int top = frame_pixel(&band.down, band.top); top < bottom; top += WALK_LINES) {
        struct region area = {left, top, right, int_min(top + WALK_LINES, bottom)};
        list_walk(&list,
                  &(struct canvas){
                      .area = area, .paint = paint_flat, .context = &band, .thread = worker});
    }
}

void flat_objects_paint(struct flat_objects objects, struct thread_pool *pool) {
    thread_pool_run(pool, paint_band, &objects, blocks_in(objects.flat->height, FLAT_BAND_ROWS));
}
