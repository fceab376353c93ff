/* From rows of the flat pictures to lines of the view, and from those to pixels over the gradient.
 */
#include "base/chunky_colour.h"
#include "video/kernels.h"
#include "video/scaler.h"

enum {
    GRADIENT_SPACING = 16, /* pixels between the places at which the gradient is worked out */
};

/* ---- Turning ---- */

/* How many steps cover a distance; `most` if that many do not. */
LANES_INLINE int steps_to_reach(int64_t distance, int64_t step, int most) {
    if (distance <= 0) {
        return 0;
    }
    return distance > step * most ? most : (int)((distance + step - 1) / step);
}

/* A band of lines reaches outside its wedge, where what it gets does not matter. */
LANES_INLINE void scale_column(const struct turning *turning, int x, uint16_t *restrict to) {
    struct scaled_row row = row_from(turning->wedge->lines[x], turning->area.top);
    int64_t end = (int64_t)turning->wedge->flat.width << PLACE_BITS;
    int first = 0;
    int count = turning->area.bottom - turning->area.top;
    if ((uint64_t)row.place >= (uint64_t)end ||
        (uint64_t)row_from(row, count - 1).place >= (uint64_t)end) {
        /* As if it ran forwards. */
        int64_t place = row.step < 0 ? end - 1 - row.place : row.place;
        int64_t step = row.step < 0 ? -row.step : row.step;
        first = steps_to_reach(-place, step, count);
        count = steps_to_reach(end - place, step, count);
    }
    scale_row(row_from(row, first), count - first, to + first);
}

/* Of the row that a later column of the screen takes. */
LANES_INLINE void ask_for_column(const struct turning *turning, int x) {
    struct scaled_row row = row_from(turning->wedge->lines[x], turning->area.top);
#pragma GCC unroll 3
    for (int line = 0; line <= TURNED_LINES; line += TURNED_LINES / 2) {
        uintptr_t bytes = (uintptr_t)(row_from(row, line).place >> PLACE_BITS) * 2;
        /* NOLINTNEXTLINE(performance-no-int-to-ptr): it may lie outside the picture */
        __builtin_prefetch((const void *)((uintptr_t)row.pixels + bytes));
    }
}

static void turn(const struct turning *given) {
    const int rows_ahead = 16;
    const struct turning turning = *given;
    const struct region area = turning.area;
    _Alignas(sizeof(vrow)) uint16_t columns[PART_PIXELS][TURNED_LINES + ROW_PIXELS] = {0};
    for (int x = area.left; x < area.right; x += PART_PIXELS) {
        for (int i = 0; i < PART_PIXELS && x + i < area.right; i++) {
            ask_for_column(&turning, int_min(x + i + rows_ahead, area.right - 1));
            scale_column(&turning, x + i, columns[i]);
        }
        for (int line = 0; line < area.bottom - area.top; line += ROW_PIXELS) {
            uint16_t *to = turning.lines + line * turning.line_step + x;
            vrow square[PART_PIXELS];
#pragma GCC unroll 8
            for (int i = 0; i < PART_PIXELS; i++) {
                square[i] = vr_load(columns[i] + line);
            }
            vr_transpose_parts(square);
#pragma GCC unroll 8
            for (int i = 0; i < PART_PIXELS; i++, to = row_after(to, turning.line_step)) {
                vr_store_parts(to, PART_PIXELS * turning.line_step, square[i]);
            }
        }
    }
}

/* ---- Colours ---- */

struct view_line {
    const struct frame_colours *colours;
    struct scaled_row row;
    uint16_t *scaled;       /* room for that */
    const uint16_t *pixels; /* from x = 0: the row itself, or else that room */
    uint32_t *to;
    struct line_span span;
    int y;
    float *shades; /* every GRADIENT_SPACING pixels */
    bool has_shades, streamed;
};

