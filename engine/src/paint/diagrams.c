/* The depth and outline views, which show the strip z-buffer itself. */
#include "paint/painters.h"

enum { OUTLINE_GREY = UINT8_MAX, OUTLINED_DIMMING_SHIFT = 1 };

static vi32 diagram_row(const struct view *view, const struct packet *packet, int row) {
    vi32 grey = grey_of_nearness(packet_nearness_at(packet, view, row));
    if (view->mode == TC_VIEW_DEPTH) {
        return grey;
    }
    vmask at_end = vi_equal(packet->top, vi_all(row)) | vi_equal(packet->bottom, vi_all(row + 1));
    return vi_select(at_end, vi_all(OUTLINE_GREY), (grey + 1) >> OUTLINED_DIMMING_SHIFT);
}

void paint_diagram(const struct view *view, const struct packet *packet, vu8 *tiles) {
    for (int tile = packet_first_tile(packet); tile < packet_end_tile(packet); tile++) {
        vu32 pixels = {0};
        for (int row = 0; row < TILE_ROWS; row++) {
            pixels |= (vu32)diagram_row(view, packet, tile * TILE_ROWS + row) << 8 * row;
        }
        tiles[tile] |= (vu8)pixels & tile_coverage(packet, tile);
    }
}
