/* The distinct colours of a picture that has few of them, numbered in the order they come. */
#ifndef ART_PALETTE_COLOUR_SET_H
#define ART_PALETTE_COLOUR_SET_H

#include "art/palette/palette.h"
#include "base/colour.h"

enum { COLOUR_SET_SLOT_BITS = 11 };

/* Start from {0}. */
struct colour_set {
    int count;
    uint32_t colours[PALETTE_SIZE];            /* opaque */
    uint16_t slots[1 << COLOUR_SET_SLOT_BITS]; /* a hash table of numbers plus 1 */
};

/* A colour's number, which is a new one if need be; -1 if there is no room. Alpha is ignored. */
static inline int colour_set_number(struct colour_set *set, uint32_t colour) {
    colour |= OPAQUE_ALPHA;
    uint32_t slot = colour_hash(colour, COLOUR_SET_SLOT_BITS);
    for (; set->slots[slot] != 0; slot = (slot + 1) % (1 << COLOUR_SET_SLOT_BITS)) {
        if (set->colours[set->slots[slot] - 1] == colour) {
            return set->slots[slot] - 1;
        }
    }
    if (set->count == PALETTE_SIZE) {
        return -1;
    }
    set->colours[set->count++] = colour;
    set->slots[slot] = (uint16_t)set->count;
    return set->count - 1;
}

#endif
