/* Darkening the ground where the layer of shadows says. A shadow is black laid over the ground's
 * own pixels, in the ground's own fog. */
#include "paint/light/air.h"
#include "paint/surfaces/land.h"
#include "paint/things/layer.h"

enum { SHADOW_ALPHA = SOLID * 19 / 31 };

/* A pixel that is darkened gets the ground's nearness, with its sign set. */
LANES_INLINE void meet_ground(vi32 *words, vf32 nearness, vmask lanes, struct shadow_reach reach) {
    vf32 shadow = (vf32)*words;
    vmask close =
        vf_less(vf_abs(nearness - shadow), shadow * (reach.part + reach.units * nearness));
    *words = vi_select(close & lanes, (vi32)nearness | INT32_MIN, *words);
}

static void find_ground(const struct view *view, struct packet *ground,
                        const struct layer_column *column) {
    packet_measure(ground);
    int end = ground->end_row;
    for (int first = ground->first_row; (first = tiles_next(&column->plotted, first, end)) < end;
         first += TILE_ROWS) {
        struct row_cover cover = row_cover_from(ground->top, ground->bottom, first);
        vi32 *restrict depths = column->depths;
#pragma GCC unroll 8
        for (int row = first; row < first + TILE_ROWS; row++) {
            meet_ground(&depths[row], packet_nearness_at(ground, view, row), row_cover_next(&cover),
                        LEVEL_REACH);
        }
    }
}

static void find_land(const struct land_sheet *land, int beam, const struct layer_column *column) {
    int end = land->end_row;
    for (int first = land->first_row; (first = tiles_next(&column->plotted, first, end)) < end;
         first += TILE_ROWS) {
        vi32 *restrict depths = column->depths;
#pragma GCC unroll 8
        for (int row = first; row < first + TILE_ROWS; row++) {
            vi32 words = land->words[row][beam];
            meet_ground(&depths[row], land_nearness(words), ~land_is_missing(words), LAND_REACH);
        }
    }
}

/* In each lane it is the furthest that is darkened, or else 0. */
LANES_INLINE vi32 least_words(const struct layer_column columns[ROW_BEAMS], int first_row) {
    vi32 least = vi_all(0);
#pragma GCC unroll 16
    for (int i = 0; i < TILE_ROWS * ROW_BEAMS; i++) {
        least = vi_min(least, columns[i / TILE_ROWS].depths[first_row + i % TILE_ROWS]);
    }
    return least;
}

LANES_INLINE void darken_tile(struct air_tile *tile, const struct paint_slice *slice,
                              const struct layer_column columns[ROW_BEAMS], int first_row,
                              enum air_depth depth) {
    const vi32 *words[2] = {columns[0].depths + first_row,
                            columns[ROW_BEAMS - 1].depths + first_row};
    air_move(tile, slice, first_row, depth);
    for (int row = 0; depth != AIR_CLEAR && row < TILE_ROWS; row++) {
        const vf32 nearness[2] = {(vf32)words[0][row] * -tile->scales[row],
                                  (vf32)words[1][row] * -tile->scales[row]};
        air_measure(tile, row, nearness, depth);
    }
    for (int row = 0; row < TILE_ROWS; row++) {
        const vi32 alphas[2] = {words[0][row] >> 31 & SHADOW_ALPHA,
                                words[1][row] >> 31 & SHADOW_ALPHA};
        air_put(tile, row, (struct channels){0}, vr_pack(alphas), air_pixels(tile, row), depth,
                true);
    }
}

static bool is_ground(const struct view *view, const struct surface *surface) {
    return surface->kind != SURFACE_UPRIGHT && surface->height < 0 &&
           view->level->materials[surface->material].kind != MATERIAL_SKY;
}

static void meet_grounds(const struct paint_slice *slice, int beam,
                         const struct layer_column *column) {
    for (struct packet *strip = slice->beams[beam].strips; strip; strip = strip->next) {
        if (is_ground(slice->view, &strip->surface)) {
            find_ground(slice->view, strip, column);
        }
    }
    find_land(slice->land, beam, column);
}

void paint_shadows(const struct paint_slice *slice, struct layer_column columns[ROW_BEAMS]) {
    const struct view *view = slice->view;
    for (int beam = 0; beam < ROW_BEAMS; beam++) {
        if (!layer_is_empty(view, &columns[beam])) {
            meet_grounds(slice, beam, &columns[beam]);
        }
    }
    struct tile_set tiles = {0};
    struct air_tile tile;
    layer_slice_tiles(&tiles, view, columns);
    air_begin(&tile, slice);
    int end = view->picture->height;
    for (int row = 0; (row = tiles_next(&tiles, row, end)) < end; row += TILE_ROWS) {
        vi32 least = least_words(columns, row);
        vmask darkened = vi_less(least, vi_all(0));
        if (!mask_any(darkened) || tiles_have(slice->hidden, row)) {
            continue;
        }
        enum air_depth depth =
            air_depth_of(view, vf_select(darkened, -(vf32)least, vf_all(NEAREST)), row);
        if (depth == AIR_CLEAR) {
            darken_tile(&tile, slice, columns, row, AIR_CLEAR);
        } else if (depth == AIR_FOGGY) {
            darken_tile(&tile, slice, columns, row, AIR_FOGGY);
        } else {
            darken_tile(&tile, slice, columns, row, AIR_FADING);
        }
    }
    for (int beam = 0; beam < ROW_BEAMS; beam++) {
        layer_empty(view, &columns[beam]);
    }
}
