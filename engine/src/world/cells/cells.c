#include "world/cells/cells.h"

#include "base/numbers.h"
#include "world/job.h"

enum { OPEN_CELL = CELL_MAX_CLEARANCE << CELL_CLEARANCE_SHIFT, WORD_BITS = 64 };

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
static void measure_clearances(struct cell_map *map) {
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

/* ---- Edges. Axis 0 has the lines between columns, and axis 1 those between rows. ---- */

static int cells_along(const struct cell_map *map, int axis) {
    return axis == 0 ? map->height : map->width;
}

static uint64_t *line_bits(const struct cell_map *map, int axis, int line) {
    return map->edge_bits[axis] + (ptrdiff_t)line * blocks_in(cells_along(map, axis), WORD_BITS);
}

static int32_t space_beside(const struct cell_map *map, int axis, int line, int along) {
    return cells_space_in(map, axis == 0 ? line : along, axis == 0 ? along : line);
}

static void mark_edge(struct cell_map *map, int axis, int line, int along) {
    if (space_beside(map, axis, line, along) != space_beside(map, axis, line - 1, along)) {
        line_bits(map, axis, line)[along / WORD_BITS] |= UINT64_C(1) << along % WORD_BITS;
    }
}

bool cells_measure(struct job *job, struct arena *arena, struct cell_map *map) {
    if (!map->cells) {
        return true;
    }
    for (int axis = 0; axis < 2; axis++) {
        size_t words = (size_t)blocks_in(cells_along(map, axis), WORD_BITS);
        size_t lines = (size_t)cells_along(map, 1 - axis) + 1;
        map->edge_bits[axis] = job_allocate(job, arena, lines * words, sizeof(uint64_t));
    }
    if (job->failure) {
        return false;
    }
    measure_clearances(map);
    for (int j = 0; j <= map->height; j++) {
        for (int i = 0; i <= map->width; i += 1 + (cells_get(map, i, j) >> CELL_CLEARANCE_SHIFT)) {
            mark_edge(map, 0, i, j);
            mark_edge(map, 1, j, i);
        }
    }
    return true;
}

/* The first bit that is set from one place on. It is past `last` if there is none up to there. */
static int next_edge(const uint64_t *bits, int from, int last) {
    while (from <= last) {
        uint64_t word = bits[(unsigned)from / WORD_BITS] >> (unsigned)from % WORD_BITS;
        if (word) {
            return from + __builtin_ctzll(word);
        }
        from = (from | (WORD_BITS - 1)) + 1;
    }
    return from;
}

/* The lines of one axis that lie in a box, and the range of cells to look at along each. */
struct edge_scan {
    const struct cell_map *map;
    int axis;
    int first_line, last_line;
    int first, last;
};

static struct edge_scan scan_of(const struct cell_map *map, struct cell_range range, int axis) {
    return (struct edge_scan){map,
                              axis,
                              range.first[axis] + 1,
                              range.last[axis],
                              int_max(range.first[1 - axis], 0),
                              int_min(range.last[1 - axis], cells_along(map, axis) - 1)};
}

/* Finds the run that starts at a cell, with side 0 to the east or south. Returns its end. */
static inline int find_run(struct edge_scan scan, int line, int start, struct cell_edge *edge) {
    const struct cell_map *map = scan.map;
    int32_t after = space_beside(map, scan.axis, line, start);
    int32_t before = space_beside(map, scan.axis, line - 1, start);
    int end = start + 1;
    while (end <= scan.last && space_beside(map, scan.axis, line, end) == after &&
           space_beside(map, scan.axis, line - 1, end) == before) {
        end++;
    }
    edge->from = scan.axis == 0 ? cells_corner(map, line, end) : cells_corner(map, start, line);
    edge->to = scan.axis == 0 ? cells_corner(map, line, start) : cells_corner(map, end, line);
    edge->spaces[0] = after;
    edge->spaces[1] = before;
    return end;
}

static inline void visit_runs(struct edge_scan scan, cell_edge_visitor *visit, void *context) {
    for (int line = scan.first_line; line <= scan.last_line; line++) {
        const uint64_t *bits = line_bits(scan.map, scan.axis, line);
        int along = next_edge(bits, scan.first, scan.last);
        while (along <= scan.last) {
            struct cell_edge edge;
            along = next_edge(bits, find_run(scan, line, along, &edge), scan.last);
            visit(context, &edge);
        }
    }
}

static bool has_runs(struct edge_scan scan) {
    for (int line = scan.first_line; line <= scan.last_line; line++) {
        if (next_edge(line_bits(scan.map, scan.axis, line), scan.first, scan.last) <= scan.last) {
            return true;
        }
    }
    return false;
}

void cells_visit_edges(const struct cell_map *map, struct box box, cell_edge_visitor *visit,
                       void *context) {
    if (!map->cells) {
        return;
    }
    struct cell_range range = cells_under(map, box);
    if (!cells_are_plainly_alike(map, range)) {
        visit_runs(scan_of(map, range, 0), visit, context);
        visit_runs(scan_of(map, range, 1), visit, context);
    }
}

bool cells_have_edges(const struct cell_map *map, struct box box) {
    if (!map->cells) {
        return false;
    }
    struct cell_range range = cells_under(map, box);
    return !cells_are_plainly_alike(map, range) &&
           (has_runs(scan_of(map, range, 0)) || has_runs(scan_of(map, range, 1)));
}
