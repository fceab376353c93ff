#include "world/plan/planner.h"

#include "world/identities.h"
#include "world/plan/entry.h"

enum { TILES_PER_SCENERY = 32, MOST_DEFAULT_SCENERY = 100000, DEFAULT_HILL_HEIGHT = 8 };

static const struct atmosphere default_air = {.zenith = 0x3A66B8,
                                              .horizon = 0xC4D4E4,
                                              .ground = 0x4A5040,
                                              .view_distance = 128,
                                              .fog_start = 0.5F,
                                              .dimming = 0.5F,
                                              .dimming_distance = 8,
                                              .light = 1};

bool planner_allows_more(struct planner *planner, int count, const char *what, int limit) {
    if (count >= limit && !planner->is_past_limit) {
        tc_json_error(&planner->root, "too many %s: the limit is %d", what, limit);
        planner->is_past_limit = true;
    }
    return count < limit;
}

const char *planner_keep_text(const struct planner *planner, const char *text) {
    return arena_copy_text(planner->job->world->arena, text);
}

int32_t planner_material(const struct planner *planner, const tc_json *object, const char *key,
                         const char *name, enum material_use use) {
    tc_json place = place_of_key(object, key);
    return needs_material(planner->needs, &place, name, use);
}

static int use_sprite(const struct planner *planner, const tc_json *object, const char *name) {
    tc_json place = place_of_key(object, "sprite");
    return needs_sprite(planner->needs, &place, name);
}

static int use_model(const struct planner *planner, const tc_json *object, const char *key,
                     const char *name) {
    tc_json place = place_of_key(object, key);
    return needs_model(planner->needs, &place, name);
}

tc_thing planner_make_thing(struct planner *planner, const tc_map_thing *given,
                            const tc_json *place) {
    tc_thing thing = {.kind = planner_keep_text(planner, given->kind),
                      .tag = planner_tag(planner, given->tag, given->when_all),
                      .target =
                          planner_target(planner, given->target, given->targets, given->delay),
                      .prompt = planner_keep_text(planner, given->prompt),
                      .text = planner_keep_text(planner, given->text),
                      .story = planner_keep_text(planner, given->story),
                      .position = {given->x, given->y, tc_maybe_or(given->z, NAN)},
                      .yaw = given->yaw,
                      .scale = number_or(given->scale, 1),
                      .radius = given->radius,
                      .difficulty = given->difficulty,
                      .optional = given->optional,
                      .alone = given->alone,
                      .instant = given->instant};
    thing.sprite = use_sprite(planner, place, given->sprite);
    thing.model = use_model(planner, place, "model", given->model);
    return thing;
}

void planner_add_thing(struct planner *planner, tc_thing thing, const char *id) {
    tc_vec3 at = thing.position;
    thing.id = planner_keep_text(planner, id);
    thing.identity = identity_of(id, HASH_NUMBERS(hash_text(0, thing.kind), at.x, at.y, at.z));
    if (planner_allows_more(planner, planner->things.count, "things", MAX_THINGS)) {
        LIST_ADD(planner->job->world->arena, &planner->things, thing);
    }
}

static void plan_things(struct planner *planner) {
    tc_json list = place_of_key(&planner->root, "things");
    LIST_RESERVE(planner->job->world->arena, &planner->things, planner->map->things.count);
    for (int i = 0; i < planner->map->things.count; i++) {
        const tc_map_thing *given = &planner->map->things.items[i];
        tc_json place = place_of_item(&list, i);
        planner_add_thing(planner, planner_make_thing(planner, given, &place), given->id);
    }
}

/* With no height, a mark lies on the ground. */
static void plan_marks(struct planner *planner) {
    tc_json list = place_of_key(&planner->root, "marks");
    for (int i = 0; i < planner->map->marks.count; i++) {
        const tc_map_mark *given = &planner->map->marks.items[i];
        tc_json place = place_of_item(&list, i);
        tc_mark mark = {.sprite = use_sprite(planner, &place, given->sprite),
                        .position = {given->x, given->y, tc_maybe_or(given->z, NAN)},
                        .yaw = (float)given->yaw,
                        .pitch = (float)tc_maybe_or(given->pitch, given->z.given ? 0 : ZENITH),
                        .roll = (float)given->roll,
                        .scale = (float)number_or(given->scale, 1)};
        LIST_ADD(planner->job->world->arena, &planner->marks, mark);
    }
}

static struct sky_picture sky_picture_of(const struct planner *planner, const tc_map_sky *sky) {
    tc_json place = place_of_key(&planner->root, "sky");
    int32_t material = planner_material(planner, &place, "picture", sky->picture, USE_SHEET);
    bool is_gradient = needs_sheet_substance(planner->needs, material) == SUBSTANCE_SKY;
    return (struct sky_picture){.material = is_gradient ? TC_NONE : material,
                                .repeats = (float)number_or(sky->repeats, 1),
                                .top = (float)tc_maybe_or(sky->top, ZENITH),
                                .bottom = (float)tc_maybe_or(sky->bottom, -ZENITH),
                                .yaw = (float)sky->yaw};
}

void planner_add_lamp(struct planner *planner, tc_map_light given, double floor_z) {
    if (planner_allows_more(planner, planner->lamps.count, "lights", MAX_LIGHTS)) {
        JOB_ADD(planner->job, &planner->lamps, (struct plan_lamp){given, floor_z});
    }
}

static uint32_t colour_or(uint32_t colour, uint32_t fallback) {
    return colour ? colour & RGB_MASK : fallback;
}

