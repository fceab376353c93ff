#include "world/bodies/obstacles.h"

#include "world/bodies/slopes.h"
#include "world/land/scenery_search.h"
#include "world/land/terrain.h"

void vicinity_find(struct vicinity *vicinity, const tc_world *world, struct box box) {
    vicinity->box = box;
    vicinity->place_node = places_node_over(world, box);
    vicinity->has_grid_edges = cells_have_edges(&world->grid, box);
    vicinity->has_painted_edges = cells_have_edges(&world->painted, box);
    vicinity->barriers = (struct box_tree){vicinity->leaves, 0};
    struct box_search search = {.box = box};
    for (int count = 0; box_tree_next(&world->barrier_tree, &search) != TC_NONE; count++) {
        if (count == MAX_NEAR_BARRIERS) {
            vicinity->barriers = world->barrier_tree;
            return;
        }
        vicinity->leaves[count] = world->barrier_tree.nodes[search.next - 1];
        vicinity->leaves[count].after = count + 1;
        vicinity->barriers.node_count++;
    }
}

int obstacles_spaces_at(const struct obstacle_search *search, tc_vec2 point,
                        const struct space *spaces[MAX_SPACES_AT_A_POINT]) {
    const struct vicinity *near = search->vicinity;
    int32_t node = near && box_holds(near->box, point) ? near->place_node : 0;
    return places_spaces_below(search->level, node, point, spaces);
}

/* Whether the search has any use for what lies within `radius` of a segment. */
static bool is_wanted(const struct obstacle_search *search, tc_vec2 from, tc_vec2 to,
                      double radius) {
    if (search->is_swept) {
        return true;
    }
    tc_vec2 gap = tc_vec2_between(tc_vec2_nearest_on(from, to, search->centre), search->centre);
    double reach = search->radius + radius;
    return tc_vec2_dot(gap, gap) < reach * reach;
}

static double lintel_of(const struct obstacle_search *search, const struct space *space,
                        const struct obstacle *edge) {
    const struct solid *ceiling = &space->solids[CEILING];
    if (space->has_plain_solids) {
        return ceiling->bottom.z;
    }
    tc_vec2 point = tc_vec2_nearest_on(edge->from, edge->to, search->centre);
    double z = plane_height(&ceiling->bottom, point);
    return z <= plane_height(&ceiling->top, point) + HEIGHT_SLACK ? z : INFINITY;
}

static void visit_slope(const struct obstacle_search *search, const struct space *space,
                        const struct solid *solid, struct obstacle obstacle) {
    if (slope_measure(search, space, solid, &obstacle)) {
        search->visit(search->context, &obstacle);
    }
}

/* `obstacle` has their place on the plan, and is given the rest for each in turn. `lintel` is that
 * of the space from which they are met. */
static void visit_solids(const struct obstacle_search *search, const struct space *space,
                         struct obstacle *obstacle, double lintel, bool only_slopes) {
    for (int i = 0; i < space->solid_count; i++) {
        const struct solid *solid = &space->solids[i];
        bool is_level = space->has_plain_solids || solid_is_level(solid);
        if (!solid_exists(solid) || (is_level && only_slopes)) {
            continue;
        }
        obstacle->bottom = solid->bottom.z;
        obstacle->top = solid->top.z;
        obstacle->lintel = i == GROUND && search->is_swept
                               ? tc_min(lintel, lintel_of(search, space, obstacle))
                               : INFINITY;
        obstacle->mover = solid->mover;
        obstacle->is_carried = solid->carriage != SOLID_STAYS;
        if (is_level) {
            search->visit(search->context, obstacle);
        } else {
            visit_slope(search, space, solid, *obstacle);
        }
    }
}

static struct obstacle obstacle_along(tc_vec2 from, tc_vec2 to) {
    return (struct obstacle){from, to, .bottom = -INFINITY, .lintel = INFINITY, .mover = TC_NONE};
}

static void visit_covering(const struct obstacle_search *search, const struct space *space) {
    struct obstacle obstacle = obstacle_along(search->centre, search->centre);
    obstacle.covers_centre = true;
    visit_solids(search, space, &obstacle, INFINITY, false);
}

void obstacles_visit_over(const struct obstacle_search *search) {
    const struct space *spaces[MAX_SPACES_AT_A_POINT];
    int count = obstacles_spaces_at(search, search->centre, spaces);
    for (int i = 0; i < count; i++) {
        visit_covering(search, spaces[i]);
    }
}

