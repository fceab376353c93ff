/* The nodes that a search has still to go on from: the cheapest first, or else the first found. */
#ifndef RULES_NAVIGATION_FRONTIER_H
#define RULES_NAVIGATION_FRONTIER_H

#include <stdbool.h>

struct frontier {
    int *queue;
    double *costs; /* if not null, of each in the queue, which is then a binary heap */
    int head, tail, capacity;
};

/* False when memory runs out. */
bool frontier_create(struct frontier *frontier, int capacity, bool by_cost);
void frontier_destroy(struct frontier *frontier);

/* It must not be full. */
void frontier_push(struct frontier *frontier, int node, double cost);
/* It must not be empty. */
int frontier_pop(struct frontier *frontier);

static inline bool frontier_is_empty(const struct frontier *frontier) {
    return frontier->head == frontier->tail;
}

#endif
