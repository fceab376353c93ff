/* Square cells for the ray caster: the grid, or a painted map with one cell to a pixel. */
#ifndef WORLD_CELLS_CELL_MAP_H
#define WORLD_CELLS_CELL_MAP_H

#include <stdint.h>

enum {
    CELL_CLEARANCE_SHIFT = 24,
    CELL_SPACE_MASK = (1 << CELL_CLEARANCE_SHIFT) - 1,
    CELL_MAX_CLEARANCE = 127,
};

/* A cell holds the number of its space, and above that its clearance: every cell within that many
 * steps across and down holds the same space, so a ray may skip them. All outside is empty. */
struct cell_map {
    int32_t *cells; /* by rows; null when the level has no such map */
    int width, height;
    /* For the lines between columns, and then those between rows: a bit for each cell along each
     * line, set where the line parts two spaces. Each line starts a new word. */
    uint64_t *edge_bits[2];
    double origin[2]; /* of cell (0, 0)'s corner; (0, 0) for the grid */
    double cells_per_unit;
    float top_z; /* the highest that any of its solids can ever reach */
    /* Painted maps only, else null: for each cell, the column of its material's picture that it
     * shows, in 256ths of the width, or CELL_OWN_COLUMN to lay the picture along the wall. */
    int16_t *columns;
    /* Likewise: for each face of each cell, where its left end is along the wall; see
     * world/cells/contours.h. */
    uint16_t *arcs;
};

enum { CELL_OWN_COLUMN = -1 };

#endif
