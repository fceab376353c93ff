#include "import/tiled/placing/object.h"

#include <math.h>
#include <stdlib.h>

#include "import/tiled/files/gid.h"
#include "import/tiled/files/parts.h"

/* The parents of a template's places last as long as the template. */
struct template {
    tc_json root, objects, object, tilesets;
    struct object value;
};

static void read_shape(const tc_json *json, struct object *object) {
    static const char *const keys[] = {
        [SHAPE_TILE] = "gid",        [SHAPE_POINT] = "point",     [SHAPE_ELLIPSE] = "ellipse",
        [SHAPE_CAPSULE] = "capsule", [SHAPE_POLYGON] = "polygon", [SHAPE_POLYLINE] = "polyline",
        [SHAPE_TEXT] = "text"};
    for (enum shape shape = SHAPE_TILE; shape <= SHAPE_TEXT; shape++) {
        tc_json member = tc_json_member(json, keys[shape]);
        if (member.value && tc_json_type_of(&member) != TC_JSON_FALSE) {
            object->shape = shape;
            object->points = member;
        }
    }
    tc_json gid_member = tc_json_member(json, "gid");
    uint32_t gid = (uint32_t)tc_json_number(&gid_member, 0, UINT32_MAX, object->piece.gid);
    object->piece.gid = gid_tile(gid) ? gid_turns(gid) | gid_tile(gid) : 0;
    if (object->shape == SHAPE_TILE && !object->piece.gid) {
        object->shape = SHAPE_RECTANGLE;
    }
}

/* Reads the keys that are present over what is there. */
static void read_over(struct conversion *conversion, const tc_json *json, struct object *object) {
    const char *name = text_in(json, "name");
    const char *class = class_of(json);
    object->piece.name = name[0] ? name : object->piece.name;
    object->piece.class = class[0] ? class : object->piece.class;
    object->place[0] = pixels_in(json, "x", 0);
    object->place[1] = pixels_in(json, "y", 0);
    object->size[0] = pixels_in(json, "width", object->size[0]);
    object->size[1] = pixels_in(json, "height", object->size[1]);
    object->rotation = pixels_in(json, "rotation", object->rotation);
    read_shape(json, object);
    properties_read_from(conversion, json, &object->piece.properties);
}

static const struct object blank = {.piece = {.class = "", .name = ""}};

/* JSON has the one, where XML has a list of one. */
static tc_json only(const tc_json *root, const char *key, const tc_json *list) {
    return list->value ? tc_json_first(list) : tc_json_member(root, key);
}

static const struct object *load_template(struct draft *draft, const tc_json *user,
                                          const char *name) {
    struct conversion *conversion = draft->conversion;
    struct template *template = conversion_keep(conversion, calloc(1, sizeof *template));
    if (!template) {
        return &blank;
    }
    tc_json heard = *user;
    heard.report = conversion->map.report;
    template->root = parts_open(conversion, &heard, parts_locate(conversion, user, name),
                                "its objects have only what the map says of them");
    template->objects = tc_json_member(&template->root, "objects");
    template->tilesets = tc_json_member(&template->root, "tilesets");
    template->object = only(&template->root, "object", &template->objects);
    template->value = blank;
    read_over(conversion, &template->object, &template->value);
    uint32_t *gid = &template->value.piece.gid;
    if (*gid) {
        tc_json reference = only(&template->root, "tileset", &template->tilesets);
        *gid = tilesets_renumber(&draft->tilesets, &reference, *gid);
    }
    return &template->value;
}

static const struct object *find_template(struct draft *draft, const tc_json *user) {
    const char *name = text_in(user, "template");
    if (name[0] && !shget(draft->templates, name)) {
        const struct object *template = load_template(draft, user, name);
        shput(draft->templates, name, template);
    }
    return name[0] ? shget(draft->templates, name) : &blank;
}

static void inherit(struct piece *piece, struct properties inherited) {
    properties_overlay(&inherited, &piece->properties);
    piece->properties = inherited;
}

static void inherit_tile(struct conversion *conversion, const struct tile *tile,
                         struct object *object) {
    struct piece *piece = &object->piece;
    const int size[2] = {tile->picture.width, tile->picture.height};
    inherit(piece, tile_properties_as(conversion, tile, piece->class));
    piece->class = piece->class[0] ? piece->class : tile->class;
    for (int axis = 0; axis < 2; axis++) {
        object->size[axis] = object->size[axis] != 0 ? object->size[axis] : size[axis];
        object->anchor[axis] = tile->anchor[axis] - tile->offset[axis] / size[axis];
    }
}

static void inherit_layer(const struct conversion *conversion, const struct layer *layer,
                          struct object *object) {
    struct piece *piece = &object->piece;
    enum role stated = piece->properties.role;
    enum role named =
        role_either(role_of_name(conversion, piece->class), role_of_name(conversion, piece->name));
    enum role layer_role = properties_role_under(&layer->properties, &piece->properties);
    bool layer_decides = layer_role == ROLE_IGNORE && named != ROLE_START;
    piece->role = role_either(stated, layer_decides ? layer_role : role_either(named, layer_role));
    inherit(piece, layer->properties);
    piece->properties.role = stated;
    piece->layer_name = layer->name;
    object->place[0] += layer->offset[0];
    object->place[1] += layer->offset[1];
}

struct object map_object_read(struct draft *draft, const struct layer *layer, const tc_json *json) {
    struct conversion *conversion = draft->conversion;
    struct object object = *find_template(draft, json);
    struct piece *piece = &object.piece;
    read_over(conversion, json, &object);
    if (piece->gid) {
        inherit_tile(conversion, tilesets_find(&draft->tilesets, piece->gid), &object);
        piece->gid = tilesets_vary(&draft->tilesets, piece->gid, variation_of_tint(layer->tint));
    } else if (conversion->classes) {
        struct properties defaults = {0};
        properties_read_class(conversion, piece->class, &defaults);
        inherit(piece, defaults);
    }
    inherit_layer(conversion, layer, &object);
    conversion->import->had_exit |= role_names_exit(piece->name) || role_names_exit(piece->class);
    return object;
}

void map_objects_preview(const struct layers *layers, object_visitor *visit, void *context) {
    int count = 0;
    for (ptrdiff_t i = 0; i < arrlen(layers->items); i++) {
        const struct layer *layer = &layers->items[i];
        tc_json list = tc_json_member(layer->json, "objects");
        list.report = NULL;
        for (tc_json item = tc_json_first(&list);
             layer->has_objects && item.value && count++ < MAX_OBJECTS; tc_json_next(&item)) {
            visit(context, layer, &item);
        }
    }
}

void object_locate(const struct draft *draft, const struct object *object, double x, double y,
                   double point[2]) {
    const double precision = 4096; /* so that corners that were meant to meet do */
    double angle = object->rotation * M_PI / 180;
    x -= object->anchor[0] * object->size[0];
    y -= object->anchor[1] * object->size[1];
    const double turned[2] = {x * cos(angle) - y * sin(angle), x * sin(angle) + y * cos(angle)};
    for (int axis = 0; axis < 2; axis++) {
        double cells = (object->place[axis] + turned[axis]) / draft->conversion->cell_size[axis];
        point[axis] =
            import_tidy(round(cells * precision) / precision - draft->mosaic.origin[axis]);
    }
}