static void find_shades(struct view_line *line) {
    const struct sky_rays *rays = &line->colours->rays;
    int end = line->span.end / GRADIENT_SPACING + 2;
    for (int place = line->span.first / GRADIENT_SPACING; place < end; place += LANES) {
        vf32 x = vf_from((vi_iota() + place) * GRADIENT_SPACING);
        vf32 ray[3];
        for (int axis = 0; axis < 3; axis++) {
            ray[axis] = (rays->at_origin[axis] + (float)line->y * rays->per_y[axis]) +
                        x * rays->per_x[axis];
        }
        vf32 length = vf_sqrt(ray[0] * ray[0] + ray[1] * ray[1] + ray[2] * ray[2]);
        vf32 sine = vf_clamp(vf_abs(ray[0]) / length, 0, 1);
        vf32 steps = GRADIENT_PART(sine) * (float)GRADIENT_STEPS;
        steps = vf_select(vf_less(vf_all(0), ray[0]), -steps, steps);
        vi_store(line->shades + place, (vi32)(steps + (GRADIENT_STEPS + 0.5F)));
    }
    line->has_shades = true;
}

/* The Bayer matrix for the pixels from (x, y) on, in the place of a share. */
LANES_INLINE vi32 dither_thresholds(int x, int y) {
    vi32 checker = (vi_iota() + x) ^ y;
    return ((checker & 1) << 3 | (y & 1) << 2 | (checker & 2) | (y & 2) >> 1) << SHARE_SHIFT;
}

LANES_INLINE vi32 gradient_at(const struct view_line *line, int x) {
    const struct frame_colours *colours = line->colours;
    const float *ends = line->shades + (unsigned)x / GRADIENT_SPACING;
    vf32 part = vf_from(vi_iota() + (x & (GRADIENT_SPACING - 1))) * (1.0F / GRADIENT_SPACING);
    vi32 shades = vi_truncate(ends[0] + (ends[1] - ends[0]) * part);
    if (frame_colours_reduced(colours)) {
        vi32 others = vi_gather(colours->dither_shades, shades);
        vmask chosen = vi_less(dither_thresholds(x, line->y), others & (int32_t)OPAQUE_ALPHA);
        return vi_select(chosen, others | (int32_t)OPAQUE_ALPHA,
                         vi_gather(colours->shades, shades));
    }
    int least = (int)(ends[0] < ends[1] ? ends[0] : ends[1]);
    return (int)(ends[0] < ends[1] ? ends[1] : ends[0]) - least < NEAR_WINDOW
               ? vi_gather_near(colours->shades + least, shades - least)
               : vi_gather(colours->shades, shades);
}

LANES_INLINE void put_colours(uint32_t *to, vrow pixels, bool streamed) {
    /* These repeat a channel's top bits below it. */
    const vrow five_bits = vr_all(0x0108);
    const vrow six_bits = vr_all(0x2080);
    pixels = vr_order_for_pixels(pixels);
    vrow red = vr_scale(pixels & 0xF800, five_bits);
    vrow green = vr_scale(pixels & 0x07E0, six_bits);
    vrow blue = vr_scale(pixels << 11, five_bits);
    vr_put_pixels(to, green << 8 | blue, red | 0xFF00, streamed);
}

LANES_INLINE void put_group(const struct view_line *line, vrow pixels, uint32_t *to) {
    if (!line->colours->has_table) {
        put_colours(to, pixels, false);
        return;
    }
#pragma GCC unroll 2
    for (int beam = 0; beam < ROW_BEAMS; beam++, to += LANES) {
        vi_store(to, vi_gather(line->colours->table, vr_widen(pixels, beam)));
    }
}

