/* A level's art as the renderer reads it: the palette, the materials, the sprites and the models.
 */
#ifndef ART_LEVEL_ART_H
#define ART_LEVEL_ART_H

#include <stdatomic.h>

#include <tiltcast/report.h>

#include "art/art_source.h"
#include "base/arena.h"
#include "base/name_table.h"

enum {
    MAX_TEXTURE_SIDE = 1 << (MAX_MIPS - 1), /* the caller refuses more, by the picture's name */
    MAX_ART_PIXELS = 1 << 26,               /* of all pictures; the caller counts them */
    MAX_TEXTURE_BYTES = 512 << 20,          /* of all layouts and mip levels */
};

/* It never changes, so worlds with the same art share it. The lists are in the source's order. */
struct level_art {
    struct arena *arena;
    atomic_int users;
    struct palette *palette;
    struct material *materials;
    struct sprite *sprites;
    struct model *models;
    uint64_t version;                /* of the source, but for its materials */
    struct name_table material_keys; /* to `materials`, by their sources' versions */
};

/* With one user. Null after adding an error. */
struct level_art *level_art_build(const struct art_source *source, tc_report *report);
void level_art_release(struct level_art *art);

/* Whether it was made for the same figures and air as a source, and has all that source's
 * materials. They are then put in `materials`, in the source's order. */
bool level_art_serves(const struct level_art *art, const struct art_source *source,
                      struct material *materials);

#endif
