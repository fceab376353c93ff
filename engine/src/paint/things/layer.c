#include "paint/things/layer.h"

#include "paint/light/shading.h"
#include "paint/surfaces/fetching.h"

static void reset_bounds(struct layer_column *column) {
    column->first_row = BEYOND_ALL_ROWS;
    column->end_row = 0;
    column->least_nearness = NEAREST;
}

static void allocate_layer(struct layer *layer, struct arena *arena, int rows, bool has_colours) {
    /* An odd number of rows apart, the columns fall in different sets of the cache. */
    size_t column_rows = (size_t)rows | 1;
    size_t chunk_count = column_rows / CHUNK_ROWS + 1;
    vi32 *words = ARENA_NEW(arena, vi32, column_rows * BAND_BEAMS * (1 + has_colours));
    struct chunk *chunks = ARENA_NEW(arena, struct chunk, chunk_count * BAND_BEAMS);
    for (size_t index = 0; words && chunks && index < BAND_BEAMS; index++) {
        struct layer_column *column = &layer->columns[index];
        column->depths = words + index * column_rows;
        column->colours = has_colours ? column->depths + BAND_BEAMS * column_rows : NULL;
        column->chunks = chunks + index * chunk_count;
        for (size_t chunk = 0; chunk < chunk_count; chunk++) {
            column->chunks[chunk].nearness = UNUSED_CHUNK;
        }
        reset_bounds(column);
    }
}

bool layers_allocate(struct thing_layers *layers, struct arena *arena, int rows) {
    allocate_layer(&layers->solids, arena, rows, true);
    allocate_layer(&layers->shadows, arena, rows, false);
    return !arena_ran_out(arena);
}

