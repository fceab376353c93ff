/* The native grid in the making. Layers and objects stamp keys of legend entries onto its cells,
 * and cells with the same history share one entry. */
#ifndef TILED_CANVAS_H
#define TILED_CANVAS_H

#include "import/tiled/layers.h"

struct canvas_entry {
    cJSON *keys;
    const char *floor; /* its material, or null */
    bool is_bare;      /* there is nothing to stand on */
    bool is_wall;      /* doors and push-walls are not */
};

struct canvas {
    struct conversion *conversion;
    int origin[2]; /* Tiled's cell at our (0, 0) */
    int width, height;
    uint16_t *cells;              /* by rows; 0 is the entry with no keys */
    struct canvas_entry *entries; /* a list */
    cJSON **stamps;               /* a list */
    struct canvas_result {
        uint64_t key; /* a stamp and the entry that it fell on */
        uint16_t value;
    } * results, last_result; /* a table */
    struct canvas_stamp {
        char *key; /* its keys as text */
        int value;
    } * stamp_numbers; /* a table */
    int64_t stamped_cells;
};

/* False after adding an error. */
bool canvas_open(struct canvas *canvas, struct conversion *conversion, struct cell_box box);
void canvas_release(struct canvas *canvas);

/* Takes over an object with keys of a legend entry, and gives the number of a stamp of them. */
int canvas_add_stamp(struct canvas *canvas, cJSON *keys);

/* In our cells. What falls outside is dropped. */
void canvas_stamp(struct canvas *canvas, int stamp, int x, int y);
void canvas_stamp_box(struct canvas *canvas, int stamp, struct cell_box box);

/* Outside the canvas it gives the entry with no keys. */
const struct canvas_entry *canvas_at(const struct canvas *canvas, int x, int y);

/* Writes `legend` and `grid`. */
void canvas_write(struct canvas *canvas);

#endif
