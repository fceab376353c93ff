#include "world/places/places.h"

#include "world/cells/cells.h"

static struct place place_at(const tc_world *world, int32_t first_node, tc_vec2 point) {
    if (!world->places) {
        return (struct place){EMPTY_SPACE, EMPTY_SPACE};
    }
    for (int32_t n = first_node;;) {
        const struct bsp_node *node = &world->bsp.nodes[n];
        int side = line_distance(node_line(node), point) < 0;
        if (world->places[n][side].shown != PLACE_UNDECIDED) {
            return world->places[n][side];
        }
        n = node->children[side];
    }
}

int32_t world_sector_space_at(const tc_world *world, double x, double y) {
    return place_at(world, 0, (tc_vec2){x, y}).shown;
}

int32_t places_node_over(const tc_world *world, struct box box) {
    const double rounding = 1e-6;
    tc_vec2 middle = tc_vec2_mixed(box.low, box.high, 0.5);
    int32_t n = 0;
    while (world->places) {
        struct line line = node_line(&world->bsp.nodes[n]);
        double distance = line_distance(line, middle);
        int side = distance < 0;
        bool is_on_one_side = fabs(distance) > box_reach(box, line.normal) + rounding;
        if (!is_on_one_side || world->places[n][side].shown != PLACE_UNDECIDED) {
            break;
        }
        n = world->bsp.nodes[n].children[side];
    }
    return n;
}

int places_spaces_below(const tc_level *level, int32_t node, tc_vec2 point,
                        const struct space *spaces[MAX_SPACES_AT_A_POINT]) {
    struct place place = place_at(level->world, node, point);
    const int32_t numbers[MAX_SPACES_AT_A_POINT] = {
        place.shown,
        place.solid == place.shown ? EMPTY_SPACE : place.solid,
        cells_space_at(&level->world->painted, point),
        cells_space_at(&level->world->grid, point),
    };
    int count = 0;
    for (int i = 0; i < MAX_SPACES_AT_A_POINT; i++) {
        if (numbers[i] != EMPTY_SPACE) {
            spaces[count++] = level->spaces[numbers[i]];
        }
    }
    return count;
}

/* The top of the highest of a space's solids that is under a height; its ground always is. */
static double floor_under(const struct space *space, tc_vec2 point, double z) {
    double floor_z = plane_height(&space->solids[GROUND].top, point);
    for (int i = CEILING; i < space->solid_count; i++) {
        double top_z = plane_height(&space->solids[i].top, point);
        if (top_z <= z + HEIGHT_SLACK &&
            plane_height(&space->solids[i].bottom, point) <= top_z + HEIGHT_SLACK) {
            floor_z = tc_max(floor_z, top_z);
        }
    }
    return floor_z;
}

static bool has_slab_between(const struct space *space, tc_vec2 point, double low_z,
                             double high_z) {
    for (int i = CEILING; i < space->solid_count; i++) {
        double bottom_z = plane_height(&space->solids[i].bottom, point);
        double top_z = plane_height(&space->solids[i].top, point);
        if (bottom_z > low_z + HEIGHT_SLACK && bottom_z <= top_z + HEIGHT_SLACK &&
            top_z <= high_z + HEIGHT_SLACK) {
            return true;
        }
    }
    return false;
}

/* Whether another space has a slab that parts a height from this one's floor. One with no solids
 * says nothing of storeys, and reaches through them all. */
static bool is_roofed_off(const struct space *space, const struct space *const *spaces, int count,
                          tc_vec3 point) {
    tc_vec2 place = tc_vec2_under(point);
    bool has_solids =
        space_has_ground(space) || space_has_ceiling(space) || space->solid_count > USUAL_SOLIDS;
    bool is_parted = false;
    for (int i = 0; i < count && has_solids; i++) {
        is_parted |=
            spaces[i] != space &&
            has_slab_between(spaces[i], place, floor_under(space, place, point.z), point.z);
    }
    return is_parted;
}

tc_region tc_region_of(const tc_level *level, tc_vec3 feet) {
    const struct space *spaces[MAX_SPACES_AT_A_POINT];
    tc_vec2 point = tc_vec2_under(feet);
    int count = places_spaces_at(level, point, spaces);
    tc_region all = {.mover = TC_NONE, .floor_z = -INFINITY};
    for (int i = 0; i < count; i++) {
        if (is_roofed_off(spaces[i], spaces, count, feet)) {
            continue;
        }
        const tc_region *region = &space_storey_at(spaces[i], point, feet.z)->region;
        all.exit |= region->exit;
        all.secret |= region->secret;
        all.damage = all.damage != 0 ? all.damage : region->damage;
        all.target = all.target ? all.target : region->target;
        all.mover = all.mover != TC_NONE ? all.mover : region->mover;
        all.floor_z = tc_max(all.floor_z, floor_under(spaces[i], point, feet.z));
    }
    return all;
}

tc_region tc_region_at(const tc_level *level, double x, double y) {
    return tc_region_of(level, (tc_vec3){x, y, -INFINITY});
}

bool tc_wall_at(const tc_level *level, double x, double y) {
    const struct space *spaces[MAX_SPACES_AT_A_POINT];
    int count = places_spaces_at(level, (tc_vec2){x, y}, spaces);
    for (int i = 0; i < count; i++) {
        if (spaces[i]->is_wall) {
            return true;
        }
    }
    return false;
}

/* Slabs with no floor and no light of their own, such as a roof, leave the light below them alone.
 */
static bool is_only_overhead(const tc_level *level, const struct space *space,
                             const struct storey *storey) {
    return space->solid_count > USUAL_SOLIDS && !space_has_ground(space) &&
           storey == space->storeys && storey->light == level->world->atmosphere.light;
}

double tc_light_of(const tc_level *level, tc_vec3 point) {
    const struct space *spaces[MAX_SPACES_AT_A_POINT];
    int count = places_spaces_at(level, tc_vec2_under(point), spaces);
    for (int i = 0; i < count; i++) {
        const struct storey *storey = space_storey_at(spaces[i], tc_vec2_under(point), point.z);
        if (!is_roofed_off(spaces[i], spaces, count, point) &&
            !is_only_overhead(level, spaces[i], storey)) {
            return storey->light;
        }
    }
    return level->world->atmosphere.light;
}

double tc_light_at(const tc_level *level, double x, double y) {
    return tc_light_of(level, (tc_vec3){x, y, -INFINITY});
}
