#include "paint/surfaces/columns.h"

/* A window is the texels of one load. `ramps` are the steps of a part's columns, times each row. */
LANES_INLINE void fetch_tile(const uint16_t *values, const struct column_tile *tile,
                             const vrow ramps[PART_PIXELS], int windows, vrow *restrict rows) {
    vrow square[PART_PIXELS];
#pragma GCC unroll 8
    for (int column = 0; column < PART_PIXELS; column++) {
        vrow numbers = vr_shifted(vr_spread(tile->places, column) + ramps[column], COLUMN_BITS);
        vrow picks = vr_picks(numbers);
#pragma GCC unroll 3
        for (int first = 0; first < windows * PART_PIXELS; first += PART_PIXELS) {
            const uint16_t *from[ROW_PARTS];
#pragma GCC unroll 2
            for (int part = 0; part < ROW_PARTS; part++) {
                from[part] = values + tile->starts[part * PART_PIXELS + column] + first;
            }
            vrow found = vr_shuffle(vr_load_parts(from), picks);
            square[column] = first == 0 ? found
                                        : vr_select(vr_less(vr_all((uint16_t)(first - 1)), numbers),
                                                    found, square[column]);
        }
        square[column] = vr_settled(square[column]);
    }
    vr_transpose_parts(square);
#pragma GCC unroll 8
    for (int row = 0; row < TILE_ROWS; row++) {
        rows[row] = square[row];
    }
}

void columns_fetch(const uint16_t *values, vrow steps, const struct column_tile *tiles, int count,
                   vrow *rows) {
    vrow ramps[PART_PIXELS];
#pragma GCC unroll 8
    for (int column = 0; column < PART_PIXELS; column++) {
        ramps[column] = vr_spread(steps, column) * (vr_iota() & (PART_PIXELS - 1));
    }
    vrow last = (steps * (TILE_ROWS - 1) + (COLUMN_ONE - 1)) >> COLUMN_BITS;
    bool needs_two = vr_any(vr_less(vr_all(PART_PIXELS - 1), last));
    bool needs_three = needs_two && vr_any(vr_less(vr_all(2 * PART_PIXELS - 1), last));
    for (ptrdiff_t tile = 0; !needs_two && tile < count; tile++) {
        fetch_tile(values, tiles + tile, ramps, 1, rows + tile * TILE_ROWS);
    }
    for (ptrdiff_t tile = 0; needs_two && !needs_three && tile < count; tile++) {
        fetch_tile(values, tiles + tile, ramps, 2, rows + tile * TILE_ROWS);
    }
    for (ptrdiff_t tile = 0; needs_three && tile < count; tile++) {
        fetch_tile(values, tiles + tile, ramps, 3, rows + tile * TILE_ROWS);
    }
}
