/* Loose lines as a planar graph, for a program that must find the outlines of sectors in them. The
 * lines are cut wherever they touch or cross, and those that lie on each other share an edge. */
#ifndef TILTCAST_GRAPH_H
#define TILTCAST_GRAPH_H

#include <tiltcast/vectors.h>

#ifdef __cplusplus
extern "C" {
#endif

typedef struct tc_graph_options {
    double weld_distance; /* points that are closer are one vertex; above 0, and at most 0.001 */
    double crossing_step; /* above 0, crossings are rounded to multiples of it */
    int most_cuts;        /* with more, the lines are too tangled */
} tc_graph_options;

/* An edge in one direction. The other direction has the number n ^ 1. */
typedef struct tc_half_edge {
    int from; /* a vertex */
    int next; /* the one that follows it round the face on its right, when y is up */
} tc_half_edge;

/* A stretch of a line, and the half-edge that runs along it the same way. */
typedef struct tc_graph_piece {
    int line, half;
} tc_graph_piece;

typedef struct tc_graph {
    const tc_vec2 *vertices;
    const tc_half_edge *halves;   /* in the order of their first pieces */
    const tc_graph_piece *pieces; /* by line, and then along it */
    int vertex_count, half_count, piece_count;
} tc_graph;

/* Line n runs from ends[2n] to ends[2n + 1], which are finite and within a million of the origin.
 * Null if they are not, if the lines are too tangled, or when memory runs out. */
tc_graph *tc_graph_create(const tc_vec2 *ends, int line_count, const tc_graph_options *options);
void tc_graph_destroy(tc_graph *graph);

#ifdef __cplusplus
}
#endif

#endif
