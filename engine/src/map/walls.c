#include "map/walls.h"

#include <math.h>
#include <string.h>

enum { FIRST_WALL_CAPACITY = 64 };

static void read_vertices(struct loader *loader) {
    tc_json list = tc_json_member(&loader->root, "vertices");
    int count = tc_json_list(&list, MAX_SHAPES);
    loader->vertices = loader_allocate(loader, loader->scratch, (size_t)count, sizeof(double[2]));
    if (!loader->vertices || count == 0) {
        return;
    }
    loader->vertex_count = count;
    for (tc_json item = tc_json_first(&list); item.value; tc_json_next(&item)) {
        tc_json_numbers(&item, -MAX_COORDINATE, MAX_COORDINATE, loader->vertices[item.index], 2);
    }
}

bool walls_read_point(const struct loader *loader, const tc_json *json, double point[2]) {
    if (cJSON_IsArray(json->value)) {
        return tc_json_numbers(json, -MAX_COORDINATE, MAX_COORDINATE, point, 2);
    }
    if (!cJSON_IsNumber(json->value)) {
        tc_json_error(json, "%s; give [x, y], or an index into \"vertices\"",
                      json->value ? "not a point" : "missing");
        return false;
    }
    double index = json->value->valuedouble;
    if (index < 0 || index >= loader->vertex_count || index != floor(index)) {
        tc_json_error(json,
                      "there is no vertex %.10g: \"vertices\" has %d, counted from 0; correct the "
                      "index, or give [x, y]",
                      index, loader->vertex_count);
        return false;
    }
    memcpy(point, loader->vertices[(int)index], sizeof(double[2]));
    return true;
}

struct facing walls_read_facing(struct loader *loader, const tc_json *json, enum material_use use) {
    tc_json material = member_or_shorthand(json, "material");
    struct facing facing = {.material = TC_NONE};
    if (json->value && tc_json_require(&material, "the name of a material")) {
        facing.material = materials_use(loader, &material, use);
        facing.u_offset = (float)member_coordinate(json, "u_offset", 0);
        facing.v_offset = (float)member_coordinate(json, "v_offset", 0);
    }
    return facing;
}

bool walls_read_span(const tc_json *json, float *bottom_z, float *top_z) {
    *bottom_z = (float)member_coordinate(json, "bottom_z", *bottom_z);
    *top_z = (float)member_coordinate(json, "top_z", *top_z);
    if (*bottom_z > *top_z && (has_member(json, "bottom_z") || has_member(json, "top_z"))) {
        tc_json_error(json, "bottom_z (%g) is above top_z (%g); give a higher top_z", *bottom_z,
                      *top_z);
    }
    return *bottom_z < *top_z;
}

static bool reserve(struct loader *loader, int capacity) {
    tc_level *level = loader->level;
    struct plan_wall *walls = LEVEL_NEW(loader, struct plan_wall, capacity);
    if (!walls) {
        return false;
    }
    for (int i = 0; i < level->wall_count; i++) {
        walls[i] = level->walls[i];
    }
    level->walls = walls;
    loader->wall_capacity = capacity;
    return true;
}

void walls_add(struct loader *loader, const struct plan_wall *wall) {
    tc_level *level = loader->level;
    if (level->wall_count == MAX_SHAPES) {
        loader_refuse_more(loader, "walls, with the sides of see-through cells", MAX_SHAPES);
    } else if (level->wall_count < loader->wall_capacity ||
               reserve(loader, 2 * level->wall_count + FIRST_WALL_CAPACITY)) {
        level->walls[level->wall_count++] = *wall;
    }
}

static void read_wall(struct loader *loader, const tc_json *json) {
    struct plan_wall wall = {.bottom_z = -INFINITY, .top_z = (float)loader->default_top_z};
    tc_json from = tc_json_member(json, "from");
    tc_json to = tc_json_member(json, "to");
    bool has_ends = walls_read_point(loader, &from, wall.from);
    has_ends &= walls_read_point(loader, &to, wall.to);
    wall.facing = walls_read_facing(loader, json, USE_SHEET);
    wall.light = (float)tc_json_get_number(json, "light", 0, 1, -1);
    wall.blocks = tc_json_get_bool(json, "blocks", true);
    bool has_height = walls_read_span(json, &wall.bottom_z, &wall.top_z);
    if (has_ends && wall.from[0] == wall.to[0] && wall.from[1] == wall.to[1]) {
        tc_json_warn(json, "its ends are one point, so it is left out; move one, or remove it");
    } else if (has_height) {
        walls_add(loader, &wall);
    }
}

void walls_read(struct loader *loader) {
    read_vertices(loader);
    tc_json list = tc_json_member(&loader->root, "walls");
    int count = tc_json_list(&list, MAX_SHAPES);
    loader->level->info.walls = count;
    if (count == 0 || !reserve(loader, count)) {
        return;
    }
    for (tc_json item = tc_json_first(&list); item.value; tc_json_next(&item)) {
        if (is_object_of(&item, KEYS_WALL)) {
            read_wall(loader, &item);
        }
    }
}
