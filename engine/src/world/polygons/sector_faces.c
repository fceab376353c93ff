/* One face for each joint of the sectors' arrangement, dressed as seen from each side. */
#include "world/polygons/faces.h"
#include "world/polygons/overlaps.h"

/* A joint as a viewer on one side of it has it. */
struct view {
    const tc_world *world;
    const struct arrangement *arrangement;
    const struct joint *joint;
    int32_t left_vertex;
    const struct nest *near, *far;
};

static int32_t nest_space(const tc_world *world, const struct nest *nest) {
    return nest ? world->sectors[nest->sector].space : EMPTY_SPACE;
}

/* The nest without the see-through sectors at its top. */
static const struct nest *shown_nest(const tc_world *world, const struct nest *nest) {
    while (nest && world->spaces[nest_space(world, nest)]->see_through) {
        nest = nest->outer;
    }
    return nest;
}

static struct place nest_place(const tc_world *world, const struct nest *nest) {
    return (struct place){nest_space(world, shown_nest(world, nest)), nest_space(world, nest)};
}

static const struct outline_edge *link_edge(const struct view *view, const struct link *link) {
    return &view->arrangement->outline_edges.items[link->line];
}

/* From the left end of a link's whole edge to that of the joint. */
static float distance_along(const struct view *view, const struct link *link) {
    const struct outline_edge *edge = link_edge(view, link);
    tc_vec2 left_end = link->from == view->left_vertex ? edge->from : edge->to;
    return (float)tc_vec2_distance(left_end,
                                   arrangement_point(view->arrangement, view->left_vertex));
}

/* The link of a nest's innermost sector, if that has one here. */
static const struct link *link_of(const struct view *view, const struct nest *nest) {
    for (int i = 0; nest && i < view->joint->link_count; i++) {
        if (link_edge(view, &view->joint->links[i])->sector == nest->sector) {
            return &view->joint->links[i];
        }
    }
    return NULL;
}

/* A face belongs to the far sector's edge; failing that it is the rim of the near one. */
static float plain_offset(const struct view *view, const struct nest *far) {
    const struct link *link = link_of(view, far);
    link = link ? link : link_of(view, view->near);
    return distance_along(view, link ? link : view->joint->links);
}

static bool says_something(struct facing facing) {
    return facing.material != TC_NONE || facing.u_offset != 0 || facing.v_offset != 0;
}

static void override(struct facing *facing, struct facing given, float along) {
    if (facing->material != TC_NONE && says_something(given)) {
        facing->material = given.material == TC_NONE ? facing->material : given.material;
        facing->u_offset = given.u_offset + along;
        facing->v_offset = given.v_offset;
    }
}

static void apply_edge(const struct view *view, const struct link *link,
                       struct segment_side *side) {
    const struct plan_edge *plan = link_edge(view, link)->plan;
    float along = distance_along(view, link);
    override(&side->lower, plan->lower, along);
    override(&side->upper, plan->upper, along);
    if (plan->middle.material != TC_NONE && plan->middle_top > plan->middle_bottom) {
        side->sheet = plan->middle;
        side->sheet.u_offset += along;
        side->sheet_bottom = plan->middle_bottom;
        side->sheet_top = plan->middle_top;
    }
}

/* Applies the edges of the sectors on the viewer's side, the innermost last. */
static void apply_edges(const struct view *view, struct segment_side *side) {
    const struct link *innermost = NULL;
    for (int i = 0; i < view->joint->link_count; i++) {
        const struct link *link = &view->joint->links[i];
        if (link->from != view->left_vertex) {
            continue;
        }
        apply_edge(view, link, side);
        if (innermost && nesting_is_inner(view->arrangement, link_edge(view, innermost)->sector,
                                          link_edge(view, link)->sector)) {
            apply_edge(view, innermost, side);
        } else {
            innermost = link;
        }
    }
}

static void apply_see_through(const struct view *view, struct segment_side *side) {
    const struct space *near = view->world->spaces[nest_space(view->world, view->near)];
    const struct space *far = view->world->spaces[nest_space(view->world, view->far)];
    const struct space *space = far->see_through ? far : near;
    if (near != far && space->see_through) {
        side->sheet = (struct facing){space->solids[GROUND].side, plain_offset(view, view->far), 0};
        side->sheet_bottom = -INFINITY;
        side->sheet_top = (float)space->solids[GROUND].top.z;
    }
}

static void dress_side(const struct view *view, struct segment_side *side) {
    const tc_world *world = view->world;
    const struct nest *far = shown_nest(world, view->far);
    const struct space *far_space = world->spaces[nest_space(world, far)];
    side->space = nest_place(world, view->near).shown;
    if (side->space != EMPTY_SPACE) {
        side->light = world->spaces[side->space]->light;
    }
    if (far && nest_space(world, far) != side->space) {
        float along = plain_offset(view, far);
        side->along = along;
        side->lower = (struct facing){far_space->solids[GROUND].side, along, 0};
        side->upper = (struct facing){far_space->solids[CEILING].side, along, 0};
    }
    apply_see_through(view, side);
    apply_edges(view, side);
}

static void add_face(struct job *job, struct faces *faces, struct view view) {
    tc_vec2 from = arrangement_point(view.arrangement, view.joint->links->from);
    tc_vec2 to = arrangement_point(view.arrangement, view.joint->links->to);
    struct face face = face_between(from, to);
    struct segment_side *sides = face.segment.sides;
    face.places[0] = nest_place(view.world, view.near);
    face.places[1] = nest_place(view.world, view.far);
    dress_side(&view, &sides[0]);
    dress_side(&(struct view){view.world, view.arrangement, view.joint, view.joint->links->to,
                              view.far, view.near},
               &sides[1]);
    face.segment.bounds_spaces = sides[0].space != sides[1].space;
    face.divides = face.segment.bounds_spaces || face.places[0].solid != face.places[1].solid;
    if (face.divides || sides[0].sheet.material != TC_NONE || sides[1].sheet.material != TC_NONE) {
        JOB_ADD(job, &faces->drawn, face);
    }
    if (face.divides) {
        JOB_ADD(job, &faces->barriers,
                (struct barrier){from, to, BARRIER_EDGE,
                                 .spaces = {face.places[0].solid, face.places[1].solid}});
    }
}

static void add_middle_barrier(struct job *job, struct faces *faces,
                               const struct outline_edge *edge) {
    const struct plan_edge *plan = edge->plan;
    if ((plan->blocks || plan->middle.material != TC_NONE) &&
        plan->middle_top > plan->middle_bottom) {
        JOB_ADD(job, &faces->barriers,
                (struct barrier){edge->from, edge->to, BARRIER_SHEET, .bottom = plan->middle_bottom,
                                 .top = plan->middle_top, .material = plan->middle.material,
                                 .blocks = plan->blocks});
    }
}

void faces_add_sectors(struct job *job, struct faces *faces) {
    struct arrangement arrangement = {0};
    if (job->world->sector_count == 0 || !arrangement_build(job, &arrangement)) {
        return;
    }
    const struct nest **nests = nesting_find(job, &arrangement);
    overlaps_report(job, &arrangement, nests);
    for (int i = 0; nests && i < arrangement.graph.joints.count; i++, nests += 2) {
        const struct joint *joint = &arrangement.graph.joints.items[i];
        add_face(
            job, faces,
            (struct view){job->world, &arrangement, joint, joint->links->from, nests[0], nests[1]});
    }
    for (int i = 0; i < arrangement.outline_edges.count; i++) {
        add_middle_barrier(job, faces, &arrangement.outline_edges.items[i]);
    }
}
