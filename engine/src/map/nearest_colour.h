/* An exact search of a short list of colours. */
#ifndef MAP_NEAREST_COLOUR_H
#define MAP_NEAREST_COLOUR_H

#include <limits.h>

#include "video/colour.h"

/* Alpha is ignored. An empty list gives 0. */
static inline int nearest_colour_index(const uint32_t *colours, int count, uint32_t colour) {
    int nearest = 0;
    int least = INT_MAX;
    for (int i = 0; i < count; i++) {
        int difference = colour_difference(colours[i], colour);
        if (difference < least) {
            least = difference;
            nearest = i;
        }
    }
    return nearest;
}

#endif
