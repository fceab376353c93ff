#include "import/doom/graph.h"

#include <math.h>
#include <stdlib.h>

#include <stb_ds.h>

#include "import/doom/cuts.h"

struct vertex_pair {
    int from, to;
};

struct builder {
    struct graph *graph;
    struct {
        struct doom_point key;
        int value;
    } * vertex_at;
    struct {
        struct vertex_pair key;
        int value;
    } * half_between;
};

/* A half-edge as it leaves its vertex. */
struct spoke {
    int vertex, half;
    double angle;
};

static int vertex_at(struct builder *builder, struct doom_point point) {
    if (hmgeti(builder->vertex_at, point) < 0) {
        hmput(builder->vertex_at, point, (int)arrlen(builder->graph->vertices));
        arrput(builder->graph->vertices, point);
    }
    return hmget(builder->vertex_at, point);
}

static int half_between(struct builder *builder, int from, int to, int line) {
    struct vertex_pair pair = {from, to};
    if (hmgeti(builder->half_between, pair) < 0) {
        struct vertex_pair both_ways[2] = {pair, {to, from}};
        for (int i = 0; i < 2; i++) {
            struct half_edge half = {.from = both_ways[i].from, .line = line, .side = WAD_NONE};
            hmput(builder->half_between, both_ways[i], (int)arrlen(builder->graph->halves));
            arrput(builder->graph->halves, half);
        }
    }
    return hmget(builder->half_between, pair);
}

/* Where lines lie on each other, the first to have a side there gives it. */
static void add_edge(struct builder *builder, const struct doom_line *line, const struct cut *start,
                     const struct cut *end) {
    int from = vertex_at(builder, start->point);
    int to = vertex_at(builder, end->point);
    if (from == to) {
        return;
    }
    int front = half_between(builder, from, to, start->line);
    double distances[2] = {start->distance, doom_distance(end->point, line->ends[1])};
    for (int side = FRONT; side <= BACK; side++) {
        struct half_edge *half = &builder->graph->halves[front ^ side];
        if (half->side == WAD_NONE) {
            half->line = start->line;
            half->side = line->sides[side];
            half->distance = distances[side];
        }
    }
}

static int compare_spokes(const void *first, const void *second) {
    const struct spoke *a = first;
    const struct spoke *b = second;
    return a->vertex != b->vertex ? a->vertex - b->vertex
                                  : (a->angle > b->angle) - (a->angle < b->angle);
}

/* The sharpest right turn on arriving at a vertex is the next spoke anticlockwise from the way
 * back. */
static void link_halves(struct graph *graph) {
    struct spoke *spokes = NULL;
    int count = (int)arrlen(graph->halves);
    for (int half = 0; half < count; half++) {
        struct doom_point from = graph_start(graph, half);
        struct doom_point to = graph_start(graph, half ^ 1);
        double angle = atan2(to.y - from.y, to.x - from.x);
        arrput(spokes, ((struct spoke){graph->halves[half].from, half, angle}));
    }
    if (!spokes) {
        return;
    }
    qsort(spokes, count, sizeof *spokes, compare_spokes);
    for (int i = 0, first = 0; i < count; i++) {
        bool is_last = i + 1 == count || spokes[i + 1].vertex != spokes[i].vertex;
        graph->halves[spokes[i].half ^ 1].next = spokes[is_last ? first : i + 1].half;
        first = is_last ? i + 1 : first;
    }
    arrfree(spokes);
}

bool graph_build(struct graph *graph, const struct doom_map *map, const int *lines) {
    struct cut *cuts = NULL;
    struct builder builder = {.graph = graph};
    bool found = cuts_find(map, lines, &cuts);
    for (int i = 1; found && i < arrlen(cuts); i++) {
        if (cuts[i].line == cuts[i - 1].line) {
            add_edge(&builder, &map->lines[cuts[i].line], &cuts[i - 1], &cuts[i]);
        }
    }
    link_halves(graph);
    hmfree(builder.vertex_at);
    hmfree(builder.half_between);
    arrfree(cuts);
    return found;
}

void graph_free(struct graph *graph) {
    arrfree(graph->vertices);
    arrfree(graph->halves);
}

struct doom_point graph_start(const struct graph *graph, int half) {
    return graph->vertices[graph->halves[half].from];
}
