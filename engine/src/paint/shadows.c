/* Darkening the ground where the shadow layer says. */
#include "paint/layer.h"
#include "paint/painters.h"

enum { SHADOW_LIGHT_LEVEL = 12 };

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
    const uint8_t *darker = view->world->palette->shades[0][SHADOW_LIGHT_LEVEL];
    int end = int_min(ground->end_row, column->end_row);
    int first = int_max(ground->first_row, column->first_row);
    for (int row = first & -TILE_ROWS; row < end; row += TILE_ROWS) {
        if (layer_is_used(column, row)) {
            vu8 *tile = &tiles[row / TILE_ROWS];
            vu8 shadowed = shadowed_pixels(view, ground, column->rows, row);
            *tile = vb_select(shadowed, vb_lookup(darker, *tile), *tile);
        }
    }
}

static void empty_column(struct layer_column *column) {
    int end = column->end_row;
    for (int row = layer_next_used(column, column->first_row, end); row < end;
         row = layer_next_used(column, row, end)) {
        for (int offset = 0; offset < CHUNK_ROWS; offset++) {
            column->rows[row + offset] = vi_all(0);
        }
        *layer_chunk(column, row) = UNUSED_CHUNK;
    }
    layer_reset_bounds(column);
}

void paint_shadows(const struct view *view, const struct beam *beam, struct layer_column *column,
                   vu8 *tiles) {
    if (column->end_row == 0) {
        return;
    }
    for (const struct packet *packet = beam->strips; packet; packet = packet->next) {
        enum surface_kind kind = packet->surface.kind;
        if (kind == SURFACE_LAND || (kind != SURFACE_UPRIGHT && packet->surface.height < 0)) {
            shade_ground(view, packet, column, tiles);
        }
    }
    empty_column(column);
}
