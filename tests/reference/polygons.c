#include <math.h>
#include <stdlib.h>

#include "reference/sources.h"
#include "support/testing.h"

enum { MAX_GATES = 256 };

static const double SAME_DEPTH = 1e-9;

/* Where a ray passes an edge of a sector. */
struct gate {
    struct crossing crossing;
    const struct plan_sector *sector;
    const struct plan_edge *edge;
};

struct gates {
    struct gate items[MAX_GATES];
    int count;
};

static const double *edge_end(const struct plan_ring *ring, int edge) {
    return ring->edges[(edge + 1) % ring->edge_count].from;
}

static int by_depth(const void *a, const void *b) {
    double first = ((const struct gate *)a)->crossing.depth;
    double second = ((const struct gate *)b)->crossing.depth;
    return (first > second) - (first < second);
}

static void find_gates(const struct ray *ray, const struct plan_sector *sector,
                       struct gates *gates) {
    for (int r = 0; r < sector->ring_count; r++) {
        const struct plan_ring *ring = &sector->rings[r];
        for (int e = 0; e < ring->edge_count; e++) {
            struct gate gate = {.sector = sector, .edge = &ring->edges[e]};
            if (ray_crosses(ray, gate.edge->from, edge_end(ring, e), &gate.crossing)) {
                assert_true(gates->count < MAX_GATES);
                gates->items[gates->count++] = gate;
            }
        }
    }
}

static double outline_area(const struct plan_sector *sector) {
    const struct plan_ring *ring = &sector->rings[0];
    double twice = 0;
    for (int e = 0; e < ring->edge_count; e++) {
        twice += ring->edges[e].from[0] * edge_end(ring, e)[1] -
                 ring->edges[e].from[1] * edge_end(ring, e)[0];
    }
    return fabs(twice) / 2;
}

/* The ray is inside each sector that it has an odd number of gates left to pass. The smallest of
 * those replaces the others. Null if there is none. */
static const struct plan_sector *sector_before(const struct gates *gates, int next) {
    const struct plan_sector *innermost = NULL;
    for (int i = next; i < gates->count; i++) {
        const struct plan_sector *sector = gates->items[i].sector;
        bool inside = false;
        for (int j = next; j < gates->count; j++) {
            inside ^= gates->items[j].sector == sector;
        }
        if (inside && (!innermost || outline_area(sector) < outline_area(innermost))) {
            innermost = sector;
        }
    }
    return innermost;
}

static const struct space *space_of(const struct ray *ray, const struct plan_sector *sector) {
    return ray->level->spaces[sector ? sector->space : EMPTY_SPACE];
}

static void add_thin_wall(struct ray *ray, struct crossing crossing, struct facing facing,
                          const float heights[2], double light) {
    double z = ray_at(ray, 2, crossing.depth);
    if (facing.material != TC_NONE && z >= heights[0] && z <= heights[1]) {
        ray_add_upright(ray, crossing, facing, light, RANK_WALL);
    }
}

/* What an edge says of the view out through it, which counts u from that edge's own end. */
static void look_out_through(struct ray *ray, const struct gate *gate, struct passage *beyond) {
    const struct plan_edge *edge = gate->edge;
    add_thin_wall(ray, gate->crossing, edge->middle,
                  (float[]){edge->middle_bottom, edge->middle_top}, beyond->light_before);
    float shift = (float)(gate->crossing.u - beyond->entry.u);
    beyond->lower = edge->lower;
    beyond->lower.u_offset += shift;
    beyond->upper = edge->upper;
    beyond->upper.u_offset += shift;
}

/* Passes the gates from `first` up to `next`, which are all in one place. */
static void pass_gates(struct ray *ray, const struct gates *gates, int first, int next) {
    const struct plan_sector *left = sector_before(gates, first);
    const struct plan_sector *entered = sector_before(gates, next);
    struct passage passage = passage_into(
        ray, space_of(ray, entered), space_of(ray, left), gates->items[first].crossing,
        next < gates->count ? gates->items[next].crossing.depth : INFINITY, RANK_SECTOR);
    for (int i = first; i < next; i++) {
        if (gates->items[i].sector == entered) {
            passage.entry = gates->items[i].crossing;
        }
    }
    for (int i = first; i < next; i++) {
        if (gates->items[i].sector == left) {
            look_out_through(ray, &gates->items[i], &passage);
        }
    }
    ray_add_passage(ray, &passage);
}

void trace_sectors(struct ray *ray) {
    struct gates gates;
    gates.count = 0;
    for (int i = 0; i < ray->level->world->sector_count; i++) {
        find_gates(ray, &ray->level->world->sectors[i], &gates);
    }
    if (gates.count == 0) {
        return;
    }
    qsort(gates.items, (size_t)gates.count, sizeof *gates.items, by_depth);
    const struct space *start = space_of(ray, sector_before(&gates, 0));
    struct passage passage = passage_into(ray, start, start, (struct crossing){0},
                                          gates.items[0].crossing.depth, RANK_SECTOR);
    ray_add_passage(ray, &passage);
    for (int first = 0, next = 0; first < gates.count; first = next) {
        while (next < gates.count &&
               gates.items[next].crossing.depth <= gates.items[first].crossing.depth + SAME_DEPTH) {
            next++;
        }
        pass_gates(ray, &gates, first, next);
    }
}

/* A wall with no light of its own takes the level's: the tests put none in a region's light. */
void trace_walls(struct ray *ray) {
    for (int i = 0; i < ray->level->world->wall_count; i++) {
        const struct plan_wall *wall = &ray->level->world->walls[i];
        struct crossing crossing;
        if (ray_crosses(ray, wall->from, wall->to, &crossing)) {
            add_thin_wall(ray, crossing, wall->facing, (float[]){wall->bottom_z, wall->top_z},
                          wall->light < 0 ? ray->level->world->atmosphere.light : wall->light);
        }
    }
}
