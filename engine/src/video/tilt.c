#include "video/tilt.h"

#include <math.h>
#include <stdlib.h>

#include "video/kernels.h"

enum {
    QUARTER_TURN = 90,
    ROUNDING_MARGIN = 4, /* pixels by which whole-pixel shears can outgrow exact ones */
};

/* The turned picture. Its u or v is mirrored if it falls as the upright coordinate rises. */
struct turned {
    int height;
    double centre_u, centre_v;
    bool mirror_u, mirror_v;
};

/* An odd number of cache lines, so that neighbouring columns fall in different cache sets. */
static size_t column_stride(int rows) {
    return (size_t)(whole_blocks(rows, CHUNKY_BLOCK_ROWS) + CHUNKY_BLOCK_ROWS) | CACHE_LINE;
}

/* The turned picture is W + H |tan r| wide, and at most (H + sqrt(W^2 + H^2)) / 2 tall. */
static void measure_largest(struct tilt *tilt) {
    double diagonal = hypot(tilt->view_width, tilt->view_height);
    int widest = tilt->view_width + tilt->view_height + ROUNDING_MARGIN;
    int tallest = (int)((tilt->view_height + diagonal) / 2) + ROUNDING_MARGIN;
    size_t slack = 2 * (size_t)CACHE_LINE;
    tilt->longest_side = widest;
    tilt->largest_size = (column_stride(widest) + slack) * (column_stride(tallest) + slack);
}

bool tilt_create(struct tilt *tilt, const tc_renderer_options *options, struct arena *arena) {
    *tilt = (struct tilt){
        .frame_width = options->width,
        .frame_height = options->height,
        .pixel_size = options->pixel_size,
        .view_width = blocks_in(options->width, options->pixel_size),
        .view_height = blocks_in(options->height, options->pixel_size),
    };
    measure_largest(tilt);
    int32_t **tables[] = {&tilt->shift,   &tilt->start, &tilt->upright_row, &tilt->drop,
                          &tilt->first_v, &tilt->end_v, &tilt->first_row,   &tilt->end_row};
    for (size_t i = 0; i < sizeof tables / sizeof *tables; i++) {
        *tables[i] = ARENA_NEW(arena, int32_t, tilt->longest_side + KERNEL_REACH);
        if (!*tables[i]) {
            return false;
        }
    }
    tilt->flat.first_row = tilt->first_row;
    tilt->flat.end_row = tilt->end_row;
    return true;
}

/* floor(value + 0.5), in a form that vectorises. */
static int nearest_whole(double value) {
    const int bias = 1 << 16;
    return (int)(value + (bias + 0.5)) - bias;
}

/* Fills a table with slope * (distance of each pixel's middle from `centre`), rounded. */
static void fill_shear(int32_t *table, int count, double slope, double centre) {
    for (int i = 0; i < count; i++) {
        table[i] = nearest_whole(slope * (i + 0.5 - centre));
    }
}

static void add_to_all(int32_t *table, int count, int amount) {
    for (int i = 0; i < count; i++) {
        table[i] += amount;
    }
}

static void shear_lines(struct tilt *tilt, double slope, struct turned *turned) {
    int32_t *shift = tilt->shift;
    int last = tilt->view_height - 1;
    fill_shear(shift, tilt->view_height, slope, 0.5 * tilt->frame_height / tilt->pixel_size);
    int least = int_min(shift[0], shift[last]);
    add_to_all(shift, tilt->view_height, -least);
    tilt->turned_width = tilt->view_width + int_max(shift[0], shift[last]);
    turned->centre_u = 0.5 * tilt->frame_width / tilt->pixel_size - least;
}

/* Column u shows on the lines where u - width < shift[y] <= u. Taken in order of rising shift,
 * these are a run whose ends only move forwards as u does. */
static void find_visible_lines(struct tilt *tilt) {
    int lines = tilt->view_height;
    bool rising = tilt->shift[0] == 0;
    const int32_t *least = rising ? tilt->shift : tilt->shift + lines - 1;
    ptrdiff_t step = rising ? 1 : -1;
    int first = 0;
    int end = 0;
    for (int u = 0; u < tilt->turned_width; u++) {
        while (end < lines && least[end * step] <= u) {
            end++;
        }
        while (first < end && least[first * step] <= u - tilt->view_width) {
            first++;
        }
        tilt->first_v[u] = rising ? first : lines - end;
        tilt->end_v[u] = rising ? end : lines - first;
    }
}

static void shear_columns(struct tilt *tilt, double slope, struct turned *turned) {
    int width = tilt->turned_width;
    fill_shear(tilt->drop, width, slope, turned->centre_u);
    find_visible_lines(tilt);
    int top = INT32_MAX;
    int bottom = INT32_MIN;
    for (int u = 0; u < width; u++) {
        tilt->first_v[u] += tilt->drop[u];
        tilt->end_v[u] += tilt->drop[u];
        top = int_min(top, tilt->first_v[u]);
        bottom = int_max(bottom, tilt->end_v[u]);
    }
    add_to_all(tilt->drop, width, -top);
    add_to_all(tilt->first_v, width, -top);
    add_to_all(tilt->end_v, width, -top);
    turned->height = bottom - top;
    turned->centre_v = 0.5 * tilt->frame_height / tilt->pixel_size - top;
}

