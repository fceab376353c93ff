/* From a GID to its tile: the picture, and what its author said about it. */
#ifndef TILED_TILESETS_H
#define TILED_TILESETS_H

#include "import/tiled/meaning/properties.h"
#include "import/tiled/tiles/images.h"

struct tileset;

struct tile {
    uint32_t first_gid;
    tc_json json; /* absent for a tile of a sheet with nothing said about it */
    struct cutting picture;
    bool has_holes;
    const char *class;
    struct properties properties; /* with its tileset's */
    enum role role;               /* by its properties, class or the name of its picture */
    double anchor[2];             /* where an object holds it, in fractions from the top left */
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
    struct image *images;
    struct tile missing;
};

void tilesets_read(struct tilesets *tilesets);
void tilesets_release(struct tilesets *tilesets);

/* Never null: a tile that is not there has a placeholder, after a warning. */
const struct tile *tilesets_find(struct tilesets *tilesets, uint32_t gid);

/* A template's GID counts from its own reference to a tileset. This gives the map's for it. */
uint32_t tilesets_renumber(struct tilesets *tilesets, const tc_json *reference, uint32_t gid);

#endif
