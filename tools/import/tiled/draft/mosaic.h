/* The native grid in the making. Layers and objects stamp keys of legend entries onto its cells,
 * and cells with the same history share one entry. */
#ifndef TILED_MOSAIC_H
#define TILED_MOSAIC_H

#include "import/tiled/draft/keys.h"
#include "import/tiled/files/layers.h"

struct mosaic_entry {
    const struct properties *keys;
    const char *floor;   /* its material, or null */
    bool is_bare;        /* there is nothing to stand on */
    bool is_wall;        /* doors and push-walls are not */
    int32_t native_cell; /* what a cell of it holds in the native grid, once that is written */
};

struct mosaic {
    struct conversion *conversion;
    int origin[2]; /* Tiled's cell at our (0, 0) */
    int width, height;
    int storey_count, storey;     /* the one that is stamped and looked at */
    uint16_t *cells;              /* by storeys and rows; 0 is the entry with no keys */
    struct mosaic_entry *entries; /* a list */
    struct mosaic_result {
        struct impression {
            const struct properties *stamp;
            uintptr_t under; /* the entry that it fell on; wide, so that the key has no padding */
        } key;
        uint16_t value;
    } * results, last_result; /* a table */
    int64_t stamped_cells;
};

/* False after adding an error. */
bool mosaic_open(struct mosaic *mosaic, struct conversion *conversion, struct cell_box box,
                 int storey_count);
void mosaic_release(struct mosaic *mosaic);

/* In our cells. What falls outside is dropped. A stamp is from keys_share. */
void mosaic_stamp(struct mosaic *mosaic, const struct properties *stamp, int x, int y);
void mosaic_stamp_box(struct mosaic *mosaic, const struct properties *stamp, struct cell_box box);

/* Counts work towards the limit for the map. False after adding an error. */
bool mosaic_spend(struct mosaic *mosaic, int64_t cells);

/* Outside the mosaic it gives the entry with no keys. */
const struct mosaic_entry *mosaic_at(const struct mosaic *mosaic, int x, int y);
const struct mosaic_entry *mosaic_on_storey(const struct mosaic *mosaic, int storey, int x, int y);

/* Writes `legend`, and `grid` or `storeys`. */
void mosaic_write(struct mosaic *mosaic);

#endif
