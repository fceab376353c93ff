/* Painting by tiles, and turning tiles into columns. */
#include "paint/painters.h"
#include "scene/shading.h"

enum { LAND_TILES_AT_ONCE = 3 };

static void paint_land(const struct packet *packet, vu8 thresholds, vu8 *restrict tiles) {
    vu8 colours = spread_bytes(packet->colour);
    colours &= dither_survivors(thresholds, spread_bytes(packet->fade));
    int end = packet_end_tile(packet);
    /* Most are a few rows high, so a few tiles at a time make the count easy to predict. */
    for (int tile = packet_first_tile(packet); tile < end; tile += LAND_TILES_AT_ONCE) {
#pragma GCC unroll 4
        for (int offset = 0; offset < LAND_TILES_AT_ONCE; offset++) {
            tiles[tile + offset] |= colours & tile_coverage(packet, tile + offset);
        }
    }
}

/* LANES tiles make a square of words. Transposed, each of its vectors is part of one column. */
LANES_INLINE void move_tiles(const struct view *view, const struct beam *beam, vu8 *tiles,
                             int first_row, int end_row, bool over) {
    size_t stride = view->picture->stride;
    uint8_t *columns = chunky_column(view, beam->column);
    for (int row = first_row & -LANE_BYTES; row < end_row; row += LANE_BYTES) {
        vi32 square[LANES];
#pragma GCC unroll 16
        for (int index = 0; index < LANES; index++) {
            square[index] = (vi32)tiles[row / TILE_ROWS + index];
            tiles[row / TILE_ROWS + index] = vb_all(0);
        }
        vi_transpose(square);
#pragma GCC unroll 16
        for (int lane = 0; lane < LANES; lane++) {
            uint8_t *to = columns + lane * stride + row;
            vu8 pixels = (vu8)square[lane];
            vb_store(to, over ? vb_over(pixels, vb_load(to)) : pixels);
        }
    }
}

void paint_tiles_over(const struct view *view, const struct beam *beam, vu8 *tiles, int row) {
    move_tiles(view, beam, tiles, row, row + 1, true);
}

struct packet *paint_by_tiles(const struct view *view, const struct beam *beam, vu8 *tiles) {
    vu8 thresholds = dither_tile();
    /* In a loop of their own, one packet's sums need not wait for the last one's branches. */
    for (struct packet *packet = beam->strips; packet; packet = packet->next) {
        packet_measure(packet);
    }
    struct packet *floors = NULL;
    for (struct packet *packet = beam->strips; packet; packet = packet->next) {
        if (packet->surface.kind == SURFACE_UPRIGHT && !view_is_diagram(view)) {
            continue;
        }
        if (packet_shows_sky(view, packet)) {
            continue;
        }
        if (view_is_diagram(view)) {
            paint_diagram(view, packet, tiles);
        } else if (packet->surface.kind == SURFACE_LAND) {
            paint_land(packet, thresholds, tiles);
        } else if (packet->surface.kind == SURFACE_SLOPE) {
            paint_slope(view, beam, packet, tiles);
        } else {
            packet->next_floor = floors;
            floors = packet;
        }
    }
    return floors;
}

void paint_tiles_out(const struct view *view, const struct beam *beam, vu8 *tiles) {
    move_tiles(view, beam, tiles, beam->first_row, beam->end_row, false);
}
