/* A level's lines as a plane graph: cut wherever they touch or cross, with no edge twice. */
#ifndef IMPORT_DOOM_GRAPH_H
#define IMPORT_DOOM_GRAPH_H

#include "import/doom/map.h"

/* One side of an edge, with that side on its right. The other side is half ^ 1. */
struct half_edge {
    int from;        /* a vertex */
    int line, side;  /* the side is WAD_NONE at the back of a one-sided line */
    double distance; /* from the left end of the line's side to this edge's */
    int next;        /* the half-edge that follows it round the face on its right */
};

struct graph {
    struct doom_point *vertices;
    struct half_edge *halves;
};

/* Takes the lines whose numbers are listed. False if they are too tangled to be a real level.
 * Start from {0}, and free it either way. */
bool graph_build(struct graph *graph, const struct doom_map *map, const int *lines);
void graph_free(struct graph *graph);

/* Where a half-edge starts. It ends where half ^ 1 starts. */
struct doom_point graph_start(const struct graph *graph, int half);

#endif
