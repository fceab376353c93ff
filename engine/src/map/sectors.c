#include "map/sectors.h"

#include <math.h>
#include <string.h>

#include "map/entry.h"
#include "map/mover.h"
#include "map/walls.h"

enum { MIN_RING_POINTS = 3 };

/* An edge that says nothing. A middle wall spans the room, wherever its mover may take it. */
static struct plan_edge bare_edge(const struct loader *loader, const struct entry *entry) {
    const struct space *space = &entry->space;
    float travel = entry->moves ? (float)entry->mover.travel.z : 0;
    bool is_door = entry->mover.type == TC_MOVER_DOOR;
    float top_z = isinf(space->ceiling_z) ? (float)loader->default_top_z : space->ceiling_z;
    return (struct plan_edge){.lower = {.material = TC_NONE},
                              .upper = {.material = TC_NONE},
                              .middle = {.material = TC_NONE},
                              .middle_bottom = space->floor_z + (is_door ? 0 : fminf(travel, 0)),
                              .middle_top = top_z + (is_door ? fmaxf(travel, 0) : 0)};
}

static struct facing read_facing(struct loader *loader, const tc_json *json, enum key_set keys) {
    if (cJSON_IsObject(json->value)) {
        is_object_of(json, keys);
    }
    return walls_read_facing(loader, json, keys == KEYS_MIDDLE ? USE_SHEET : USE_SIDE);
}

static void read_edge(struct loader *loader, const tc_json *json, struct plan_edge *edge) {
    tc_json lower = tc_json_member(json, "lower");
    tc_json upper = tc_json_member(json, "upper");
    tc_json middle = tc_json_member(json, "middle");
    edge->lower = read_facing(loader, &lower, KEYS_FACING);
    edge->upper = read_facing(loader, &upper, KEYS_FACING);
    edge->middle = read_facing(loader, &middle, KEYS_MIDDLE);
    if (!walls_read_span(&middle, &edge->middle_bottom, &edge->middle_top)) {
        edge->middle.material = TC_NONE;
    }
    edge->blocks = tc_json_get_bool(&middle, "blocks", true) && edge->middle.material != TC_NONE;
}

static void read_edges(struct loader *loader, const tc_json *list, struct plan_ring *ring) {
    int count = tc_json_list(list, MAX_SHAPES);
    if (count > ring->edge_count) {
        tc_json_error(list, "%d edges for an outline of %d points; give one for each point", count,
                      ring->edge_count);
        return;
    }
    for (tc_json item = tc_json_first(list); count && item.value; tc_json_next(&item)) {
        if (!cJSON_IsNull(item.value) && is_object_of(&item, KEYS_EDGE)) {
            read_edge(loader, &item, &ring->edges[item.index]);
        }
    }
}

static const double *edge_end(const struct plan_ring *ring, int edge) {
    return ring->edges[(edge + 1) % ring->edge_count].from;
}

/* People often close an outline by giving its first point again. */
static void drop_empty_edges(struct plan_ring *ring) {
    int kept = 0;
    for (int i = 0; i < ring->edge_count; i++) {
        const double *from = ring->edges[i].from;
        const double *to = edge_end(ring, i);
        if (from[0] != to[0] || from[1] != to[1]) {
            ring->edges[kept++] = ring->edges[i];
        }
    }
    ring->edge_count = kept;
}

static bool is_flat(const struct plan_ring *ring) {
    const double *first = ring->edges[0].from;
    const double *second = ring->edges[1].from;
    for (int i = 2; i < ring->edge_count; i++) {
        const double *point = ring->edges[i].from;
        if ((second[0] - first[0]) * (point[1] - first[1]) !=
            (second[1] - first[1]) * (point[0] - first[0])) {
            return false;
        }
    }
    return true;
}

