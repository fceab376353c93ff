#include "world/geometry/graph.h"

#include <stdlib.h>

enum {
    WELD_BUCKETS = 1 << 18,
    WELD_CELLS_PER_UNIT = 512,
    MAX_CUTTING_ROUNDS = 4, /* a cut may bend a link by the weld distance, and so into another */
    MAX_PAIRS = 40000000,
};

struct cut {
    double along;
    int32_t vertex;
};

struct cutter {
    struct graph *graph;
    LIST(struct cut) cuts; /* of the link in hand */
    int pair_count, cut_count;
    int32_t *degrees; /* how many joints each vertex has */
    int32_t *hubs;    /* for each node of the tree, the hub of all its joints, or TC_NONE */
};

struct spoke {
    tc_vec2 hub;
    double angle;
    int32_t half;
};

/* ---- Vertices ---- */

/* Cells are centred on round numbers, so most vertices are near only one. */
static int64_t weld_cell(double coordinate) {
    return (int64_t)floor(coordinate * WELD_CELLS_PER_UNIT + 0.5);
}

static int32_t *weld_bucket(const struct graph *graph, int64_t i, int64_t j) {
    uint64_t mixed = ((uint64_t)i * 0x9E3779B97F4A7C15U) ^ ((uint64_t)j * 0xC2B2AE3D27D4EB4FU);
    return &graph->buckets[(mixed >> 40) % WELD_BUCKETS];
}

static int32_t find_vertex(const struct graph *graph, tc_vec2 point) {
    const struct vertex *vertices = graph->vertices.items;
    struct box near = box_grown(box_around(point, point), graph->options.weld_distance);
    for (int64_t j = weld_cell(near.low.y); j <= weld_cell(near.high.y); j++) {
        for (int64_t i = weld_cell(near.low.x); i <= weld_cell(near.high.x); i++) {
            for (int32_t n = *weld_bucket(graph, i, j); n > 0; n = vertices[n - 1].next) {
                if (box_holds(near, vertices[n - 1].point)) {
                    return n - 1;
                }
            }
        }
    }
    return TC_NONE;
}

static int32_t weld(struct graph *graph, tc_vec2 point) {
    int32_t found = find_vertex(graph, point);
    if (found != TC_NONE) {
        return found;
    }
    int32_t *bucket = weld_bucket(graph, weld_cell(point.x), weld_cell(point.y));
    JOB_ADD(graph->job, &graph->vertices, (struct vertex){point, *bucket});
    *bucket = graph->vertices.count;
    return *bucket - 1;
}

bool graph_add_line(struct graph *graph, tc_vec2 from, tc_vec2 to, int32_t line) {
    if (!graph->buckets && !(graph->buckets = JOB_BORROW(graph->job, int32_t, WELD_BUCKETS))) {
        return false;
    }
    struct link link = {.from = weld(graph, from), .line = line};
    link.to = weld(graph, to);
    return link.from != link.to && JOB_ADD(graph->job, &graph->links, link);
}

/* ---- Joints ---- */

static int32_t lower_end(const struct link *link) {
    return link->from < link->to ? link->from : link->to;
}

static int compare_ends(const struct link *a, const struct link *b) {
    int order = lower_end(a) - lower_end(b);
    return order ? order : (a->from + a->to) - (b->from + b->to);
}

static int compare_links(const void *first, const void *second) {
    const struct link *a = first;
    const struct link *b = second;
    int order = compare_ends(a, b);
    order = order ? order : a->line - b->line;
    return order ? order : a->from - b->from;
}

static bool index_joints(struct graph *graph) {
    struct job *job = graph->job;
    struct box *boxes = JOB_BORROW(job, struct box, graph->joints.count);
    if (job->failure) {
        return false;
    }
    for (int i = 0; i < graph->joints.count; i++) {
        const struct link *link = graph->joints.items[i].links;
        boxes[i] = box_around(graph_point(graph, link->from), graph_point(graph, link->to));
    }
    return box_tree_build(job, job->scratch, boxes, graph->joints.count, &graph->joint_tree);
}

static bool join_links(struct graph *graph) {
    struct link *links = graph->links.items;
    if (graph->links.count > 0) {
        qsort(links, (size_t)graph->links.count, sizeof *links, compare_links);
    }
    graph->joints.count = 0;
    for (int first = 0, end = 0; first < graph->links.count; first = end) {
        while (end < graph->links.count && compare_ends(&links[first], &links[end]) == 0) {
            end++;
        }
        JOB_ADD(graph->job, &graph->joints, (struct joint){&links[first], end - first});
    }
    return index_joints(graph);
}

/* ---- Cuts ---- */

