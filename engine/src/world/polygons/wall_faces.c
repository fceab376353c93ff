#include "world/cells/cells.h"
#include "world/polygons/faces.h"

#define MIN_WALL_LENGTH 1e-6

enum { MAX_CELL_SHEETS = 500000 };

struct face face_between(tc_vec2 from, tc_vec2 to) {
    const struct facing bare = {.material = TC_NONE};
    const struct segment_side side = {EMPTY_SPACE, LIGHT_OF_THE_PLACE, 0, bare, bare, bare, 0, 0};
    return (struct face){.segment = {.from = {from.x, from.y},
                                     .to = {to.x, to.y},
                                     .length = (float)tc_vec2_distance(from, to),
                                     .sides = {side, side}}};
}

/* Returns false if it is too small to be a wall. */
static bool add_drawn_wall(struct job *job, struct faces *faces, const struct plan_wall *wall) {
    struct face face = face_between(point_of(wall->from), point_of(wall->to));
    if (face.segment.length < MIN_WALL_LENGTH || wall->top_z <= wall->bottom_z) {
        return false;
    }
    for (int side = 0; side < 2; side++) {
        face.segment.sides[side].light = wall->light;
        face.segment.sides[side].sheet = wall->facing;
        face.segment.sides[side].sheet_bottom = wall->bottom_z;
        face.segment.sides[side].sheet_top = wall->top_z;
    }
    if (wall->facing.material != TC_NONE) {
        JOB_ADD(job, &faces->drawn, face);
    }
    return true;
}

static void add_wall(struct job *job, struct faces *faces, const struct plan_wall *wall) {
    if (add_drawn_wall(job, faces, wall)) {
        JOB_ADD(job, &faces->barriers,
                (struct barrier){point_of(wall->from), point_of(wall->to), BARRIER_SHEET,
                                 .bottom = wall->bottom_z, .top = wall->top_z,
                                 .material = wall->facing.material, .blocks = wall->blocks});
    }
}

struct cell_sheets {
    struct job *job;
    struct faces *faces;
    int count;
};

static bool hides(const struct space *space, const struct space *see_through) {
    return !space->see_through && space->solids[GROUND].top.z >= see_through->solids[GROUND].top.z;
}

static void add_cell_sheet(void *context, const struct cell_edge *edge) {
    struct cell_sheets *sheets = context;
    struct space *const *spaces = sheets->job->world->spaces;
    int inside = spaces[edge->spaces[0]]->see_through ? 0 : 1;
    const struct space *space = spaces[edge->spaces[inside]];
    if (!space->see_through || hides(spaces[edge->spaces[1 - inside]], space)) {
        return;
    }
    if (++sheets->count > MAX_CELL_SHEETS) {
        job_fail(sheets->job, "too many faces of see-through cells: the limit is 500000");
        return;
    }
    struct plan_wall wall = {
        .from = {edge->from.x, edge->from.y},
        .to = {edge->to.x, edge->to.y},
        .facing = {.material = space->solids[GROUND].side},
        .bottom_z = -INFINITY,
        .top_z = (float)space->solids[GROUND].top.z,
        .light = LIGHT_OF_THE_PLACE,
    };
    add_drawn_wall(sheets->job, sheets->faces, &wall);
}

static bool has_see_through_space(const tc_world *world) {
    for (int i = 0; i < world->space_count; i++) {
        if (world->spaces[i]->see_through) {
            return true;
        }
    }
    return false;
}

void faces_add_walls(struct job *job, struct faces *faces) {
    const tc_world *world = job->world;
    for (int i = 0; i < world->wall_count; i++) {
        add_wall(job, faces, &world->walls[i]);
    }
    if (has_see_through_space(world)) {
        struct cell_sheets sheets = {job, faces, 0};
        struct box all = {{-INFINITY, -INFINITY}, {INFINITY, INFINITY}};
        cells_visit_edges(&world->grid, all, add_cell_sheet, &sheets);
        cells_visit_edges(&world->painted, all, add_cell_sheet, &sheets);
    }
}
