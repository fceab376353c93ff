#include "world/bodies/obstacles.h"

#include "world/bodies/slopes.h"
#include "world/land/scenery_search.h"
#include "world/land/terrain.h"
#include "world/places/places.h"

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

static void visit_solids(const struct obstacle_search *search, const struct space *space,
                         const struct obstacle *shape, bool only_slopes) {
    for (int i = 0; i < space->solid_count; i++) {
        const struct solid *solid = &space->solids[i];
        bool is_level = space->has_plain_solids || solid_is_level(solid);
        if (!solid_exists(solid) || (is_level && only_slopes)) {
            continue;
        }
        struct obstacle obstacle = *shape;
        obstacle.bottom = solid->bottom.z;
        obstacle.top = solid->top.z;
        obstacle.lintel =
            i == GROUND ? tc_min(shape->lintel, lintel_of(search, space, shape)) : INFINITY;
        obstacle.mover = solid->mover;
        obstacle.is_carried = solid->carriage != SOLID_STAYS;
        if (is_level || slope_measure(search, space, solid, &obstacle)) {
            search->visit(search->context, &obstacle);
        }
    }
}

static struct obstacle obstacle_along(tc_vec2 from, tc_vec2 to) {
    return (struct obstacle){from, to, .bottom = -INFINITY, .lintel = INFINITY, .mover = TC_NONE};
}

static void visit_covering(const struct obstacle_search *search, const struct space *space) {
    struct obstacle obstacle = obstacle_along(search->centre, search->centre);
    obstacle.covers_centre = true;
    visit_solids(search, space, &obstacle, false);
}

void obstacles_visit_over(const struct obstacle_search *search) {
    const struct space *spaces[MAX_SPACES_AT_A_POINT];
    int count = places_spaces_at(search->level, search->centre, spaces);
    for (int i = 0; i < count; i++) {
        visit_covering(search, spaces[i]);
    }
}

/* Whether the centre is on a side of an edge. On the line, or within rounding, it is on both. */
static bool is_on_side(const struct obstacle_search *search, struct obstacle edge, int side) {
    const double rounding = 1e-6;
    tc_vec2 way = tc_vec2_between(edge.from, edge.to);
    double aside = tc_vec2_cross(way, tc_vec2_between(edge.from, search->centre));
    return (side ? -aside : aside) >= -rounding * (fabs(way.x) + fabs(way.y));
}

static void visit_cut_face(const struct obstacle_search *search, struct obstacle edge) {
    edge.top = terrain_height(search->level->world->landscape,
                              tc_vec2_nearest_on(edge.from, edge.to, search->centre));
    search->visit(search->context, &edge);
}

static void visit_edge(const struct obstacle_search *search, struct obstacle edge,
                       const int32_t spaces[2], bool cuts_landscape) {
    for (int side = 0; side < 2; side++) {
        if (!is_on_side(search, edge, side)) {
            continue;
        }
        const struct space *near = search->level->spaces[spaces[side]];
        const struct space *far = search->level->spaces[spaces[1 - side]];
        edge.lintel = lintel_of(search, near, &edge);
        visit_solids(search, far, &edge, false);
        if (!near->has_plain_solids && !search->is_swept) {
            visit_solids(search, near, &edge, true);
        }
        if (cuts_landscape && space_has_ground(near) && !space_has_ground(far)) {
            visit_cut_face(search, edge);
        }
    }
}

static void visit_grid_edge(void *context, const struct cell_edge *edge) {
    const struct obstacle_search *search = context;
    visit_edge(search, obstacle_along(edge->from, edge->to), edge->spaces,
               search->level->world->landscape != NULL);
}

static void visit_painted_edge(void *context, const struct cell_edge *edge) {
    visit_edge(context, obstacle_along(edge->from, edge->to), edge->spaces, false);
}

static void visit_block(const struct obstacle_search *search, const struct block *block) {
    struct box box = block_box(block);
    if (box_holds(box, search->centre)) {
        visit_covering(search, search->level->spaces[block->space]);
        return;
    }
    for (int corner = 0; corner < 4; corner++) {
        visit_edge(search, obstacle_along(box_corner(box, corner), box_corner(box, corner + 1)),
                   (int32_t[]){block->space, EMPTY_SPACE}, false);
    }
}

static void visit_barrier(const struct obstacle_search *search, const struct barrier *barrier) {
    struct obstacle obstacle = obstacle_along(barrier->from, barrier->to);
    if (barrier->type == BARRIER_EDGE) {
        visit_edge(search, obstacle, barrier->spaces, false);
    } else if (barrier->type == BARRIER_BLOCK) {
        visit_block(search, &search->level->blocks[barrier->block]);
    } else if (barrier->blocks) {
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
    search->visit(search->context, &obstacle);
}

void obstacles_visit_around(const struct obstacle_search *search, struct box box) {
    const tc_level *level = search->level;
    struct obstacle_search context = *search;
    cells_visit_edges(&level->world->grid, box, visit_grid_edge, &context);
    cells_visit_edges(&level->world->painted, box, visit_painted_edge, &context);
    scenery_visit(level, box, visit_scenery, &context);
    struct box_search near = {.box = box};
    for (int n; (n = box_tree_next(&level->world->barrier_tree, &near)) != TC_NONE;) {
        visit_barrier(search, &level->world->barriers[n]);
    }
}
