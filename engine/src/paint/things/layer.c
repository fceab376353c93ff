#include "paint/things/layer.h"

#include "paint/light/air.h"
#include "paint/surfaces/fetching.h"
#include "paint/surfaces/land.h"
#include "paint/things/clipping.h"
#include "paint/things/cover.h"
#include "paint/things/parts.h"
#include "paint/things/skins.h"

static void allocate_layer(struct layer *layer, struct arena *arena, int rows, bool has_colours) {
    /* An odd number of rows apart, the columns fall in different sets of the cache. */
    size_t column_rows = (size_t)rows | 1;
    vi32 *words = ARENA_NEW(arena, vi32, column_rows * BAND_BEAMS * (1 + has_colours));
    layer->queue = ARENA_NEW(arena, struct part_queue, 1);
    for (size_t index = 0; words && index < BAND_BEAMS; index++) {
        struct layer_column *column = &layer->columns[index];
        column->depths = words + index * column_rows;
        column->colours = has_colours ? column->depths + BAND_BEAMS * column_rows : NULL;
    }
}

bool layers_allocate(struct thing_layers *layers, struct arena *arena, int rows) {
    allocate_layer(&layers->solids, arena, rows, true);
    allocate_layer(&layers->shadows, arena, rows, false);
    covers_allocate(layers, arena, rows);
    clipping_allocate(layers, arena, rows);
    layers->skins = ARENA_NEW(arena, struct skins, 1);
    return !arena_ran_out(arena);
}

void layer_empty(const struct view *view, struct layer_column *column) {
    for (int run = 0; run < runs_of(view); run++) {
        for (uint32_t tiles = column->plotted.runs[run]; tiles; tiles &= tiles - 1) {
            vi32 *depths = column->depths + (run * RUN_ROWS + __builtin_ctz(tiles) * TILE_ROWS);
#pragma GCC unroll 8
            for (int row = 0; row < TILE_ROWS; row++) {
                depths[row] = vi_all(0);
            }
        }
        column->plotted.runs[run] = 0;
    }
}

/* ---- Meeting the strips ---- */

static void erase_behind(const struct view *view, struct packet *strip,
                         const struct layer_column *column) {
    const float tie = 1 - 4e-6F; /* so that what lies in its plane shows, for all rounding */
    vf32 nearness = strip->nearness * tie;
    vf32 slope = strip->slope * tie;
    packet_measure(strip);
    int end = strip->end_row;
    for (int first = strip->first_row; (first = tiles_next(&column->plotted, first, end)) < end;
         first += TILE_ROWS) {
        struct row_cover cover = row_cover_from(strip->top, strip->bottom, first);
        const float *drops = view->row_drops + first;
        vi32 *restrict depths = column->depths + first;
#pragma GCC unroll 8
        for (int row = 0; row < TILE_ROWS; row++) {
            vmask is_nearer = vi_less(depths[row], (vi32)(nearness + drops[row] * slope));
            depths[row] = vi_drop(row_cover_next(&cover) & is_nearer, depths[row]);
        }
    }
}

/* Where the land is missing, it counts as further than any view distance. */
static void erase_behind_land(const struct land_sheet *land, int beam,
                              const struct layer_column *column) {
    int end = land->end_row;
    for (int first = land->first_row; (first = tiles_next(&column->plotted, first, end)) < end;
         first += TILE_ROWS) {
        const vi32 *words = land_words(land, first, beam);
        vi32 *restrict depths = column->depths + first;
#pragma GCC unroll 8
        for (ptrdiff_t row = 0; row < TILE_ROWS; row++) {
            vi32 nearness = (vi32)land_least_nearness(words[row * ROW_BEAMS]);
            depths[row] = vi_drop(vi_less(depths[row], nearness), depths[row]);
        }
    }
}

