#include "paint/layer.h"

#include "paint/painters.h"
#include "scene/shading.h"

static bool allocate_layer(struct layer *layer, struct arena *arena, int rows) {
    /* An odd number of rows apart, the columns fall in different sets of the cache. */
    size_t column_rows = (size_t)rows | 1;
    size_t chunks = column_rows / CHUNK_ROWS + 1;
    size_t all_chunks = chunks * BAND_BEAMS;
    vi32 *pixels = ARENA_NEW(arena, vi32, column_rows * BAND_BEAMS);
    float *nearnesses = ARENA_NEW(arena, float, all_chunks);
    if (!pixels || !nearnesses) {
        return false;
    }
    for (size_t chunk = 0; chunk < all_chunks; chunk++) {
        nearnesses[chunk] = UNUSED_CHUNK;
    }
    for (size_t index = 0; index < BAND_BEAMS; index++) {
        layer->columns[index].rows = pixels + index * column_rows;
        layer->columns[index].chunk_nearness = nearnesses + index * chunks;
        layer_reset_bounds(&layer->columns[index]);
    }
    return true;
}

bool layers_allocate(struct thing_layers *layers, struct arena *arena, int rows) {
    layers->row_starts = ARENA_NEW(arena, int32_t, (size_t)rows);
    return layers->row_starts && allocate_layer(&layers->solids, arena, rows) &&
           allocate_layer(&layers->shadows, arena, rows);
}

/* The most that it can have been before the colour took its low bits, so a thing wins ties. */
LANES_INLINE vf32 nearness_of(vi32 pixels) {
    return (vf32)(pixels | UINT8_MAX);
}

LANES_INLINE vmask covers_row(const struct packet *packet, int row) {
    return mask_without(vi_less(vi_all(row), packet->bottom), vi_less(vi_all(row), packet->top));
}

/* Whether a strip is nearer than `bound` anywhere between two rows. */
LANES_INLINE bool may_hide(const struct view *view, const struct packet *strip, int first_row,
                           int end_row, float bound) {
    vi32 top = vi_max(strip->top, vi_all(first_row));
    vi32 bottom = vi_min(strip->bottom, vi_all(end_row));
    vi32 nearest_row = vi_select(vf_less(strip->slope, vf_all(0)), top, bottom);
    vf32 nearest = strip->nearness + (vf_from(nearest_row) - view->horizon_row) * strip->slope;
    return mask_any(vi_less(top, bottom) & vf_less(vf_all(bound * (1 - TIE_MARGIN)), nearest));
}

LANES_INLINE void hide_rows(const struct view *view, const struct packet *strip,
                            vi32 *restrict rows, int first_row, int end_row) {
    for (int row = first_row; row < end_row; row++) {
        vmask behind = vf_less(nearness_of(rows[row]), packet_nearness_at(strip, view, row));
        rows[row] = vi_select(behind & covers_row(strip, row), vi_all(0), rows[row]);
    }
}

static void hide_behind(const struct view *view, const struct packet *strip,
                        const struct layer_column *column) {
    if (!may_hide(view, strip, column->first_row, column->end_row, column->least_nearness)) {
        return;
    }
    int end = int_min(strip->end_row, column->end_row);
    int first = int_max(strip->first_row, column->first_row);
    for (int chunk = first & -CHUNK_ROWS; chunk < end; chunk += CHUNK_ROWS) {
        int stop = int_min(chunk + CHUNK_ROWS, end);
        if (may_hide(view, strip, chunk, stop, *layer_chunk(column, chunk))) {
            hide_rows(view, strip, column->rows, int_max(chunk, first), stop);
        }
    }
}

/* Things have their colours already, except near the view distance and in the diagrams. */
static vi32 finish_row(const struct view *view, vi32 pixels, vi32 thresholds) {
    vf32 nearness = vf_max(nearness_of(pixels), vf_all(view->far_nearness / 2));
    vmask kept = mask_without(vf_less(vf_all(view->far_nearness), nearness),
                              vi_less(thresholds, fade_levels(view, 1 / nearness)));
    if (view_is_diagram(view)) {
        pixels = layer_pixels(nearness, grey_of_nearness(nearness));
    }
    return vi_select(kept, pixels, vi_all(0));
}

static bool needs_finishing(const struct view *view, float least_nearness) {
    float most_depth = (1 + TIE_MARGIN) / least_nearness;
    return least_nearness < UNUSED_CHUNK &&
           (most_depth * view->far_nearness >= 1 || view_is_diagram(view) ||
            fade_levels(view, vf_all(most_depth))[0] > 0);
}

