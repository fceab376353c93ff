#include "import/tiled/meaning/layer_roles.h"

#include <stdlib.h>
#include <string.h>

#include <cjson/cJSON.h>

enum { LARGEST_START = 4 }; /* cells */

struct weighing {
    struct tilesets *tilesets;
    const struct layers *layers;
    uint8_t *covers; /* for each cell, a bit for each surface that some layer gives it */
    int roles;       /* the same, for the whole map */

    int bits; /* that are being marked or looked for */
    int64_t covered_count, filled_count;
};

static int surfaces_of(const struct layers *layers, const struct layer *layer) {
    enum role role = layer->properties.role;
    if (role == ROLE_UNKNOWN) {
        return 1 << (layer_is_ground(layers, layer) ? ROLE_FLOOR : ROLE_WALL);
    }
    return role <= ROLE_CEILING ? 1 << role : 0;
}

static void mark_tile(void *context, int x, int y, uint32_t gid) {
    (void)gid;
    struct weighing *weighing = context;
    weighing->covers[cell_box_index(&weighing->layers->used, x, y)] |= (uint8_t)weighing->bits;
    weighing->roles |= weighing->bits;
}

static void weigh_tile(void *context, int x, int y, uint32_t gid) {
    struct weighing *weighing = context;
    int covers = weighing->covers[cell_box_index(&weighing->layers->used, x, y)];
    weighing->covered_count += (covers & weighing->bits) != 0;
    weighing->filled_count += !tilesets_find(weighing->tilesets, gid)->stands_free;
}

static bool is_translucent(const struct layer *layer) {
    return (layer->tint & ALPHA_BITS) != ALPHA_BITS;
}

/* Why it takes the rival role of its name; null if it does not. */
static const char *case_for_rival(const struct weighing *weighing, const struct layer *layer) {
    const struct naming *naming = &layer->naming;
    if (layer->has_objects) {
        bool lacks_walls = naming->rival == ROLE_WALL && !(weighing->roles & weighing->bits);
        return lacks_walls && strcmp(naming->word, "collision") == 0 ? "no tiles are walls" : NULL;
    }
    bool is_filled = 2 * weighing->filled_count > layer->tile_count;
    if (naming->role != ROLE_IGNORE) {
        bool is_marker = naming->role == ROLE_START && layer->tile_count <= LARGEST_START;
        return is_filled && !is_marker
                   ? "it ends with the word for a surface, and its tiles fill their cells"
                   : NULL;
    }
    if (2 * weighing->covered_count < layer->tile_count) {
        return "no other layer gives its cells that surface";
    }
    bool is_way = strcmp(naming->word, "path") == 0 || strcmp(naming->word, "route") == 0;
    bool is_plain = !layer->is_hidden && !is_translucent(layer);
    return is_way && is_plain && is_filled ? "it shows, and its tiles fill their cells" : NULL;
}

/* Such as "Collision" or "Lighthouse", with no other tiles in the map. */
static bool may_be_all(const struct layers *layers, const struct layer *layer) {
    const struct naming *naming = &layer->naming;
    return naming->word && layer->tile_count > LARGEST_START && layers->with_tiles == 1 &&
           (strcmp(naming->word, "collision") == 0 ||
            (!naming->is_whole && naming->role == ROLE_IGNORE &&
             strcmp(naming->word, "ignore") != 0));
}

static void weigh_layer(struct weighing *weighing, struct layer *layer) {
    weighing->bits = 1 << layer->naming.rival;
    weighing->covered_count = 0;
    weighing->filled_count = 0;
    layer_visit_tiles(layer, weigh_tile, weighing);
    const char *reason = layer->naming.rival ? case_for_rival(weighing, layer)
                         : 2 * weighing->filled_count > layer->tile_count
                             ? "no other layer has tiles"
                             : NULL;
    if (reason) {
        layer->properties.role = layer->naming.rival;
        layer->is_weighed = true;
        layer->reason =
            conversion_format(weighing->tilesets->conversion, "%s, but %s", layer->reason, reason);
    }
}

static bool mark_covers(struct weighing *weighing) {
    const struct layers *layers = weighing->layers;
    weighing->covers = conversion_keep(weighing->tilesets->conversion,
                                       calloc((size_t)cell_box_area(&layers->used) + 1, 1));
    for (ptrdiff_t i = 0; weighing->covers && i < arrlen(layers->items); i++) {
        weighing->bits = surfaces_of(layers, &layers->items[i]);
        layer_visit_tiles(&layers->items[i], mark_tile, weighing);
    }
    return weighing->covers != NULL;
}

