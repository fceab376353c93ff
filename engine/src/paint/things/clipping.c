#include "paint/things/clipping.h"

#include "paint/surfaces/land.h"

enum { BOARD_ROWS = 2 * TILE_ROWS }; /* that share a bound */

LANES_INLINE float *chunk_of(const struct board_bounds *bounds, int row) {
    return &bounds->chunks[(unsigned)row / BOARD_ROWS];
}

static void forget_boards(struct board_bounds *bounds) {
    for (int row = bounds->first_row & -BOARD_ROWS; row < bounds->end_row; row += BOARD_ROWS) {
        *chunk_of(bounds, row) = NEAREST;
    }
    *bounds = (struct board_bounds){bounds->chunks, NEAREST, BEYOND_ALL_ROWS, 0};
}

void clipping_allocate(struct thing_layers *layers, struct arena *arena, int rows) {
    for (struct board_bounds *bounds = layers->boards; bounds < layers->boards + BAND_BEAMS;
         bounds++) {
        bounds->chunks = ARENA_NEW(arena, float, blocks_in(rows, BOARD_ROWS));
        bounds->end_row = bounds->chunks ? rows : 0;
        forget_boards(bounds);
    }
}

void clipping_expect(struct board_bounds *bounds, int first_row, int end_row, float nearness) {
    if (first_row >= end_row) {
        return;
    }
    for (float *chunk = chunk_of(bounds, first_row); chunk <= chunk_of(bounds, end_row - 1);
         chunk++) {
        *chunk = nearness < *chunk ? nearness : *chunk;
    }
    bounds->first_row = int_min(first_row, bounds->first_row);
    bounds->end_row = int_max(end_row, bounds->end_row);
    bounds->least_nearness = nearness < bounds->least_nearness ? nearness : bounds->least_nearness;
}

/* Whether a strip is nearer than `bound` anywhere between two rows. */
LANES_INLINE bool may_hide(const struct view *view, const struct packet *strip, int first_row,
                           int end_row, float bound) {
    vi32 top = vi_max(strip->top, vi_all(first_row));
    vi32 bottom = vi_min(strip->bottom, vi_all(end_row));
    vi32 nearest_row = vi_select(vf_less(strip->slope, vf_all(0)), top, bottom);
    vf32 nearest = strip->nearness + row_place_at(view, vf_from(nearest_row)).drop * strip->slope;
    return mask_any(vi_less(top, bottom) & vf_less(vf_all(bound * (1 - TIE_MARGIN)), nearest));
}

LANES_INLINE void add_rows(const struct view *view, const struct packet *strip,
                           vi32 *restrict depths, int first_row, int end_row) {
    struct row_cover cover = row_cover_from(strip->top, strip->bottom, first_row);
    for (int row = first_row; row < end_row; row++) {
        vi32 words = (vi32)packet_nearness_at(strip, view, row);
        depths[row] = vi_max(vi_keep(row_cover_next(&cover), words), depths[row]);
    }
}

static void add_strip(const struct view *view, struct packet *strip,
                      const struct board_bounds *bounds, struct layer_column *column) {
    if (!may_hide(view, strip, bounds->first_row, bounds->end_row, bounds->least_nearness)) {
        return;
    }
    packet_measure(strip);
    int end = int_min(strip->end_row, bounds->end_row);
    int first = int_max(strip->first_row, bounds->first_row);
    for (int row = first & -BOARD_ROWS; row < end; row += BOARD_ROWS) {
        float bound = *chunk_of(bounds, row);
        int stop = int_min(row + BOARD_ROWS, end);
        if (bound < NEAREST && may_hide(view, strip, row, stop, bound)) {
            add_rows(view, strip, column->depths, int_max(row, first), stop);
            tiles_add(&column->plotted, row);
            tiles_add(&column->plotted, stop - 1);
        }
    }
}

LANES_INLINE bool land_may_hide(const vi32 *words, float bound) {
    vi32 nearest = vi_all(0);
#pragma GCC unroll 8
    for (ptrdiff_t row = 0; row < TILE_ROWS; row++) {
        nearest = vi_max(nearest, (vi32)((vu32)words[row * ROW_BEAMS] >> 1));
    }
    vf32 nearness = land_least_nearness((vi32)((vu32)nearest << 1));
    return mask_any(vf_less(vf_all(bound * (1 - TIE_MARGIN)), nearness));
}