void layer_empty(struct layer_column *column) {
    for (int first = column->first_row & -CHUNK_ROWS; first < column->end_row;
         first += CHUNK_ROWS) {
        struct chunk *chunk = layer_chunk(column, first);
        for (int row = 0; chunk->contents != CHUNK_EMPTY && row < CHUNK_ROWS; row++) {
            column->depths[first + row] = vi_all(0);
        }
        *chunk = (struct chunk){UNUSED_CHUNK, CHUNK_EMPTY};
    }
    reset_bounds(column);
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

/* A thing's word has more in its low bits, so it wins ties. */
LANES_INLINE void hide_rows(const struct view *view, const struct packet *strip,
                            vi32 *restrict depths, int first_row, int end_row) {
    for (int row = first_row; row < end_row; row++) {
        vi32 words = depth_words(packet_nearness_at(strip, view, row), 0);
        depths[row] = vi_select(packet_covers(strip, row), vi_max(words, depths[row]), depths[row]);
    }
}

static void hide_behind(const struct view *view, const struct packet *strip,
                        const struct layer_column *column) {
    int end = int_min(strip->end_row, column->end_row);
    int first = int_max(strip->first_row, column->first_row);
    if (first >= end || !may_hide(view, strip, first, end, column->least_nearness)) {
        return;
    }
    for (int row = first & -CHUNK_ROWS; row < end; row += CHUNK_ROWS) {
        struct chunk *chunk = layer_chunk(column, row);
        int stop = int_min(row + CHUNK_ROWS, end);
        if (chunk->nearness < UNUSED_CHUNK && may_hide(view, strip, row, stop, chunk->nearness)) {
            hide_rows(view, strip, column->depths, int_max(row, first), stop);
            chunk->contents = chunk->contents == CHUNK_EMPTY ? CHUNK_STRIPS : chunk->contents;
        }
    }
}

/* Returns the pixels that have a thing, and sets their colours. */
LANES_INLINE vrow take_row(const struct layer_column columns[ROW_BEAMS], int row,
                           struct row_dither dither, vrow *texels) {
    vi32 colours[ROW_BEAMS];
    vi32 drawn[ROW_BEAMS];
#pragma GCC unroll 2
    for (int beam = 0; beam < ROW_BEAMS; beam++) {
        drawn[beam] = columns[beam].depths[row] & OF_A_THING;
        colours[beam] = columns[beam].colours[row];
    }
    *texels = channels_pack(channels_from_rgb(colours), dither, false);
    return -vr_pack(drawn);
}

/* With no fog, their colours are final. */
static void paint_clear_tile(const struct paint_slice *slice,
                             const struct layer_column columns[ROW_BEAMS], int first_row) {
    struct row_dither dither = slice_dither(slice, first_row);
    for (int row = first_row; row < first_row + TILE_ROWS; row++, dither.row++) {
        vrow texels;
        vrow shown = take_row(columns, row, dither, &texels);
        vr_store(slice_row(slice, row), vr_select(shown, texels, vr_load(slice_row(slice, row))));
    }
}

static void paint_tile(struct lighting *lighting, const struct layer_column columns[ROW_BEAMS],
                       int first_row) {
    const struct paint_slice *slice = lighting->slice;
    struct run *run = slice->run;
    struct row_dither dither = slice_dither(slice, first_row);
    vrow any = vr_all(0);
    run_begin(run, first_row, first_row + TILE_ROWS);
    for (int row = first_row; row < first_row + TILE_ROWS; row++, dither.row++) {
        vrow shown = take_row(columns, row, dither, &run->texels[run_place(row)]);
#pragma GCC unroll 2
        for (int beam = 0; beam < ROW_BEAMS; beam++) {
            vi32 words = columns[beam].depths[row];
            run->nearness[run_place(row)][beam] =
                vf_select(vi_equal(words & OF_A_THING, vi_all(0)), vf_all(NEAREST), (vf32)words);
        }
        run->alphas[run_place(row)] = shown & SOLID;
        any |= shown;
    }
    run->partial_tiles = ALL_TILES;
    if (view_is_diagram(slice->view)) {
        paint_diagram(slice, NULL);
    }
    if (vr_any(any)) {
        shade_pixels(lighting);
    }
}

static bool is_clear(const struct view *view, const struct chunk *chunk, int row) {
    float nearness =
        chunk->nearness * view->row_scales[view->projection.sine > 0 ? row : row + TILE_ROWS];
    return !view_is_diagram(view) && nearness > view->fog.clear_nearness &&
           nearness > view->least_sight_nearness;
}

void paint_layer(const struct paint_slice *slice, const struct layer_column columns[ROW_BEAMS]) {
    int first = int_min(columns[0].first_row, columns[ROW_BEAMS - 1].first_row);
    int end = int_max(columns[0].end_row, columns[ROW_BEAMS - 1].end_row);
    for (int beam = 0; beam < ROW_BEAMS; beam++) {
        const struct packet *strips = columns[beam].end_row > 0 ? slice->beams[beam].strips : NULL;
        for (const struct packet *strip = strips; strip; strip = strip->next) {
            hide_behind(slice->view, strip, &columns[beam]);
        }
    }
    const struct look look = {.glows = true}; /* they have their light already */
    struct lighting lighting;
    lighting_begin(&lighting, slice, &look);
    for (int row = first & -TILE_ROWS; row < end; row += TILE_ROWS) {
        const struct chunk *left = layer_chunk(&columns[0], row);
        const struct chunk *right = layer_chunk(&columns[ROW_BEAMS - 1], row);
        if (left->contents != CHUNK_THINGS && right->contents != CHUNK_THINGS) {
            continue;
        }
        if (is_clear(slice->view, left->nearness < right->nearness ? left : right, row)) {
            paint_clear_tile(slice, columns, row);
        } else {
            paint_tile(&lighting, columns, row);
        }
    }
}

/* A soft particle thins out as it nears what is behind it, and is gone where it meets that. */
LANES_INLINE void hide_tile(const struct paint_slice *slice, const struct patch *patch,
                            int first_row) {
    bool is_soft = patch->dot && patch->dot->is_soft;
    float softness = is_soft ? 1 + patch->dot->shape.per_radius : 0;
    for (int row = first_row; row < first_row + TILE_ROWS; row++) {
        vi32 shares[ROW_BEAMS];
#pragma GCC unroll 2
        for (int beam = 0; beam < ROW_BEAMS; beam++) {
            vf32 nearness = packet_nearness_at(patch->parts[beam], slice->view, row);
            vi32 words = slice->depths[beam].depths[row];
            shares[beam] = is_soft
                               ? vi_round(vf_clamp((1 - (vf32)words / nearness) * softness, 0, 1) *
                                          (float)SOLID)
                               : vi_select(vi_less(depth_words(nearness, TAG_MASK), words),
                                           vi_all(0), vi_all(SOLID));
        }
        vrow *alphas = &slice->run->alphas[run_place(row)];
        vrow share = vr_pack(shares);
        *alphas = vr_select((vrow)(share == SOLID), *alphas, vr_share(*alphas, share));
    }
}

void layer_hide_patch(const struct paint_slice *slice, const struct patch *patch) {
    for (int row = slice->run->first_row; row < slice->run->end_row; row += TILE_ROWS) {
        if (layer_chunk(&slice->depths[0], row)->contents != CHUNK_EMPTY ||
            layer_chunk(&slice->depths[ROW_BEAMS - 1], row)->contents != CHUNK_EMPTY) {
            hide_tile(slice, patch, row);
        }
    }
}
