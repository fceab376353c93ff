#include "paint/layer.h"

#include "paint/painters.h"
#include "scene/shading.h"

enum { SHADOW_LIGHT_LEVEL = 12 };

static void reset_bounds(struct layer_column *column) {
    column->first_row = BEYOND_ALL_ROWS;
    column->end_row = 0;
    column->least_nearness = NEAREST;
}

bool layer_allocate(struct layer *layer, struct arena *arena, int rows) {
    for (int index = 0; index < BAND_BEAMS; index++) {
        struct layer_column *column = &layer->columns[index];
        column->rows = ARENA_NEW(arena, vi32, (size_t)rows);
        column->chunk_used = ARENA_NEW(arena, bool, (size_t)rows / CHUNK_ROWS + 1);
        reset_bounds(column);
        if (!column->rows || !column->chunk_used) {
            return false;
        }
    }
    return true;
}

/* The first row of the next used chunk, looking from `row`; `end_row` or more if there is none. */
LANES_INLINE int next_used(const struct layer_column *column, int row, int end_row) {
    row &= -CHUNK_ROWS;
    while (row < end_row && !column->chunk_used[row / CHUNK_ROWS]) {
        row += CHUNK_ROWS;
    }
    return row;
}

LANES_INLINE vmask covers_row(const struct packet *packet, int row) {
    return mask_without(vi_less(vi_all(row), packet->bottom), vi_less(vi_all(row), packet->top));
}

static vu8 shadowed_pixels(const struct view *view, const struct packet *ground, const vi32 *rows,
                           int first_row) {
    struct shadow_reach reach = ground->surface.kind == SURFACE_LAND ? LAND_REACH : LEVEL_REACH;
    vu32 shadowed = {0};
    for (int offset = 0; offset < TILE_ROWS; offset++) {
        int row = first_row + offset;
        vf32 nearness = packet_nearness_at(ground, view, row);
        vf32 shadow = (vf32)rows[row];
        vmask close =
            vf_less(vf_abs(nearness - shadow), shadow * (reach.part + reach.units * nearness));
        shadowed |= (vu32)vi_select(close, vi_all(UINT8_MAX), vi_all(0)) << 8 * offset;
    }
    return (vu8)shadowed & tile_coverage(ground, first_row / TILE_ROWS);
}

static void shade_ground(const struct view *view, const struct packet *ground,
                         const struct layer_column *column, vu8 *tiles) {
    const uint8_t *darker = view->level->palette->shades[0][SHADOW_LIGHT_LEVEL];
    int end = ground->end_row < column->end_row ? ground->end_row : column->end_row;
    int first = ground->first_row > column->first_row ? ground->first_row : column->first_row;
    for (int row = first & -TILE_ROWS; row < end; row += TILE_ROWS) {
        if (column->chunk_used[row / CHUNK_ROWS]) {
            vu8 *tile = &tiles[row / TILE_ROWS];
            vu8 shadowed = shadowed_pixels(view, ground, column->rows, row);
            *tile = vb_select(shadowed, vb_lookup(darker, *tile), *tile);
        }
    }
}

static void empty_column(struct layer_column *column) {
    int end = column->end_row;
    for (int row = next_used(column, column->first_row, end); row < end;
         row = next_used(column, row, end)) {
        for (int offset = 0; offset < CHUNK_ROWS; offset++) {
            column->rows[row + offset] = vi_all(0);
        }
        column->chunk_used[row / CHUNK_ROWS] = false;
    }
    reset_bounds(column);
}

void paint_shadows(const struct view *view, const struct beam *beam, struct layer_column *column,
                   vu8 *tiles) {
    if (column->end_row == 0) {
        return;
    }
    for (const struct packet *packet = beam->strips; packet; packet = packet->next) {
        enum surface_kind kind = packet->surface.kind;
        if (kind == SURFACE_LAND || (kind == SURFACE_LEVEL && packet->surface.height < 0)) {
            shade_ground(view, packet, column, tiles);
        }
    }
    empty_column(column);
}

