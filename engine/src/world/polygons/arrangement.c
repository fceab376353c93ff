#include "world/polygons/arrangement.h"

enum { MAX_CUTS = 500000 };

static const double WELD_DISTANCE = 1e-4; /* units */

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

static void add_ring(struct job *job, struct arrangement *arrangement, int sector,
                     int ring_number) {
    const struct plan_ring *ring = &job->world->sectors[sector].rings[ring_number];
    double area = ring_area(ring);
    int turned = ring_number == 0 ? area < 0 : area > 0;
    if (ring_number == 0) {
        arrangement->areas[sector] = fabs(area);
    }
    for (int i = 0; i < ring->edge_count; i++) {
        struct outline_edge edge = {ring_point(ring, i + turned), ring_point(ring, i + 1 - turned),
                                    &ring->edges[i], sector};
        if (graph_add_line(&arrangement->graph, edge.from, edge.to,
                           arrangement->outline_edges.count)) {
            JOB_ADD(job, &arrangement->outline_edges, edge);
        }
    }
}

bool arrangement_build(struct job *job, struct arrangement *arrangement) {
    const tc_world *world = job->world;
    arrangement->graph =
        (struct graph){.job = job,
                       .options = {.weld_distance = WELD_DISTANCE, .most_cuts = MAX_CUTS},
                       .tangled = TANGLED_SECTORS};
    arrangement->areas = JOB_BORROW(job, double, world->sector_count);
    for (int sector = 0; sector < world->sector_count && !job->failure; sector++) {
        for (int ring = 0; ring < world->sectors[sector].ring_count; ring++) {
            add_ring(job, arrangement, sector, ring);
        }
    }
    return graph_finish(&arrangement->graph);
}