/* Whether the centre is on a side of an edge. On the line, or within rounding, it is on both. */
static bool is_on_side(const struct obstacle_search *search, tc_vec2 from, tc_vec2 to, int side) {
    const double rounding = 1e-6;
    tc_vec2 way = tc_vec2_between(from, to);
    double aside = tc_vec2_cross(way, tc_vec2_between(from, search->centre));
    return (side ? -aside : aside) >= -rounding * (fabs(way.x) + fabs(way.y));
}

static void visit_cut_face(const struct obstacle_search *search, const struct cell_edge *edge,
                           double lintel) {
    struct obstacle face = obstacle_along(edge->from, edge->to);
    face.lintel = lintel;
    face.top = terrain_height(search->level->world->landscape,
                              tc_vec2_nearest_on(edge->from, edge->to, search->centre));
    search->visit(search->context, &face);
}

static void visit_edge(const struct obstacle_search *search, const struct cell_edge *edge,
                       bool cuts_landscape) {
    if (!is_wanted(search, edge->from, edge->to, 0)) {
        return;
    }
    struct obstacle obstacle = obstacle_along(edge->from, edge->to);
    for (int side = 0; side < 2; side++) {
        if (!is_on_side(search, edge->from, edge->to, side)) {
            continue;
        }
        const struct space *near = search->level->spaces[edge->spaces[side]];
        const struct space *far = search->level->spaces[edge->spaces[1 - side]];
        double lintel = search->is_swept ? lintel_of(search, near, &obstacle) : INFINITY;
        visit_solids(search, far, &obstacle, lintel, false);
        if (!near->has_plain_solids && !search->is_swept) {
            visit_solids(search, near, &obstacle, lintel, true);
        }
        if (cuts_landscape && space_has_ground(near) && !space_has_ground(far)) {
            visit_cut_face(search, edge, lintel);
        }
    }
}

static void visit_grid_edge(void *context, const struct cell_edge *edge) {
    const struct obstacle_search *search = context;
    visit_edge(search, edge, search->level->world->landscape != NULL);
}

static void visit_painted_edge(void *context, const struct cell_edge *edge) {
    visit_edge(context, edge, false);
}

static void visit_block(const struct obstacle_search *search, const struct block *block) {
    struct box box = block_box(block);
    if (box_holds(box, search->centre)) {
        visit_covering(search, search->level->spaces[block->space]);
        return;
    }
    for (int corner = 0; corner < 4; corner++) {
        struct cell_edge side = {
            box_corner(box, corner), box_corner(box, corner + 1), {block->space, EMPTY_SPACE}};
        visit_edge(search, &side, false);
    }
}

static void visit_barrier(const struct obstacle_search *search, const struct barrier *barrier) {
    if (barrier->type == BARRIER_EDGE) {
        struct cell_edge edge = {
            barrier->from, barrier->to, {barrier->spaces[0], barrier->spaces[1]}};
        visit_edge(search, &edge, false);
    } else if (barrier->type == BARRIER_BLOCK) {
        visit_block(search, &search->level->blocks[barrier->block]);
    } else if (barrier->blocks && is_wanted(search, barrier->from, barrier->to, barrier->radius)) {
        struct obstacle obstacle = obstacle_along(barrier->from, barrier->to);
        obstacle.radius = barrier->radius;
        obstacle.bottom = barrier->bottom;
        obstacle.top = barrier->top;
        search->visit(search->context, &obstacle);
    }
}

static void visit_scenery(void *context, int item, tc_vec3 foot) {
    const struct obstacle_search *search = context;
    const struct scenery *scenery = search->level->world->scenery;
    struct obstacle obstacle = obstacle_along(tc_vec2_under(foot), tc_vec2_under(foot));
    obstacle.radius = scenery->items[item].radius;
    obstacle.top = foot.z + scenery->figures[item].height;
    if (is_wanted(search, obstacle.from, obstacle.to, obstacle.radius)) {
        search->visit(search->context, &obstacle);
    }
}

void obstacles_visit_around(struct obstacle_search *search, const struct box *box) {
    const tc_world *world = search->level->world;
    const struct vicinity *near = search->vicinity;
    bool is_known = near && box_holds_box(near->box, *box);
    if (!is_known || near->has_grid_edges) {
        cells_visit_edges(&world->grid, *box, visit_grid_edge, search);
    }
    if (!is_known || near->has_painted_edges) {
        cells_visit_edges(&world->painted, *box, visit_painted_edge, search);
    }
    if (world->scenery) {
        scenery_visit(search->level, *box, visit_scenery, search);
    }
    const struct box_tree *barriers = is_known ? &near->barriers : &world->barrier_tree;
    struct box_search boxes = {.box = *box};
    for (int n; (n = box_tree_next(barriers, &boxes)) != TC_NONE;) {
        visit_barrier(search, &world->barriers[n]);
    }
}
