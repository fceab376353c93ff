/* Crossing a joint enters or leaves the sector of each of its links. So the nests of a connected
 * group of joints all follow from the one outside it, by walking round its vertices; and that one
 * is found by looking west from the group's westernmost vertex. */
#include "world/polygons/nesting.h"

#include <stdlib.h>

enum { MAX_NEST_ENTRIES = 8000000 };

/* One end of a joint: half 2n leaves joint n's `from`, and half 2n + 1 its `to`. Looking out along
 * half h, nests[h] is on the side of growing angle, and nests[h ^ 1] on the other. */
struct spoke {
    tc_vec2 hub;
    double angle;
    int32_t half;
};

struct walk {
    struct job *job;
    const struct arrangement *arrangement;
    struct spoke *spokes; /* by hub from west to east, then by angle */
    int32_t *spoke_of_half;
    int spoke_count;
    const struct nest **nests;
    bool *known; /* for each joint */
    bool *hub_done;
    LIST(int32_t) waiting; /* halves of known joints whose hubs may not be done */
    int entry_count;
};

static int32_t half_vertex(const struct arrangement *arrangement, int half) {
    const struct link *link = arrangement->joints.items[half / 2].links;
    return half % 2 ? link->to : link->from;
}

static tc_vec2 half_point(const struct arrangement *arrangement, int half) {
    return arrangement_point(arrangement, half_vertex(arrangement, half));
}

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

static void sort_spokes(struct walk *walk) {
    for (int half = 0; half < walk->spoke_count; half++) {
        tc_vec2 hub = half_point(walk->arrangement, half);
        tc_vec2 way = tc_vec2_between(hub, half_point(walk->arrangement, half ^ 1));
        walk->spokes[half] = (struct spoke){hub, pseudo_angle(way), half};
    }
    qsort(walk->spokes, (size_t)walk->spoke_count, sizeof *walk->spokes, compare_spokes);
    for (int i = 0; i < walk->spoke_count; i++) {
        walk->spoke_of_half[walk->spokes[i].half] = i;
    }
}

/* The next spoke round the same hub. */
static int next_spoke(const struct walk *walk, int spoke) {
    const struct spoke *spokes = walk->spokes;
    if (spoke + 1 < walk->spoke_count && compare_hubs(&spokes[spoke], &spokes[spoke + 1]) == 0) {
        return spoke + 1;
    }
    while (spoke > 0 && compare_hubs(&spokes[spoke], &spokes[spoke - 1]) == 0) {
        spoke--;
    }
    return spoke;
}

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
    const struct joint *joint = &walk->arrangement->joints.items[half / 2];
    walk->nests[half ^ 1] = nest;
    for (int i = 0; i < joint->link_count; i++) {
        int32_t edge = joint->links[i].outline_edge;
        nest = toggled(walk, nest, walk->arrangement->outline_edges.items[edge].sector);
    }
    walk->nests[half] = nest;
    walk->known[half / 2] = true;
    JOB_ADD(walk->job, &walk->waiting, half ^ 1);
}

static void go_round_hub(struct walk *walk, int half) {
    bool *done = &walk->hub_done[half_vertex(walk->arrangement, half)];
    if (*done) {
        return;
    }
    *done = true;
    int first = walk->spoke_of_half[half];
    for (int spoke = next_spoke(walk, first); spoke != first; spoke = next_spoke(walk, spoke)) {
        int next = walk->spokes[spoke].half;
        if (!walk->known[next / 2]) {
            cross_half(walk, next, walk->nests[half]);
        }
        half = next;
    }
}

/* The nest just west of a point. The ray runs a hair to the south, so it meets no vertex. */
static const struct nest *nest_to_the_west(const struct walk *walk, tc_vec2 point) {
    const struct arrangement *arrangement = walk->arrangement;
    struct box_search search = {.box = {{-INFINITY, point.y}, point}};
    const struct nest *nest = NULL;
    double best_lean = -INFINITY;
    for (int n; (n = box_tree_next(&arrangement->joint_tree, &search)) != TC_NONE;) {
        int south = 2 * n;
        south += half_point(arrangement, south).y < half_point(arrangement, south + 1).y;
        tc_vec2 start = half_point(arrangement, south ^ 1);
        tc_vec2 end = half_point(arrangement, south);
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

static void walk_group(struct walk *walk, const struct spoke *westernmost) {
    cross_half(walk, westernmost->half, nest_to_the_west(walk, westernmost->hub));
    go_round_hub(walk, westernmost->half);
    while (walk->waiting.count > 0 && !walk->job->failure) {
        go_round_hub(walk, walk->waiting.items[--walk->waiting.count]);
    }
}

const struct nest **nesting_find(struct job *job, const struct arrangement *arrangement) {
    int spoke_count = 2 * arrangement->joints.count;
    struct walk walk = {
        .job = job,
        .arrangement = arrangement,
        .spokes = JOB_BORROW(job, struct spoke, spoke_count),
        .spoke_of_half = JOB_BORROW(job, int32_t, spoke_count),
        .spoke_count = spoke_count,
        .nests = JOB_BORROW(job, const struct nest *, spoke_count),
        .known = JOB_BORROW(job, bool, arrangement->joints.count),
        .hub_done = JOB_BORROW(job, bool, arrangement->vertices.count),
    };
    if (job->failure) {
        return NULL;
    }
    sort_spokes(&walk);
    for (int i = 0; i < spoke_count && !job->failure; i++) {
        if (!walk.known[walk.spokes[i].half / 2]) {
            walk_group(&walk, &walk.spokes[i]);
        }
    }
    return job->failure ? NULL : walk.nests;
}