/* Nothing lies behind the first floor or ceiling, so one who dims that does it only to see the
 * other layers while editing. */
static bool is_dimmed_for_editing(const struct layers *layers) {
    bool has_met[ROLE_COUNT] = {0};
    for (ptrdiff_t i = 0; i < arrlen(layers->items); i++) {
        const struct layer *layer = &layers->items[i];
        enum role role = layer->properties.role;
        bool is_level = role == ROLE_FLOOR || role == ROLE_CEILING;
        bool is_water = layer->properties.values[PROPERTY_WATER_Z].is_set;
        if (layer->tile_count > 0 && is_level && !is_water && !has_met[role] &&
            is_translucent(layer)) {
            return true;
        }
        has_met[role] |= layer->tile_count > 0;
        has_met[ROLE_FLOOR] |= layer->tile_count > 0 && role == ROLE_UNKNOWN;
    }
    return false;
}

static void undo_dimming(struct conversion *conversion, struct layers *layers) {
    for (ptrdiff_t i = 0; i < arrlen(layers->items); i++) {
        struct layer *layer = &layers->items[i];
        if (is_translucent(layer) && !layer->properties.values[PROPERTY_WATER_Z].is_set) {
            layer->tint |= ALPHA_BITS;
            layer_add_reason(conversion, layer, "its opacity is taken for an aid to editing");
        }
    }
}

void layer_roles_weigh(struct tilesets *tilesets, struct layers *layers) {
    struct weighing weighing = {.tilesets = tilesets, .layers = layers};
    if (tilesets->conversion->for_format_1 || conversion_has_failed(tilesets->conversion) ||
        cell_box_area(&layers->used) > (int64_t)MAX_MAP_SIDE * MAX_MAP_SIDE) {
        return;
    }
    for (ptrdiff_t i = 0; i < arrlen(layers->items); i++) {
        struct layer *layer = &layers->items[i];
        bool has_contents = layer->tile_count > 0 || layer->has_objects;
        if (has_contents && (layer->naming.rival || may_be_all(layers, layer)) &&
            (weighing.covers || mark_covers(&weighing))) {
            weigh_layer(&weighing, layer);
        }
    }
    if (is_dimmed_for_editing(layers)) {
        undo_dimming(tilesets->conversion, layers);
    }
}

/* ---- The account ---- */

static const char *reason_of(const struct layer *layer, const char *type, bool is_empty) {
    if (strcmp(type, "imagelayer") == 0) {
        return "image layers are left out";
    }
    if (is_empty) {
        return "it is empty";
    }
    return layer->reason        ? layer->reason
           : layer->has_objects ? "each object says what it is"
                                : "each tile says what it is";
}

static void describe_layer(const struct layer *layer, const char *type, cJSON *list) {
    static const char *const outcomes[ROLE_COUNT] = {
        [ROLE_UNKNOWN] = "space",   [ROLE_WALL] = "wall",   [ROLE_FLOOR] = "floor",
        [ROLE_CEILING] = "ceiling", [ROLE_SLAB] = "slab",   [ROLE_DOOR] = "door",
        [ROLE_THING] = "thing",     [ROLE_START] = "start", [ROLE_EXIT] = "exit",
        [ROLE_IGNORE] = "nothing",  [ROLE_WATER] = "water", [ROLE_LAMP] = "lamp"};
    cJSON *object = cJSON_CreateObject();
    cJSON_AddStringToObject(object, "name", layer->name);
    cJSON_AddStringToObject(object, "type", type);
    cJSON_AddBoolToObject(object, "hidden", layer->is_hidden);
    cJSON *became = cJSON_AddObjectToObject(object, "became");
    for (int role = 0; role < ROLE_COUNT; role++) {
        if (layer->outcomes[role] > 0) {
            cJSON_AddNumberToObject(became, outcomes[role], (double)layer->outcomes[role]);
        }
    }
    cJSON_AddStringToObject(object, "why", reason_of(layer, type, cJSON_GetArraySize(became) == 0));
    if (!cJSON_AddItemToArray(list, object)) {
        cJSON_Delete(object);
    }
}

cJSON *layer_roles_describe(const struct layers *layers) {
    cJSON *list = cJSON_CreateArray();
    for (ptrdiff_t i = 0; i < arrlen(layers->items); i++) {
        const char *type = text_in(layers->items[i].json, "type");
        if (strcmp(type, "group") != 0) {
            describe_layer(&layers->items[i], type, list);
        }
    }
    return list;
}
