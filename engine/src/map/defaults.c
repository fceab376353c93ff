#include "map/defaults.h"

#include <strings.h>

static const double ROOM_HEIGHT = 1;
static const tc_body_size default_body = {.radius = 0.2, .height = 0.6, .eye = 0.5, .step = 0.3};

struct heights map_heights_of(const tc_map_space *space, double default_top_z) {
    const tc_map_mover *door = space->room.door;
    struct heights heights = {
        .floor_z = space->floor_z,
        .ceiling_z = tc_maybe_or(space->ceiling_z, door ? space->floor_z : ROOM_HEIGHT),
        .top_z = tc_maybe_or(space->top_z, default_top_z),
    };
    heights.open_z =
        door ? tc_maybe_or(door->to_z, fmin(space->floor_z + ROOM_HEIGHT, heights.top_z))
             : heights.ceiling_z;
    return heights;
}

static double raised_to_ceiling(double highest, const tc_map_space *space) {
    if (!map_space_has_ceiling(space)) {
        return highest;
    }
    struct heights heights = map_heights_of(space, INFINITY);
    return fmax(highest, fmax(heights.ceiling_z, heights.open_z));
}

double tc_map_default_top(const tc_map *map) {
    double highest = -INFINITY;
    for (int i = 0; i < map->legend.count; i++) {
        highest = raised_to_ceiling(highest, &map->legend.items[i].space);
    }
    for (int i = 0; i < map->sectors.count; i++) {
        highest = raised_to_ceiling(highest, &map->sectors.items[i].space);
    }
    for (int i = 0; map->painted && i < map->painted->colours.count; i++) {
        highest = raised_to_ceiling(highest, &map->painted->colours.items[i].space);
    }
    if (map->painted && map->painted->strips) {
        highest = raised_to_ceiling(highest, &map->painted->strips->space);
    }
    return isinf(highest) ? ROOM_HEIGHT : highest;
}

double map_storey_z(const tc_map *map, int storey, double below_z, double default_top_z) {
    const double floor_thickness = 0.25;
    double usual = storey > 0 ? below_z + default_top_z + floor_thickness : 0;
    return map->storeys.count > 0 ? tc_maybe_or(map->storeys.items[storey].z, usual) : usual;
}

double tc_map_storey_z(const tc_map *map, int storey) {
    double top_z = tc_map_default_top(map);
    double z = 0;
    for (int i = 0; i <= storey && i < map->storeys.count; i++) {
        z = map_storey_z(map, i, z, top_z);
    }
    return z;
}

/* The eye and the height keep their proportion when only one is given. */
tc_body_size map_body_size(const tc_map *map) {
    const tc_map_body *given = &map->body;
    tc_body_size body = default_body;
    body.height = number_or(given->height,
                            given->eye == 0 ? body.height : given->eye / body.eye * body.height);
    body.eye = number_or(given->eye, body.height / default_body.height * body.eye);
    body.radius = number_or(given->radius, body.radius);
    body.step = tc_maybe_or(given->step, body.step);
    body.step_down = given->step_down;
    return body;
}

tc_vec2 map_push_step(const tc_map_mover *push) {
    static const struct {
        const char *name;
        tc_vec2 step;
    } directions[] = {{"east", {1, 0}}, {"south", {0, 1}}, {"west", {-1, 0}}, {"north", {0, -1}}};
    for (size_t i = 0; push->direction && i < sizeof directions / sizeof *directions; i++) {
        if (strcasecmp(push->direction, directions[i].name) == 0) {
            return directions[i].step;
        }
    }
    return (tc_vec2){0, 0};
}

bool map_ring_is_flat(const tc_map_ring *ring) {
    tc_vec2 way = {0, 0};
    for (int i = 1; i < ring->outline.count; i++) {
        tc_vec2 offset = tc_vec2_between(ring->outline.items[0], ring->outline.items[i]);
        if (tc_vec2_cross(way, offset) != 0) {
            return false;
        }
        way = way.x == 0 && way.y == 0 ? offset : way;
    }
    return true;
}
