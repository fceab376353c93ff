/* At a share t of their way, all lines from one box to another are within the box that is mixed
 * from the two by t. The least of n . p over that box is linear in t, so the shares at which the
 * shaft reaches behind a plane are one span. Each test here cuts a span by a few planes. */
#include "light/bake/shaft.h"

#include "base/numbers.h"
#include "world/cells/cells.h"

static const double ROUNDING = 1e-6; /* units: far more than RAY_WIDTH, and less than SPOT_LIFT */

/* Shares of the way along a shaft. */
struct span {
    double start, end;
};

struct narrowing {
    struct shaft *shaft;
    const tc_world *world;
    const struct ray_targets *wider;
    tc_vec3 middles[2], halves[2]; /* of the two boxes */
    int count; /* of nodes in the tree in hand; too many once it is past MAX_SHAFT_NODES */
};

static const struct span WHOLE_WAY = {0, 1};

/* Keeps the shares at which some point has normal . point <= offset. False if none is left. */
static inline bool keep_behind(const struct narrowing *narrowing, tc_vec3 normal, double offset,
                               struct span *span) {
    tc_vec3 size = {fabs(normal.x), fabs(normal.y), fabs(normal.z)};
    double before[2];
    for (int i = 0; i < 2; i++) {
        before[i] = tc_vec3_dot(normal, narrowing->middles[i]) -
                    tc_vec3_dot(size, narrowing->halves[i]) - offset;
    }
    if (before[0] > 0 && before[1] > 0) {
        return false;
    }
    if (before[0] > 0) {
        span->start = tc_max(span->start, before[0] / (before[0] - before[1]));
    } else if (before[1] > 0) {
        span->end = tc_min(span->end, before[0] / (before[0] - before[1]));
    }
    return span->start <= span->end;
}

/* Keeps those at which it reaches under a plane, or with `sign` -1 over it. */
static inline bool keep_under(const struct narrowing *narrowing, const struct plane *plane,
                              double sign, struct span *span) {
    return keep_behind(narrowing, (tc_vec3){-sign * plane->slope[0], -sign * plane->slope[1], sign},
                       sign * plane->z, span);
}

static inline bool keep_over_box(const struct narrowing *narrowing, struct box box,
                                 struct span *span) {
    return keep_behind(narrowing, (tc_vec3){1, 0, 0}, box.high.x, span) &&
           keep_behind(narrowing, (tc_vec3){-1, 0, 0}, -box.low.x, span) &&
           keep_behind(narrowing, (tc_vec3){0, 1, 0}, box.high.y, span) &&
           keep_behind(narrowing, (tc_vec3){0, -1, 0}, -box.low.y, span);
}

static bool meets_between(const struct narrowing *narrowing, const struct plane *bottom,
                          const struct plane *top, struct span span) {
    return keep_under(narrowing, top, 1, &span) && keep_under(narrowing, bottom, -1, &span);
}

static bool meets_space(const struct narrowing *narrowing, int32_t number, struct span span) {
    const struct space *space = narrowing->world->spaces[number];
    for (const struct solid *solid = space->solids; solid < space->solids + space->solid_count;
         solid++) {
        if (solid_exists(solid) && (solid->carriage != SOLID_STAYS ||
                                    meets_between(narrowing, &solid->bottom, &solid->top, span))) {
            return true;
        }
    }
    return false;
}

/* ---- Cells ---- */

static struct box plan_at(const struct narrowing *narrowing, double share) {
    tc_vec3 middle = tc_vec3_mixed(narrowing->middles[0], narrowing->middles[1], share);
    tc_vec3 half = tc_vec3_mixed(narrowing->halves[0], narrowing->halves[1], share);
    return (struct box){tc_vec2_under(tc_vec3_minus(middle, half)),
                        tc_vec2_under(tc_vec3_plus(middle, half))};
}

