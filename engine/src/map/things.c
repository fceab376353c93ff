#include "map/things.h"

#include <math.h>

#include "map/figures.h"

enum { HARDEST_DIFFICULTY = 2, MAX_SCALE = 256, MAX_RADIUS = 64 };

static const double min_scale = 1.0 / 256;

double things_read_scale(const tc_json *json) {
    return tc_json_get_number(json, "scale", min_scale, MAX_SCALE, 1);
}

static tc_thing read_all_but_place(struct loader *loader, const tc_json *json) {
    tc_json kind = member_or_shorthand(json, "kind");
    tc_thing thing = {.kind = loader_keep_text(loader, &kind)};
    thing.tag = member_text(loader, json, "tag");
    thing.target = member_text(loader, json, "target");
    thing.text = member_text(loader, json, "text");
    thing.sprite = figures_use_sprite(loader, json, "sprite");
    thing.model = figures_use_model(loader, json, "model");
    thing.position.z = member_coordinate(json, "z", NAN);
    thing.yaw = member_coordinate(json, "yaw", 0);
    thing.scale = things_read_scale(json);
    thing.radius = tc_json_get_number(json, "radius", 0, MAX_RADIUS, 0);
    thing.difficulty = tc_json_get_integer(json, "difficulty", 0, HARDEST_DIFFICULTY, 0);
    if (!kind.value && !has_member(json, "sprite") && !has_member(json, "model") &&
        thing.radius == 0) {
        tc_json_warn(json, "this thing is nothing; give it a \"kind\", \"sprite\" or \"model\"");
    }
    return thing;
}

bool things_read_for_cell(struct loader *loader, const tc_json *json, tc_thing *thing) {
    if (!cJSON_IsString(json->value) && !is_object_of(json, KEYS_CELL_THING)) {
        return false;
    }
    *thing = read_all_but_place(loader, json);
    return true;
}

void things_add(struct loader *loader, const tc_thing *thing) {
    int *count = &loader->level->info.thing_count;
    if (*count == MAX_THINGS) {
        loader_refuse_more(loader, "things", MAX_THINGS);
    } else {
        loader->world.things[(*count)++] = *thing;
    }
}

void things_read(struct loader *loader) {
    tc_json list = tc_json_member(&loader->root, "things");
    int count = tc_json_list(&list, MAX_THINGS);
    for (tc_json item = tc_json_first(&list); count && item.value; tc_json_next(&item)) {
        if (is_object_of(&item, KEYS_THING)) {
            tc_thing thing = read_all_but_place(loader, &item);
            member_place(&item, &thing.position);
            things_add(loader, &thing);
        }
    }
}
