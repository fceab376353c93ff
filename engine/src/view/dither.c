#include "view/dither.h"

#include "base/hash.h"

enum { LEVELS = 16, SIDE = 4, QUARTERS = 4 };

/* A magic square, so that no row or column is brighter than another. */
static const uint8_t ORDER[SIDE][SIDE] = {
    {0, 14, 3, 13}, {11, 5, 8, 6}, {12, 2, 15, 1}, {7, 9, 4, 10}};

/* `part` is in 32nds of a step. */
static void set_pixel(struct dither_row *row, int column, unsigned part) {
    row->five_bits[column] = (uint16_t)(part << 4);
    row->six_bits[column] = (uint16_t)(part << 3);
    row->red[column] = (uint16_t)(part << 6);
    row->green[column] = (uint16_t)part;
}

/* Each square of four pixels has a level from each quarter of the range, and each square of sixteen
 * has every level, in a random order. That keeps the grain fine. */
static unsigned noise_at(int row, int column) {
    unsigned small = (unsigned)(hash_word(hash_word(1, row / 2), column / 2) >> 32);
    unsigned large = (unsigned)(hash_word(hash_word(2, row / SIDE), column / SIDE) >> 32);
    unsigned corner = (unsigned)(row % 2 * 2 + column % 2) ^ (small % QUARTERS);
    unsigned quarter = (corner + small / QUARTERS % 2) % QUARTERS;
    unsigned square = (unsigned)(row / 2 % 2 * 2 + column / 2 % 2);
    return quarter * QUARTERS + (square + (large >> 2 * quarter)) % QUARTERS;
}

void dithers_fill(struct dithers *dithers) {
    for (int column = 0; column < CHUNKY_BLOCK_COLUMNS; column++) {
        for (int row = 0; row < CHUNKY_TILE_ROWS; row++) {
            set_pixel(&dithers->rounding[row], column, LEVELS);
            set_pixel(&dithers->ordered[row], column, 2U * ORDER[row % SIDE][column % SIDE] + 1);
        }
        for (int row = 0; row < DITHER_TILES * CHUNKY_TILE_ROWS; row++) {
            set_pixel(&dithers->noise[row], column, 2 * noise_at(row, column) + 1);
        }
    }
}
