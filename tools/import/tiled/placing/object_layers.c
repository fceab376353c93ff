#include "import/tiled/placing/object_layers.h"

#include <math.h>

#include "import/tiled/draft/slopes.h"
#include "import/tiled/draft/storeys.h"
#include "import/tiled/meaning/kinds.h"
#include "import/tiled/placing/areas.h"
#include "import/tiled/placing/links.h"

struct walk {
    struct draft *draft;
    struct link_end *links;
    int object_count;
    struct areas areas;
};

static double yaw_of(const struct object *object) {
    const struct property_value *yaw = &object->piece.properties.values[PROPERTY_YAW];
    return yaw->is_set ? yaw->number : import_tidy(fmod(object->rotation, 360));
}

static void add_thing(struct draft *draft, const struct object *object) {
    double middle[2];
    shape_middle(draft, object, middle);
    struct properties keys = draft_thing(draft, &object->piece);
    tc_map_thing thing = keys_thing(draft->conversion, &keys);
    thing.x = middle[0];
    thing.y = middle[1];
    thing.yaw = yaw_of(object);
    if (thing.sprite) {
        const struct tile *tile = tilesets_find(&draft->tilesets, object->piece.gid);
        double scale = object->size[1] / tile->picture.height * (thing.scale > 0 ? thing.scale : 1);
        thing.scale = import_tidy(tc_clamp(scale, 1.0 / MAX_SCALE, MAX_SCALE));
    }
    TC_MAP_ADD(draft->conversion->native, draft->conversion->native->things, thing);
    storeys_note(draft, RAISED_THING, draft->conversion->native->things.count - 1);
}

static void add_lamp(struct draft *draft, const struct object *object) {
    tc_map *map = draft->conversion->native;
    double middle[2];
    shape_middle(draft, object, middle);
    tc_map_light lamp = keys_lamp(draft->conversion, &object->piece.properties);
    lamp.x = middle[0];
    lamp.y = middle[1];
    TC_MAP_ADD(map, map->lights, lamp);
    storeys_note(draft, RAISED_LAMP, map->lights.count - 1);
}

static void add_walls(struct walk *walk, const struct object *object) {
    struct shape_point *points = shape_of(walk->draft, object);
    const char *material = draft_wall_material(walk->draft, &object->piece);
    walk->areas.point_count += arrlen(points);
    for (ptrdiff_t i = 1; walk->areas.point_count <= MAX_POINTS && i < arrlen(points); i++) {
        draft_add_wall(walk->draft, points[i - 1].at, points[i].at, material,
                       &object->piece.properties);
    }
    arrfree(points);
}

static bool is_space(const struct object *object) {
    const struct piece *piece = &object->piece;
    const struct properties *properties = &piece->properties;
    bool is_stated = properties->role != ROLE_UNKNOWN;
    switch (piece->role) {
    case ROLE_WALL:
    case ROLE_FLOOR:
    case ROLE_CEILING: /* a picture on a layer called "ground" still stands up */
        return is_stated || (object->shape != SHAPE_TILE && shape_has_area(object));
    case ROLE_SLAB:
    case ROLE_DOOR:
    case ROLE_EXIT:
        return true;
    default:
        return object->shape != SHAPE_TILE &&
               (properties_any(properties, PROPERTY_WALL, PROPERTY_LIGHT) ||
                properties_any(properties, PROPERTY_WATER_MATERIAL, PROPERTY_WATER_Z) ||
                properties_any(properties, PROPERTY_LIFT, PROPERTY_PUSH) ||
                (shape_has_area(object) &&
                 properties_any(properties, PROPERTY_TARGET, PROPERTY_TARGETS)));
    }
}

/* A line or a polygon is a wall, unless its author has classed it as something else. */
static void assume_wall(struct object *object) {
    struct piece *piece = &object->piece;
    const struct properties *properties = &piece->properties;
    bool is_drawn = object->shape == SHAPE_POLYGON || object->shape == SHAPE_POLYLINE;
    bool says_wall = properties_any(properties, PROPERTY_MATERIAL, PROPERTY_MATERIAL) ||
                     properties_any(properties, PROPERTY_TOP_Z, PROPERTY_TOP_Z) ||
                     properties_any(properties, PROPERTY_PUSH, PROPERTY_PUSH);
    bool says_otherwise = properties->denied == ROLE_WALL ||
                          properties_any(properties, PROPERTY_WATER_MATERIAL, PROPERTY_LAMP_OFF) ||
                          properties_any(properties, PROPERTY_FLOOR, PROPERTY_CEILING) ||
                          properties_any(properties, PROPERTY_FLOOR_Z, PROPERTY_DAMAGE) ||
                          properties_any(properties, PROPERTY_LIFT, PROPERTY_LIFT) ||
                          properties_any(properties, PROPERTY_TARGET, PROPERTY_TARGETS);
    if (piece->role == ROLE_UNKNOWN && !says_otherwise &&
        (says_wall || (is_drawn && !piece->class[0]))) {
        piece->role = ROLE_WALL;
        piece->properties.role = says_wall ? ROLE_WALL : ROLE_UNKNOWN;
    }
}