/* A group is ROW_PIXELS from an x that is a multiple of that. This takes any group. */
LANES_INLINE void paint_group(struct view_line *line, int x, uint32_t *to) {
    vrow pixels = vr_load(line->pixels + x);
    vrow gaps = (vrow)(pixels == GAP);
    if (vr_any(~gaps)) {
        put_group(line, pixels, to);
    }
    if (!vr_any(gaps)) {
        return;
    }
    if (!line->has_shades) {
        find_shades(line);
    }
#pragma GCC unroll 2
    for (int beam = 0; beam < ROW_BEAMS; beam++, to += LANES) {
        vmask kept = vi_equal(vr_widen(gaps, beam), vi_all(0));
        vi32 gradient = gradient_at(line, x + beam * LANES);
        vi_store(to, mask_any(kept) ? vi_select(kept, vi_load(to), gradient) : gradient);
    }
}

static void paint_part_of_group(struct view_line *line, int first, int end, uint32_t *to) {
    if (first < end) {
        uint32_t group[ROW_PIXELS];
        paint_group(line, first & -ROW_PIXELS, group);
        memcpy(to + first, group + first % ROW_PIXELS, (size_t)(end - first) * sizeof *to);
    }
}

/* These paint whole groups for as long as they are of the plainest kinds, and return the next x. */
LANES_INLINE int paint_solid_groups(const uint16_t *pixels, int x, int end, uint32_t *to,
                                    bool streamed) {
    for (; x < end && !vr_any((vrow)(vr_load(pixels + x) == GAP)); x += ROW_PIXELS) {
        put_colours(to + x, vr_load(pixels + x), streamed);
    }
    return x;
}

LANES_INLINE int paint_even_sky(const struct view_line *line, int x, int end, uint32_t *to,
                                bool streamed) {
    const uint16_t *pixels = line->pixels;
    const uint32_t *colours = line->colours->shades;
    const float *shades = line->shades;
    for (; x < end && !vr_any((vrow)(vr_load(pixels + x) != GAP)); x += ROW_PIXELS) {
        const float *ends = shades + (unsigned)x / GRADIENT_SPACING;
        if ((int)ends[0] != (int)ends[1]) {
            break;
        }
        vp_fill(to + x, colours[(int)ends[0]], streamed);
    }
    return x;
}

LANES_INLINE void paint_groups(struct view_line *line, int x, int end, bool streamed) {
    bool is_plain = !line->colours->has_table;
    uint32_t *to = line->to;
    while (x < end) {
        x = is_plain ? paint_solid_groups(line->pixels, x, end, to, streamed) : x;
        x = is_plain && line->has_shades ? paint_even_sky(line, x, end, to, streamed) : x;
        if (x < end) {
            paint_group(line, x, to + x);
            x += ROW_PIXELS;
        }
    }
}

/* Any pixels of a line. */
static void paint_span(struct view_line *line, int first, int end) {
    if (first == end) {
        return;
    }
    if (line->row.step == PLACE_ONE) {
        line->pixels = line->row.pixels + (line->row.place >> PLACE_BITS);
    } else {
        scale_row(row_from(line->row, first), end - first, line->scaled + first);
    }
    int first_whole = int_min(whole_blocks(first, ROW_PIXELS), end);
    int end_whole = int_max(end & -ROW_PIXELS, first_whole);
    paint_part_of_group(line, first, first_whole, line->to);
    if (line->streamed) {
        paint_groups(line, first_whole, end_whole, true);
    } else {
        paint_groups(line, first_whole, end_whole, false);
    }
    paint_part_of_group(line, end_whole, end, line->to);
}

enum { SOLID_GROUPS = 4, SOLID_WIDTH = SOLID_GROUPS * ROW_PIXELS };

/* Goes on until a GAP, and returns the x that it has painted up to. Scaling and widening are one
 * loop, so that the sums are done while it waits for memory. */
