/* Lines as a planar graph. They may share stretches, end in the middle of one another, and cross;
 * here all of that is cut up until they meet only at ends. */
#ifndef WORLD_GEOMETRY_GRAPH_H
#define WORLD_GEOMETRY_GRAPH_H

#include <tiltcast/graph.h>

#include "world/job.h"

/* A stretch of a line between two vertices, running the same way. */
struct link {
    int32_t from, to;
    int32_t line;
};

/* All the links between two vertices, in the order of their lines. It runs the way of the first. */
struct joint {
    const struct link *links;
    int link_count;
};

struct vertex {
    tc_vec2 point;
    int32_t next; /* one more than the number of the next in its bucket, or 0 */
};

typedef LIST(struct link) link_list;

/* A half is one end of a joint: half 2n leaves joint n's `from`, and half 2n + 1 its `to`. Start
 * from the first three members. All else is in the job's scratch memory. */
struct graph {
    struct job *job;
    tc_graph_options options;
    const char *tangled; /* the job's failure, if there are too many crossings */

    int32_t *buckets; /* one more than the number of the first vertex in each, or 0 */
    LIST(struct vertex) vertices;
    link_list links;
    LIST(struct joint) joints;
    struct box_tree joint_tree;
    int32_t *halves;     /* all, by their vertices from west to east, and then by angle */
    int32_t *next_round; /* for each half, the next by growing angle that leaves the same vertex */
};

/* False, with no line added, if its ends are one vertex. */
bool graph_add_line(struct graph *graph, tc_vec2 from, tc_vec2 to, int32_t line);

/* Cuts the lines, and fills in the rest. False if the job has failed. */
bool graph_finish(struct graph *graph);

static inline tc_vec2 graph_point(const struct graph *graph, int vertex) {
    return graph->vertices.items[vertex].point;
}

static inline int32_t graph_half_vertex(const struct graph *graph, int half) {
    const struct link *link = graph->joints.items[half / 2].links;
    return half % 2 ? link->to : link->from;
}

static inline tc_vec2 graph_half_point(const struct graph *graph, int half) {
    return graph_point(graph, graph_half_vertex(graph, half));
}

#endif
