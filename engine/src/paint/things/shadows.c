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
    int end = int_min(ground->end_row, column->end_row);
    for (int row = int_max(ground->first_row, column->first_row); row < end; row++) {
        if (layer_chunk(column, row)->contents == CHUNK_EMPTY) {
            row |= CHUNK_ROWS - 1;
            continue;
        }
        meet_ground(&column->depths[row], packet_nearness_at(ground, view, row),
                    packet_covers(ground, row), LEVEL_REACH);
    }
}

LANES_INLINE vi32 least_words(const struct layer_column *column, int first_row, vmask *is_used) {
    vi32 least = vi_all(0);
    vi32 any = vi_all(0);
#pragma GCC unroll 8
    for (int row = first_row; row < first_row + TILE_ROWS; row++) {
        least = vi_min(least, column->depths[row]);
        any |= column->depths[row];
    }
    *is_used = ~vi_equal(any, vi_all(0));
    return least;
}

/* Finds the land under a tile too. Returns the least word, which is 0 if nothing is darkened. */
LANES_INLINE int32_t survey_tile(const struct land_sheet *land,
                                 const struct layer_column columns[ROW_BEAMS], int first_row) {
    vi32 least = vi_all(0);
    for (int beam = 0; beam < ROW_BEAMS; beam++) {
        vi32 *depths = columns[beam].depths;
        vmask is_used = mask_none();
        if (layer_chunk(&columns[beam], first_row)->contents != CHUNK_EMPTY) {
            least = vi_min(least, least_words(&columns[beam], first_row, &is_used));
        }
        if (!mask_any(is_used) || first_row < land->first_row || first_row >= land->end_row) {
            continue;
        }
#pragma GCC unroll 8
        for (int row = first_row; row < first_row + TILE_ROWS; row++) {
            vi32 words = land->words[row][beam];
            meet_ground(&depths[row], land_nearness(words), ~land_is_missing(words), LAND_REACH);
            least = vi_min(least, depths[row]);
        }
    }
    return vi_least(least);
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

void paint_shadows(const struct paint_slice *slice, struct layer_column columns[ROW_BEAMS]) {
    int first = int_min(columns[0].first_row, columns[ROW_BEAMS - 1].first_row);
    int end = int_max(columns[0].end_row, columns[ROW_BEAMS - 1].end_row);
    for (int beam = 0; beam < ROW_BEAMS; beam++) {
        struct packet *strips = columns[beam].end_row > 0 ? slice->beams[beam].strips : NULL;
        for (struct packet *strip = strips; strip; strip = strip->next) {
            if (is_ground(slice->view, &strip->surface)) {
                find_ground(slice->view, strip, &columns[beam]);
            }
        }
    }
    struct air_tile tile;
    air_begin(&tile, slice);
    for (int row = first & -TILE_ROWS; row < end; row += TILE_ROWS) {
        int32_t least = survey_tile(slice->land, columns, row);
        if (least == 0) {
            continue;
        }
        enum air_depth depth = air_depth_of(slice->view, -((vf32)vi_all(least))[0], row);
        if (depth == AIR_CLEAR) {
            darken_tile(&tile, slice, columns, row, AIR_CLEAR);
        } else if (depth == AIR_FOGGY) {
            darken_tile(&tile, slice, columns, row, AIR_FOGGY);
        } else {
            darken_tile(&tile, slice, columns, row, AIR_FADING);
        }
    }
    for (int beam = 0; beam < ROW_BEAMS; beam++) {
        layer_empty(&columns[beam]);
    }
}
