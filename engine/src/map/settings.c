#include "map/settings.h"

#include <limits.h>
#include <math.h>

#include "map/figures.h"
#include "map/things.h"

enum {
    MAX_VIEW_DISTANCE = 1024,
    MAX_BODY_SIZE = 16,
    MAX_SCENERY_KINDS = 256,
    DEFAULT_SCENERY_COUNT = 2048,
    MAX_WEIGHT = 1000000,
};

static const double smallest = 0.01; /* of the sizes and weights that must be above 0 */
static const tc_body_size default_body = {.radius = 0.2, .height = 0.6, .eye = 0.5, .step = 0.3};
static const struct atmosphere default_air = {.zenith = 0x3A66B8,
                                              .horizon = 0xC4D4E4,
                                              .ground = 0x4A5040,
                                              .view_distance = 128,
                                              .fog_start = 0.5F,
                                              .dimming = 0.5F,
                                              .dimming_distance = 8,
                                              .light = 1};

/* A member that is an object with these keys, or absent. */
static tc_json section(const tc_json *parent, const char *key, enum key_set keys) {
    tc_json json = tc_json_member(parent, key);
    json.value = is_object_of(&json, keys) ? json.value : NULL;
    return json;
}

static struct atmosphere read_air(const tc_json *root) {
    struct atmosphere air = default_air;
    tc_json sky = section(root, "sky", KEYS_SKY);
    air.zenith = tc_json_get_colour(&sky, "zenith", air.zenith);
    air.horizon = tc_json_get_colour(&sky, "horizon", air.horizon);
    air.ground = tc_json_get_colour(&sky, "ground", air.ground);
    air.view_distance =
        (float)tc_json_get_number(root, "view_distance", 1, MAX_VIEW_DISTANCE, air.view_distance);
    tc_json lighting = section(root, "lighting", KEYS_LIGHTING);
    air.light = (float)tc_json_get_number(&lighting, "light", 0, 1, air.light);
    air.land_shade = (float)tc_json_get_number(&lighting, "land_shade", 0, 1, air.land_shade);
    air.dimming = (float)tc_json_get_number(&lighting, "dimming", 0, 1, air.dimming);
    air.dimming_distance = (float)tc_json_get_number(&lighting, "dimming_distance", smallest,
                                                     MAX_VIEW_DISTANCE, air.dimming_distance);
    air.fog_start = (float)tc_json_get_number(&lighting, "fog_start", 0, 1, air.fog_start);
    return air;
}

/* The eye and the height keep their proportion when only one is given. */
static tc_body_size read_body(const tc_json *root) {
    tc_json json = section(root, "body", KEYS_BODY);
    tc_body_size body = default_body;
    double eye = tc_json_get_number(&json, "eye", smallest, MAX_BODY_SIZE, NAN);
    body.height = tc_json_get_number(&json, "height", smallest, MAX_BODY_SIZE,
                                     isnan(eye) ? body.height : eye / body.eye * body.height);
    body.eye = isnan(eye) ? body.height / default_body.height * body.eye : eye;
    body.radius = tc_json_get_number(&json, "radius", smallest, MAX_BODY_SIZE, body.radius);
    body.step = tc_json_get_number(&json, "step", 0, MAX_BODY_SIZE, body.step);
    if (body.eye > body.height) {
        tc_json_error(&json, "the eye (%g) is above the height (%g); lower it", body.eye,
                      body.height);
    }
    return body;
}

static void read_start(const tc_json *root, tc_level_info *info) {
    tc_json json = section(root, "start", KEYS_START);
    info->start = (tc_vec3){NAN, NAN, member_coordinate(&json, "z", NAN)};
    info->start_yaw = member_coordinate(&json, "yaw", 0);
    if (json.value) {
        member_place(&json, &info->start);
    }
}

static struct scenery_kind read_scenery_kind(struct loader *loader, const tc_json *json) {
    if (is_object_of(json, KEYS_SCENERY_KIND) &&
        has_member(json, "model") == has_member(json, "sprite")) {
        tc_json_error(json, "give either a \"model\" or a \"sprite\"");
    }
    struct scenery_kind kind = {.model = figures_use_model(loader, json, "model")};
    kind.sprite = figures_use_sprite(loader, json, "sprite");
    kind.wreck = figures_use_model(loader, json, "wreck");
    kind.scale = things_read_scale(json);
    kind.weight = tc_json_get_number(json, "weight", smallest, MAX_WEIGHT, 1);
    return kind;
}

static void read_scenery(struct loader *loader, const tc_json *json) {
    tc_json list = tc_json_member(json, "kinds");
    tc_json_require(&list, "a list of what to scatter, as in [{ \"model\": \"fir\" }]");
    int count = tc_json_list(&list, MAX_SCENERY_KINDS);
    struct scenery_kind *kinds = count ? SCRATCH_NEW(loader, struct scenery_kind, count) : NULL;
    for (tc_json item = tc_json_first(&list); kinds && item.value; tc_json_next(&item)) {
        kinds[item.index] = read_scenery_kind(loader, &item);
    }
    struct scenery_settings *scenery = &loader->world.scenery;
    *scenery = (struct scenery_settings){.kinds = kinds, .kind_count = kinds ? count : 0};
    scenery->tries =
        tc_json_get_integer(json, "count", 0, LAND_SIZE * LAND_SIZE, DEFAULT_SCENERY_COUNT);
    scenery->seed = (uint32_t)tc_json_get_integer(json, "seed", 0, INT_MAX, 0);
}

static void read_landscape(struct loader *loader) {
    tc_json json = section(&loader->root, "landscape", KEYS_LANDSCAPE);
    loader->level->info.has_landscape = json.value != NULL;
    loader->world.sea_z = member_coordinate(&json, "sea_z", 0);
    tc_json origin = tc_json_member(&json, "origin");
    double tiles[2];
    if (tc_json_numbers(&origin, -MAX_COORDINATE, MAX_COORDINATE, tiles, 2)) {
        for (tc_json item = tc_json_first(&origin); item.value; tc_json_next(&item)) {
            loader->world.origin[item.index] = tc_json_integer(&item, INT_MIN, INT_MAX, 0);
        }
    }
    tc_json scenery = section(&json, "scenery", KEYS_SCENERY);
    if (scenery.value) {
        read_scenery(loader, &scenery);
    }
}

void settings_read(struct loader *loader) {
    tc_level *level = loader->level;
    level->info.name = member_text(loader, &loader->root, "name");
    level->atmosphere = read_air(&loader->root);
    level->info.view_distance = level->atmosphere.view_distance;
    level->info.body = read_body(&loader->root);
    read_start(&loader->root, &level->info);
    read_landscape(loader);
}
