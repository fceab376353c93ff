/* A palette in each of the forms that an instruction set reads fastest. */
#ifndef LANES_PIXEL_TABLE_H
#define LANES_PIXEL_TABLE_H

#include <stdint.h>

enum { PIXEL_TABLE_SIZE = 256, PIXEL_CHANNELS = 3 };

struct pixel_table {
    _Alignas(64) uint8_t channels[PIXEL_CHANNELS][PIXEL_TABLE_SIZE]; /* blue, green, red */
    /* Two pixels at once, by their two indices read as one number. Neighbours are mostly alike,
     * so a frame uses few enough of these to keep them in the cache. */
    uint64_t pairs[PIXEL_TABLE_SIZE * PIXEL_TABLE_SIZE];
};

/* The colours are 0xFFRRGGBB. */
static inline void pixel_table_fill(struct pixel_table *table, const uint32_t *colours) {
    for (int index = 0; index < PIXEL_TABLE_SIZE; index++) {
        for (int channel = 0; channel < PIXEL_CHANNELS; channel++) {
            table->channels[channel][index] = (uint8_t)(colours[index] >> 8 * channel);
        }
        for (int first = 0; first < PIXEL_TABLE_SIZE; first++) {
            table->pairs[index * PIXEL_TABLE_SIZE + first] =
                (uint64_t)colours[index] << 32 | colours[first];
        }
    }
}

#endif
