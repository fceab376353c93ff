#include "import/tiled/draft/draft.h"

#include "import/tiled/draft/storeys.h"
#include "import/tiled/meaning/kinds.h"

#define PLAIN_WATER "#3a6ea5"

static const char *material_of(struct draft *draft, const struct piece *piece,
                               enum property property, const char *usual, const char *built_in) {
    const struct property_value *values = piece->properties.values;
    const char *named =
        values[property].text ? values[property].text : values[PROPERTY_MATERIAL].text;
    if (named) {
        return tile_art_named(&draft->art, named);
    }
    if (piece->gid) {
        return tile_art_material(&draft->art, piece->gid);
    }
    return usual ? usual : built_in;
}

const char *draft_wall_material(struct draft *draft, const struct piece *piece) {
    const char *usual = draft->wall_material ? draft->wall_material : draft->floor_material;
    if (piece->role == ROLE_DOOR && conversion_game_has(draft->conversion, "materials", "door")) {
        usual = "door";
    }
    return material_of(draft, piece, PROPERTY_WALL, usual, "builtin:2");
}

static bool asks_for(const struct piece *piece, enum role role, enum property material,
                     enum property height) {
    const struct property_value *values = piece->properties.values;
    return piece->role == role || values[material].is_set || (!piece->gid && values[height].is_set);
}

static void add_solids(struct draft *draft, const struct piece *piece,
                       struct property_value *keys) {
    const struct property_value *values = piece->properties.values;
    if (piece->role == ROLE_WALL || piece->role == ROLE_DOOR || values[PROPERTY_WALL].is_set) {
        keys[PROPERTY_WALL] = property_of_text(draft_wall_material(draft, piece));
    }
    if (asks_for(piece, ROLE_FLOOR, PROPERTY_FLOOR, PROPERTY_FLOOR_Z) ||
        (!piece->gid && values[PROPERTY_LIFT].is_set)) {
        keys[PROPERTY_FLOOR] = property_of_text(
            material_of(draft, piece, PROPERTY_FLOOR, draft->floor_material, "builtin:floor"));
    }
    if (asks_for(piece, ROLE_CEILING, PROPERTY_CEILING, PROPERTY_CEILING_Z)) {
        keys[PROPERTY_CEILING] = property_of_text(
            material_of(draft, piece, PROPERTY_CEILING, draft->wall_material, "builtin:2"));
    }
}

static void add_face(struct draft *draft, const struct piece *piece, enum property face,
                     struct properties *keys) {
    const char *material = piece->properties.values[face].text;
    if (material) {
        keys->values[face] = property_of_text(tile_art_named(&draft->art, material));
    }
}

static void add_mover(struct draft *draft, const struct piece *piece, struct property_value *keys) {
    const struct property_value *values = piece->properties.values;
    struct properties mover = {0};
    enum property type = PROPERTY_DOOR;
    if (values[PROPERTY_PUSH].is_set || values[PROPERTY_LIFT].is_set) {
        type = values[PROPERTY_PUSH].is_set ? PROPERTY_PUSH : PROPERTY_LIFT;
        mover.values[type] = values[type];
    } else if (piece->role == ROLE_DOOR ||
               (piece->role == ROLE_SLAB && values[PROPERTY_DOOR].number != 0)) {
        mover.values[PROPERTY_LOCK] = property_of_text(kinds_lock_of_door(piece));
    } else {
        return;
    }
    properties_copy(&piece->properties, PROPERTY_SPEED, PROPERTY_WHEN_ALL, &mover);
    properties_copy(&piece->properties, PROPERTY_DOOR_ID, PROPERTY_PUSH_DISTANCE, &mover);
    keys[type] = keys_as_part(draft->conversion, &mover);
}

static void add_slab(struct draft *draft, const struct piece *piece, struct properties *keys) {
    keys->values[PROPERTY_MATERIAL] = property_of_text(
        material_of(draft, piece, PROPERTY_MATERIAL, draft->floor_material, "builtin:floor"));
    add_face(draft, piece, PROPERTY_BOTTOM, keys);
    properties_copy(&piece->properties, PROPERTY_BOTTOM_Z, PROPERTY_BOTTOM_SLOPE_SOUTH, keys);
}

static void add_water(struct draft *draft, const struct piece *piece, struct properties *keys) {
    const struct property_value *values = piece->properties.values;
    if (piece->role == ROLE_WATER) {
        keys->values[PROPERTY_WATER_MATERIAL] =
            property_of_text(tile_art_material(&draft->art, piece->gid));
    } else if (values[PROPERTY_WATER_Z].is_set) {
        keys->values[PROPERTY_WATER_MATERIAL] = property_of_text(PLAIN_WATER);
    }
    add_face(draft, piece, PROPERTY_WATER_MATERIAL, keys);
    properties_copy(&piece->properties, PROPERTY_WATER_Z, PROPERTY_WATER_Z, keys);
}

