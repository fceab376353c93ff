/* Doom's animated flats and textures: its own runs of neighbours, and those of ANIMATED and
 * ANIMDEFS. */
#ifndef IMPORT_DOOM_ART_ANIMATION_H
#define IMPORT_DOOM_ART_ANIMATION_H

#include "import/doom/art/graphics.h"

enum { ANIMATION_MAX_FRAMES = 32 };

struct animation {
    struct wad_name frames[ANIMATION_MAX_FRAMES];
    int count;
    double tics; /* of each frame */
};

/* The list of them all, to free with arrfree. */
struct animation *animations_read(const struct graphics *graphics);
/* Starts with `name`, and has only that if it is still. */
struct animation animation_of(const struct animation *all, struct wad_name name);

#endif