/* Adds to `met`, which is measured in cells, those of a range that are in the way. */
static void scan_cells(const struct narrowing *narrowing, const struct cell_map *map,
                       struct cell_range range, struct span span, struct box *met) {
    enum { REMEMBERED = 8 };
    int32_t known[REMEMBERED] = {EMPTY_SPACE};
    bool is_in_the_way[REMEMBERED] = {false};
    for (int j = range.first[1], like_rows = 0; j <= range.last[1]; j += 1 + like_rows) {
        like_rows = CELL_MAX_CLEARANCE;
        for (int i = range.first[0]; i <= range.last[0];) {
            int32_t cell = cells_get(map, i, j);
            int clearance = cell >> CELL_CLEARANCE_SHIFT;
            int32_t space = cell & CELL_SPACE_MASK;
            if (known[space % REMEMBERED] != space) {
                known[space % REMEMBERED] = space;
                is_in_the_way[space % REMEMBERED] = meets_space(narrowing, space, span);
            }
            if (is_in_the_way[space % REMEMBERED]) {
                *met = box_joined(*met, (struct box){{i, j},
                                                     {int_min(i + clearance, range.last[0]) + 1,
                                                      int_min(j + clearance, range.last[1]) + 1}});
            }
            like_rows = int_min(like_rows, clearance);
            i += 1 + clearance;
        }
    }
}

/* Halves a span until it is no longer than the shaft is wide, or lies over one space. */
static void find_cells(const struct narrowing *narrowing, const struct cell_map *map,
                       struct span span, struct box *met) {
    struct box start = plan_at(narrowing, span.start);
    struct box end = plan_at(narrowing, span.end);
    struct cell_range range = cells_under(map, box_joined(start, end));
    tc_vec2 way = tc_vec2_between(start.low, end.low);
    tc_vec2 size = tc_vec2_between(start.low, start.high);
    double width = tc_max(tc_max(size.x, size.y), 1 / map->cells_per_unit);
    if (tc_max(fabs(way.x), fabs(way.y)) <= width || cells_are_plainly_alike(map, range)) {
        scan_cells(narrowing, map, range, span, met);
        return;
    }
    double middle = (span.start + span.end) / 2;
    find_cells(narrowing, map, (struct span){span.start, middle}, met);
    find_cells(narrowing, map, (struct span){middle, span.end}, met);
}

static struct box narrow_cells(const struct narrowing *narrowing, const struct cell_map *map,
                               struct box wider) {
    struct span span = WHOLE_WAY;
    struct box met = EMPTY_BOX;
    if (!box_is_empty(wider) && keep_over_box(narrowing, wider, &span)) {
        find_cells(narrowing, map, span, &met);
    }
    if (box_is_empty(met)) {
        return met;
    }
    return box_grown((struct box){cells_corner(map, (int)met.low.x, (int)met.low.y),
                                  cells_corner(map, (int)met.high.x, (int)met.high.y)},
                     ROUNDING);
}

/* ---- Sectors ---- */

/* What is left on one side of a node: a place, or else a node of the shaft's own. */
struct branch {
    struct place place;
    int32_t node;
};

static const struct branch NO_BRANCH = {{EMPTY_SPACE, EMPTY_SPACE}, BSP_NO_NODE};

static bool is_bare(struct branch branch) {
    return branch.place.shown == EMPTY_SPACE && branch.place.solid == EMPTY_SPACE;
}

static struct branch narrow_node(struct narrowing *narrowing, int32_t number, struct span span);

static struct branch narrow_side(struct narrowing *narrowing, int32_t number, int side,
                                 struct span span) {
    struct place place = narrowing->wider->places[number][side];
    if (place.shown == PLACE_UNDECIDED) {
        return narrow_node(narrowing, narrowing->wider->nodes[number].children[side], span);
    }
    bool is_met = meets_space(narrowing, place.shown, span) ||
                  (place.solid != place.shown && meets_space(narrowing, place.solid, span));
    return is_met ? (struct branch){place, BSP_NO_NODE} : NO_BRANCH;
}

static void keep_node(struct shaft *shaft, int32_t kept, const struct bsp_node *node,
                      const struct branch sides[2]) {
    shaft->nodes[kept] = *node;
    for (int side = 0; side < 2; side++) {
        shaft->nodes[kept].children[side] = sides[side].node;
        shaft->places[kept][side] = sides[side].place;
    }
}