struct properties draft_space(struct draft *draft, const struct piece *piece) {
    struct properties keys = {0};
    if (piece->role == ROLE_SLAB) {
        add_slab(draft, piece, &keys);
    } else {
        add_solids(draft, piece, keys.values);
    }
    add_face(draft, piece, PROPERTY_SIDE, &keys);
    add_face(draft, piece, PROPERTY_TOP, &keys);
    add_water(draft, piece, &keys);
    add_mover(draft, piece, keys.values);
    if (piece->role == ROLE_EXIT) {
        keys.values[PROPERTY_EXIT] = property_of_number(1);
    }
    properties_copy(&piece->properties, PROPERTY_FLOOR_Z, PROPERTY_LIGHT, &keys);
    properties_copy(&piece->properties, PROPERTY_TARGET, PROPERTY_DELAY, &keys);
    if (piece->role == ROLE_SLAB) {
        return (struct properties){.values[PROPERTY_SLAB] = keys_as_part(draft->conversion, &keys)};
    }
    return keys;
}

const char *draft_kind(const struct draft *draft, const struct piece *piece) {
    if (piece->properties.values[PROPERTY_KIND].is_set) {
        return piece->properties.values[PROPERTY_KIND].text;
    }
    tc_json kinds = tc_json_member(&draft->conversion->game, "kinds");
    tc_json kind = tc_json_member(&kinds, piece->class);
    kind = kind.value ? kind : tc_json_member(&kinds, piece->name);
    return kind.value ? kind.key : NULL;
}

struct properties draft_thing(struct draft *draft, const struct piece *piece) {
    struct properties keys = {0};
    const char *kind = draft_kind(draft, piece);
    keys.values[PROPERTY_KIND] = property_of_text(kind ? kind : kinds_guess(draft, piece));
    const struct property_value *values = piece->properties.values;
    if (values[PROPERTY_THING_MODEL].is_set) {
        keys.values[PROPERTY_THING_MODEL] = property_of_text(tile_art_model(
            &draft->art, values[PROPERTY_THING_MODEL].text, values[PROPERTY_MODEL_HEIGHT].number));
    } else if (!kind && piece->gid) {
        keys.values[PROPERTY_SPRITE] = property_of_text(tile_art_sprite(&draft->art, piece->gid));
    }
    properties_copy(&piece->properties, PROPERTY_TAG, PROPERTY_Z, &keys);
    properties_copy(&piece->properties, PROPERTY_THING_ID, PROPERTY_THING_OPTIONAL, &keys);
    properties_copy(&piece->properties, PROPERTY_YAW, PROPERTY_YAW, &keys);
    return keys;
}

/* A mere "spawn" may be an enemy's. */
int draft_rank_start(const struct piece *piece) {
    static const char *const words[] = {"player", "start"};
    int rank = 1;
    for (size_t i = 0; i < sizeof words / sizeof *words; i++) {
        rank +=
            role_name_contains(piece->class, words[i]) || role_name_contains(piece->name, words[i]);
    }
    return rank + (piece->properties.role == ROLE_START);
}

void draft_offer_start(struct draft *draft, const struct piece *piece, const double place[2],
                       double yaw) {
    int rank = draft_rank_start(piece);
    if (rank <= draft->start_rank) {
        return;
    }
    const struct property_value *values = piece->properties.values;
    tc_map *map = draft->conversion->native;
    tc_map_start start = {place[0], place[1], property_maybe(&values[PROPERTY_Z]), yaw};
    map->start = tc_map_keep(map, &start, sizeof start);
    draft->start_rank = rank;
    draft->start_storey = draft->mosaic.storey;
    draft->is_start_turned = yaw != 0 || values[PROPERTY_YAW].is_set;
}

void draft_add_wall(struct draft *draft, const double from[2], const double to[2],
                    const char *material, const struct properties *properties) {
    const struct property_value *values = properties->values;
    tc_map *map = draft->conversion->native;
    tc_map_face face = {.material = tc_map_text(map, material),
                        .bottom_z = property_maybe(&values[PROPERTY_BOTTOM_Z]),
                        .top_z = property_maybe(&values[PROPERTY_TOP_Z]),
                        .passable =
                            values[PROPERTY_BLOCKS].is_set && values[PROPERTY_BLOCKS].number == 0};
    TC_MAP_ADD(
        map, map->walls,
        (tc_map_wall){
            {from[0], from[1]}, {to[0], to[1]}, face, property_maybe(&values[PROPERTY_LIGHT])});
    storeys_note(draft, RAISED_WALL, map->walls.count - 1);
}
