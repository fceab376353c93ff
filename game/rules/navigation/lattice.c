#include "rules/navigation/lattice.h"

#include <stdlib.h>
#include <string.h>

bool lattice_create(struct lattice *lattice) {
    lattice->points = calloc((size_t)lattice->columns * (size_t)lattice->rows, sizeof(int));
    lattice->nodes = calloc((size_t)lattice->capacity, sizeof *lattice->nodes);
    return lattice->points && lattice->nodes;
}

void lattice_destroy(struct lattice *lattice) {
    free(lattice->points);
    free(lattice->nodes);
}

void lattice_clear(struct lattice *lattice) {
    memset(lattice->points, 0, (size_t)lattice->columns * (size_t)lattice->rows * sizeof(int));
    memset(lattice->nodes, 0, (size_t)lattice->count * sizeof *lattice->nodes);
    lattice->count = 0;
}

static double nearest_line(const struct lattice *lattice, double coordinate) {
    return floor((coordinate - lattice->offset) / lattice->spacing + 0.5);
}

tc_vec3 lattice_point(const struct lattice *lattice, tc_vec3 near, int east, int south) {
    return (tc_vec3){(nearest_line(lattice, near.x) + east) * lattice->spacing + lattice->offset,
                     (nearest_line(lattice, near.y) + south) * lattice->spacing + lattice->offset,
                     near.z};
}

static tc_vec2 nearest_lines(const struct lattice *lattice, tc_vec3 near) {
    return (tc_vec2){nearest_line(lattice, near.x), nearest_line(lattice, near.y)};
}

static bool is_at(const struct lattice *lattice, tc_vec3 place, tc_vec2 lines, double z) {
    return fabs(place.z - z) < lattice->storey && nearest_line(lattice, place.x) == lines.x &&
           nearest_line(lattice, place.y) == lines.y;
}

bool lattice_is_same_place(const struct lattice *lattice, tc_vec3 a, tc_vec3 b) {
    return is_at(lattice, a, nearest_lines(lattice, b), b.z);
}

static int wrapped(double line, int count) {
    int remainder = (int)line % count;
    return remainder < 0 ? remainder + count : remainder;
}

static int *head_of(const struct lattice *lattice, tc_vec2 lines) {
    int column = wrapped(lines.x, lattice->columns);
    int row = wrapped(lines.y, lattice->rows);
    return &lattice->points[row * lattice->columns + column];
}

int lattice_first(const struct lattice *lattice, tc_vec3 near) {
    return *head_of(lattice, nearest_lines(lattice, near)) - 1;
}

int lattice_find(const struct lattice *lattice, tc_vec3 feet, int lift, int oldest_sweep) {
    tc_vec2 lines = nearest_lines(lattice, feet);
    for (int i = *head_of(lattice, lines) - 1; i != TC_NONE; i = lattice->nodes[i].sibling) {
        const struct path_node *node = &lattice->nodes[i];
        if (node->sweep > 0 && node->sweep >= oldest_sweep && node->lift == lift &&
            is_at(lattice, node->position, lines, feet.z)) {
            return i;
        }
    }
    return TC_NONE;
}

int lattice_claim(struct lattice *lattice, tc_vec3 feet, int lift, int sweep) {
    int chosen = lattice_find(lattice, feet, lift, 0);
    if (chosen != TC_NONE) {
        return chosen;
    }
    int stalest = sweep;
    for (int i = lattice_first(lattice, feet); i != TC_NONE; i = lattice->nodes[i].sibling) {
        if (lattice->nodes[i].sweep < stalest) {
            stalest = lattice->nodes[i].sweep;
            chosen = i;
        }
    }
    return chosen != TC_NONE ? chosen : lattice_append(lattice, feet);
}

int lattice_append(struct lattice *lattice, tc_vec3 near) {
    if (lattice->count == lattice->capacity) {
        return TC_NONE;
    }
    int added = lattice->count++;
    int last = lattice_first(lattice, near);
    lattice->nodes[added].sibling = TC_NONE;
    if (last == TC_NONE) {
        *head_of(lattice, nearest_lines(lattice, near)) = added + 1;
        return added;
    }
    while (lattice->nodes[last].sibling != TC_NONE) {
        last = lattice->nodes[last].sibling;
    }
    lattice->nodes[last].sibling = added;
    return added;
}
