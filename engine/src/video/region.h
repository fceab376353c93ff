/* Rectangles of pixels. */
#ifndef VIDEO_REGION_H
#define VIDEO_REGION_H

#include <stdbool.h>

#include "base/numbers.h"

/* `right` and `bottom` are just outside. */
struct region {
    int left, top, right, bottom;
};

static inline bool region_is_empty(struct region region) {
    return region.left >= region.right || region.top >= region.bottom;
}

/* The least region that holds both. Only the first may be empty. */
static inline struct region region_around(struct region first, struct region second) {
    if (region_is_empty(first)) {
        return second;
    }
    return (struct region){int_min(first.left, second.left), int_min(first.top, second.top),
                           int_max(first.right, second.right),
                           int_max(first.bottom, second.bottom)};
}

#endif