/* A node is left out if the shaft keeps to one side of it, or meets nothing on either. */
static struct branch narrow_node(struct narrowing *narrowing, int32_t number, struct span span) {
    const struct bsp_node *node = &narrowing->wider->nodes[number];
    struct span spans[2] = {span, span};
    if (!keep_behind(narrowing, (tc_vec3){node->normal[0], node->normal[1], 0}, node->offset,
                     &spans[1])) {
        return narrow_side(narrowing, number, 0, span);
    }
    if (!keep_behind(narrowing, (tc_vec3){-node->normal[0], -node->normal[1], 0}, -node->offset,
                     &spans[0])) {
        return narrow_side(narrowing, number, 1, span);
    }
    int32_t kept = narrowing->count++;
    struct branch sides[2] = {NO_BRANCH, NO_BRANCH};
    for (int side = 0; side < 2 && narrowing->count <= MAX_SHAFT_NODES; side++) {
        sides[side] = narrow_side(narrowing, number, side, spans[side]);
    }
    if (narrowing->count > MAX_SHAFT_NODES) {
        return NO_BRANCH;
    }
    if (is_bare(sides[0]) && is_bare(sides[1])) {
        narrowing->count = kept;
        return NO_BRANCH;
    }
    keep_node(narrowing->shaft, kept, node, sides);
    return (struct branch){{PLACE_UNDECIDED, PLACE_UNDECIDED}, kept};
}

static void narrow_sectors(struct narrowing *narrowing) {
    struct shaft *shaft = narrowing->shaft;
    narrowing->count = 0;
    struct branch root = narrow_node(narrowing, 0, WHOLE_WAY);
    if (narrowing->count > MAX_SHAFT_NODES) {
        return;
    }
    if (root.node == BSP_NO_NODE) { /* a line of zeros has all on side 0 */
        keep_node(shaft, 0, &(struct bsp_node){0}, (const struct branch[]){root, NO_BRANCH});
    }
    shaft->targets.nodes = shaft->nodes;
    shaft->targets.places = is_bare(root) ? NULL : shaft->places;
}

/* ---- Thin walls and blocks ---- */

static bool meets_barrier(const struct narrowing *narrowing, const struct barrier *barrier,
                          struct span span) {
    if (barrier->type != BARRIER_SHEET) {
        return barrier->type == BARRIER_BLOCK;
    }
    struct line line = line_through(barrier->from, barrier->to);
    return barrier->material != TC_NONE &&
           !substance_is_clear(narrowing->world->substances[barrier->material]) &&
           keep_behind(narrowing, tc_vec3_over(line.normal, 0), line.offset, &span) &&
           keep_behind(narrowing, tc_vec3_over(tc_vec2_scaled(line.normal, -1), 0), -line.offset,
                       &span) &&
           meets_between(narrowing, &(struct plane){.z = barrier->bottom},
                         &(struct plane){.z = barrier->top}, span);
}

/* They are few, so they are listed: a tree of leaves alone. */
static void narrow_barriers(struct narrowing *narrowing) {
    struct shaft *shaft = narrowing->shaft;
    const struct box_tree *wider = &narrowing->wider->barriers;
    int count = 0;
    for (int n = 0; n < wider->node_count;) {
        const struct box_node *node = &wider->nodes[n];
        struct span span = WHOLE_WAY;
        bool is_near = keep_over_box(narrowing, box_load(node->low, node->high), &span);
        n = is_near ? n + 1 : node->after;
        if (!is_near || node->item == TC_NONE ||
            !meets_barrier(narrowing, &narrowing->world->barriers[node->item], span)) {
            continue;
        }
        if (count == MAX_SHAFT_NODES) {
            return;
        }
        shaft->barriers[count] = *node;
        shaft->barriers[count].after = count + 1;
        count++;
    }
    shaft->targets.barriers = (struct box_tree){shaft->barriers, count};
}

void shaft_open(struct shaft *shaft, const tc_world *world, const struct ray_targets *wider,
                const struct bounds *from, const struct bounds *to) {
    struct narrowing narrowing = {shaft, world, .wider = wider};
    for (int i = 0; i < 2; i++) {
        const struct bounds *end = i ? to : from;
        tc_vec3 low = {end->low[0] - ROUNDING, end->low[1] - ROUNDING, end->low[2] - ROUNDING};
        tc_vec3 high = {end->high[0] + ROUNDING, end->high[1] + ROUNDING, end->high[2] + ROUNDING};
        narrowing.middles[i] = tc_vec3_mixed(low, high, 0.5);
        narrowing.halves[i] = tc_vec3_minus(high, narrowing.middles[i]);
    }
    shaft->targets = *wider;
    shaft->targets.grid = narrow_cells(&narrowing, &world->grid, wider->grid);
    shaft->targets.painted = narrow_cells(&narrowing, &world->painted, wider->painted);
    if (wider->places) {
        narrow_sectors(&narrowing);
    }
    narrow_barriers(&narrowing);
}
