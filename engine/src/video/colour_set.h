/* The distinct colours of a picture that has few of them, numbered in the order they come. */
#ifndef VIDEO_COLOUR_SET_H
#define VIDEO_COLOUR_SET_H

#include "video/colour.h"

enum { COLOUR_SET_SLOT_BITS = 11 };

/* Start from {0}. */
struct colour_set {
    int count;
    uint32_t colours[PALETTE_SIZE];            /* opaque */
    uint16_t slots[1 << COLOUR_SET_SLOT_BITS]; /* a hash table of numbers plus 1 */
};

/* A colour's number, which is a new one if need be; -1 if there is no room. Alpha is ignored. */
static inline int colour_set_number(struct colour_set *set, uint32_t colour) {
    const uint32_t golden_ratio = 0x9E3779B1;
    colour |= OPAQUE;
    uint32_t slot = colour * golden_ratio >> (32 - COLOUR_SET_SLOT_BITS);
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
