/* The lines of a level as seen from above. */
#include "world/cells/cells.h"
#include "world/world.h"

struct outline {
    const tc_level *level;
    tc_line_visitor *visit;
    void *context;
};

static void add_line(const struct outline *outline, tc_vec2 from, tc_vec2 to, tc_line_type type,
                     int mover) {
    outline->visit(outline->context, &(tc_line){{from.x, from.y}, {to.x, to.y}, type, mover});
}

/* A wall, or a space that is shut for good. */
static bool is_closed(const struct space *space) {
    return !space->see_through && space->storeys->region.mover == TC_NONE &&
           (space->is_wall || space->solids[CEILING].bottom.z <= space->solids[GROUND].top.z);
}

static void add_edge(void *context, const struct cell_edge *edge) {
    const struct outline *outline = context;
    const struct space *a = outline->level->spaces[edge->spaces[0]];
    const struct space *b = outline->level->spaces[edge->spaces[1]];
    if (is_closed(a) || is_closed(b)) {
        if (is_closed(a) != is_closed(b)) {
            add_line(outline, edge->from, edge->to, TC_LINE_WALL, TC_NONE);
        }
    } else if (a->storeys->region.mover != b->storeys->region.mover) {
        int mover = a->storeys->region.mover != TC_NONE ? a->storeys->region.mover
                                                        : b->storeys->region.mover;
        add_line(outline, edge->from, edge->to, TC_LINE_MOVER, mover);
    } else if (a->see_through != b->see_through) {
        add_line(outline, edge->from, edge->to, TC_LINE_SEE_THROUGH, TC_NONE);
    } else if (a->solids[GROUND].top.z != b->solids[GROUND].top.z) {
        add_line(outline, edge->from, edge->to, TC_LINE_STEP, TC_NONE);
    }
}

static void add_block(const struct outline *outline, const struct block *block) {
    struct box box = block_box(block);
    for (int corner = 0; corner < 4; corner++) {
        add_line(outline, box_corner(box, corner), box_corner(box, corner + 1), TC_LINE_WALL,
                 outline->level->spaces[block->space]->storeys->region.mover);
    }
}

static void add_barrier(struct outline *outline, const struct barrier *barrier) {
    if (barrier->type == BARRIER_EDGE) {
        add_edge(outline, &(struct cell_edge){barrier->from,
                                              barrier->to,
                                              {barrier->spaces[0], barrier->spaces[1]}});
    } else if (barrier->type == BARRIER_BLOCK) {
        add_block(outline, &outline->level->blocks[barrier->block]);
    } else if (barrier->type == BARRIER_SHEET && barrier->material != TC_NONE) {
        bool clear =
            material_is_see_through(outline->level->world->materials[barrier->material].kind);
        add_line(outline, barrier->from, barrier->to, clear ? TC_LINE_SEE_THROUGH : TC_LINE_WALL,
                 TC_NONE);
    }
}

void tc_level_outline(const tc_level *level, const double low[2], const double high[2],
                      tc_line_visitor *visit, void *context) {
    const double margin = 1e-6; /* takes in lines along the box's own sides */
    struct outline outline = {level, visit, context};
    struct box_search search = {.box =
                                    box_grown((struct box){point_of(low), point_of(high)}, margin)};
    cells_visit_edges(&level->world->grid, search.box, add_edge, &outline);
    cells_visit_edges(&level->world->painted, search.box, add_edge, &outline);
    for (int n; (n = box_tree_next(&level->world->barrier_tree, &search)) != TC_NONE;) {
        add_barrier(&outline, &level->world->barriers[n]);
    }
}
