/* The native grid in the making. Layers and objects stamp keys of legend entries onto its cells,
 * and cells with the same history share one entry. */
#ifndef TILED_MOSAIC_H
#define TILED_MOSAIC_H

#include "import/tiled/layers.h"

struct mosaic_entry {
    cJSON *keys;
    const char *floor; /* its material, or null */
    bool is_bare;      /* there is nothing to stand on */
    bool is_wall;      /* doors and push-walls are not */
};

struct mosaic {
    struct conversion *conversion;
    int origin[2]; /* Tiled's cell at our (0, 0) */
    int width, height;
    uint16_t *cells;              /* by rows; 0 is the entry with no keys */
    struct mosaic_entry *entries; /* a list */
    cJSON **stamps;               /* a list */
    struct mosaic_result {
        uint64_t key; /* a stamp and the entry that it fell on */
        uint16_t value;
    } * results, last_result; /* a table */
    struct mosaic_stamp {
        char *key; /* its keys as text */
        int value;
    } * stamp_numbers; /* a table */
    int64_t stamped_cells;
};

/* False after adding an error. */
bool mosaic_open(struct mosaic *mosaic, struct conversion *conversion, struct cell_box box);
void mosaic_release(struct mosaic *mosaic);

/* Takes over an object with keys of a legend entry, and gives the number of a stamp of them. */
int mosaic_add_stamp(struct mosaic *mosaic, cJSON *keys);

/* In our cells. What falls outside is dropped. */
void mosaic_stamp(struct mosaic *mosaic, int stamp, int x, int y);
void mosaic_stamp_box(struct mosaic *mosaic, int stamp, struct cell_box box);

/* Outside the mosaic it gives the entry with no keys. */
const struct mosaic_entry *mosaic_at(const struct mosaic *mosaic, int x, int y);

/* Writes `legend` and `grid`. */
void mosaic_write(struct mosaic *mosaic);

#endif
