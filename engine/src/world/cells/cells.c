#include "world/cells/cells.h"

#include "base/numbers.h"

enum { OPEN_CELL = CELL_MAX_CLEARANCE << CELL_CLEARANCE_SHIFT };

/* The best that a cell of some space can be, given one of its neighbours. A cell that is one step
 * clearer than its neighbour differs from it only in the top byte. */
static int32_t limit_by(int32_t cell, int32_t neighbour) {
    int32_t space = cell & CELL_SPACE_MASK;
    int32_t clearer = int_min(neighbour, OPEN_CELL - (1 << CELL_CLEARANCE_SHIFT) + space) +
                      (1 << CELL_CLEARANCE_SHIFT);
    return int_min(cell, (neighbour & CELL_SPACE_MASK) == space ? clearer : space);
}

/* Limits a row by the three cells next to each in a finished row, or by the outside if null. */
static void limit_by_row(int32_t *restrict row, const int32_t *restrict done, int width) {
    if (!done) {
        for (int i = 0; i < width; i++) {
            row[i] = limit_by(row[i], OPEN_CELL);
        }
        return;
    }
    for (int i = 0; i < width; i++) {
        row[i] = limit_by(row[i], done[i]);
    }
    for (int i = 1; i < width; i++) {
        row[i] = limit_by(row[i], done[i - 1]);
    }
    for (int i = 1; i < width; i++) {
        row[i - 1] = limit_by(row[i - 1], done[i]);
    }
}

static void limit_along_row(int32_t *first, int width, ptrdiff_t way) {
    int32_t previous = OPEN_CELL;
    for (int i = 0; i < width; i++) {
        previous = limit_by(first[i * way], previous);
        first[i * way] = previous;
    }
}

/* The chessboard distance transform: one pass down the map and one back up it. */
void cells_measure_clearances(struct cell_map *map) {
    ptrdiff_t width = map->width;
    for (int j = 0; j < map->height; j++) {
        int32_t *row = map->cells + j * width;
        for (int i = 0; i < width; i++) {
            row[i] |= OPEN_CELL;
        }
        limit_by_row(row, j > 0 ? row - width : NULL, map->width);
        limit_along_row(row, map->width, 1);
    }
    for (int j = map->height - 1; j >= 0; j--) {
        int32_t *row = map->cells + j * width;
        limit_by_row(row, j + 1 < map->height ? row + width : NULL, map->width);
        limit_along_row(row + width - 1, map->width, -1);
    }
}

/* The lines between rows, or between columns, and the range of cells to look at along each. */
struct edge_scan {
    const struct cell_map *map;
    bool between_columns;
    int first, last;
    cell_edge_visitor *visit;
    void *context;
};

static int32_t scan_cell(const struct edge_scan *scan, int line, int along) {
    return scan->between_columns ? cells_get(scan->map, line, along)
                                 : cells_get(scan->map, along, line);
}

static bool run_goes_on(const struct edge_scan *scan, int line, int along, const int32_t *spaces) {
    return along <= scan->last && (scan_cell(scan, line, along) & CELL_SPACE_MASK) == spaces[0] &&
           (scan_cell(scan, line - 1, along) & CELL_SPACE_MASK) == spaces[1];
}

/* Visits the run that starts at a cell, with side 0 to the east or south. Returns its end. */
static int visit_run(const struct edge_scan *scan, int line, int start, struct cell_edge edge) {
    int end = start + 1;
    while (run_goes_on(scan, line, end, edge.spaces)) {
        end++;
    }
    const struct cell_map *map = scan->map;
    bool upright = scan->between_columns;
    edge.from = upright ? cells_corner(map, line, end) : cells_corner(map, start, line);
    edge.to = upright ? cells_corner(map, line, start) : cells_corner(map, end, line);
    scan->visit(scan->context, &edge);
    return end;
}

static void scan_line(const struct edge_scan *scan, int line) {
    int along = scan->first;
    while (along <= scan->last) {
        int32_t cell = scan_cell(scan, line, along);
        int32_t after = cell & CELL_SPACE_MASK;
        int32_t before = scan_cell(scan, line - 1, along) & CELL_SPACE_MASK;
        if (before == after) {
            along += 1 + (cell >> CELL_CLEARANCE_SHIFT);
        } else {
            along = visit_run(scan, line, along, (struct cell_edge){.spaces = {after, before}});
        }
    }
}

/* The cell that holds a coordinate, or the one just outside the map. */
static int held_cell(double coordinate, int size) {
    return whole_part(tc_clamp(coordinate, -1, size));
}

void cells_visit_edges(const struct cell_map *map, struct box box, cell_edge_visitor *visit,
                       void *context) {
    if (!map->cells) {
        return;
    }
    tc_vec2 low = cells_from_level(map, box.low);
    tc_vec2 high = cells_from_level(map, box.high);
    int first[2] = {held_cell(low.x, map->width), held_cell(low.y, map->height)};
    int last[2] = {held_cell(high.x, map->width), held_cell(high.y, map->height)};
    int32_t middle = cells_get(map, (first[0] + last[0]) / 2, (first[1] + last[1]) / 2);
    int span = 2 * (middle >> CELL_CLEARANCE_SHIFT);
    if (last[0] - first[0] <= span && last[1] - first[1] <= span) {
        return;
    }
    for (int axis = 0; axis < 2; axis++) {
        struct edge_scan scan = {map, axis == 0, first[1 - axis], last[1 - axis], visit, context};
        for (int line = first[axis] + 1; line <= last[axis]; line++) {
            scan_line(&scan, line);
        }
    }
}
