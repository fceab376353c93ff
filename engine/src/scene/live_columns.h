/* A band's live lanes again, a bit to a column, to be tested many at a time. */
#ifndef SCENE_LIVE_COLUMNS_H
#define SCENE_LIVE_COLUMNS_H

#include "scene/span.h"

enum { WORD_BITS = 64 };

struct live_columns {
    uint64_t words[BAND_COLUMNS / WORD_BITS];
};

LANES_INLINE void live_columns_update(struct live_columns *live, int beam_index, vmask lanes) {
    unsigned column = (unsigned)beam_index * LANES;
    uint64_t *word = &live->words[column / WORD_BITS];
    *word &= ~((((uint64_t)1 << LANES) - 1) << column % WORD_BITS);
    *word |= (uint64_t)mask_bits(lanes) << column % WORD_BITS;
}

LANES_INLINE uint64_t bits_below(int count) {
    return count >= WORD_BITS ? UINT64_MAX : ((uint64_t)1 << (int_max(count, 0))) - 1;
}

LANES_INLINE bool any_live_in(const struct band *band, const struct live_columns *live,
                              struct span span) {
    uint64_t found = 0;
    for (int word = 0; word < BAND_COLUMNS / WORD_BITS; word++) {
        int start = band->first_column + word * WORD_BITS;
        found |= live->words[word] & bits_below(span.end - start) & ~bits_below(span.first - start);
    }
    return found != 0;
}

#endif
