/* The lines of a level as seen from above. */
#include "world/cells/cells.h"
#include "world/world.h"

struct outline {
    const tc_level *level;
    double z; /* of the feet */
    tc_line_visitor *visit;
    void *context;
};

static void add_line(const struct outline *outline, tc_vec2 from, tc_vec2 to, tc_line_type type,
                     int mover) {
    outline->visit(outline->context, &(tc_line){{from.x, from.y}, {to.x, to.y}, type, mover});
}

/* A space as one storey's plan shows it. */
struct patch {
    bool is_closed; /* by a wall, or for good */
    bool see_through;
    int mover;
    double floor_z;
};

static struct patch patch_of(const struct outline *outline, const struct space *space,
                             tc_vec2 point) {
    const tc_body_size *body = &outline->level->world->info.body;
    const struct storey *storey = space_storey_at(space, point, outline->z);
    bool is_lowest = storey == space->storeys;
    struct patch patch = {
        .see_through = space->see_through,
        .mover = storey->region.mover,
        .floor_z = plane_height(is_lowest ? &space->solids[GROUND].top : &storey->base, point)};
    if (is_lowest && !patch.see_through && patch.mover == TC_NONE) {
        patch.is_closed =
            space->is_wall || plane_height(&space->solids[CEILING].bottom, point) <= patch.floor_z;
    }
    for (int i = USUAL_SOLIDS; i < space->solid_count; i++) {
        const struct solid *slab = &space->solids[i];
        double top_z = plane_height(&slab->top, point);
        if (plane_height(&slab->bottom, point) >= outline->z + body->height ||
            top_z <= outline->z) {
            continue;
        }
        bool is_step = top_z <= outline->z + body->step + HEIGHT_SLACK;
        patch.is_closed = !is_step && slab->mover == TC_NONE;
        patch.mover = slab->mover;
        patch.floor_z = top_z;
    }
    return patch;
}

static void add_edge(void *context, const struct cell_edge *edge) {
    const struct outline *outline = context;
    tc_vec2 middle = tc_vec2_mixed(edge->from, edge->to, 0.5);
    struct patch a = patch_of(outline, outline->level->spaces[edge->spaces[0]], middle);
    struct patch b = patch_of(outline, outline->level->spaces[edge->spaces[1]], middle);
    if (a.is_closed || b.is_closed) {
        if (a.is_closed != b.is_closed) {
            add_line(outline, edge->from, edge->to, TC_LINE_WALL, TC_NONE);
        }
    } else if (a.mover != b.mover) {
        add_line(outline, edge->from, edge->to, TC_LINE_MOVER,
                 a.mover != TC_NONE ? a.mover : b.mover);
    } else if (a.see_through != b.see_through) {
        add_line(outline, edge->from, edge->to, TC_LINE_SEE_THROUGH, TC_NONE);
    } else if (fabs(a.floor_z - b.floor_z) > HEIGHT_SLACK) {
        add_line(outline, edge->from, edge->to, TC_LINE_STEP, TC_NONE);
    }
}

/* Whether something that stands over a point, between two heights, is in the storey shown. */
static bool is_in_storey(const struct outline *outline, tc_vec2 point, double bottom_z,
                         double top_z) {
    if (!outline->level->world->has_slabs) {
        return true;
    }
    double floor_z = tc_region_of(outline->level, tc_vec3_over(point, outline->z)).floor_z;
    tc_room room = tc_point_room(outline->level, tc_vec3_over(point, tc_max(floor_z, outline->z)));
    bool is_in_solid = room.ceiling_z <= outline->z;
    return top_z > (is_in_solid ? outline->z : floor_z) + HEIGHT_SLACK &&
           bottom_z < (is_in_solid ? outline->z + outline->level->world->info.body.height
                                   : room.ceiling_z);
}

/* Whether the floor under a point is a storey above the one shown. */
static bool is_over_upper_floor(const struct outline *outline, tc_vec2 point, double z) {
    const tc_level *level = outline->level;
    double shown_z = tc_max(tc_region_of(level, tc_vec3_over(point, outline->z)).floor_z,
                            tc_max(tc_landscape_height(level, point.x, point.y), outline->z));
    return tc_region_of(level, tc_vec3_over(point, z)).floor_z >
           shown_z + level->world->info.body.height;
}

/* A rail on the very edge of a balcony has that floor on one side only. */
static bool shows_sheet(const struct outline *outline, const struct barrier *sheet) {
    const double beside = 0.01;
    tc_vec2 middle = tc_vec2_mixed(sheet->from, sheet->to, 0.5);
    tc_vec2 along = tc_vec2_unit(tc_vec2_between(sheet->from, sheet->to));
    bool shows = is_in_storey(outline, middle, sheet->bottom, sheet->top);
    for (int side = -1; side <= 1 && shows && outline->level->world->has_slabs; side += 2) {
        tc_vec2 point = {middle.x + side * beside * along.y, middle.y - side * beside * along.x};
        shows = !is_over_upper_floor(outline, point, sheet->bottom);
    }
    return shows;
}

static void add_block(const struct outline *outline, const struct block *block) {
    struct box box = block_box(block);
    const struct solid *wall = &outline->level->spaces[block->space]->solids[GROUND];
    bool shows =
        is_in_storey(outline, tc_vec2_mixed(box.low, box.high, 0.5), wall->bottom.z, wall->top.z);
    for (int corner = 0; corner < 4 && shows; corner++) {
        add_line(outline, box_corner(box, corner), box_corner(box, corner + 1), TC_LINE_WALL,
                 wall->mover);
    }
}

static void add_barrier(struct outline *outline, const struct barrier *barrier) {
    if (barrier->type == BARRIER_EDGE) {
        add_edge(outline, &(struct cell_edge){barrier->from,
                                              barrier->to,
                                              {barrier->spaces[0], barrier->spaces[1]}});
    } else if (barrier->type == BARRIER_BLOCK) {
        add_block(outline, &outline->level->blocks[barrier->block]);
    } else if (barrier->type == BARRIER_SHEET && barrier->material != TC_NONE &&
               shows_sheet(outline, barrier)) {
        bool clear = substance_is_clear(outline->level->world->substances[barrier->material]);
        add_line(outline, barrier->from, barrier->to, clear ? TC_LINE_SEE_THROUGH : TC_LINE_WALL,
                 TC_NONE);
    }
}

void tc_level_outline_of(const tc_level *level, const double low[2], const double high[2], double z,
                         tc_line_visitor *visit, void *context) {
    const double margin = 1e-6; /* takes in lines along the box's own sides */
    struct outline outline = {level, z, visit, context};
    struct box_search search = {.box =
                                    box_grown((struct box){point_of(low), point_of(high)}, margin)};
    cells_visit_edges(&level->world->grid, search.box, add_edge, &outline);
    cells_visit_edges(&level->world->painted, search.box, add_edge, &outline);
    for (int n; (n = box_tree_next(&level->world->barrier_tree, &search)) != TC_NONE;) {
        add_barrier(&outline, &level->world->barriers[n]);
    }
}

void tc_level_outline(const tc_level *level, const double low[2], const double high[2],
                      tc_line_visitor *visit, void *context) {
    tc_level_outline_of(level, low, high, -INFINITY, visit, context);
}
