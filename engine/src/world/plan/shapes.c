/* Thin walls, and sectors with their outlines, holes and edges. */
#include "world/plan/entry.h"

static struct facing facing_of(const struct planner *planner, const tc_map_face *face,
                               const tc_json *place, enum material_use use) {
    return (struct facing){planner_material(planner, place, "material", face->material, use),
                           (float)face->u_offset, (float)face->v_offset};
}

void planner_add_wall(struct planner *planner, const struct plan_wall *wall) {
    if (planner_allows_more(planner, planner->walls.count,
                            "walls, with the sides of see-through cells", MAX_SHAPES)) {
        LIST_ADD(planner->job->world->arena, &planner->walls, *wall);
    }
}

void plan_walls(struct planner *planner) {
    tc_json list = place_of_key(&planner->root, "walls");
    LIST_RESERVE(planner->job->world->arena, &planner->walls, planner->map->walls.count);
    for (int i = 0; i < planner->map->walls.count; i++) {
        const tc_map_wall *given = &planner->map->walls.items[i];
        tc_json place = place_of_item(&list, i);
        struct plan_wall wall = {
            .from = {given->from.x, given->from.y},
            .to = {given->to.x, given->to.y},
            .facing = facing_of(planner, &given->face, &place, USE_SHEET),
            .bottom_z = (float)tc_maybe_or(given->face.bottom_z, -INFINITY),
            .top_z = (float)tc_maybe_or(given->face.top_z, planner->default_top_z),
            .light = (float)tc_maybe_or(given->light, LIGHT_OF_THE_PLACE),
            .blocks = !given->face.passable,
        };
        if (wall.bottom_z < wall.top_z && tc_vec2_distance(given->from, given->to) > 0) {
            planner_add_wall(planner, &wall);
        }
    }
}

/* An edge that says nothing. A middle wall spans the room, wherever its mover may take it. */
static struct plan_edge bare_edge(const struct planner *planner, const struct entry *entry,
                                  tc_vec2 from, tc_vec2 to) {
    const struct solid *ground = &entry->space->solids[GROUND];
    const struct solid *ceiling = &entry->space->solids[CEILING];
    float travel =
        ground->mover != TC_NONE ? (float)entry->movers.items[ground->mover].travel.z : 0;
    bool is_door = ceiling->carriage == SOLID_OPENS;
    double bottom_z = tc_min(plane_height(&ground->top, from), plane_height(&ground->top, to));
    double top_z = solid_exists(ceiling) ? tc_max(plane_height(&ceiling->bottom, from),
                                                  plane_height(&ceiling->bottom, to))
                                         : planner->default_top_z;
    return (struct plan_edge){.from = {from.x, from.y},
                              .lower = {.material = TC_NONE},
                              .upper = {.material = TC_NONE},
                              .middle = {.material = TC_NONE},
                              .middle_bottom = (float)bottom_z + (is_door ? 0 : fminf(travel, 0)),
                              .middle_top = (float)top_z + (is_door ? fmaxf(travel, 0) : 0)};
}

static void dress_edge(const struct planner *planner, const tc_map_edge *given,
                       const tc_json *place, struct plan_edge *edge) {
    tc_json lower = place_of_key(place, "lower");
    tc_json upper = place_of_key(place, "upper");
    tc_json middle = place_of_key(place, "middle");
    edge->lower = facing_of(planner, &given->lower, &lower, USE_SIDE);
    edge->upper = facing_of(planner, &given->upper, &upper, USE_SIDE);
    edge->middle = facing_of(planner, &given->middle, &middle, USE_SHEET);
    edge->middle_bottom = (float)tc_maybe_or(given->middle.bottom_z, edge->middle_bottom);
    edge->middle_top = (float)tc_maybe_or(given->middle.top_z, edge->middle_top);
    if (edge->middle_bottom >= edge->middle_top) {
        edge->middle.material = TC_NONE;
    }
    edge->blocks = !given->middle.passable && edge->middle.material != TC_NONE;
}

/* Returns whether it encloses anything. People often close an outline by giving its first point
 * again, so edges of no length are left out. */
static bool plan_ring(const struct planner *planner, const tc_map_ring *given,
                      const struct entry *entry, const tc_json *place, struct plan_ring *ring) {
    tc_json edges = place_of_key(place, "edges");
    int count = given->outline.count;
    *ring = (struct plan_ring){JOB_KEEP(planner->job, struct plan_edge, count), 0};
    for (int i = 0; ring->edges && i < count; i++) {
        tc_vec2 from = given->outline.items[i];
        tc_vec2 to = given->outline.items[(i + 1) % count];
        struct plan_edge edge = bare_edge(planner, entry, from, to);
        if (i < given->edges.count) {
            tc_json item = place_of_item(&edges, i);
            dress_edge(planner, &given->edges.items[i], &item, &edge);
        }
        if (from.x != to.x || from.y != to.y) {
            ring->edges[ring->edge_count++] = edge;
        }
    }
    return ring->edge_count >= MIN_RING_POINTS && !map_ring_is_flat(given);
}

static void add_fence(struct planner *planner, const struct plan_ring *ring,
                      struct plan_wall wall) {
    for (int i = 0; i < ring->edge_count; i++) {
        memcpy(wall.from, ring->edges[i].from, sizeof wall.from);
        memcpy(wall.to, ring->edges[(i + 1) % ring->edge_count].from, sizeof wall.to);
        planner_add_wall(planner, &wall);
    }
}

static void plan_sector(struct planner *planner, const tc_map_sector *given, const tc_json *place) {
    struct plan_sector sector = {JOB_KEEP(planner->job, struct plan_ring, 1 + given->holes.count),
                                 1, .listed_at = place->index};
    tc_vec2 anchor = given->ring.outline.count > 0 ? given->ring.outline.items[0] : (tc_vec2){0, 0};
    struct entry entry;
    if (!entry_make(planner, &(tc_map_entry){.space = given->space}, setting_at(anchor), place,
                    &entry)) {
        return;
    }
    bool has_outline = plan_ring(planner, &given->ring, &entry, place, sector.rings);
    tc_json holes = place_of_key(place, "holes");
    for (int i = 0; i < given->holes.count; i++) {
        tc_json hole = place_of_item(&holes, i);
        sector.ring_count += plan_ring(planner, &given->holes.items[i], &entry, &hole,
                                       &sector.rings[sector.ring_count]);
    }
    if (!has_outline) {
        return;
    }
    sector.space =
        entry_add_moving_space(planner, entry.space, entry.movers.items, entry.movers.count);
    LIST_ADD(planner->job->world->arena, &planner->sectors, sector);
    for (int i = 0; entry.fence.facing.material != TC_NONE && i < sector.ring_count; i++) {
        add_fence(planner, &sector.rings[i], entry.fence);
    }
}

void plan_sectors(struct planner *planner) {
    tc_json list = place_of_key(&planner->root, "sectors");
    LIST_RESERVE(planner->job->world->arena, &planner->sectors, planner->map->sectors.count);
    for (int i = 0; i < planner->map->sectors.count; i++) {
        tc_json place = place_of_item(&list, i);
        plan_sector(planner, &planner->map->sectors.items[i], &place);
    }
}
