#include "video/picture_palette.h"

#include <string.h>

#include "art/palette/colour_set.h"
#include "art/palette/quantiser.h"

static size_t pixel_count(const tc_picture *picture) {
    return (size_t)picture->width * picture->height;
}

static bool keep_colours(const tc_picture *picture, uint32_t *palette) {
    struct colour_set set = {0};
    for (size_t i = 0; i < pixel_count(picture); i++) {
        uint32_t pixel = picture->pixels[i];
        int index = pixel_is_hole(pixel) ? 0 : colour_set_number(&set, pixel) + 1;
        if (index == PALETTE_SIZE) {
            return false;
        }
    }
    memcpy(palette + 1, set.colours, (PALETTE_SIZE - 1) * sizeof *palette);
    return true;
}

static bool choose_colours(const tc_picture *picture, uint32_t *palette, struct arena *scratch) {
    struct histogram *demand = ARENA_NEW(scratch, struct histogram, 1);
    struct matcher *matcher = matcher_create(scratch);
    if (!demand || !matcher) {
        return false;
    }
    for (size_t i = 0; i < pixel_count(picture); i++) {
        if (!pixel_is_hole(picture->pixels[i])) {
            histogram_add(demand, picture->pixels[i], 1);
        }
    }
    struct colour_list list = {.count = 2}; /* the holes' entry, and black to start from */
    if (!quantise(demand, &list, matcher, scratch)) {
        return false;
    }
    memcpy(palette, list.colours, sizeof list.colours);
    return true;
}

bool picture_choose_palette(const tc_picture *picture, uint32_t *palette) {
    if (keep_colours(picture, palette)) {
        return true;
    }
    struct arena *scratch = arena_create();
    bool chosen = scratch && choose_colours(picture, palette, scratch);
    arena_destroy(scratch);
    return chosen;
}
