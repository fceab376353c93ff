/* From a GID to its tile: the picture, and what its author said about it. */
#ifndef TILED_TILESETS_H
#define TILED_TILESETS_H

#include "import/tiled/meaning/properties.h"
#include "import/tiled/tiles/images.h"

struct tileset;

/* How a tile is shown: tinted, or only one of the equal parts of its picture. */
struct variation {
    uint32_t tint; /* 0xAARRGGBB */
    int part[2], parts[2];
};

struct tile {
    const struct tileset *tileset; /* may be null */
    uint32_t first_gid;
    tc_json json; /* absent for a tile of a sheet with nothing said about it */
    struct cutting picture;
    struct variation variation;
    bool has_holes, stands_free;
    bool shows_through; /* it has holes, or pixels that are only a little clear */
    const char *class;
    struct properties properties; /* with its tileset's */
    enum role role;               /* by its properties, class or the name of its picture */
    double anchor[2];             /* where an object holds it, in fractions from the top left */
    enum role set_role;           /* by the name of its tileset, if there are others */
    double offset[2];             /* pixels right and down, by which it is drawn out of its place */
    bool fits_cell;               /* it is drawn at the size of a cell */
};

/* Start from {.conversion}. */
struct tilesets {
    struct conversion *conversion;
    tc_json list;
    struct tileset **items; /* a list */
    struct known_tile {
        uint32_t key;
        const struct tile *value;
    } * tiles; /* a table */
    struct known_variant {
        struct variant {
            uint32_t number;
            struct variation variation;
        } key;
        uint32_t value;
    } * variants; /* a table */
    struct image *images;
    struct tile missing;
};

void tilesets_read(struct tilesets *tilesets);
void tilesets_release(struct tilesets *tilesets);

/* Never null: a tile that is not there has a placeholder, after a warning. */
const struct tile *tilesets_find(struct tilesets *tilesets, uint32_t gid);

/* A GID, with the same turns, for a tile that is like this one but for how it is shown. */
uint32_t tilesets_vary(struct tilesets *tilesets, uint32_t gid, struct variation variation);

static inline struct variation variation_of_tint(uint32_t tint) {
    return (struct variation){.tint = tint, .parts = {1, 1}};
}

/* The picture's opacity is left as it is. */
struct cutting variation_apply(const struct variation *variation, struct cutting picture);

/* What an object of another class than the tile's inherits from it. */
struct properties tile_properties_as(struct conversion *conversion, const struct tile *tile,
                                     const char *class);

/* A template's GID counts from its own reference to a tileset. This gives the map's for it. */
uint32_t tilesets_renumber(struct tilesets *tilesets, const tc_json *reference, uint32_t gid);

#endif
