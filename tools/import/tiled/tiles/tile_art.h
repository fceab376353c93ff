/* Native materials and sprites for tiles. Each becomes a picture of its own, turned as it lies. */
#ifndef TILED_TILE_ART_H
#define TILED_TILE_ART_H

#include "import/tiled/tiles/tilesets.h"

/* Start from {.tilesets}. */
struct tile_art {
    struct tilesets *tilesets;
    struct art_name {
        uint32_t key; /* a GID */
        const char *value;
    } * materials, *sprites; /* tables */
    struct picture_name {
        char *key; /* a path */
        const char *value;
    } * pictures, *models; /* tables */
    struct coat {
        char *key; /* a material */
        struct cutting picture;
        uint32_t turns; /* as in a GID */
    } * coats;          /* a table */
};

/* Each gives a name that is defined in the native map. */
const char *tile_art_material(struct tile_art *art, uint32_t gid);
const char *tile_art_sprite(struct tile_art *art, uint32_t gid);

/* A material that shows a tile with transparent parts over another tile's material, or over such a
 * blend. It is still. Any other material is given back as it is. */
const char *tile_art_blend(struct tile_art *art, const char *under, uint32_t gid);

/* What to write in the native map for the value of a property that is a material. */
const char *tile_art_named(struct tile_art *art, const char *material);

/* The same for a model. `height` may be 0. */
const char *tile_art_model(struct tile_art *art, const char *model, double height);

void tile_art_release(struct tile_art *art);

#endif