static bool read_outline(struct loader *loader, const tc_json *list, const struct plan_edge *bare,
                         struct plan_ring *ring) {
    int count = tc_json_list(list, MAX_SHAPES);
    if (count < MIN_RING_POINTS) {
        tc_json_error(list, "an outline needs a list of three or more points");
        return false;
    }
    if (count > MAX_SHAPES - loader->edge_count) {
        loader_refuse_more(loader, "sector edges", MAX_SHAPES);
        return false;
    }
    loader->edge_count += count;
    *ring = (struct plan_ring){LEVEL_NEW(loader, struct plan_edge, count), count};
    bool valid = ring->edges != NULL;
    for (tc_json item = tc_json_first(list); ring->edges && item.value; tc_json_next(&item)) {
        ring->edges[item.index] = *bare;
        valid &= walls_read_point(loader, &item, ring->edges[item.index].from);
    }
    return valid;
}

/* `json` is an object with `outline` and `edges`, or a bare outline. */
static bool read_ring(struct loader *loader, const tc_json *json, const struct plan_edge *bare,
                      struct plan_ring *ring) {
    tc_json outline = member_or_shorthand(json, "outline");
    tc_json edges = tc_json_member(json, "edges");
    if (!read_outline(loader, &outline, bare, ring)) {
        return false;
    }
    read_edges(loader, &edges, ring);
    drop_empty_edges(ring);
    if (is_flat(ring)) {
        tc_json_warn(&outline, "its points lie on one line, so it is left out; move one of them");
        return false;
    }
    return true;
}

static bool read_rings(struct loader *loader, const tc_json *json, const struct plan_edge *bare,
                       struct plan_sector *sector) {
    tc_json holes = tc_json_member(json, "holes");
    int hole_count = tc_json_list(&holes, MAX_SHAPES);
    sector->rings = LEVEL_NEW(loader, struct plan_ring, 1 + hole_count);
    if (!sector->rings) {
        return false;
    }
    bool has_outline = read_ring(loader, json, bare, &sector->rings[0]);
    sector->ring_count = 1;
    for (tc_json hole = tc_json_first(&holes); hole_count && hole.value; tc_json_next(&hole)) {
        if (cJSON_IsObject(hole.value)) {
            is_object_of(&hole, KEYS_HOLE);
        }
        sector->ring_count += read_ring(loader, &hole, bare, &sector->rings[sector->ring_count]);
    }
    return has_outline;
}

static void add_fence(struct loader *loader, const struct plan_ring *ring, struct plan_wall wall) {
    for (int i = 0; i < ring->edge_count; i++) {
        memcpy(wall.from, ring->edges[i].from, sizeof wall.from);
        memcpy(wall.to, edge_end(ring, i), sizeof wall.to);
        walls_add(loader, &wall);
    }
}

static void read_sector(struct loader *loader, const tc_json *json) {
    struct entry entry = entry_read(loader, json, KEYS_SECTOR);
    struct plan_edge bare = bare_edge(loader, &entry);
    struct plan_sector sector = {.listed_at = json->index};
    if (!cJSON_IsObject(json->value) || !read_rings(loader, json, &bare, &sector)) {
        return;
    }
    if (entry.moves) {
        entry.space.region.mover = mover_add(loader, &entry.mover);
    }
    sector.space = entry_add_space(loader, entry.space);
    loader->level->sectors[loader->level->sector_count++] = sector;
    for (int i = 0; entry.fence.facing.material != TC_NONE && i < sector.ring_count; i++) {
        add_fence(loader, &sector.rings[i], entry.fence);
    }
}

void sectors_read(struct loader *loader) {
    tc_json list = tc_json_member(&loader->root, "sectors");
    int count = tc_json_list(&list, MAX_SHAPES);
    tc_level *level = loader->level;
    level->info.sectors = count;
    level->sectors = count ? LEVEL_NEW(loader, struct plan_sector, count) : NULL;
    for (tc_json item = tc_json_first(&list); level->sectors && item.value; tc_json_next(&item)) {
        read_sector(loader, &item);
    }
}
