#include "pictures/gallery.h"

#include <stdlib.h>

#include "support/testing.h"

struct level_art gallery_build(struct art_source source) {
    static struct level_art *art;
    level_art_release(art);
    source.name = "gallery";
    if (source.atmosphere.view_distance == 0) {
        source.atmosphere = (struct atmosphere){.horizon = GALLERY_HORIZON,
                                                .view_distance = 64,
                                                .fog_start = 0.5F,
                                                .dimming = 0.5F,
                                                .dimming_distance = 8,
                                                .light = 1};
    }
    art = level_art_build(&source, NULL);
    assert_non_null(art);
    return *art;
}

int colour_gap(uint32_t a, uint32_t b) {
    int gap = 0;
    for (int shift = 0; shift < 24; shift += 8) {
        int difference = abs((int)(a >> shift & 0xFF) - (int)(b >> shift & 0xFF));
        gap = difference > gap ? difference : gap;
    }
    return gap;
}