LANES_INLINE int paint_solid_stretch(const struct view_line *line, int first, enum scaling scaling,
                                     bool streamed) {
    enum { PIXELS_AHEAD = 256 };
    struct scaler scaler = scaler_of(row_from(line->row, first), scaling);
    uint32_t *to = line->to + first;
    for (const uint32_t *end = line->to + line->span.end; end - to >= SOLID_WIDTH;
         to += SOLID_WIDTH) {
        vrow groups[SOLID_GROUPS];
        vrow greatest = vr_all(0);
#pragma GCC unroll 4
        for (int group = 0; group < SOLID_GROUPS; group++) {
            groups[group] = scaler_next(&scaler, scaling);
            greatest = group > 0 ? vr_signed_max(greatest, groups[group]) : groups[group];
        }
        if (__builtin_expect(vr_any((vrow)(greatest == GAP)), 0)) {
            break;
        }
#pragma GCC unroll 4
        for (ptrdiff_t group = 0; group < SOLID_GROUPS; group++) {
            if (!streamed && group % (CACHE_LINE / sizeof(vrow) / 2) == 0) {
                /* The processor's own prefetching stops at each page. */
                __builtin_prefetch(to + group * ROW_PIXELS + PIXELS_AHEAD, 1);
            }
            put_colours(to + group * ROW_PIXELS, groups[group], streamed);
        }
    }
    return (int)(to - line->to);
}

/* Where the next solid stretch may start, going by one pixel of each. */
LANES_INLINE int end_of_sky(const struct view_line *line, int x) {
    while (x < line->span.end &&
           line->row.pixels[row_from(line->row, x).place >> PLACE_BITS] == GAP) {
        x += SOLID_WIDTH;
    }
    return int_min(x, line->span.end);
}

LANES_INLINE void paint_line(struct view_line *line, enum scaling scaling, bool streamed) {
    int x = int_min(whole_blocks(line->span.first, ROW_PIXELS), line->span.end);
    paint_span(line, line->span.first, x);
    while (x < line->span.end) {
        int first = paint_solid_stretch(line, x, scaling, streamed);
        x = end_of_sky(line, first + SOLID_WIDTH);
        paint_span(line, first, x);
    }
}

LANES_INLINE void paint_any_line(struct view_line *line, bool streamed) {
    enum scaling scaling = scaling_for(line->row.step);
    if (line->colours->has_table || scaling == ONE_BY_ONE) {
        paint_span(line, line->span.first, line->span.end);
    } else if (scaling == UNSCALED) {
        paint_line(line, UNSCALED, streamed);
    } else if (scaling == BY_TWO_LOADS) {
        paint_line(line, BY_TWO_LOADS, streamed);
    } else if (scaling == BY_THREE_LOADS) {
        paint_line(line, BY_THREE_LOADS, streamed);
    } else {
        paint_line(line, BY_WINDOWS, streamed);
    }
}

/* The interrupt has left one line to paint. */
static void paint_view(const struct canvas *canvas, const struct placed_bitmap *placed) {
    const int stream_alignment = 16;
    const struct view_painting *painting = canvas->context;
    const struct line_in_hand *own = &painting->lines[canvas->thread];
    struct view_line line = {.colours = painting->colours,
                             .row = own->row,
                             .scaled = own->scaled,
                             .pixels = own->scaled,
                             .to = canvas_line(canvas, placed->area.top),
                             .span = {placed->area.left, placed->area.right},
                             .y = placed->area.top,
                             .shades = own->shades};
    line.streamed = painting->streamed && (uintptr_t)line.to % stream_alignment == 0;
    if (line.streamed) {
        paint_any_line(&line, true);
    } else {
        paint_any_line(&line, false);
    }
}

/* ---- Big pixels ---- */

static void enlarge_line(const uint32_t *from, const int32_t *columns, uint32_t *to, int count) {
    int x = 0;
#pragma GCC unroll 4
    for (; x + LANES <= count; x += LANES) {
        vi_store(to + x, vp_gather_run(from, columns + x));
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
    .turn = turn,
    .paint = paint_view,
    .enlarge = enlarge,
    .finish_painting = finish_painting,
};
