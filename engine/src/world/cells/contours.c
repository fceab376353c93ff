#include "world/cells/contours.h"

#include <math.h>

#include "world/cells/cells.h"

/* The curve's direction at a face is taken from this many faces before and after it. */
enum { SMOOTHING_FACES = 4 };
/* A face stands for between this much of a curve, on a diagonal, and its own length. */
static const double LEAST_ADVANCE = 0.7071;

/* The viewer's right hand for each face; the way out of the cell is that of the face before. */
static const int RIGHTWARDS[CELL_FACES][2] = {{0, 1}, {1, 0}, {0, -1}, {-1, 0}};

struct walker {
    int x, y, face;
};

static int face_before(int face) {
    return (face + CELL_FACES - 1) % CELL_FACES;
}

/* The next face to the right, round a region of one space. */
static struct walker step(const struct cell_map *map, struct walker at) {
    int32_t space = cells_space_in(map, at.x, at.y);
    const int *out = RIGHTWARDS[face_before(at.face)];
    int x = at.x + RIGHTWARDS[at.face][0];
    int y = at.y + RIGHTWARDS[at.face][1];
    if (cells_space_in(map, x, y) != space) {
        return (struct walker){at.x, at.y, (at.face + 1) % CELL_FACES};
    }
    if (cells_space_in(map, x + out[0], y + out[1]) == space) {
        return (struct walker){x + out[0], y + out[1], face_before(at.face)};
    }
    return (struct walker){x, y, at.face};
}

static struct walker steps(const struct cell_map *map, struct walker at, int count) {
    for (int index = 0; index < count; index++) {
        at = step(map, at);
    }
    return at;
}

static uint16_t *arc_of(const struct cell_map *map, struct walker at) {
    return &map->arcs[((size_t)at.y * map->width + at.x) * CELL_FACES + at.face];
}

/* The lowest bit of an arc marks it as done. */
static void measure_contour(const struct cell_map *map, struct walker behind) {
    struct walker here = steps(map, behind, SMOOTHING_FACES);
    struct walker ahead = steps(map, here, SMOOTHING_FACES);
    double cells = 0;
    while (*arc_of(map, here) == 0) {
        *arc_of(map, here) =
            (uint16_t)(int64_t)(cells / map->cells_per_unit * ARC_STEPS_PER_UNIT) | 1U;
        int across = ahead.x - behind.x;
        int down = ahead.y - behind.y;
        cells += fmax(sqrt(across * across + down * down) / (2 * SMOOTHING_FACES), LEAST_ADVANCE);
        behind = step(map, behind);
        here = step(map, here);
        ahead = step(map, ahead);
    }
}

static void measure_from_cell(const struct cell_map *map, int x, int y) {
    int32_t cell = map->cells[(size_t)y * map->width + x];
    if (cell == EMPTY_SPACE || cell >> CELL_CLEARANCE_SHIFT > 0) {
        return;
    }
    for (int face = 0; face < CELL_FACES; face++) {
        const int *out = RIGHTWARDS[face_before(face)];
        struct walker at = {x, y, face};
        if (cells_space_in(map, x + out[0], y + out[1]) != cell && *arc_of(map, at) == 0) {
            measure_contour(map, at);
        }
    }
}

void contours_measure(const struct cell_map *map) {
    for (int y = 0; y < map->height; y++) {
        for (int x = 0; x < map->width; x++) {
            measure_from_cell(map, x, y);
        }
    }
}