static void add_land(const struct land_sheet *land, int beam, const struct board_bounds *bounds,
                     struct layer_column *column) {
    int end = int_min(land->end_row, bounds->end_row);
    for (int first = int_max(land->first_row, bounds->first_row) & -TILE_ROWS; first < end;
         first += TILE_ROWS) {
        const vi32 *words = land_words(land, first, beam);
        vi32 *restrict depths = column->depths + first;
        float bound = *chunk_of(bounds, first);
        if (bound == NEAREST || !land_may_hide(words, bound)) {
            continue;
        }
#pragma GCC unroll 8
        for (ptrdiff_t row = 0; row < TILE_ROWS; row++) {
            vi32 own = words[row * ROW_BEAMS];
            vi32 nearness = vi_select(land_is_missing(own), own, (vi32)land_least_nearness(own));
            depths[row] = vi_max(depths[row], nearness);
        }
        tiles_add(&column->plotted, first);
    }
}

void clipping_add_strips(const struct paint_slice *slice, struct thing_layers *layers,
                         int first_beam) {
    for (int beam = 0; beam < ROW_BEAMS; beam++) {
        struct board_bounds *bounds = &layers->boards[first_beam + beam];
        struct layer_column *column = &layers->solids.columns[first_beam + beam];
        if (bounds->end_row == 0) {
            continue;
        }
        for (struct packet *strip = slice->beams[beam].strips; strip; strip = strip->next) {
            add_strip(slice->view, strip, bounds, column);
        }
        add_land(slice->land, beam, bounds, column);
        forget_boards(bounds);
    }
}

/* A soft particle thins out as it nears what is behind it, and is gone where it meets that. */
LANES_INLINE void soften_tile(const struct paint_slice *slice, const struct patch *patch,
                              int first_row) {
    const struct dot_shape *shape = &patch->dot->shape;
    float softness = (1 + shape->per_radius) * SOLID;
    vf32 per_nearness = vf_all(softness / shape->sight_nearness);
    const float *scales = slice->view->row_scales;
    const vi32 *depths[2] = {slice->depths[0].depths, slice->depths[ROW_BEAMS - 1].depths};
    vrow *restrict alphas = &slice->run->alphas[run_place(first_row)];
#pragma GCC unroll 4
    for (int row = first_row; row < first_row + TILE_ROWS; row++, alphas++) {
        vf32 loss = per_nearness * vf_spread(scales + row);
        vi32 shares[ROW_BEAMS];
#pragma GCC unroll 2
        for (int beam = 0; beam < ROW_BEAMS; beam++) {
            shares[beam] = vi_round(vf_clamp(softness - (vf32)depths[beam][row] * loss, 0, SOLID));
        }
        vrow share = vr_pack(shares);
        *alphas = vr_select((vrow)(share == SOLID), *alphas, vr_share(*alphas, share));
    }
}

/* A veil that the strips have left as a tie must not lose to them here. */
LANES_INLINE void clip_tile(const struct paint_slice *slice, const struct patch *patch,
                            int first_row) {
    const float favour = 1 + 2 * TIE_MARGIN;
    vrow *restrict alphas = &slice->run->alphas[run_place(first_row)];
#pragma GCC unroll 4
    for (int row = first_row; row < first_row + TILE_ROWS; row++, alphas++) {
        vmask hidden[ROW_BEAMS];
#pragma GCC unroll 2
        for (int beam = 0; beam < ROW_BEAMS; beam++) {
            vf32 nearness = packet_nearness_at(patch->parts[beam], slice->view, row) * favour;
            hidden[beam] = vi_less((vi32)nearness, slice->depths[beam].depths[row]);
        }
        *alphas &= ~row_of_masks(hidden);
    }
}

void clip_patch(const struct paint_slice *slice, const struct patch *patch) {
    const struct run *run = slice->run;
    int top = run->first_row & -RUN_ROWS;
    uint32_t tiles = (slice->depths[0].plotted.runs[run_number(top)] |
                      slice->depths[ROW_BEAMS - 1].plotted.runs[run_number(top)]) &
                     tile_bits_between(top, run->first_row, run->end_row);
    for (; tiles; tiles &= tiles - 1) {
        int row = top + __builtin_ctz(tiles) * TILE_ROWS;
        if (patch->dot && patch->dot->is_soft) {
            soften_tile(slice, patch, row);
        } else {
            clip_tile(slice, patch, row);
        }
    }
}
