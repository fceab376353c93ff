#include "paint/things/layer.h"

#include "paint/light/air.h"
#include "paint/surfaces/fetching.h"
#include "paint/surfaces/land.h"
#include "paint/things/cover.h"
#include "paint/things/skins.h"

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
    covers_allocate(layers, arena, rows);
    layers->skins = ARENA_NEW(arena, struct skin, MAX_SKINS);
    return !arena_ran_out(arena);
}

void layer_empty(struct layer_column *column) {
    for (int first = column->first_row & -CHUNK_ROWS; first < column->end_row;
         first += CHUNK_ROWS) {
        struct chunk *chunk = layer_chunk(column, first);
        vi32 *depths = column->depths + first;
        if (chunk->contents != CHUNK_EMPTY) {
#pragma GCC unroll 16
            for (int row = 0; row < CHUNK_ROWS; row++) {
                depths[row] = vi_all(0);
            }
        }
        *chunk = (struct chunk){UNUSED_CHUNK, CHUNK_EMPTY};
    }
    reset_bounds(column);
}

/* ---- Hiding ---- */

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

static void hide_behind(const struct view *view, struct packet *strip,
                        const struct layer_column *column) {
    packet_measure(strip);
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

LANES_INLINE bool land_may_hide(const vi32 *words, float bound) {
    vi32 nearest = vi_all(0);
#pragma GCC unroll 16
    for (ptrdiff_t row = 0; row < CHUNK_ROWS; row++) {
        nearest = vi_max(nearest, (vi32)((vu32)words[row * ROW_BEAMS] >> 1));
    }
    vi32 word = (vi32)((vu32)nearest << 1) & ~UINT16_MAX;
    return mask_any(vf_less(vf_all(bound * (1 - TIE_MARGIN)), land_nearness(word)));
}

/* Its nearness is rounded down, so that what lies on it shows. */
static void hide_behind_land(const struct land_sheet *land, int beam,
                             const struct layer_column *column) {
    int end = int_min(land->end_row, column->end_row);
    for (int first = int_max(land->first_row, column->first_row) & -CHUNK_ROWS; first < end;
         first += CHUNK_ROWS) {
        struct chunk *chunk = layer_chunk(column, first);
        const vi32 *words = &land->words[0][0] + ((ptrdiff_t)first * ROW_BEAMS + beam);
        vi32 *restrict depths = column->depths + first;
        if (chunk->nearness == UNUSED_CHUNK || !land_may_hide(words, chunk->nearness)) {
            continue;
        }
#pragma GCC unroll 16
        for (ptrdiff_t row = 0; row < CHUNK_ROWS; row++) {
            vi32 own = words[row * ROW_BEAMS];
            vi32 land_words = (vi32)land_nearness(own & ~UINT16_MAX);
            depths[row] = vi_max(depths[row], vi_select(land_is_missing(own), own, land_words));
        }
        chunk->contents = chunk->contents == CHUNK_EMPTY ? CHUNK_STRIPS : chunk->contents;
    }
}

/* ---- Painting ---- */

/* Green and red keep some of the next channel's bits, which are too small to matter. */
LANES_INLINE struct channels channels_of_words(const vi32 words[ROW_BEAMS]) {
    vi32 values[CHANNELS][ROW_BEAMS];
#pragma GCC unroll 2
    for (int beam = 0; beam < ROW_BEAMS; beam++) {
        values[0][beam] = (vi32)((vu32)words[beam] >> (RED_SHIFT - LAYER_CHANNEL_SHIFT));
        values[1][beam] = words[beam] >> (GREEN_SHIFT - LAYER_CHANNEL_SHIFT) & INT16_MAX;
        values[2][beam] = words[beam] & LAYER_CHANNEL_MAX;
    }
    return (struct channels){
        {vr_pack(values[0]), vr_pack(values[1]), vr_pack(values[2]) << LAYER_CHANNEL_SHIFT}};
}

LANES_INLINE void paint_tile(struct air_tile *tile, const struct paint_slice *slice,
                             const struct layer_column columns[ROW_BEAMS], int first_row,
                             enum air_depth depth) {
    const vi32 *depths[2] = {columns[0].depths + first_row,
                             columns[ROW_BEAMS - 1].depths + first_row};
    const vi32 *colours[2] = {columns[0].colours + first_row,
                              columns[ROW_BEAMS - 1].colours + first_row};
    air_move(tile, slice, first_row, depth);
    for (int row = 0; depth != AIR_CLEAR && row < TILE_ROWS; row++) {
        const vf32 nearness[2] = {(vf32)depths[0][row] * tile->scales[row],
                                  (vf32)depths[1][row] * tile->scales[row]};
        air_measure(tile, row, nearness, depth);
    }
    for (int row = 0; row < TILE_ROWS; row++) {
        const vi32 drawn[2] = {depths[0][row] & OF_A_THING, depths[1][row] & OF_A_THING};
        const vi32 words[2] = {colours[0][row], colours[1][row]};
        air_put(tile, row, channels_of_words(words), vr_pack(drawn), air_pixels(tile, row), depth,
                false);
    }
}

static void paint_diagram_tile(const struct paint_slice *slice,
                               const struct layer_column columns[ROW_BEAMS], int first_row) {
    for (int row = first_row; row < first_row + TILE_ROWS; row++) {
        vf32 nearness[ROW_BEAMS];
        vi32 drawn[ROW_BEAMS];
        for (int beam = 0; beam < ROW_BEAMS; beam++) {
            nearness[beam] = (vf32)columns[beam].depths[row];
            drawn[beam] = columns[beam].depths[row] & OF_A_THING;
        }
        vrow shown = -vr_pack(drawn);
        paint_diagram_row(slice, row, nearness, &shown);
    }
}

LANES_INLINE bool has_things(const struct layer_column *column, int first_row) {
    vi32 any = vi_all(0);
#pragma GCC unroll 8
    for (int row = first_row; row < first_row + TILE_ROWS; row++) {
        any |= column->depths[row];
    }
    return mask_any(vi_equal(any & OF_A_THING, vi_all(OF_A_THING)));
}

/* Gives the things of a tile their colours. Returns a bound on their nearness, or UNUSED_CHUNK. */
LANES_INLINE float finish_tile(const struct paint_slice *slice, const struct thing_layers *layers,
                               const struct layer_column columns[ROW_BEAMS], int row) {
    float least = UNUSED_CHUNK;
    for (int beam = 0; beam < ROW_BEAMS; beam++) {
        const struct chunk *chunk = layer_chunk(&columns[beam], row);
        if (chunk->contents == CHUNK_THINGS && has_things(&columns[beam], row)) {
            least = chunk->nearness < least ? chunk->nearness : least;
            if (layers->skin_count > 1) {
                skins_colour_tile(layers, slice->view, &columns[beam], slice->beams[beam].column,
                                  row);
            }
        }
    }
    return least;
}

void paint_layer(const struct paint_slice *slice, const struct thing_layers *layers,
                 int first_beam) {
    const struct layer_column *columns = &layers->solids.columns[first_beam];
    int first = int_min(columns[0].first_row, columns[ROW_BEAMS - 1].first_row);
    int end = int_max(columns[0].end_row, columns[ROW_BEAMS - 1].end_row);
    for (int beam = 0; beam < ROW_BEAMS; beam++) {
        struct packet *strips = columns[beam].end_row > 0 ? slice->beams[beam].strips : NULL;
        for (struct packet *strip = strips; strip; strip = strip->next) {
            hide_behind(slice->view, strip, &columns[beam]);
        }
        hide_behind_land(slice->land, beam, &columns[beam]);
    }
    struct air_tile tile;
    air_begin(&tile, slice);
    for (int row = first & -TILE_ROWS; row < end; row += TILE_ROWS) {
        float least = finish_tile(slice, layers, columns, row);
        if (least == UNUSED_CHUNK) {
            continue;
        }
        enum air_depth depth = air_depth_of(slice->view, least, row);
        if (view_is_diagram(slice->view)) {
            paint_diagram_tile(slice, columns, row);
        } else if (depth == AIR_CLEAR) {
            paint_tile(&tile, slice, columns, row, AIR_CLEAR);
        } else if (depth == AIR_FOGGY) {
            paint_tile(&tile, slice, columns, row, AIR_FOGGY);
        } else {
            paint_tile(&tile, slice, columns, row, AIR_FADING);
        }
    }
}

/* ---- What is painted over it ---- */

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
