#include "world/places/places.h"

#include "world/cells/cells.h"

static struct place place_at(const tc_world *world, tc_vec2 point) {
    if (!world->places) {
        return (struct place){EMPTY_SPACE, EMPTY_SPACE};
    }
    for (int32_t n = 0;;) {
        const struct bsp_node *node = &world->bsp.nodes[n];
        int side = line_distance(node_line(node), point) < 0;
        if (world->places[n][side].shown != PLACE_UNDECIDED) {
            return world->places[n][side];
        }
        n = node->children[side];
    }
}

int32_t world_sector_space_at(const tc_world *world, double x, double y) {
    return place_at(world, (tc_vec2){x, y}).shown;
}

int places_spaces_at(const tc_level *level, tc_vec2 point,
                     const struct space *spaces[MAX_SPACES_AT_A_POINT]) {
    struct place place = place_at(level->world, point);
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

tc_region tc_region_at(const tc_level *level, double x, double y) {
    const struct space *spaces[MAX_SPACES_AT_A_POINT];
    int count = places_spaces_at(level, (tc_vec2){x, y}, spaces);
    tc_region all = {.mover = TC_NONE};
    for (int i = 0; i < count; i++) {
        const tc_region *region = &spaces[i]->storeys->region;
        all.exit |= region->exit;
        all.secret |= region->secret;
        all.damage = all.damage != 0 ? all.damage : region->damage;
        all.target = all.target ? all.target : region->target;
        all.mover = all.mover != TC_NONE ? all.mover : region->mover;
    }
    return all;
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

double tc_light_at(const tc_level *level, double x, double y) {
    const struct space *spaces[MAX_SPACES_AT_A_POINT];
    int count = places_spaces_at(level, (tc_vec2){x, y}, spaces);
    return count > 0 ? spaces[0]->light : level->world->atmosphere.light;
}
