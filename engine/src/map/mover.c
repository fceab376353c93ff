#include "map/mover.h"

enum { DEFAULT_PUSH_DISTANCE = 2, MAX_SPEED = 1000, MAX_WAIT = 3600 };

static const double min_speed = 0.001;

static const struct {
    const char *key;
    enum key_set keys;
    double speed, wait;
} types[] = {
    [TC_MOVER_DOOR] = {"door", KEYS_DOOR, 2, 4},
    [TC_MOVER_LIFT] = {"lift", KEYS_LIFT, 1, 3},
    [TC_MOVER_BLOCK] = {"push", KEYS_PUSH, 1, 0},
};

static tc_vec3 read_door(const tc_json *entry, const tc_json *json, const struct heights *heights) {
    if (!cJSON_IsTrue(json->value) && !cJSON_IsObject(json->value)) {
        tc_json_error(json, "give true, or an object such as { \"key\": \"red_key\" }");
    }
    if (!has_member(entry, "ceiling") && !has_member(entry, "wall") && !has_member(entry, "side")) {
        tc_json_error(json, "a door is a ceiling that rises; give \"ceiling\" a material");
    }
    if (heights->open_z < heights->floor_z || heights->ceiling_z < heights->floor_z) {
        tc_json_error(json, "it would go below floor_z (%g); raise to_z, ceiling_z or top_z",
                      heights->floor_z);
    }
    return (tc_vec3){.z = heights->open_z - heights->ceiling_z};
}

static tc_vec3 read_lift(const tc_json *entry, const tc_json *json, const struct heights *heights) {
    bool is_wall = has_member(entry, "wall");
    double from_z = is_wall ? heights->top_z : heights->floor_z;
    double to_z = member_coordinate(json, "to_z", from_z);
    require_member(json, "to_z", "the height that the lift goes to, as in { \"to_z\": 2 }");
    if (!is_wall && !has_member(entry, "floor")) {
        tc_json_error(json, "a lift is a floor that travels; give \"floor\" a material");
    }
    if (!is_wall && heights_has_slab(entry) && to_z > heights->ceiling_z) {
        tc_json_error(json, "to_z (%g) is above the ceiling (%g); raise ceiling_z", to_z,
                      heights->ceiling_z);
    }
    return (tc_vec3){.z = to_z - from_z};
}

static tc_vec3 read_push(const tc_json *entry, const tc_json *json) {
    static const char *const directions[] = {"east", "south", "west", "north", NULL};
    static const int steps[][2] = {{1, 0}, {0, 1}, {-1, 0}, {0, -1}};
    tc_json direction = member_or_shorthand(json, "direction");
    if (!cJSON_IsString(direction.value)) {
        tc_json_error(&direction, "give a direction: \"east\", \"south\", \"west\" or \"north\"");
        return (tc_vec3){0};
    }
    if (!has_member(entry, "wall")) {
        tc_json_error(json, "there is no wall to push; give \"wall\" a material");
    }
    const int *step = steps[tc_json_choice(&direction, directions, 0)];
    int distance = tc_json_get_integer(json, "distance", 1, MAX_GRID_SIDE, DEFAULT_PUSH_DISTANCE);
    return (tc_vec3){.x = step[0] * distance, .y = step[1] * distance};
}

static tc_mover read_settings(struct loader *loader, const tc_json *json, tc_mover_type type) {
    if (cJSON_IsObject(json->value)) {
        is_object_of(json, types[type].keys);
    }
    tc_mover mover = {.type = type};
    mover.tag = member_text(loader, json, "tag");
    mover.key = member_text(loader, json, "key");
    mover.speed = tc_json_get_number(json, "speed", min_speed, MAX_SPEED, types[type].speed);
    mover.wait = tc_json_get_number(json, "wait", 0, MAX_WAIT, types[type].wait);
    mover.secret = tc_json_get_bool(json, "secret", type == TC_MOVER_BLOCK);
    return mover;
}

bool mover_read(struct loader *loader, const tc_json *entry, enum key_set keys,
                const struct heights *heights, tc_mover *mover) {
    bool moves = false;
    tc_mover_type last = keys == KEYS_LEGEND_ENTRY ? TC_MOVER_BLOCK : TC_MOVER_LIFT;
    for (tc_mover_type type = TC_MOVER_DOOR; type <= last; type++) {
        tc_json json = heights_mover(entry, types[type].key);
        if (json.value && moves) {
            tc_json_error(&json, "this is a %s already; keep one of the two",
                          types[mover->type].key);
        } else if (json.value) {
            *mover = read_settings(loader, &json, type);
            mover->travel = type == TC_MOVER_DOOR   ? read_door(entry, &json, heights)
                            : type == TC_MOVER_LIFT ? read_lift(entry, &json, heights)
                                                    : read_push(entry, &json);
            moves = true;
        }
    }
    return moves;
}

int mover_add(struct loader *loader, const tc_mover *mover) {
    int *count = &loader->level->info.mover_count;
    if (*count == MAX_MOVERS) {
        loader_refuse_more(loader, "doors, lifts and push-walls", MAX_MOVERS);
        return TC_NONE;
    }
    loader->world.movers[*count] = *mover;
    return (*count)++;
}
