#include "rules/navigation/frontier.h"

#include <assert.h>
#include <stdlib.h>

bool frontier_create(struct frontier *frontier, int capacity, bool by_cost) {
    *frontier = (struct frontier){
        .queue = calloc((size_t)capacity, sizeof(int)),
        .costs = by_cost ? calloc((size_t)capacity, sizeof(double)) : NULL,
        .capacity = capacity,
    };
    return frontier->queue && (frontier->costs || !by_cost);
}

void frontier_destroy(struct frontier *frontier) {
    free(frontier->queue);
    free(frontier->costs);
}

static void move_entry(struct frontier *frontier, int from, int to) {
    frontier->queue[to] = frontier->queue[from];
    frontier->costs[to] = frontier->costs[from];
}

void frontier_push(struct frontier *frontier, int node, double cost) {
    assert(frontier->tail < frontier->capacity);
    int at = frontier->tail++;
    if (frontier->costs) {
        for (; at > 0 && frontier->costs[(at - 1) / 2] > cost; at = (at - 1) / 2) {
            move_entry(frontier, (at - 1) / 2, at);
        }
        frontier->costs[at] = cost;
    }
    frontier->queue[at] = node;
}

int frontier_pop(struct frontier *frontier) {
    assert(!frontier_is_empty(frontier));
    const double *costs = frontier->costs;
    if (!costs) {
        return frontier->queue[frontier->head++];
    }
    int cheapest = frontier->queue[0];
    int last = --frontier->tail;
    int at = 0;
    for (int child = 1; child < last; child = 2 * at + 1) {
        child += child + 1 < last && costs[child + 1] < costs[child];
        if (costs[child] >= costs[last]) {
            break;
        }
        move_entry(frontier, child, at);
        at = child;
    }
    move_entry(frontier, last, at);
    return cheapest;
}