static void finish_colours(const struct view *view, const struct layer_column *column) {
    if (!needs_finishing(view, column->least_nearness)) {
        return;
    }
    vu8 thresholds = dither_tile();
    for (int chunk = column->first_row & -CHUNK_ROWS; chunk < column->end_row;
         chunk += CHUNK_ROWS) {
        if (!needs_finishing(view, *layer_chunk(column, chunk))) {
            continue;
        }
        for (int row = chunk; row < chunk + CHUNK_ROWS; row++) {
            vi32 row_thresholds = (vi32)((vu32)thresholds >> 8 * (row % TILE_ROWS)) & UINT8_MAX;
            column->rows[row] = finish_row(view, column->rows[row], row_thresholds);
        }
    }
}

/* Moves a chunk's pixels from the layer over those in tiles: all, or those behind a veil. */
LANES_INLINE void take_chunk(struct layer_column *column, int first_row, const struct packet *veil,
                             vu8 *restrict tiles) {
    vi32 *restrict rows = column->rows + first_row;
    tiles += (unsigned)first_row / TILE_ROWS;
#pragma GCC unroll 4
    for (int row = 0; row < CHUNK_ROWS; row += TILE_ROWS) {
        vu32 colours = {0};
#pragma GCC unroll 4
        for (int offset = 0; offset < TILE_ROWS; offset++) {
            vi32 pixels = rows[row + offset];
            vi32 taken = pixels;
            if (veil) {
                vmask behind = vf_less(nearness_of(pixels), veil->nearness);
                taken = vi_select(behind & covers_row(veil, first_row + row + offset), pixels,
                                  vi_all(0));
            }
            rows[row + offset] = pixels ^ taken;
            colours |= (vu32)taken << 8 * offset & (uint32_t)UINT8_MAX << 8 * offset;
        }
        tiles[row / TILE_ROWS] = vb_over((vu8)colours, tiles[row / TILE_ROWS]);
    }
    if (!veil) {
        *layer_chunk(column, first_row) = UNUSED_CHUNK;
    }
}

static void take_chunks(struct layer_column *column, int first_row, int end_row, vu8 *tiles) {
    first_row = int_max(first_row, column->first_row);
    end_row = int_min(end_row, column->end_row);
    for (int row = first_row & -CHUNK_ROWS; row < end_row; row += CHUNK_ROWS) {
        if (layer_is_used(column, row)) {
            take_chunk(column, row, NULL, tiles);
        }
    }
}

/* Widens the bounds of `all` by the upright packets of a list. */
static void include_uprights(struct window *all, const struct packet *list) {
    for (const struct packet *packet = list; packet; packet = packet->next) {
        vmask lanes = packet->surface.kind == SURFACE_UPRIGHT ? packet_lanes(packet) : mask_none();
        all->top = vi_select(lanes, vi_min(all->top, packet->top), all->top);
        all->bottom = vi_select(lanes, vi_max(all->bottom, packet->bottom), all->bottom);
    }
}

void paint_things_in_tiles(const struct view *view, const struct beam *beam,
                           struct layer_column *column, vu8 *tiles) {
    if (column->end_row == 0) {
        return;
    }
    for (struct packet *strip = beam->strips; strip; strip = strip->next) {
        hide_behind(view, strip, column);
    }
    finish_colours(view, column);
    struct window walls = {vi_all(BEYOND_ALL_ROWS), vi_all(0)};
    include_uprights(&walls, beam->strips);
    include_uprights(&walls, beam->veils);
    int above = vi_least(walls.top) & -CHUNK_ROWS;
    int below = vi_greatest(walls.bottom) + CHUNK_ROWS - 1;
    take_chunks(column, beam->first_row, int_min(above, beam->end_row), tiles);
    take_chunks(column, int_max(below, beam->first_row), beam->end_row, tiles);
}

LANES_INLINE void paint_layer(const struct view *view, const struct beam *beam,
                              struct layer_column *column, const struct packet *veil, vu8 *tiles) {
    int end = veil ? int_min(veil->end_row, column->end_row) : column->end_row;
    int row = layer_next_used(column, veil ? veil->first_row : column->first_row, end);
    while (row < end) {
        int next = layer_next_used(column, row + CHUNK_ROWS, end);
        take_chunk(column, row, veil, tiles);
        if (next >= end || next / LANE_BYTES != row / LANE_BYTES) {
            paint_tiles_over(view, beam, tiles, row);
        }
        row = next;
    }
}

void paint_things_over_walls(const struct view *view, const struct beam *beam,
                             struct layer_column *column, vu8 *tiles, uint8_t *wall_scratch) {
    for (struct packet *veil = beam->veils; veil && !view_is_diagram(view); veil = veil->next) {
        if (column->end_row > 0) {
            packet_measure(veil);
            paint_layer(view, beam, column, veil, tiles);
        }
        paint_upright(view, beam, veil, wall_scratch);
    }
    paint_layer(view, beam, column, NULL, tiles);
    layer_reset_bounds(column);
}