static bool is_start(const struct piece *piece) {
    return piece->role == ROLE_START && !piece->properties.values[PROPERTY_KIND].is_set;
}

/* Returns what it became. */
static enum role convert_object(struct walk *walk, struct object *object) {
    struct draft *draft = walk->draft;
    const struct piece *piece = &object->piece;
    slopes_complete(&object->piece);
    assume_wall(object);
    bool is_thing =
        draft_kind(draft, piece) || piece->properties.values[PROPERTY_THING_MODEL].is_set;
    if (is_start(piece)) {
        double middle[2];
        shape_middle(draft, object, middle);
        draft_offer_start(draft, piece, middle, yaw_of(object));
        return ROLE_START;
    }
    if (!is_thing && object->shape == SHAPE_POLYLINE && piece->role == ROLE_WALL) {
        add_walls(walk, object);
        return ROLE_WALL;
    }
    if (!is_thing && object->shape != SHAPE_POLYLINE && is_space(object)) {
        areas_add(&walk->areas, object);
        return piece->role == ROLE_THING || piece->role == ROLE_START ? ROLE_UNKNOWN : piece->role;
    }
    if (is_thing || object->shape == SHAPE_TILE ||
        (object->shape != SHAPE_POLYLINE && kinds_can_guess(draft, piece))) {
        add_thing(draft, object);
        return ROLE_THING;
    }
    return ROLE_IGNORE;
}

static bool is_within_limits(struct walk *walk, const tc_json *json) {
    if (conversion_has_failed(walk->draft->conversion)) {
        return false;
    }
    if (walk->object_count > MAX_OBJECTS || walk->areas.point_count > MAX_POINTS) {
        tc_json_error(json, "too many: the limits are %d objects and %d points", MAX_OBJECTS,
                      MAX_POINTS);
        return false;
    }
    return true;
}

static void convert_layer(struct walk *walk, struct layer *layer) {
    tc_json list = tc_json_member(layer->json, "objects");
    int left_out = 0;
    walk->object_count += tc_json_list(&list, MAX_OBJECTS);
    for (tc_json item = tc_json_first(&list); is_within_limits(walk, &list) && item.value;
         tc_json_next(&item)) {
        struct object object = map_object_read(walk->draft, layer, &item);
        links_apply(walk->draft->conversion, walk->links, &item, &object.piece);
        bool is_meant = object.piece.role != ROLE_IGNORE && object.shape != SHAPE_TEXT;
        enum role outcome = is_meant ? convert_object(walk, &object) : ROLE_IGNORE;
        if (keys_have_lamp(&object.piece.properties)) {
            add_lamp(walk->draft, &object);
            outcome = outcome == ROLE_IGNORE ? ROLE_LAMP : outcome;
        }
        layer->outcomes[outcome]++;
        left_out +=
            is_meant && outcome == ROLE_IGNORE && object.piece.properties.denied == ROLE_UNKNOWN;
    }
    if (left_out > 0) {
        tc_json_warn(layer->json,
                     "left out %d of the objects in \"%.60s\", which have no tile and are no kind "
                     "of thing in this game; to use one, give it the property kind or role",
                     left_out, layer->name);
    }
}

void object_layers_convert(struct draft *draft, struct layers *layers) {
    struct walk walk = {.draft = draft, .links = links_read(draft, layers), .areas.draft = draft};
    for (ptrdiff_t i = 0; i < arrlen(layers->items); i++) {
        if (layers->items[i].has_objects) {
            draft->mosaic.storey = layers->items[i].storey;
            convert_layer(&walk, &layers->items[i]);
        }
    }
    areas_finish(&walk.areas);
    is_within_limits(&walk, &draft->conversion->map);
    hmfree(walk.links);
}

struct start_search {
    struct draft *draft;
    int rank;
    double middle[2];
};

static void note_start(void *context, const struct layer *layer, const tc_json *json) {
    struct start_search *search = context;
    struct object object = map_object_read(search->draft, layer, json);
    if (is_start(&object.piece) && draft_rank_start(&object.piece) > search->rank) {
        search->rank = draft_rank_start(&object.piece);
        shape_middle(search->draft, &object, search->middle);
    }
}

bool object_layers_find_start(struct draft *draft, const struct layers *layers, int cell[2]) {
    struct start_search search = {.draft = draft};
    map_objects_preview(layers, note_start, &search);
    for (int axis = 0; axis < 2; axis++) {
        cell[axis] = (int)floor(tc_clamp(search.middle[axis], -1, MAX_MAP_SIDE)) +
                     draft->mosaic.origin[axis];
    }
    return search.rank > 0;
}