/* Notes a cut at a vertex that lies on a link, short of its ends. */
static void try_cut(struct cutter *cutter, const struct link *link, int32_t vertex, double reach) {
    if (vertex == link->from || vertex == link->to) {
        return;
    }
    struct graph *graph = cutter->graph;
    tc_vec2 from = graph_point(graph, link->from);
    tc_vec2 way = tc_vec2_between(from, graph_point(graph, link->to));
    tc_vec2 offset = tc_vec2_between(from, graph_point(graph, vertex));
    double along = tc_vec2_dot(way, offset);
    double aside = tc_vec2_cross(way, offset);
    double whole = tc_vec2_dot(way, way);
    if (along > 0 && along < whole && aside * aside <= reach * reach * whole) {
        JOB_ADD(graph->job, &cutter->cuts, (struct cut){along, vertex});
    }
}

static bool lie_either_side(double a, double b, double reach) {
    return tc_min(a, b) < -reach && tc_max(a, b) > reach;
}

static double west_end(const struct graph *graph, const struct link *link) {
    return tc_min(graph_point(graph, link->from).x, graph_point(graph, link->to).x);
}

/* Both links must round it alike, so it is always found along the one that starts further east. */
static tc_vec2 rounded_crossing(const struct graph *graph, const struct link *a,
                                const struct link *b) {
    int order = compare_numbers(west_end(graph, a), west_end(graph, b));
    bool is_b_later = order ? order < 0 : a->line < b->line;
    const struct link *first = is_b_later ? a : b;
    const struct link *later = is_b_later ? b : a;
    tc_vec2 origin = graph_point(graph, first->from);
    tc_vec2 way = tc_vec2_between(origin, graph_point(graph, first->to));
    tc_vec2 from = graph_point(graph, later->from);
    tc_vec2 to = graph_point(graph, later->to);
    double start = tc_vec2_cross(way, tc_vec2_between(origin, from));
    double end = tc_vec2_cross(way, tc_vec2_between(origin, to));
    tc_vec2 exact = tc_vec2_mixed(from, to, start / (start - end));
    double step = graph->options.crossing_step;
    return (tc_vec2){round(exact.x / step) * step + 0.0, round(exact.y / step) * step + 0.0};
}

static void try_crossing(struct cutter *cutter, const struct link *link, struct line line,
                         const struct link *other) {
    struct graph *graph = cutter->graph;
    double reach = graph->options.weld_distance;
    tc_vec2 from = graph_point(graph, other->from);
    tc_vec2 to = graph_point(graph, other->to);
    double start = line_distance(line, from);
    double end = line_distance(line, to);
    if (!lie_either_side(start, end, reach)) {
        return;
    }
    struct line across = line_through(from, to);
    if (lie_either_side(line_distance(across, graph_point(graph, link->from)),
                        line_distance(across, graph_point(graph, link->to)), reach)) {
        double step = graph->options.crossing_step;
        tc_vec2 crossing = step > 0 ? rounded_crossing(graph, link, other)
                                    : tc_vec2_mixed(from, to, start / (start - end));
        try_cut(cutter, link, weld(graph, crossing), 2 * reach + step);
    }
}

static int compare_cuts(const void *first, const void *second) {
    const struct cut *a = first;
    const struct cut *b = second;
    int order = compare_numbers(a->along, b->along);
    return order ? order : a->vertex - b->vertex;
}

/* A joint's busier end. Joints with one hub cannot cross, and need not be tried on one another at
 * all, since each far end is also that of some other joint. With a loose end it has no hub. */
static int32_t hub_of(const struct cutter *cutter, const struct link *link) {
    int32_t at_from = cutter->degrees[link->from];
    int32_t at_to = cutter->degrees[link->to];
    if (at_from == 1 || at_to == 1) {
        return TC_NONE;
    }
    return at_from > at_to ? link->from : link->to;
}

static bool find_hubs(struct cutter *cutter) {
    struct graph *graph = cutter->graph;
    const struct box_node *nodes = graph->joint_tree.nodes;
    int32_t *hubs = JOB_BORROW(graph->job, int32_t, graph->joint_tree.node_count);
    cutter->hubs = hubs;
    cutter->degrees = JOB_BORROW(graph->job, int32_t, graph->vertices.count);
    if (graph->job->failure) {
        return false;
    }
    for (int half = 0; half < 2 * graph->joints.count; half++) {
        cutter->degrees[graph_half_vertex(graph, half)]++;
    }
    for (int n = graph->joint_tree.node_count - 1; n >= 0; n--) {
        if (nodes[n].item != TC_NONE) {
            hubs[n] = hub_of(cutter, graph->joints.items[nodes[n].item].links);
        } else {
            hubs[n] = hubs[n + 1] == hubs[nodes[n + 1].after] ? hubs[n + 1] : TC_NONE;
        }
    }
    return true;
}

/* As box_tree_next, but it passes over the joints of a hub. */
static int next_joint(struct cutter *cutter, int32_t hub, struct box_search *search) {
    const struct box_tree *tree = &cutter->graph->joint_tree;
    while (search->next < tree->node_count) {
        const struct box_node *node = &tree->nodes[search->next];
        bool is_met = box_search_meets(search, node);
        bool is_passed = hub != TC_NONE && cutter->hubs[search->next] == hub;
        cutter->pair_count += is_met && (is_passed || node->item != TC_NONE);
        search->next = is_met && !is_passed ? search->next + 1 : node->after;
        if (is_met && !is_passed && node->item != TC_NONE) {
            return node->item;
        }
    }
    return TC_NONE;
}

