/* Where a bitmap object falls. This is inline because most objects of a list miss most bands, and
 * a walk spends its time finding that out. */
#ifndef VIDEO_PLACEMENT_H
#define VIDEO_PLACEMENT_H

#include "video/bitmap.h"

static inline bool can_paint(const tc_bitmap *bitmap, const uint32_t *palette) {
    switch (bitmap->depth) {
    case 1:
    case 2:
    case 4:
    case 8:
        return bitmap->pixels && palette;
    case 16:
    case 32:
        return bitmap->pixels;
    default:
        return false;
    }
}

static inline uint32_t scale_in_force(const tc_object *object, uint32_t scale) {
    return object->type == TC_OBJECT_SCALED_BITMAP && scale != 0 ? scale : TC_SCALE_ONE;
}

static inline int64_t scaled_length(int length, uint32_t scale) {
    return (int64_t)length * scale / TC_SCALE_ONE;
}

/* Narrows low..high to a run of pixels, and returns whether any is left. */
static inline bool narrow(int *low, int *high, int64_t start, int64_t length) {
    if (start >= *high || start + length <= *low || length <= 0) {
        return false;
    }
    *low = start > *low ? (int)start : *low;
    *high = start + length < *high ? (int)(start + length) : *high;
    return true;
}

/* Returns false if the object paints nothing inside `clip`. */
static inline bool bitmap_place(const tc_object *object, const uint32_t *list_palette,
                                struct region clip, struct placed_bitmap *placed) {
    const tc_bitmap *bitmap = &object->bitmap;
    uint32_t scale_y = scale_in_force(object, bitmap->scale_y);
    if (!narrow(&clip.top, &clip.bottom, bitmap->y, scaled_length(bitmap->height, scale_y))) {
        return false;
    }
    uint32_t scale_x = scale_in_force(object, bitmap->scale_x);
    int64_t width = scaled_length(bitmap->width, scale_x);
    int64_t left = bitmap->flags & TC_BITMAP_REFLECT ? bitmap->x - width + 1 : bitmap->x;
    if (!narrow(&clip.left, &clip.right, left, width)) {
        return false;
    }
    const uint32_t *palette = bitmap->palette ? bitmap->palette : list_palette;
    *placed = (struct placed_bitmap){bitmap, palette, scale_x, scale_y, clip};
    return can_paint(bitmap, palette);
}

#endif