static void hide_behind(const struct view *view, struct packet *strip,
                        const struct layer_column *column) {
    vf32 at_top = strip->nearness + (vf_from(strip->top) - view->horizon_row) * strip->slope;
    vf32 at_bottom = strip->nearness + (vf_from(strip->bottom) - view->horizon_row) * strip->slope;
    if (!mask_any(packet_lanes(strip) & vf_less(vf_all(column->least_nearness * (1 - TIE_MARGIN)),
                                                vf_max(at_top, at_bottom)))) {
        return;
    }
    if (strip->surface.kind == SURFACE_UPRIGHT) {
        packet_measure(strip);
    }
    int end = strip->end_row < column->end_row ? strip->end_row : column->end_row;
    int first = strip->first_row > column->first_row ? strip->first_row : column->first_row;
    for (int chunk = next_used(column, first, end); chunk < end;
         chunk = next_used(column, chunk + CHUNK_ROWS, end)) {
        int stop = chunk + CHUNK_ROWS < end ? chunk + CHUNK_ROWS : end;
        for (int row = chunk > first ? chunk : first; row < stop; row++) {
            vi32 pixels = column->rows[row];
            vmask behind =
                vf_less((vf32)(pixels | UINT8_MAX), packet_nearness_at(strip, view, row));
            column->rows[row] = vi_select(behind & covers_row(strip, row), vi_all(0), pixels);
        }
    }
}

/* Things have their colours already, except near the view distance and in the diagrams. */
static vi32 finish_row(const struct view *view, vi32 pixels, int row) {
    vf32 nearness = vf_max((vf32)(pixels | UINT8_MAX), vf_all(view->far_nearness / 2));
    vi32 thresholds = (vi32)((vu32)dither_tile() >> 8 * (row % TILE_ROWS)) & UINT8_MAX;
    vmask kept = mask_without(vf_less(vf_all(view->far_nearness), nearness),
                              vi_less(thresholds, fade_levels(view, 1 / nearness)));
    if (view_is_diagram(view)) {
        pixels = layer_pixels(nearness, grey_of_nearness(nearness));
    }
    return vi_select(kept, pixels, vi_all(0));
}

static void finish_colours(const struct view *view, const struct layer_column *column) {
    float most_depth = (1 + TIE_MARGIN) / column->least_nearness;
    if (most_depth * view->far_nearness < 1 && !view_is_diagram(view) &&
        fade_levels(view, vf_all(most_depth))[0] == 0) {
        return;
    }
    for (int row = column->first_row; row < column->end_row; row++) {
        if (column->chunk_used[row / CHUNK_ROWS]) {
            column->rows[row] = finish_row(view, column->rows[row], row);
        }
    }
}

/* Takes a chunk's pixels out of the layer into tiles: all, or only those behind a veil. */
LANES_INLINE void take_chunk(vi32 *rows, int first_row, const struct packet *veil, vu8 *tiles) {
    for (int row = first_row; row < first_row + CHUNK_ROWS; row += TILE_ROWS) {
        vu32 colours = {0};
#pragma GCC unroll 4
        for (int offset = 0; offset < TILE_ROWS; offset++) {
            vi32 pixels = rows[row + offset];
            vi32 taken = pixels;
            if (veil) {
                vmask behind = vf_less((vf32)(pixels | UINT8_MAX), veil->nearness);
                taken = vi_select(behind & covers_row(veil, row + offset), pixels, vi_all(0));
            }
            rows[row + offset] = pixels ^ taken;
            colours |= (vu32)(taken & UINT8_MAX) << 8 * offset;
        }
        tiles[row / TILE_ROWS] = (vu8)colours;
    }
}

LANES_INLINE void paint_layer(const struct view *view, const struct beam *beam,
                              struct layer_column *column, const struct packet *veil, vu8 *tiles) {
    int end = veil && veil->end_row < column->end_row ? veil->end_row : column->end_row;
    int row = next_used(column, veil ? veil->first_row : column->first_row, end);
    while (row < end) {
        int next = next_used(column, row + CHUNK_ROWS, end);
        take_chunk(column->rows, row, veil, tiles);
        column->chunk_used[row / CHUNK_ROWS] = veil != NULL;
        if (next >= end || next / LANE_BYTES != row / LANE_BYTES) {
            paint_tiles_over(view, beam, tiles, row, row + 1);
        }
        row = next;
    }
}

void paint_things(const struct view *view, const struct beam *beam, struct layer_column *column,
                  vu8 *tiles, uint8_t *wall_scratch) {
    bool has_things = column->end_row > 0;
    if (has_things) {
        for (struct packet *strip = beam->strips; strip; strip = strip->next) {
            hide_behind(view, strip, column);
        }
        finish_colours(view, column);
    }
    for (struct packet *veil = beam->veils; veil && !view_is_diagram(view); veil = veil->next) {
        if (has_things) {
            packet_measure(veil);
            paint_layer(view, beam, column, veil, tiles);
        }
        paint_upright(view, beam, veil, wall_scratch);
    }
    paint_layer(view, beam, column, NULL, tiles);
    reset_bounds(column);
}
