#include "world/polygons/arrangement.h"

#include <stdlib.h>

enum {
    WELD_BUCKETS = 1 << 18,
    WELD_CELLS_PER_UNIT = 512,
    MAX_CUTTING_ROUNDS = 4, /* a cut may bend a link by WELD_DISTANCE, and so into another */
    MAX_CUTS = 500000,
    MAX_PAIRS = 40000000,
};

struct cut {
    double along;
    int32_t vertex;
};

typedef LIST(struct link) link_list;

struct cutter {
    struct job *job;
    struct arrangement *arrangement;
    int32_t *buckets; /* one more than the number of the first vertex in each, or 0 */
    link_list links;
    LIST(struct cut) cuts; /* of the link in hand */
    int pair_count, cut_count;
};

/* Cells are centred on round numbers, so most vertices are near only one. */
static int64_t weld_cell(double coordinate) {
    return (int64_t)floor(coordinate * WELD_CELLS_PER_UNIT + 0.5);
}

static int32_t *weld_bucket(const struct cutter *cutter, int64_t i, int64_t j) {
    uint64_t mixed = ((uint64_t)i * 0x9E3779B97F4A7C15U) ^ ((uint64_t)j * 0xC2B2AE3D27D4EB4FU);
    return &cutter->buckets[(mixed >> 40) % WELD_BUCKETS];
}

static int32_t find_vertex(const struct cutter *cutter, tc_vec2 point) {
    const struct vertex *vertices = cutter->arrangement->vertices.items;
    struct box near = box_grown(box_around(point, point), WELD_DISTANCE);
    for (int64_t j = weld_cell(near.low.y); j <= weld_cell(near.high.y); j++) {
        for (int64_t i = weld_cell(near.low.x); i <= weld_cell(near.high.x); i++) {
            for (int32_t n = *weld_bucket(cutter, i, j); n > 0; n = vertices[n - 1].next) {
                if (box_holds(near, vertices[n - 1].point)) {
                    return n - 1;
                }
            }
        }
    }
    return TC_NONE;
}

static int32_t weld(struct cutter *cutter, tc_vec2 point) {
    int32_t found = find_vertex(cutter, point);
    if (found != TC_NONE) {
        return found;
    }
    int32_t *bucket = weld_bucket(cutter, weld_cell(point.x), weld_cell(point.y));
    JOB_ADD(cutter->job, &cutter->arrangement->vertices, (struct vertex){point, *bucket});
    *bucket = cutter->arrangement->vertices.count;
    return *bucket - 1;
}

static tc_vec2 ring_point(const struct plan_ring *ring, int index) {
    return point_of(ring->edges[index % ring->edge_count].from);
}

/* Positive if the inside is on side 0 of the edges. */
static double ring_area(const struct plan_ring *ring) {
    double twice = 0;
    for (int i = 1; i + 1 < ring->edge_count; i++) {
        twice += tc_vec2_cross(tc_vec2_between(ring_point(ring, 0), ring_point(ring, i)),
                               tc_vec2_between(ring_point(ring, 0), ring_point(ring, i + 1)));
    }
    return twice / 2;
}

static void add_ring(struct cutter *cutter, int sector, int ring_number) {
    struct arrangement *arrangement = cutter->arrangement;
    const struct plan_ring *ring = &cutter->job->world->sectors[sector].rings[ring_number];
    double area = ring_area(ring);
    int turned = ring_number == 0 ? area < 0 : area > 0;
    if (ring_number == 0) {
        arrangement->areas[sector] = fabs(area);
    }
    for (int i = 0; i < ring->edge_count; i++) {
        struct outline_edge edge = {ring_point(ring, i + turned), ring_point(ring, i + 1 - turned),
                                    &ring->edges[i], sector};
        struct link link = {.outline_edge = arrangement->outline_edges.count};
        link.from = weld(cutter, edge.from);
        link.to = weld(cutter, edge.to);
        if (link.from != link.to) {
            JOB_ADD(cutter->job, &arrangement->outline_edges, edge);
            JOB_ADD(cutter->job, &cutter->links, link);
        }
    }
}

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
    order = order ? order : a->outline_edge - b->outline_edge;
    return order ? order : a->from - b->from;
}

static bool index_joints(struct job *job, struct arrangement *arrangement) {
    struct box *boxes = JOB_BORROW(job, struct box, arrangement->joints.count);
    if (job->failure) {
        return false;
    }
    for (int i = 0; i < arrangement->joints.count; i++) {
        const struct link *link = arrangement->joints.items[i].links;
        boxes[i] = box_around(arrangement_point(arrangement, link->from),
                              arrangement_point(arrangement, link->to));
    }
    return box_tree_build(job, job->scratch, boxes, arrangement->joints.count,
                          &arrangement->joint_tree);
}

static bool join_links(struct cutter *cutter) {
    struct arrangement *arrangement = cutter->arrangement;
    struct link *links = cutter->links.items;
    if (cutter->links.count > 0) {
        qsort(links, (size_t)cutter->links.count, sizeof *links, compare_links);
    }
    arrangement->joints.count = 0;
    for (int first = 0, end = 0; first < cutter->links.count; first = end) {
        while (end < cutter->links.count && compare_ends(&links[first], &links[end]) == 0) {
            end++;
        }
        JOB_ADD(cutter->job, &arrangement->joints, (struct joint){&links[first], end - first});
    }
    return index_joints(cutter->job, arrangement);
}

