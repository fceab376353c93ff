/* A bounding volume hierarchy over boxes of the plan, searched without a stack. */
#ifndef WORLD_GEOMETRY_BOX_TREE_H
#define WORLD_GEOMETRY_BOX_TREE_H

#include <tiltcast/level.h>

#include "world/geometry/plane.h"

struct arena;
struct job;

/* A node's children follow it at once, the more eastern or southern first. */
struct box_node {
    float low[2], high[2];
    int32_t after; /* the first node that is not below this one */
    int32_t item;  /* TC_NONE but in a leaf */
};

struct box_tree {
    struct box_node *nodes;
    int node_count;
};

/* A search for what meets `box` and comes within `reach` of `line`. A line of zeros passes all.
 * The box may be made smaller along the way. */
struct box_search {
    struct box box;
    struct line line;
    double reach;
    int next;
};

/* Item n has boxes[n]. The nodes are taken from `arena`. */
bool box_tree_build(struct job *job, struct arena *arena, const struct box *boxes, int count,
                    struct box_tree *tree);

static inline struct box_search box_search_along(tc_vec2 from, tc_vec2 to, double reach) {
    return (struct box_search){box_grown(box_around(from, to), reach), line_through(from, to),
                               reach, 0};
}

static inline bool box_search_meets(const struct box_search *search, const struct box_node *node) {
    struct box box = box_load(node->low, node->high);
    if ((box.low.x > search->box.high.x) | (box.high.x < search->box.low.x) |
        (box.low.y > search->box.high.y) | (box.high.y < search->box.low.y)) {
        return false;
    }
    if (search->reach == 0) {
        return true;
    }
    return fabs(line_distance(search->line, tc_vec2_mixed(box.low, box.high, 0.5))) <=
           box_reach(box, search->line.normal) + search->reach;
}

/* The next item found, or TC_NONE. */
static inline int box_tree_next(const struct box_tree *tree, struct box_search *search) {
    while (search->next < tree->node_count) {
        const struct box_node *node = &tree->nodes[search->next];
        if (!box_search_meets(search, node)) {
            search->next = node->after;
            continue;
        }
        search->next++;
        if (node->item != TC_NONE) {
            return node->item;
        }
    }
    return TC_NONE;
}

#endif
