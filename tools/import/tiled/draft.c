#include "import/tiled/draft.h"

#include "import/tiled/kinds.h"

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

static void add_solids(struct draft *draft, const struct piece *piece, cJSON *keys) {
    const struct property_value *values = piece->properties.values;
    if (piece->role == ROLE_WALL || piece->role == ROLE_DOOR || values[PROPERTY_WALL].is_set) {
        cJSON_AddStringToObject(keys, "wall", draft_wall_material(draft, piece));
    }
    if (asks_for(piece, ROLE_FLOOR, PROPERTY_FLOOR, PROPERTY_FLOOR_Z) ||
        (!piece->gid && values[PROPERTY_LIFT].is_set)) {
        cJSON_AddStringToObject(
            keys, "floor",
            material_of(draft, piece, PROPERTY_FLOOR, draft->floor_material, "builtin:floor"));
    }
    if (asks_for(piece, ROLE_CEILING, PROPERTY_CEILING, PROPERTY_CEILING_Z)) {
        cJSON_AddStringToObject(
            keys, "ceiling",
            material_of(draft, piece, PROPERTY_CEILING, draft->wall_material, "builtin:2"));
    }
    if (values[PROPERTY_SIDE].is_set) {
        cJSON_AddStringToObject(keys, "side",
                                tile_art_named(&draft->art, values[PROPERTY_SIDE].text));
    }
}

static void add_mover(const struct piece *piece, cJSON *keys) {
    const struct property_value *values = piece->properties.values;
    cJSON *mover = NULL;
    if (values[PROPERTY_PUSH].is_set) {
        mover = cJSON_AddObjectToObject(keys, "push");
        cJSON_AddStringToObject(mover, "direction", values[PROPERTY_PUSH].text);
    } else if (values[PROPERTY_LIFT].is_set) {
        mover = cJSON_AddObjectToObject(keys, "lift");
        cJSON_AddNumberToObject(mover, "to_z", values[PROPERTY_LIFT].number);
    } else if (piece->role == ROLE_DOOR) {
        mover = cJSON_AddObjectToObject(keys, "door");
        kinds_mark_lock(piece, mover);
    } else {
        return;
    }
    properties_copy(&piece->properties, PROPERTY_SPEED, PROPERTY_TAG, mover);
}

cJSON *draft_space(struct draft *draft, const struct piece *piece) {
    cJSON *keys = cJSON_CreateObject();
    add_solids(draft, piece, keys);
    add_mover(piece, keys);
    properties_copy(&piece->properties, PROPERTY_FLOOR_Z, PROPERTY_LIGHT, keys);
    properties_copy(&piece->properties, PROPERTY_TARGET, PROPERTY_TARGET, keys);
    if (piece->role == ROLE_EXIT && !piece->properties.values[PROPERTY_EXIT].is_set) {
        cJSON_AddTrueToObject(keys, "exit");
    }
    return keys;
}

const char *draft_kind(const struct draft *draft, const struct piece *piece) {
    if (piece->properties.values[PROPERTY_KIND].is_set) {
        return piece->properties.values[PROPERTY_KIND].text;
    }
    const cJSON *kinds = cJSON_GetObjectItem(draft->conversion->game, "kinds");
    const cJSON *kind = cJSON_GetObjectItem(kinds, piece->class);
    kind = kind ? kind : cJSON_GetObjectItem(kinds, piece->name);
    return kind ? kind->string : NULL;
}

cJSON *draft_thing(struct draft *draft, const struct piece *piece) {
    cJSON *thing = cJSON_CreateObject();
    const char *kind = draft_kind(draft, piece);
    bool has_own_look = !kind && piece->gid;
    kind = kind ? kind : kinds_guess(draft, piece);
    if (kind) {
        cJSON_AddStringToObject(thing, "kind", kind);
    }
    if (has_own_look) {
        cJSON_AddStringToObject(thing, "sprite", tile_art_sprite(&draft->art, piece->gid));
    }
    properties_copy(&piece->properties, PROPERTY_TAG, PROPERTY_Z, thing);
    return thing;
}

/* A mere "spawn" may be an enemy's. */
static int rank_start(const struct piece *piece) {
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
    int rank = rank_start(piece);
    if (rank <= draft->start_rank) {
        return;
    }
    draft->start_rank = rank;
    cJSON_DeleteItemFromObject(draft->conversion->import->document, "start");
    cJSON *start = conversion_section(draft->conversion, "start");
    cJSON_AddNumberToObject(start, "x", place[0]);
    cJSON_AddNumberToObject(start, "y", place[1]);
    if (yaw != 0 || piece->properties.values[PROPERTY_YAW].is_set) {
        cJSON_AddNumberToObject(start, "yaw", yaw);
    }
    properties_copy(&piece->properties, PROPERTY_Z, PROPERTY_Z, start);
}

cJSON *draft_add_wall(struct draft *draft, const double from[2], const double to[2],
                      const char *material) {
    cJSON *wall = cJSON_CreateObject();
    cJSON_AddItemToObject(wall, "from", cJSON_CreateDoubleArray(from, 2));
    cJSON_AddItemToObject(wall, "to", cJSON_CreateDoubleArray(to, 2));
    cJSON_AddStringToObject(wall, "material", material);
    cJSON_AddItemToArray(conversion_list(draft->conversion, "walls"), wall);
    return wall;
}