/* Notes a cut at a vertex that lies on a link, short of its ends. */
static void try_cut(struct cutter *cutter, const struct link *link, int32_t vertex, double reach) {
    if (vertex == link->from || vertex == link->to) {
        return;
    }
    tc_vec2 from = arrangement_point(cutter->arrangement, link->from);
    tc_vec2 way = tc_vec2_between(from, arrangement_point(cutter->arrangement, link->to));
    tc_vec2 offset = tc_vec2_between(from, arrangement_point(cutter->arrangement, vertex));
    double along = tc_vec2_dot(way, offset);
    double aside = tc_vec2_cross(way, offset);
    double whole = tc_vec2_dot(way, way);
    if (along > 0 && along < whole && aside * aside <= reach * reach * whole) {
        JOB_ADD(cutter->job, &cutter->cuts, (struct cut){along, vertex});
    }
}

static bool lie_either_side(double a, double b) {
    return tc_min(a, b) < -WELD_DISTANCE && tc_max(a, b) > WELD_DISTANCE;
}

static void try_crossing(struct cutter *cutter, const struct link *link, struct line line,
                         const struct link *other) {
    const struct arrangement *arrangement = cutter->arrangement;
    tc_vec2 from = arrangement_point(arrangement, other->from);
    tc_vec2 to = arrangement_point(arrangement, other->to);
    double start = line_distance(line, from);
    double end = line_distance(line, to);
    if (!lie_either_side(start, end)) {
        return;
    }
    struct line across = line_through(from, to);
    if (lie_either_side(line_distance(across, arrangement_point(arrangement, link->from)),
                        line_distance(across, arrangement_point(arrangement, link->to)))) {
        int32_t crossing = weld(cutter, tc_vec2_mixed(from, to, start / (start - end)));
        try_cut(cutter, link, crossing, 2 * WELD_DISTANCE);
    }
}

static int compare_cuts(const void *first, const void *second) {
    const struct cut *a = first;
    const struct cut *b = second;
    int order = compare_numbers(a->along, b->along);
    return order ? order : a->vertex - b->vertex;
}

/* Lists the vertices along a link, in order, ending with its own last. */
static void find_cuts(struct cutter *cutter, const struct link *link) {
    const struct arrangement *arrangement = cutter->arrangement;
    struct box_search search =
        box_search_along(arrangement_point(arrangement, link->from),
                         arrangement_point(arrangement, link->to), WELD_DISTANCE);
    cutter->cuts.count = 0;
    for (int n; (n = box_tree_next(&arrangement->joint_tree, &search)) != TC_NONE;) {
        const struct link *other = arrangement->joints.items[n].links;
        try_cut(cutter, link, other->from, WELD_DISTANCE);
        try_cut(cutter, link, other->to, WELD_DISTANCE);
        try_crossing(cutter, link, search.line, other);
        cutter->pair_count++;
    }
    if (cutter->cuts.count > 1) {
        qsort(cutter->cuts.items, (size_t)cutter->cuts.count, sizeof(struct cut), compare_cuts);
    }
    JOB_ADD(cutter->job, &cutter->cuts, (struct cut){INFINITY, link->to});
}

static void cut_joint(struct cutter *cutter, const struct joint *joint) {
    find_cuts(cutter, joint->links);
    int32_t start = joint->links->from;
    for (int c = 0; c < cutter->cuts.count && cutter->cut_count <= MAX_CUTS; c++) {
        int32_t end = cutter->cuts.items[c].vertex;
        for (int i = 0; i < joint->link_count && end != start; i++) {
            const struct link *link = &joint->links[i];
            bool same_way = link->from == joint->links->from;
            JOB_ADD(
                cutter->job, &cutter->links,
                (struct link){same_way ? start : end, same_way ? end : start, link->outline_edge});
            cutter->cut_count += c > 0;
        }
        start = end;
    }
    if (cutter->cut_count > MAX_CUTS || cutter->pair_count > MAX_PAIRS) {
        job_fail(cutter->job, TANGLED_SECTORS);
    }
}

/* Returns whether anything was cut. */
static bool cut_joints(struct cutter *cutter) {
    int cuts_before = cutter->cut_count;
    cutter->links = (link_list){0};
    for (int i = 0; i < cutter->arrangement->joints.count && !cutter->job->failure; i++) {
        cut_joint(cutter, &cutter->arrangement->joints.items[i]);
    }
    return cutter->cut_count > cuts_before;
}

bool arrangement_build(struct job *job, struct arrangement *arrangement) {
    const tc_world *world = job->world;
    struct cutter cutter = {job, arrangement, .buckets = JOB_BORROW(job, int32_t, WELD_BUCKETS)};
    arrangement->areas = JOB_BORROW(job, double, world->sector_count);
    for (int sector = 0; sector < world->sector_count && !job->failure; sector++) {
        for (int ring = 0; ring < world->sectors[sector].ring_count; ring++) {
            add_ring(&cutter, sector, ring);
        }
    }
    int rounds = 0;
    while (!job->failure && join_links(&cutter) && rounds < MAX_CUTTING_ROUNDS &&
           cut_joints(&cutter)) {
        rounds++;
    }
    return !job->failure;
}
