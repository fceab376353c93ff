/* From columns of palette indices to lines of them, and from those to pixels over the gradient. */
#include "lanes/pixel_lanes.h"
#include "video/kernels.h"

/* A group is as many pixels as a vector holds indices. */
enum { GROUP = LANE_BYTES };

LANES_INLINE void transpose_block(const uint8_t *source, const int32_t *starts, uint8_t *lines,
                                  ptrdiff_t line_step) {
    vu8 block[PART_BYTES];
#pragma GCC unroll 16
    for (int column = 0; column < PART_BYTES; column++) {
        block[column] = vb_load(source + starts[column]);
    }
    vb_transpose_parts(block);
#pragma GCC unroll 16
    for (int line = 0; line < PART_BYTES; line++) {
        vb_store_parts(lines + line * line_step, PART_BYTES * line_step, block[line]);
    }
}

static void transpose(const struct transposition *block) {
    const struct transposition own = *block;
    for (int column = 0; column < own.columns; column += TRANSPOSE_COLUMNS) {
        for (int line = 0; line < TRANSPOSE_LINES; line += LANE_BYTES) {
            transpose_block(own.source + line, own.starts + column,
                            own.lines + line * own.line_step + column, own.line_step);
        }
    }
}

/* One line of the view. Its indices and rows start at the first pixel that is painted. */
struct view_line {
    const uint8_t *indices;
    const int32_t *rows;
    const uint32_t *ramp, *dither_ramp;
    int x, y;
};

/* The Bayer matrix for the pixels from (x, y) on, in the place of a share. */
LANES_INLINE vi32 dither_thresholds(int x, int y) {
    vi32 checker = (vi_iota() + x) ^ y;
    return ((checker & 1) << 3 | (y & 1) << 2 | (checker & 2) | (y & 2) >> 1) << SHARE_SHIFT;
}

LANES_INLINE vi32 gradient_at(const struct view_line *line, int i, bool dithered) {
    vi32 colours = vp_gather_run(line->ramp, line->rows + i);
    if (!dithered) {
        return colours;
    }
    vi32 others = vp_gather_run(line->dither_ramp, line->rows + i);
    vmask chosen = vi_less(dither_thresholds(line->x + i, line->y), others & (int32_t)OPAQUE_ALPHA);
    return vi_select(chosen, others | (int32_t)OPAQUE_ALPHA, colours);
}

LANES_INLINE void paint_gradient(const struct view_line *line, int i, uint32_t *to, bool dithered,
                                 bool streamed) {
    if (!dithered && line->rows[i] == line->rows[i + GROUP - 1]) {
        vi32 colour = vi_all((int32_t)line->ramp[line->rows[i]]);
#pragma GCC unroll 4
        for (int part = 0; part < GROUP; part += LANES) {
            vp_put(to + part, colour, streamed);
        }
        return;
    }
#pragma GCC unroll 4
    for (int part = 0; part < GROUP; part += LANES) {
        vp_put(to + part, gradient_at(line, i + part, dithered), streamed);
    }
}

LANES_INLINE void paint_group(const struct view_line *line, const vp_palette *palette, int i,
                              uint32_t *to, bool dithered, bool streamed) {
    vu8 indices = vb_load(line->indices + i);
    if (!vb_has_zero(indices)) {
        vp_look_up(palette, line->indices + i, to, streamed);
    } else if (vb_is_zero(indices)) {
        paint_gradient(line, i, to, dithered, streamed);
    } else {
        vp_look_up(palette, line->indices + i, to, false);
#pragma GCC unroll 4
        for (int part = 0; part < GROUP; part += LANES) {
            vmask open = vp_where_zero(line->indices + i + part);
            vi32 gradient = gradient_at(line, i + part, dithered);
            vp_store(to + part, vi_select(open, gradient, vp_load(to + part)));
        }
    }
}

/* Groups at the two ends overlap their neighbours, so that those between them are aligned. */
LANES_INLINE void paint_line(const struct view_line *line, const struct pixel_table *table,
                             uint32_t *to, int count, bool dithered, bool streamed) {
    vp_palette palette = vp_load_palette(table);
    int last = count - GROUP;
    int i = 0;
    if ((uintptr_t)to % CACHE_LINE != 0 && last > 0) {
        paint_group(line, &palette, 0, to, dithered, false);
        i = GROUP - (int)((uintptr_t)to / sizeof *to % (CACHE_LINE / sizeof *to));
    }
    for (; i < last; i += GROUP) {
        paint_group(line, &palette, i, to + i, dithered, streamed);
    }
    paint_group(line, &palette, last, to + last, dithered, false);
}

/* Paints at least a group. The stores to the frame cannot change a copy of the line. */
static void paint_wide_line(const struct view_line *line, const struct pixel_table *table,
                            uint32_t *to, int count, bool streamed) {
    struct view_line own = {line->indices,     line->rows, line->ramp,
                            line->dither_ramp, line->x,    line->y};
    if (own.dither_ramp) {
        paint_line(&own, table, to, count, true, false);
    } else if (streamed) {
        paint_line(&own, table, to, count, false, true);
    } else {
        paint_line(&own, table, to, count, false, false);
    }
}

static void paint_view(const struct canvas *canvas, const struct placed_bitmap *placed) {
    const struct view_colours *colours = canvas->context;
    int first = placed->area.left - placed->bitmap->x;
    int count = placed->area.right - placed->area.left;
    for (int y = placed->area.top; y < placed->area.bottom; y++) {
        int row = colours->row_step * y;
        struct view_line line = {
            .indices = bitmap_row(placed, y) + first,
            .rows = colours->rows + first,
            .ramp = colours->ramp + row,
            .dither_ramp = colours->dither_ramp ? colours->dither_ramp + row : NULL,
            .x = placed->area.left,
            .y = y,
        };
        uint32_t *to = canvas_line(canvas, y) + placed->area.left;
        if (count >= GROUP) {
            paint_wide_line(&line, colours->table, to, count, colours->streamed);
        } else {
            uint32_t group[GROUP];
            paint_wide_line(&line, colours->table, group, GROUP, false);
            memcpy(to, group, count * sizeof *to);
        }
    }
}

static void enlarge_line(const uint32_t *from, const int32_t *columns, uint32_t *to, int count) {
    int x = 0;
#pragma GCC unroll 4
    for (; x + LANES <= count; x += LANES) {
        vp_store(to + x, vp_gather_run(from, columns + x));
    }
    if (x < count) {
        vp_store_first(to + x, vp_gather_run(from, columns + x), count - x);
    }
}

static void enlarge(const struct canvas *small, const int32_t *columns, int size,
                    const struct canvas *canvas) {
    int width = canvas->area.right;
    for (int y = canvas->area.top; y < canvas->area.bottom; y++) {
        uint32_t *to = canvas_line(canvas, y);
        if (y == canvas->area.top || y % size == 0) {
            enlarge_line(canvas_line(small, y / size), columns, to, width);
        } else {
            memcpy(to, canvas_line(canvas, y - 1), width * sizeof *to);
        }
    }
}

static void finish_painting(void) {
    vp_end_stream();
}

const struct view_kernels KERNEL_EXPORT(view_kernels) = {
    .transpose = transpose,
    .paint = paint_view,
    .enlarge = enlarge,
    .finish_painting = finish_painting,
};
