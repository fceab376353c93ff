/* Doom's animated flats and textures, which are runs of neighbours in the WAD's own order. */
#ifndef IMPORT_DOOM_ANIMATION_H
#define IMPORT_DOOM_ANIMATION_H

#include "import/doom/graphics.h"

enum { ANIMATION_MAX_FRAMES = 16 };

struct animation {
    struct wad_name frames[ANIMATION_MAX_FRAMES];
    int count;
};

/* Starts with `name`, and has only that if it is still. */
struct animation animation_of(const struct graphics *graphics, bool is_flat, struct wad_name name);

#endif
