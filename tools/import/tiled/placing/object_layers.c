#include "import/tiled/placing/object_layers.h"

#include <math.h>

#include "import/tiled/draft/slopes.h"
#include "import/tiled/draft/storeys.h"
#include "import/tiled/meaning/kinds.h"
#include "import/tiled/placing/areas.h"

enum { MAX_OBJECTS = 200000, MAX_SCALE = 256 };

struct walk {
    struct draft *draft;
    struct template_entry *templates;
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
        double scale = object->size[1] / tile->picture.height;
        thing.scale = import_tidy(tc_clamp(scale, 1.0 / MAX_SCALE, MAX_SCALE));
    }
    TC_MAP_ADD(draft->conversion->native, draft->conversion->native->things, thing);
    storeys_note(draft, RAISED_THING, draft->conversion->native->things.count - 1);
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
    bool says_otherwise = properties_any(properties, PROPERTY_FLOOR, PROPERTY_CEILING) ||
                          properties_any(properties, PROPERTY_FLOOR_Z, PROPERTY_DAMAGE) ||
                          properties_any(properties, PROPERTY_LIFT, PROPERTY_LIFT) ||
                          properties_any(properties, PROPERTY_TARGET, PROPERTY_TARGETS);
    if (piece->role == ROLE_UNKNOWN && !says_otherwise &&
        (says_wall || (is_drawn && !piece->class[0]))) {
        piece->role = ROLE_WALL;
        piece->properties.role = says_wall ? ROLE_WALL : ROLE_UNKNOWN;
    }
}

/* Returns whether it became anything. */
static bool convert_object(struct walk *walk, struct object *object) {
    struct draft *draft = walk->draft;
    const struct piece *piece = &object->piece;
    slopes_complete(&object->piece);
    assume_wall(object);
    bool has_kind = draft_kind(draft, piece) != NULL;
    if (piece->role == ROLE_START && !piece->properties.values[PROPERTY_KIND].is_set) {
        double middle[2];
        shape_middle(draft, object, middle);
        draft_offer_start(draft, piece, middle, yaw_of(object));
    } else if (!has_kind && object->shape == SHAPE_POLYLINE && piece->role == ROLE_WALL) {
        add_walls(walk, object);
    } else if (!has_kind && object->shape != SHAPE_POLYLINE && is_space(object)) {
        areas_add(&walk->areas, object);
    } else if (has_kind || object->shape == SHAPE_TILE ||
               (object->shape != SHAPE_POLYLINE && kinds_can_guess(draft, piece))) {
        add_thing(draft, object);
    } else {
        return false;
    }
    return true;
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

static void convert_layer(struct walk *walk, const struct layer *layer) {
    tc_json list = tc_json_member(layer->json, "objects");
    int left_out = 0;
    walk->object_count += tc_json_list(&list, MAX_OBJECTS);
    for (tc_json item = tc_json_first(&list); is_within_limits(walk, &list) && item.value;
         tc_json_next(&item)) {
        struct object object = map_object_read(walk->draft, &walk->templates, layer, &item);
        if (object.piece.role != ROLE_IGNORE && object.shape != SHAPE_TEXT) {
            left_out += !convert_object(walk, &object);
        }
    }
    if (left_out > 0) {
        tc_json_warn(layer->json,
                     "left out %d of the objects in \"%.60s\", which have no tile and are no kind "
                     "of thing in this game; to use one, give it the property kind or role",
                     left_out, layer->name);
    }
}

void object_layers_convert(struct draft *draft, const struct layers *layers) {
    struct walk walk = {.draft = draft, .areas.draft = draft};
    for (ptrdiff_t i = 0; i < arrlen(layers->items); i++) {
        if (layers->items[i].has_objects) {
            draft->mosaic.storey = layers->items[i].storey;
            convert_layer(&walk, &layers->items[i]);
        }
    }
    areas_finish(&walk.areas);
    is_within_limits(&walk, &draft->conversion->map);
    shfree(walk.templates);
}
