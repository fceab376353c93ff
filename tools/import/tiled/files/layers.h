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
    bool has_objects, is_hidden;
    uint32_t tint; /* 0xAARRGGBB, with its opacity and its groups' */

    struct naming naming;         /* blank unless a name gave it its role */
    bool is_weighed;              /* its tiles have changed that role */
    const char *reason;           /* for its role, or null */
    int64_t outcomes[ROLE_COUNT]; /* how many of its tiles or objects became each */
};

struct layers {
    struct layer *items;  /* a list, from the bottom up */
    struct cell_box used; /* round every tile; of no size if there is none */
    int with_tiles;       /* how many layers have any */
    bool is_infinite;
};

static inline bool cell_box_holds(const struct cell_box *box, int x, int y) {
    return x >= box->low[0] && x < box->high[0] && y >= box->low[1] && y < box->high[1];
}

static inline int64_t cell_box_area(const struct cell_box *box) {
    return ((int64_t)box->high[0] - box->low[0]) * ((int64_t)box->high[1] - box->low[1]);
}

/* Of a cell that it holds, by rows. */
static inline int64_t cell_box_index(const struct cell_box *box, int x, int y) {
    return (int64_t)(y - box->low[1]) * (box->high[0] - box->low[0]) + x - box->low[0];
}

void cell_box_extend(struct cell_box *box, int x, int y);

void layer_add_reason(struct conversion *conversion, struct layer *layer, const char *reason);

/* Whether it covers most of the map. */
bool layer_is_ground(const struct layers *layers, const struct layer *layer);

void layers_read(struct conversion *conversion, struct layers *layers);
void layers_release(struct layers *layers);

typedef void tile_visitor(void *context, int x, int y, uint32_t gid);

/* Visits the cells that are not empty. */
void layer_visit_tiles(const struct layer *layer, tile_visitor *visit, void *context);

#endif
