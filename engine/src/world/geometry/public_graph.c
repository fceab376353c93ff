/* A graph as programs get it: numbered in the order of their own lines. */
#include <stdlib.h>

#include "world/geometry/graph.h"

static const double FURTHEST = 1e6;
static const double WIDEST_WELD = 1e-3;

struct owned_graph {
    tc_graph graph;
    struct arena *arena;
};

struct stretch {
    int32_t line, half;
    double along;
};

static int compare_stretches(const void *first, const void *second) {
    const struct stretch *a = first;
    const struct stretch *b = second;
    return a->line != b->line ? a->line - b->line : compare_numbers(a->along, b->along);
}

static void list_stretches(const struct graph *graph, const tc_vec2 *ends,
                           struct stretch *stretches) {
    int count = 0;
    for (int i = 0; i < graph->joints.count; i++) {
        const struct joint *joint = &graph->joints.items[i];
        for (const struct link *link = joint->links; link < joint->links + joint->link_count;
             link++) {
            tc_vec2 gone =
                tc_vec2_between(ends[2 * (size_t)link->line], graph_point(graph, link->from));
            stretches[count++] = (struct stretch){
                link->line, 2 * i + (link->from != joint->links->from), tc_vec2_dot(gone, gone)};
        }
    }
    qsort(stretches, (size_t)count, sizeof *stretches, compare_stretches);
}

/* Fills in the pieces, and gives each half its new number, plus one. */
static void number_halves(const struct stretch *stretches, int count, tc_graph_piece *pieces,
                          int *numbers) {
    for (int i = 0, numbered = 0; i < count; i++) {
        int half = stretches[i].half;
        if (numbers[half] == 0) {
            numbers[half] = ++numbered;
            numbers[half ^ 1] = ++numbered;
        }
        pieces[i] = (tc_graph_piece){stretches[i].line, numbers[half] - 1};
    }
}

static tc_graph *publish(const struct graph *graph, const tc_vec2 *ends) {
    struct job *job = graph->job;
    int half_count = 2 * graph->joints.count;
    struct owned_graph *owned = JOB_BORROW(job, struct owned_graph, 1);
    tc_vec2 *vertices = JOB_BORROW(job, tc_vec2, graph->vertices.count);
    tc_half_edge *halves = JOB_BORROW(job, tc_half_edge, half_count);
    tc_graph_piece *pieces = JOB_BORROW(job, tc_graph_piece, graph->links.count);
    struct stretch *stretches = JOB_BORROW(job, struct stretch, graph->links.count);
    int *numbers = JOB_BORROW(job, int, half_count);
    if (job->failure) {
        return NULL;
    }
    list_stretches(graph, ends, stretches);
    number_halves(stretches, graph->links.count, pieces, numbers);
    for (int i = 0; i < graph->vertices.count; i++) {
        vertices[i] = graph_point(graph, i);
    }
    for (int half = 0; half < half_count; half++) {
        halves[numbers[half] - 1] = (tc_half_edge){graph_half_vertex(graph, half),
                                                   numbers[graph->next_round[half ^ 1]] - 1};
    }
    *owned = (struct owned_graph){
        {vertices, halves, pieces, graph->vertices.count, half_count, graph->links.count},
        job->scratch};
    return &owned->graph;
}

static bool is_in_range(tc_vec2 point) {
    return fabs(point.x) <= FURTHEST && fabs(point.y) <= FURTHEST;
}

tc_graph *tc_graph_create(const tc_vec2 *ends, int line_count, const tc_graph_options *options) {
    struct job job = {.scratch = arena_create()};
    struct graph graph = {&job, *options, .tangled = "too tangled"};
    bool is_valid =
        job.scratch && options->weld_distance > 0 && options->weld_distance <= WIDEST_WELD;
    for (int i = 0; i < line_count && is_valid && !job.failure; i++) {
        const tc_vec2 *pair = &ends[2 * (size_t)i];
        is_valid = is_in_range(pair[0]) && is_in_range(pair[1]);
        if (is_valid) {
            graph_add_line(&graph, pair[0], pair[1], i);
        }
    }
    tc_graph *published = is_valid && graph_finish(&graph) ? publish(&graph, ends) : NULL;
    if (!published) {
        arena_destroy(job.scratch);
    }
    return published;
}

void tc_graph_destroy(tc_graph *graph) {
    arena_destroy(graph ? ((struct owned_graph *)graph)->arena : NULL);
}
