/* Crossing a joint enters or leaves the sector of each of its links. So the nests of a connected
 * group of joints all follow from the one outside it, by walking round its vertices; and that one
 * is found by looking west from the group's westernmost vertex. */
#include "world/polygons/nesting.h"

enum { MAX_NEST_ENTRIES = 8000000 };

/* Looking out along half h, nests[h] is on the side of growing angle, and nests[h ^ 1] on the
 * other. */
struct walk {
    struct job *job;
    const struct arrangement *arrangement;
    const struct graph *graph;
    const struct nest **nests;
    bool *known; /* for each joint */
    bool *hub_done;
    LIST(int32_t) waiting; /* halves of known joints whose hubs may not be done */
    int entry_count;
};

static struct nest *new_entry(struct walk *walk, int32_t sector, const struct nest *outer) {
    if (++walk->entry_count > MAX_NEST_ENTRIES) {
        job_fail(walk->job, TANGLED_SECTORS);
        return NULL;
    }
    struct nest *entry = JOB_BORROW(walk->job, struct nest, 1);
    if (entry) {
        *entry = (struct nest){outer, sector};
    }
    return entry;
}

/* A nest with a sector put in or taken out. The part outside that sector is shared. */
static const struct nest *toggled(struct walk *walk, const struct nest *nest, int32_t sector) {
    const struct nest *result = NULL;
    const struct nest **end = &result;
    for (; nest && nesting_is_inner(walk->arrangement, nest->sector, sector); nest = nest->outer) {
        struct nest *copy = new_entry(walk, nest->sector, NULL);
        if (!copy) {
            return NULL;
        }
        *end = copy;
        end = &copy->outer;
    }
    *end = nest && nest->sector == sector ? nest->outer : new_entry(walk, sector, nest);
    return result;
}

/* Learns the nests of a half's joint from the one on its side of lesser angle. */
static void cross_half(struct walk *walk, int half, const struct nest *nest) {
    const struct joint *joint = &walk->graph->joints.items[half / 2];
    walk->nests[half ^ 1] = nest;
    for (int i = 0; i < joint->link_count; i++) {
        int32_t edge = joint->links[i].line;
        nest = toggled(walk, nest, walk->arrangement->outline_edges.items[edge].sector);
    }
    walk->nests[half] = nest;
    walk->known[half / 2] = true;
    JOB_ADD(walk->job, &walk->waiting, half ^ 1);
}

static void go_round_hub(struct walk *walk, int half) {
    bool *done = &walk->hub_done[graph_half_vertex(walk->graph, half)];
    if (*done) {
        return;
    }
    *done = true;
    const int32_t *next_round = walk->graph->next_round;
    for (int first = half, next = next_round[half]; next != first; next = next_round[next]) {
        if (!walk->known[next / 2]) {
            cross_half(walk, next, walk->nests[half]);
        }
        half = next;
    }
}

/* The nest just west of a point. The ray runs a hair to the south, so it meets no vertex. */
static const struct nest *nest_to_the_west(const struct walk *walk, tc_vec2 point) {
    const struct graph *graph = walk->graph;
    struct box_search search = {.box = {{-INFINITY, point.y}, point}};
    const struct nest *nest = NULL;
    double best_lean = -INFINITY;
    for (int n; (n = box_tree_next(&graph->joint_tree, &search)) != TC_NONE;) {
        int south = 2 * n;
        south += graph_half_point(graph, south).y < graph_half_point(graph, south + 1).y;
        tc_vec2 start = graph_half_point(graph, south ^ 1);
        tc_vec2 end = graph_half_point(graph, south);
        if (!walk->known[n] || point.y < start.y || point.y >= end.y) {
            continue;
        }
        double lean = (end.x - start.x) / (end.y - start.y);
        double x = start.x + lean * (point.y - start.y);
        if (x < point.x && (x > search.box.low.x || (x == search.box.low.x && lean > best_lean))) {
            search.box.low.x = x;
            best_lean = lean;
            nest = walk->nests[south];
        }
    }
    return nest;
}

static void walk_group(struct walk *walk, int westernmost) {
    cross_half(walk, westernmost,
               nest_to_the_west(walk, graph_half_point(walk->graph, westernmost)));
    go_round_hub(walk, westernmost);
    while (walk->waiting.count > 0 && !walk->job->failure) {
        go_round_hub(walk, walk->waiting.items[--walk->waiting.count]);
    }
}

const struct nest **nesting_find(struct job *job, const struct arrangement *arrangement) {
    const struct graph *graph = &arrangement->graph;
    int half_count = 2 * graph->joints.count;
    struct walk walk = {
        .job = job,
        .arrangement = arrangement,
        .graph = graph,
        .nests = JOB_BORROW(job, const struct nest *, half_count),
        .known = JOB_BORROW(job, bool, graph->joints.count),
        .hub_done = JOB_BORROW(job, bool, graph->vertices.count),
    };
    if (job->failure) {
        return NULL;
    }
    for (int i = 0; i < half_count && !job->failure; i++) {
        if (!walk.known[graph->halves[i] / 2]) {
            walk_group(&walk, graph->halves[i]);
        }
    }
    return job->failure ? NULL : walk.nests;
}