/* Where a pixel's index goes when an axis of `count` pixels is mirrored. */
static int mirrored(int index, int count, bool mirror) {
    return mirror ? count - 1 - index : index;
}

static void size_flat_picture(struct tilt *tilt, const struct turned *turned, double cosine) {
    struct chunky *flat = &tilt->flat;
    int width = tilt->turned_width;
    float centre_u = (float)(turned->mirror_u ? width - turned->centre_u : turned->centre_u);
    float centre_v =
        (float)(turned->mirror_v ? turned->height - turned->centre_v : turned->centre_v);
    float scale_u = (float)(1 / (cosine * tilt->pixel_size));
    float scale_v = (float)(cosine / tilt->pixel_size);
    flat->width = tilt->sideways ? turned->height : width;
    flat->height = tilt->sideways ? width : turned->height;
    flat->centre_x = tilt->sideways ? centre_v : centre_u;
    flat->centre_y = tilt->sideways ? centre_u : centre_v;
    flat->scale_x = tilt->sideways ? scale_v : scale_u;
    flat->scale_y = tilt->sideways ? scale_u : scale_v;
    flat->stride = column_stride(flat->height);
    tilt->turned_stride = column_stride(turned->height);
}

static void point_at_columns(struct tilt *tilt, const struct turned *turned) {
    int width = tilt->turned_width;
    tilt->direction = turned->mirror_v ? -1 : 1;
    tilt->row_step = tilt->sideways ? 0 : tilt->direction;
    for (int u = 0; u < width; u++) {
        int column = mirrored(u, width, turned->mirror_u);
        int along = mirrored(tilt->drop[u], turned->height, turned->mirror_v);
        tilt->start[u] = column * (int)tilt->turned_stride + along;
        tilt->upright_row[u] = tilt->sideways ? column : along;
    }
    for (int u = width; u < width + KERNEL_REACH; u++) {
        tilt->start[u] = tilt->start[width - 1];
        tilt->upright_row[u] = tilt->upright_row[width - 1];
    }
}

static void ask_for_rows_upright(struct tilt *tilt, const struct turned *turned) {
    for (int u = 0; u < tilt->turned_width; u++) {
        int column = mirrored(u, tilt->turned_width, turned->mirror_u);
        int first = tilt->first_v[u];
        int end = tilt->end_v[u];
        tilt->first_row[column] = turned->mirror_v ? turned->height - end : first;
        tilt->end_row[column] = turned->mirror_v ? turned->height - first : end;
    }
}

/* Sweeps the upright rows from one end. Each upright column gets the row at which the sweep first
 * reaches it, plus `extra`. What has been reached is always one run of columns. */
static void sweep_rows(const struct tilt *tilt, const struct turned *turned, bool upwards,
                       int extra, int32_t *rows) {
    int count = tilt->turned_width;
    int low = tilt->first_v[mirrored(0, count, upwards != turned->mirror_u)];
    int high = low;
    for (int i = 0; i < count; i++) {
        int row = mirrored(i, count, upwards);
        int u = mirrored(row, count, turned->mirror_u);
        while (low > tilt->first_v[u]) {
            rows[mirrored(--low, turned->height, turned->mirror_v)] = row + extra;
        }
        while (high < tilt->end_v[u]) {
            rows[mirrored(high++, turned->height, turned->mirror_v)] = row + extra;
        }
    }
}

static void ask_for_rows(struct tilt *tilt, const struct turned *turned) {
    if (tilt->sideways) {
        sweep_rows(tilt, turned, false, 0, tilt->first_row);
        sweep_rows(tilt, turned, true, 1, tilt->end_row);
    } else {
        ask_for_rows_upright(tilt, turned);
    }
    for (int i = 0; i < KERNEL_REACH; i++) {
        tilt->first_row[tilt->flat.width + i] = 0;
        tilt->end_row[tilt->flat.width + i] = 0;
    }
}

void tilt_lay_out(struct tilt *tilt, double roll) {
    double degrees = isfinite(roll) ? fmod(roll, 4 * QUARTER_TURN) : 0;
    int quarters = nearest_whole(degrees / QUARTER_TURN);
    double remainder = (degrees - quarters * QUARTER_TURN) * (M_PI_2 / QUARTER_TURN);
    /* Maths libraries differ in the last bit of a double, which rounding to a float hides. */
    double sine = (float)sin(remainder);
    double cosine = (float)cos(remainder);

    /* After 0 to 3 quarter turns, (u, v) is upright pixel (u, v), (v, -u), (-u, -v), (-v, u). */
    unsigned turns = (unsigned)quarters % 4;
    struct turned turned = {.mirror_u = turns == 1 || turns == 2, .mirror_v = turns >= 2};
    tilt->sideways = turns % 2 == 1;
    shear_lines(tilt, sine / cosine, &turned);
    shear_columns(tilt, -sine * cosine, &turned);
    size_flat_picture(tilt, &turned, cosine);
    point_at_columns(tilt, &turned);
    ask_for_rows(tilt, &turned);
}