static struct atmosphere air_of(const tc_map *map) {
    const tc_map_lighting *lighting = &map->lighting;
    return (struct atmosphere){
        .zenith = colour_or(map->sky.zenith, default_air.zenith),
        .horizon = colour_or(map->sky.horizon, default_air.horizon),
        .ground = colour_or(map->sky.ground, default_air.ground),
        .view_distance = (float)number_or(map->view_distance, default_air.view_distance),
        .fog_start = (float)tc_maybe_or(lighting->fog_start, default_air.fog_start),
        .dimming = (float)tc_maybe_or(lighting->dimming, default_air.dimming),
        .dimming_distance =
            (float)number_or(lighting->dimming_distance, default_air.dimming_distance),
        .light = (float)tc_maybe_or(lighting->light, default_air.light),
        .land_shade = (float)lighting->land_shade,
    };
}

static void plan_scenery(struct planner *planner, const tc_map_scenery *given,
                         const tc_json *owner) {
    tc_json list = place_of_key(owner, "kinds");
    struct scenery_kind *kinds = JOB_BORROW(planner->job, struct scenery_kind, given->kinds.count);
    for (int i = 0; kinds && i < given->kinds.count; i++) {
        const tc_map_scenery_kind *kind = &given->kinds.items[i];
        tc_json place = place_of_item(&list, i);
        kinds[i].model = use_model(planner, &place, "model", kind->model);
        kinds[i].sprite = use_sprite(planner, &place, kind->sprite);
        kinds[i].wreck = use_model(planner, &place, "wreck", kind->wreck);
        kinds[i].scale = number_or(kind->scale, 1);
        kinds[i].weight = number_or(kind->weight, 1);
    }
    int usual_count = planner->land.size[0] * planner->land.size[1] / TILES_PER_SCENERY;
    planner->land.scenery = (struct scenery_settings){
        kinds, given->kinds.count,
        (int)tc_maybe_or(given->count, tc_min(usual_count, MOST_DEFAULT_SCENERY)),
        (uint32_t)given->seed};
}

static void plan_landscape(struct planner *planner, const tc_map_landscape *given) {
    tc_json place = place_of_key(&planner->root, "landscape");
    tc_json path = place_of_key(&place, "heightmap");
    const struct art_file *file =
        needs_plan_picture(planner->needs, &path, given->heightmap, ART_HEIGHTS);
    const tc_picture *heightmap = file ? &file->picture : NULL;
    planner->land = (struct land_settings){
        .origin = {(int)given->origin.x, (int)given->origin.y},
        .size = {heightmap ? heightmap->width : LANDER_PERIOD,
                 heightmap ? heightmap->height : LANDER_PERIOD},
        .sea_z = given->sea_z,
        .heightmap = heightmap,
        .heightmap_version = file ? file->version : 0,
        .height = number_or(given->height, DEFAULT_HILL_HEIGHT),
        .is_island = given->island,
        .picture = planner_material(planner, &place, "picture", given->picture, USE_SIDE),
    };
    planner->job->world->info.has_heightmap = heightmap != NULL;
    planner->job->world->info.is_island = given->island;
    if (given->scenery) {
        tc_json scenery = place_of_key(&place, "scenery");
        plan_scenery(planner, given->scenery, &scenery);
    }
}

static void plan_settings(struct planner *planner) {
    const tc_map *map = planner->map;
    const tc_map_start *start = map->start;
    tc_world *world = planner->job->world;
    world->atmosphere = air_of(map);
    world->sky_picture = sky_picture_of(planner, &map->sky);
    world->info = (tc_level_info){
        .name = planner_keep_text(planner, map->name),
        .script = planner_keep_text(planner, map->script),
        .walls = map->walls.count,
        .sectors = map->sectors.count,
        .has_landscape = map->landscape != NULL,
        .start = start ? (tc_vec3){start->x, start->y, tc_maybe_or(start->z, NAN)}
                       : (tc_vec3){NAN, NAN, NAN},
        .start_yaw = start ? start->yaw : 0,
        .body = map_body_size(map),
        .pace = map->body.pace > 0 ? map->body.pace : 1,
        .view_distance = world->atmosphere.view_distance,
    };
    planner->default_top_z = tc_map_default_top(map);
    if (map->landscape) {
        plan_landscape(planner, map->landscape);
    }
}

static void hand_over(const struct planner *planner) {
    tc_world *world = planner->job->world;
    world->spaces = planner->spaces.items;
    world->space_count = planner->spaces.count;
    world->walls = planner->walls.items;
    world->wall_count = planner->walls.count;
    world->sectors = planner->sectors.items;
    world->sector_count = planner->sectors.count;
    world->blocks = planner->blocks.items;
    world->block_count = planner->blocks.count;
    world->marks = planner->marks.items;
    world->mark_count = planner->marks.count;
    world->info.things = planner->things.items;
    world->info.thing_count = planner->things.count;
    world->info.relays = planner->relays.items;
    world->info.relay_count = planner->relays.count;
    world->info.movers = planner->movers.items;
    world->info.mover_count = planner->movers.count;
}

/* Saves count on the order in which things and movers are added, and fingerprints on that of the
 * spaces. */
void planner_run(struct planner *planner) {
    plan_settings(planner);
    struct entry nothing;
    if (entry_make(planner, &(tc_map_entry){0}, setting_at((tc_vec2){0, 0}), &planner->root,
                   &nothing)) {
        spaces_add_draft(planner, nothing.space, TC_NONE);
    }
    if (planner->spaces.count == 0) {
        return;
    }
    plan_things(planner);
    plan_marks(planner);
    for (int i = 0; i < planner->map->lights.count; i++) {
        planner_add_lamp(planner, planner->map->lights.items[i], NAN);
    }
    plan_walls(planner);
    plan_grid(planner);
    plan_painted(planner);
    plan_sectors(planner);
    needs_add_spares(planner->needs);
    hand_over(planner);
}
