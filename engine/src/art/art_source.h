/* A level's art in true colour, as the loader hands it over. */
#ifndef ART_ART_SOURCE_H
#define ART_ART_SOURCE_H

#include <stddef.h>

#include "art/palette/palette.h"
#include "art/textures/texture.h"
#include "models/model.h"

/* A picture, or a rectangle of a sheet. Its alpha is not premultiplied. */
struct art_picture {
    const uint32_t *pixels; /* 0xAARRGGBB */
    int width, height;
    int pitch; /* pixels from one row to the next */
};

static inline const uint32_t *art_picture_row(const struct art_picture *picture, int y) {
    return picture->pixels + (ptrdiff_t)y * picture->pitch;
}

struct art_material {
    uint64_t version; /* a hash of its name, its pixels and its settings */
    const struct art_picture *frames;
    int frame_count; /* 0 for the sky or a plain colour */
    uint32_t colour; /* 0xRRGGBB, where there are no frames */
    bool sky;

    /* Glass blends what is behind its holes `opacity` of the way to `tint`. In any other material
     * `opacity` multiplies the alpha, and `adds` adds what is left to what is behind it. */
    bool glass, adds;
    uint32_t tint;
    float opacity;

    /* Makes it MATERIAL_OPAQUE, with any holes filled. A material that is see-through on a wall and
     * also covers the side of a solid is listed twice, once with this set. */
    bool solid;

    bool level; /* whether it lies on planes, and so needs rows */

    /* Copied to the material. */
    float frames_per_second;
    float repeats_u, repeats_v;
    bool glows;
};

struct art_sprite {
    const struct art_picture *pictures; /* frame_count * direction_count, in the sprite's order */
    struct sprite settings;             /* all but its `pictures` */
};

static inline int art_sprite_length(const struct art_sprite *sprite) {
    return sprite->settings.frame_count * sprite->settings.direction_count;
}

/* Nothing here needs to outlive level_art_build. */
struct art_source {
    const char *name; /* of the map, for messages */
    const struct art_material *materials;
    int material_count;
    const struct art_sprite *sprites;
    int sprite_count;
    const struct model *models;
    int model_count;
    bool has_landscape;
    struct atmosphere atmosphere;
    uint64_t version; /* a hash of all but the materials */
};

#endif
