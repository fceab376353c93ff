/* Finding what a band may see among boxes of the plan, without looking at those that it cannot. */
#ifndef SCENE_BOX_SIGHT_H
#define SCENE_BOX_SIGHT_H

#include "scene/span.h"

/* A box is kept if it is no deeper than what has closed its columns, times `factor`, plus `units`.
 */
struct box_sight {
    const struct box_tree *tree;
    float factor, units;
    int next;
};

LANES_INLINE bool box_may_show(const struct band *band, const struct box_sight *sight,
                               const struct box_node *node) {
    const double low[2] = {node->low[0], node->low[1]};
    const double high[2] = {node->high[0], node->high[1]};
    float depth = (float)least_depth_of_box(band->view, low, high) - sight->units;
    if (depth * band->view->far_nearness > sight->factor) {
        return false;
    }
    struct span span = span_of_box(band, low, high);
    for (int index = span_first_beam(band, span); index < span_end_beam(band, span); index++) {
        if (mask_any(vf_less(depth * band->beams[index].far_nearness, vf_all(sight->factor)))) {
            return true;
        }
    }
    return false;
}

/* The next item, or TC_NONE. */
LANES_INLINE int box_sight_next(const struct band *band, struct box_sight *sight) {
    while (sight->next < sight->tree->node_count) {
        const struct box_node *node = &sight->tree->nodes[sight->next];
        bool may_show = box_may_show(band, sight, node);
        sight->next = may_show ? sight->next + 1 : node->after;
        if (may_show && node->item != TC_NONE) {
            return node->item;
        }
    }
    return TC_NONE;
}

#endif
