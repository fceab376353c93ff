/* Turns a level's true-colour art into its palette, materials and sprites. */
#ifndef PICTURES_ART_H
#define PICTURES_ART_H

#include <tiltcast/report.h>

#include "base/arena.h"
#include "pictures/art_source.h"

enum {
    MAX_TEXTURE_SIDE = 1 << (MAX_MIPS - 1), /* the caller refuses more, by the picture's name */
    MAX_ART_PIXELS = 1 << 26,      /* of all pictures; the caller counts before it decodes each */
    MAX_TEXTURE_BYTES = 512 << 20, /* of all layouts and mip levels; art_build checks this */
};

/* The lists are in the order of the source's. */
struct art {
    struct palette *palette;
    struct material *materials;
    struct sprite *sprites;
};

/* Whether a material comes out as MATERIAL_CUTOUT or MATERIAL_GLASS. It reads the pixels. */
bool art_material_is_see_through(const struct art_material *material);

/* Builds the art in the arena. Returns false after adding an error. */
bool art_build(const struct art_source *source, struct arena *arena, struct art *art,
               tc_report *report);

#endif
