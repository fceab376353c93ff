/* Picking a line's pixels from a row of a flat picture, a group of ROW_PIXELS at a time. */
#ifndef VIDEO_SCALER_H
#define VIDEO_SCALER_H

#include "lanes/pixel_lanes.h"
#include "video/tilt.h"

enum {
    PLACE_ONE = 1 << PLACE_BITS,
    /* The longest step with which half a part's pixels lie within one part of a flat row. */
    LONGEST_WINDOW_STEP = (PART_PIXELS - 2) * PLACE_ONE / (PART_PIXELS / 2 - 1),
};

/* How a row's pixels are picked. With a step a little over 1, each of a group lies within one or
 * two of its own place, so two or three loads of the whole group have them all. */
enum scaling { UNSCALED, MIRRORED, BY_TWO_LOADS, BY_THREE_LOADS, BY_WINDOWS, ONE_BY_ONE };

/* A pixel is a fixed number of flat ones past the first of its part or its group, and one more if
 * the fraction of its place has wrapped round to below its `ramp`. */
struct scaler {
    vrow fixed, ramp, fractions, advance;
    const uint16_t *windows[2]; /* for each half of a part */
    struct scaled_row row;
};

LANES_INLINE enum scaling scaling_for(int64_t step) {
    if (step == -PLACE_ONE) {
        return MIRRORED;
    }
    int64_t spread = (step - PLACE_ONE) * (ROW_PIXELS - 1);
    if (spread >= 0 && spread < 2 * (int64_t)PLACE_ONE) {
        return spread == 0 ? UNSCALED : spread < PLACE_ONE ? BY_TWO_LOADS : BY_THREE_LOADS;
    }
    return step <= LONGEST_WINDOW_STEP && step >= -LONGEST_WINDOW_STEP ? BY_WINDOWS : ONE_BY_ONE;
}

LANES_INLINE vrow whole_steps(vrow counts, int32_t step) {
    return counts * (uint16_t)(step >> PLACE_BITS) + vr_scale(counts, vr_all((uint16_t)step));
}

LANES_INLINE struct scaler scaler_of(struct scaled_row row, enum scaling scaling) {
    enum { HALF = PART_PIXELS / 2, SIGN = 1 << 15 };
    int32_t step = (int32_t)row.step;
    int least = step < 0 ? HALF - 1 : 0;
    vrow pixels = scaling == BY_WINDOWS ? vr_iota() & (PART_PIXELS - 1) : vr_iota();
    vrow in_window =
        whole_steps(pixels, step) - whole_steps((pixels & HALF) + (uint16_t)least, step);
    return (struct scaler){.fixed = scaling == BY_WINDOWS
                                        ? vr_picks(in_window)
                                        : vr_scale(pixels, vr_all((uint16_t)step)),
                           .ramp = pixels * (uint16_t)step + SIGN,
                           .fractions = vr_iota() * (uint16_t)step + (uint16_t)(row.place + SIGN),
                           .advance = vr_all((uint16_t)(step * ROW_PIXELS)),
                           .windows = {row.pixels + (least * step >> PLACE_BITS),
                                       row.pixels + ((HALF + least) * step >> PLACE_BITS)},
                           .row = row};
}

LANES_INLINE vrow pick_from_windows(const struct scaler *scaler, vrow wrapped) {
    const uint16_t *from[2][ROW_PARTS];
#pragma GCC unroll 2
    for (int64_t part = 0; part < ROW_PARTS; part++) {
        int64_t first = (scaler->row.place + part * PART_PIXELS * scaler->row.step) >> PLACE_BITS;
        from[0][part] = scaler->windows[0] + first;
        from[1][part] = scaler->windows[1] + first;
    }
    vrow picks = scaler->fixed + (wrapped & 0x0202);
    return vr_join_halves(vr_shuffle(vr_load_parts(from[0]), picks),
                          vr_shuffle(vr_load_parts(from[1]), picks));
}

LANES_INLINE vrow pick_backwards(const uint16_t *last) {
    const uint16_t *from[ROW_PARTS];
#pragma GCC unroll 2
    for (ptrdiff_t part = 0; part < ROW_PARTS; part++) {
        from[part] = last + 1 - (part + 1) * PART_PIXELS;
    }
    return vr_shuffle(vr_load_parts(from), vr_picks(~vr_iota() & (PART_PIXELS - 1)));
}

LANES_INLINE vrow scaler_next(struct scaler *scaler, enum scaling scaling) {
    const uint16_t *from = scaler->row.pixels + (scaler->row.place >> PLACE_BITS);
    vrow wrapped = vr_less(scaler->fractions, scaler->ramp);
    vrow pixels = scaling == BY_WINDOWS ? pick_from_windows(scaler, wrapped)
                  : scaling == MIRRORED ? pick_backwards(from)
                                        : vr_load(from);
    if (scaling == BY_TWO_LOADS) {
        pixels = vr_select(wrapped, vr_load(from + 1), pixels);
    } else if (scaling == BY_THREE_LOADS) {
        vrow is_past = (vrow)(scaler->fixed != 0);
        pixels = vr_select(is_past | wrapped, vr_load(from + 1), pixels);
        pixels = vr_select(is_past & wrapped, vr_load(from + 2), pixels);
    }
    scaler->fractions += scaler->advance;
    scaler->row.place += ROW_PIXELS * (scaling == UNSCALED ? PLACE_ONE : scaler->row.step);
    return pixels;
}

LANES_INLINE void scale_groups(struct scaled_row row, int count, enum scaling scaling,
                               uint16_t *restrict to) {
    struct scaler scaler = scaler_of(row, scaling);
    for (int i = 0; i < count; i += ROW_PIXELS) {
        vr_store(to + i, scaler_next(&scaler, scaling));
    }
}

/* The places must be within the row. It may write on to a whole number of ROW_PIXELS. */
LANES_INLINE void scale_row(struct scaled_row row, int count, uint16_t *restrict to) {
    enum scaling scaling = scaling_for(row.step);
    if (scaling == UNSCALED) {
        scale_groups(row, count, UNSCALED, to);
    } else if (scaling == MIRRORED) {
        scale_groups(row, count, MIRRORED, to);
    } else if (scaling == ONE_BY_ONE) {
#pragma GCC unroll 8
        for (int i = 0; i < count; i++) {
            to[i] = row.pixels[(row.place + i * row.step) >> PLACE_BITS];
        }
    } else {
        scale_groups(row, count, BY_WINDOWS, to);
    }
}

LANES_INLINE struct scaled_row row_from(struct scaled_row row, int pixel) {
    row.place += pixel * row.step;
    return row;
}

#endif
