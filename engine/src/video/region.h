/* Rectangles of pixels. */
#ifndef VIDEO_REGION_H
#define VIDEO_REGION_H

#include <stdbool.h>

/* `right` and `bottom` are just outside. */
struct region {
    int left, top, right, bottom;
};

static inline int lesser(int first, int second) {
    return first < second ? first : second;
}

static inline int greater(int first, int second) {
    return first > second ? first : second;
}

static inline int blocks_in(int count, int block) {
    return (count + block - 1) / block;
}

static inline int whole_blocks(int count, int block) {
    return blocks_in(count, block) * block;
}

static inline bool region_is_empty(struct region region) {
    return region.left >= region.right || region.top >= region.bottom;
}

/* The least region that holds both. Only the first may be empty. */
static inline struct region region_around(struct region first, struct region second) {
    if (region_is_empty(first)) {
        return second;
    }
    return (struct region){lesser(first.left, second.left), lesser(first.top, second.top),
                           greater(first.right, second.right),
                           greater(first.bottom, second.bottom)};
}

#endif
