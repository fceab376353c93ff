#include "world/geometry/box_tree.h"

#include "world/job.h"

enum { MAX_UNEVEN_DEPTH = 48 }; /* below this, halve by count, so that no map can go deeper */

struct entry {
    tc_vec2 centre;
    int32_t item;
};

static struct box centre_bounds(const struct entry *entries, int count) {
    struct box bounds = EMPTY_BOX;
    for (int i = 0; i < count; i++) {
        bounds = box_joined(bounds, (struct box){entries[i].centre, entries[i].centre});
    }
    return bounds;
}

/* Brings forward the entries past the middle of the longer side, and counts them. */
static int divide_entries(struct entry *entries, int count) {
    struct box bounds = centre_bounds(entries, count);
    tc_vec2 size = tc_vec2_between(bounds.low, bounds.high);
    tc_vec2 middle = tc_vec2_mixed(bounds.low, bounds.high, 0.5);
    int first_count = 0;
    for (int i = 0; i < count; i++) {
        struct entry entry = entries[i];
        entries[i] = entries[first_count];
        entries[first_count] = entry;
        first_count += size.x > size.y ? entry.centre.x > middle.x : entry.centre.y > middle.y;
    }
    return first_count > 0 && first_count < count ? first_count : count / 2;
}

static struct box add_nodes(struct box_tree *tree, const struct box *boxes, struct entry *entries,
                            int count, int depth) {
    struct box_node *node = &tree->nodes[tree->node_count++];
    struct box bounds = boxes[entries->item];
    node->item = count == 1 ? entries->item : TC_NONE;
    if (count > 1) {
        int half = depth < MAX_UNEVEN_DEPTH ? divide_entries(entries, count) : count / 2;
        bounds = add_nodes(tree, boxes, entries, half, depth + 1);
        bounds =
            box_joined(bounds, add_nodes(tree, boxes, entries + half, count - half, depth + 1));
    }
    box_store(bounds, node->low, node->high);
    node->after = tree->node_count;
    return bounds;
}

bool box_tree_build(struct job *job, struct arena *arena, const struct box *boxes, int count,
                    struct box_tree *tree) {
    struct entry *entries = JOB_BORROW(job, struct entry, count);
    *tree = (struct box_tree){job_allocate(job, arena, 2 * (size_t)count, sizeof *tree->nodes), 0};
    if (!entries || !tree->nodes) {
        return false;
    }
    for (int i = 0; i < count; i++) {
        entries[i] = (struct entry){tc_vec2_mixed(boxes[i].low, boxes[i].high, 0.5), i};
    }
    if (count > 0) {
        add_nodes(tree, boxes, entries, count, 0);
    }
    return true;
}