/* Forgets the tiles of a run that are now empty. Returns those that nothing shows through. */
static uint32_t survey_run(const struct view *view, struct layer_column *column, int run) {
    uint32_t solid = 0;
    for (uint32_t tiles = column->plotted.runs[run]; tiles; tiles &= tiles - 1) {
        int tile = __builtin_ctz(tiles);
        int first = run * RUN_ROWS + tile * TILE_ROWS;
        vi32 least = column->depths[first];
        vi32 any = least;
#pragma GCC unroll 8
        for (int row = first + 1; row < first + TILE_ROWS; row++) {
            least = vi_min(least, column->depths[row]);
            any |= column->depths[row];
        }
        column->plotted.runs[run] ^= (uint32_t)!mask_any(vi_less(vi_all(0), any)) << tile;
        solid |= (uint32_t)!air_may_fade(view, (vf32)least, first) << tile;
    }
    return solid;
}

void layer_meet_strips(const struct paint_slice *slice, struct layer_column columns[ROW_BEAMS],
                       struct tile_set *hidden) {
    const struct view *view = slice->view;
    for (int beam = 0; beam < ROW_BEAMS; beam++) {
        struct layer_column *column = &columns[beam];
        if (!layer_is_empty(view, column)) {
            for (struct packet *strip = slice->beams[beam].strips; strip; strip = strip->next) {
                erase_behind(view, strip, column);
            }
            erase_behind_land(slice->land, beam, column);
        }
        for (int run = 0; run < runs_of(view); run++) {
            hidden->runs[run] &= survey_run(view, column, run);
        }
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
        const vi32 drawn[2] = {depths[0][row], depths[1][row]};
        const vi32 words[2] = {colours[0][row], colours[1][row]};
        air_put(tile, row, channels_of_words(words), vr_pack(drawn), air_pixels(tile, row), depth,
                false);
    }
}

static void paint_diagram_tile(const struct paint_slice *slice,
                               const struct layer_column columns[ROW_BEAMS], int first_row) {
    for (int row = first_row; row < first_row + TILE_ROWS; row++) {
        vf32 nearness[ROW_BEAMS];
        vmask drawn[ROW_BEAMS];
        for (int beam = 0; beam < ROW_BEAMS; beam++) {
            nearness[beam] = (vf32)columns[beam].depths[row];
            drawn[beam] = vi_less(vi_all(0), columns[beam].depths[row]);
        }
        vrow shown = row_of_masks(drawn);
        paint_diagram_row(slice, row, nearness, &shown);
    }
}

/* An empty word is taken for the nearest. */
LANES_INLINE vf32 least_nearness_in(const struct layer_column columns[ROW_BEAMS], int first_row) {
    vi32 least = vi_all(INT32_MAX);
#pragma GCC unroll 16
    for (int i = 0; i < TILE_ROWS * ROW_BEAMS; i++) {
        vi32 words = columns[i / TILE_ROWS].depths[first_row + i % TILE_ROWS];
        least = vi_min(least, (vi32)((vu32)words + INT32_MAX));
    }
    return (vf32)((vu32)vi_min(least, vi_all(-2)) - INT32_MAX);
}

void paint_layer(const struct paint_slice *slice, const struct thing_layers *layers,
                 int first_beam) {
    const struct view *view = slice->view;
    const struct layer_column *columns = &layers->solids.columns[first_beam];
    struct tile_set tiles = {0};
    struct air_tile tile;
    layer_slice_tiles(&tiles, view, columns);
    air_begin(&tile, slice);
    for (int beam = 0; beam < ROW_BEAMS; beam++) {
        skins_colour_column(layers->skins, view, &columns[beam], &slice->beams[beam]);
    }
    int end = view->picture->height;
    for (int row = 0; (row = tiles_next(&tiles, row, end)) < end; row += TILE_ROWS) {
        enum air_depth depth = air_depth_of(view, least_nearness_in(columns, row), row);
        if (view_is_diagram(view)) {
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
