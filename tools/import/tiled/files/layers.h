/* The map's layers, out of their groups, with the cells of tile layers decoded. */
#ifndef TILED_LAYERS_H
#define TILED_LAYERS_H

#include "import/tiled/meaning/properties.h"

/* From `low` up to, but without, `high`. In Tiled's cells. */
struct cell_box {
    int low[2], high[2];
};

struct chunk {
    int x, y, width, height;
    const uint32_t *gids;
};

struct layer {
    const tc_json *json;
    const char *name;
    double offset[2];             /* pixels, with its groups' */
    struct properties properties; /* with its groups'; `role` is always its own best guess */
    struct chunk *chunks;         /* a list */
    int64_t tile_count;
    int storey; /* from 0, once they are numbered */
    bool has_objects;
};

struct layers {
    struct layer *items;  /* a list, from the bottom up */
    struct cell_box used; /* round every tile; of no size if there is none */
    int with_tiles;       /* how many layers have any */
    bool is_infinite;
};

void layers_read(struct conversion *conversion, struct layers *layers);
void layers_release(struct layers *layers);

typedef void tile_visitor(void *context, int x, int y, uint32_t gid);

/* Visits the cells that are not empty. */
void layer_visit_tiles(const struct layer *layer, tile_visitor *visit, void *context);

#endif