/* Lists the vertices along a link, in order, ending with its own last. */
static void find_cuts(struct cutter *cutter, const struct link *link) {
    struct graph *graph = cutter->graph;
    double reach = graph->options.weld_distance;
    struct box_search search =
        box_search_along(graph_point(graph, link->from), graph_point(graph, link->to), reach);
    cutter->cuts.count = 0;
    int32_t hub = hub_of(cutter, link);
    for (int n; (n = next_joint(cutter, hub, &search)) != TC_NONE;) {
        const struct link *other = graph->joints.items[n].links;
        try_cut(cutter, link, other->from, reach);
        try_cut(cutter, link, other->to, reach);
        try_crossing(cutter, link, search.line, other);
    }
    if (cutter->cuts.count > 1) {
        qsort(cutter->cuts.items, (size_t)cutter->cuts.count, sizeof(struct cut), compare_cuts);
    }
    JOB_ADD(graph->job, &cutter->cuts, (struct cut){INFINITY, link->to});
}

static void cut_joint(struct cutter *cutter, const struct joint *joint) {
    struct graph *graph = cutter->graph;
    find_cuts(cutter, joint->links);
    int32_t start = joint->links->from;
    for (int c = 0; c < cutter->cuts.count && cutter->cut_count <= graph->options.most_cuts; c++) {
        int32_t end = cutter->cuts.items[c].vertex;
        for (int i = 0; i < joint->link_count && end != start; i++) {
            const struct link *link = &joint->links[i];
            bool same_way = link->from == joint->links->from;
            JOB_ADD(graph->job, &graph->links,
                    (struct link){same_way ? start : end, same_way ? end : start, link->line});
            cutter->cut_count += c > 0;
        }
        start = end;
    }
    if (cutter->cut_count > graph->options.most_cuts || cutter->pair_count > MAX_PAIRS) {
        job_fail(graph->job, graph->tangled);
    }
}

/* Returns whether anything was cut. */
static bool cut_joints(struct cutter *cutter) {
    struct graph *graph = cutter->graph;
    int cuts_before = cutter->cut_count;
    if (!find_hubs(cutter)) {
        return false;
    }
    graph->links = (link_list){0};
    for (int i = 0; i < graph->joints.count && !graph->job->failure; i++) {
        cut_joint(cutter, &graph->joints.items[i]);
    }
    return cutter->cut_count > cuts_before;
}

/* ---- The order round each vertex ---- */

/* Grows with the angle, from -2 just past west to 2 at west. */
static double pseudo_angle(tc_vec2 way) {
    double rise = way.y / (fabs(way.x) + fabs(way.y));
    if (way.x >= 0) {
        return rise;
    }
    return way.y >= 0 ? 2 - rise : -2 - rise;
}

static int compare_hubs(const struct spoke *a, const struct spoke *b) {
    int order = compare_numbers(a->hub.x, b->hub.x);
    return order ? order : compare_numbers(a->hub.y, b->hub.y);
}

static int compare_spokes(const void *first, const void *second) {
    const struct spoke *a = first;
    const struct spoke *b = second;
    int order = compare_hubs(a, b);
    order = order ? order : compare_numbers(a->angle, b->angle);
    return order ? order : a->half - b->half;
}

static void order_halves(struct graph *graph) {
    int count = 2 * graph->joints.count;
    struct spoke *spokes = JOB_BORROW(graph->job, struct spoke, count);
    graph->halves = JOB_BORROW(graph->job, int32_t, count);
    graph->next_round = JOB_BORROW(graph->job, int32_t, count);
    if (graph->job->failure) {
        return;
    }
    for (int half = 0; half < count; half++) {
        tc_vec2 hub = graph_half_point(graph, half);
        tc_vec2 way = tc_vec2_between(hub, graph_half_point(graph, half ^ 1));
        spokes[half] = (struct spoke){hub, pseudo_angle(way), half};
    }
    qsort(spokes, (size_t)count, sizeof *spokes, compare_spokes);
    for (int i = 0, first = 0; i < count; i++) {
        bool is_last = i + 1 == count || compare_hubs(&spokes[i], &spokes[i + 1]) != 0;
        graph->halves[i] = spokes[i].half;
        graph->next_round[spokes[i].half] = spokes[is_last ? first : i + 1].half;
        first = is_last ? i + 1 : first;
    }
}

/* Rounded crossings bend their links too far for more rounds to settle them. */
bool graph_finish(struct graph *graph) {
    struct cutter cutter = {.graph = graph};
    int rounds = graph->options.crossing_step > 0 ? 1 : MAX_CUTTING_ROUNDS;
    while (!graph->job->failure && join_links(graph) && rounds > 0 && cut_joints(&cutter)) {
        rounds--;
    }
    order_halves(graph);
    return !graph->job->failure;
}
