#include "map/fields.h"

#include <assert.h>
#include <limits.h>

#include "base/list.h"

enum {
    MAX_VIEW_DISTANCE = 1024,
    MAX_BODY_SIZE = 16,
    MAX_SIZE = 256, /* of a picture in units, and of a scale */
    MAX_DIRECTIONS = 32,
    MAX_RATE = 1000,
    MAX_DAMAGE = 100000,
    MAX_SPEED = 1000,
    MAX_RADIUS = 64,
    HARDEST_DIFFICULTY = 2,
    MAX_PIXELS_PER_UNIT = 256,
    LAST_COLUMN = 255,
    MAX_SCENERY_KINDS = 256,
    MAX_SCENERY = 500000,
    MAX_SLOPE = 1000,
    MAX_SLABS = 256,
    MAX_HILL_HEIGHT = 4096,
    MAX_WEIGHT = 1000000,
    MAX_LIGHT_RADIUS = 256,
    MAX_BRIGHTNESS = 16,
};

#define MIN_SIZE (1.0 / MAX_SIZE)
#define MIN_SCALE 0.0001 /* of what may be a model in millimetres */
#define MIN_SPEED 0.001
#define SMALLEST 0.01 /* of the sizes and weights that must be above 0 */

/* Each table is of the struct that OWNER names. A key is its member's name, unless it is given. */
#define KEYED(name, member, kind, ...)                                                             \
    { .key = (name), .type = FIELD_##kind, .offset = offsetof(OWNER, member), __VA_ARGS__ }
#define FIELD(member, kind, ...) KEYED(#member, member, kind, __VA_ARGS__)
#define RANGE(least, most) .low = (least), .high = (most)
#define COORDINATE RANGE(-MAX_COORDINATE, MAX_COORDINATE)
#define ELEVATION RANGE(-ZENITH, ZENITH)
#define FRACTION RANGE(0, 1)
#define SLOPE(member) FIELD(member, PAIR, RANGE(-MAX_SLOPE, MAX_SLOPE))
#define FLAG(member) FIELD(member, FLAG, .low = 0)
#define COLOUR(member) FIELD(member, COLOUR, .low = 0)
#define NAME(member) FIELD(member, TEXT, .low = 0)
#define TEXT(member) FIELD(member, TEXT, .high = MAX_TEXT_BYTES)
#define OF(items) .record = (&items##_record)
#define WITHIN(member, inner) KEYED(NULL, member, WITHIN, OF(inner))
#define APART(name)                                                                                \
    { .key = (name), .type = FIELD_APART }
#define FIELDS(...) .size = sizeof(OWNER), .fields = ((const struct field[]){__VA_ARGS__, {0}})

#define TAGS(name, member) KEYED(name, member, LIST, .high = MAX_RELAY_TAGS, OF(tag))
#define TARGET TEXT(target), TAGS("target", targets), FIELD(delay, NUMBER, RANGE(0, MAX_WAIT))

#define A_PICTURE .required = "the path of a picture"
#define A_POINT COORDINATE, .required = "[x, y], or an index into \"vertices\""
#define PLACE                                                                                      \
    FIELD(x, NUMBER, COORDINATE, .required = "its distance east, in units"),                       \
        FIELD(y, NUMBER, COORDINATE, .required = "its distance south, in units")

static const struct record picture_record = {
    .size = sizeof(const char *),
    .fields = (const struct field[]){{.type = FIELD_TEXT, A_PICTURE}, {0}}};
static const struct record tag_record = {
    .size = sizeof(const char *),
    .fields = (const struct field[]){
        {.type = FIELD_TEXT, .high = MAX_TEXT_BYTES, .required = "a tag"}, {0}}};
static const struct record point_record = {
    .size = sizeof(tc_vec2), .fields = (const struct field[]){{.type = FIELD_POINT, A_POINT}, {0}}};

/* ---- Art ---- */

#define BRIGHTNESS COLOUR(colour), FIELD(brightness, NUMBER, RANGE(SMALLEST, MAX_BRIGHTNESS))
#define SHINE FIELD(radius, NUMBER, RANGE(SMALLEST, MAX_LIGHT_RADIUS)), BRIGHTNESS

#define OWNER tc_map_shine
static const struct record shine_record = {"shine", FIELDS(SHINE), .shorthand = "radius"};
#undef OWNER

#define OWNER tc_map_material
const struct record material_record = {
    "material",
    FIELDS(NAME(picture), COLOUR(colour), FIELD(frames, WHOLE, RANGE(1, MAX_FRAMES)),
           KEYED("frames", frame_pictures, LIST, .high = MAX_FRAMES, OF(picture)),
           FIELD(fps, MAYBE, RANGE(0, MAX_RATE)), FIELD(size, SIZE, RANGE(MIN_SIZE, MAX_SIZE)),
           FLAG(glow), COLOUR(glass), FIELD(opacity, MAYBE, FRACTION), FLAG(adds), FLAG(spare),
           FIELD(gives_light, SWITCH, OF(shine)))};
#undef OWNER

#define OWNER tc_map_sprite
static const struct record sprite_record = {
    "sprite",
    FIELDS(FIELD(picture, TEXT, A_PICTURE), FIELD(frames, WHOLE, RANGE(1, MAX_FRAMES)),
           FIELD(directions, WHOLE, RANGE(1, MAX_DIRECTIONS)),
           FIELD(fps, MAYBE, RANGE(0, MAX_RATE)), FIELD(size, HEIGHT, RANGE(MIN_SIZE, MAX_SIZE)),
           FLAG(glow), FIELD(opacity, MAYBE, FRACTION), FLAG(adds)),
    .shorthand = "picture"};
#undef OWNER

#define OWNER tc_map_model
static const struct record model_record = {
    "model",
    FIELDS(FIELD(path, TEXT, .required = "the path of an OBJ file"),
           FIELD(height, NUMBER, RANGE(MIN_SIZE, MAX_SIZE))),
    .shorthand = "path"};
#undef OWNER

#define OWNER tc_map_art
const struct record art_record = {FIELDS(FIELD(materials, NAMED, .high = MAX_NAMES, OF(material)),
                                         FIELD(sprites, NAMED, .high = MAX_NAMES, OF(sprite)),
                                         FIELD(models, NAMED, .high = MAX_NAMES, OF(model)))};
#undef OWNER

/* ---- Spaces ---- */

#define OWNER tc_map_mover
#define MOVER                                                                                      \
    TEXT(id), FIELD(speed, NUMBER, RANGE(MIN_SPEED, MAX_SPEED)),                                   \
        FIELD(wait, MAYBE, RANGE(0, MAX_WAIT)), TEXT(tag), TAGS("when_all", when_all), TEXT(key),  \
        FIELD(secret, MAYBE_FLAG, FRACTION)
static const struct record door_record = {"door", FIELDS(MOVER, FIELD(to_z, MAYBE, COORDINATE))};
static const struct record lift_record = {
    "lift", FIELDS(MOVER, FLAG(stays),
                   FIELD(to_z, MAYBE, COORDINATE,
                         .required = "the height that the lift goes to, as in { \"to_z\": 2 }"))};
static const struct record push_record = {
    "push", FIELDS(MOVER, NAME(direction), FIELD(distance, WHOLE, RANGE(1, MAX_GRID_SIDE))),
    .shorthand = "direction"};
#undef OWNER

#define OWNER tc_map_room
static const struct record room_record = {FIELDS(
    FIELD(light, MAYBE, FRACTION), FIELD(door, SWITCH, OF(door)), FIELD(lift, SWITCH, OF(lift)),
    FLAG(exit), FLAG(secret), FIELD(damage, NUMBER, RANGE(0, MAX_DAMAGE)), TARGET)};
#undef OWNER

#define OWNER tc_map_slab
static const struct record slab_record = {
    "slab", FIELDS(FIELD(material, TEXT, .required = "the name of a material"),
                   FIELD(bottom_z, NUMBER, COORDINATE, .required = "the height of its underside"),
                   FIELD(top_z, NUMBER, COORDINATE, .required = "the height of its top"),
                   SLOPE(bottom_slope), SLOPE(top_slope), NAME(top), NAME(bottom), NAME(side),
                   KEYED("blocks", passable, OPPOSITE, .low = 0), WITHIN(room, room))};
#undef OWNER

#define OWNER tc_map_water
static const struct record water_record = {
    "water", FIELDS(FIELD(material, TEXT, .required = "the name of a material"),
                    FIELD(z, NUMBER, COORDINATE, .required = "the height of its surface"))};
#undef OWNER

#define OWNER tc_map_space
static const struct record space_record = {
    FIELDS(NAME(wall), NAME(floor), FIELD(floor_z, NUMBER, COORDINATE), SLOPE(floor_slope),
           NAME(ceiling), FIELD(ceiling_z, MAYBE, COORDINATE), SLOPE(ceiling_slope), NAME(top),
           FIELD(top_z, MAYBE, COORDINATE), SLOPE(top_slope), NAME(side), NAME(floor_side),
           NAME(ceiling_side), FIELD(slabs, LIST, .high = MAX_SLABS, OF(slab)),
           FIELD(water, POINTER, OF(water)), WITHIN(room, room))};
#undef OWNER

#define OWNER tc_map_thing
#define THING                                                                                      \
    TEXT(kind), TEXT(id), FIELD(z, MAYBE, COORDINATE), FIELD(yaw, NUMBER, COORDINATE),             \
        NAME(sprite), NAME(model), FIELD(scale, NUMBER, RANGE(MIN_SCALE, MAX_SIZE)),               \
        FIELD(radius, NUMBER, RANGE(0, MAX_RADIUS)), TEXT(tag), TAGS("when_all", when_all),        \
        TARGET, TEXT(text), TEXT(prompt), FIELD(difficulty, WHOLE, RANGE(0, HARDEST_DIFFICULTY)),  \
        FLAG(alone), FLAG(instant), FLAG(optional), TEXT(story)
static const struct record thing_record = {"thing", FIELDS(PLACE, THING)};
static const struct record cell_thing_record = {"cell_thing", FIELDS(THING), .shorthand = "kind"};
#undef OWNER

#define OWNER tc_map_mark
static const struct record mark_record = {
    "mark", FIELDS(FIELD(sprite, TEXT, .required = "the name of a sprite"), PLACE,
                   FIELD(z, MAYBE, COORDINATE), FIELD(yaw, NUMBER, COORDINATE),
                   FIELD(pitch, MAYBE, ELEVATION), FIELD(roll, NUMBER, COORDINATE),
                   FIELD(scale, NUMBER, RANGE(MIN_SIZE, MAX_SIZE)))};
#undef OWNER

/* ---- Light ---- */

#define OWNER tc_map_light
#define LAMP                                                                                       \
    FIELD(z, MAYBE, COORDINATE), SHINE, FIELD(flicker, NUMBER, FRACTION), TEXT(tag), FLAG(off)
static const struct record light_record = {"light", FIELDS(PLACE, LAMP)};
static const struct record lamp_record = {"lamp", FIELDS(LAMP), .shorthand = "colour"};
#undef OWNER

#define OWNER tc_map_sun
static const struct record sun_record = {
    "sun", FIELDS(FIELD(yaw, NUMBER, COORDINATE), FIELD(elevation, MAYBE, ELEVATION), BRIGHTNESS)};
#undef OWNER

/* ---- The grid and the painted map ---- */

#define OWNER tc_map_entry
const struct record entry_record = {
    "legend_entry", FIELDS(WITHIN(space, space), FIELD(push, SWITCH, OF(push)),
                           FIELD(thing, POINTER, OF(cell_thing)), FIELD(start, START, COORDINATE),
                           FIELD(lamp, SWITCH, OF(lamp)))};
#undef OWNER

#define OWNER tc_map_storey
const struct record storey_record = {
    "storey", FIELDS(FIELD(z, MAYBE, COORDINATE), APART("grid"), APART("width"), APART("height"))};
#undef OWNER

#define OWNER tc_map_paint
static const struct record paint_record = {
    "painted_entry",
    FIELDS(WITHIN(space, space), FIELD(column, MAYBE_WHOLE, RANGE(0, LAST_COLUMN)))};
#undef OWNER

#define OWNER tc_map_painted
static const struct record painted_record = {
    "painted", FIELDS(FIELD(picture, TEXT, A_PICTURE),
                      FIELD(pixels_per_unit, NUMBER, RANGE(1, MAX_PIXELS_PER_UNIT)),
                      FIELD(origin, PAIR, COORDINATE),
                      FIELD(colours, NAMED, .high = MAX_PAINTED_COLOURS, OF(paint)),
                      FIELD(strips, POINTER, OF(paint)))};
#undef OWNER

/* ---- Walls and sectors ---- */

#define OWNER tc_map_face
#define FACING                                                                                     \
    FIELD(material, TEXT, .required = "the name of a material"),                                   \
        FIELD(u_offset, NUMBER, COORDINATE), FIELD(v_offset, NUMBER, COORDINATE)
static const struct record facing_record = {"facing", FIELDS(FACING), .shorthand = "material"};
static const struct record middle_record = {"middle",
                                            FIELDS(FACING, FIELD(bottom_z, MAYBE, COORDINATE),
                                                   FIELD(top_z, MAYBE, COORDINATE),
                                                   KEYED("blocks", passable, OPPOSITE, .low = 0)),
                                            .shorthand = "material"};
#undef OWNER

#define OWNER tc_map_wall
static const struct record wall_record = {
    "wall", FIELDS(FIELD(from, POINT, A_POINT), FIELD(to, POINT, A_POINT), WITHIN(face, middle),
                   FIELD(light, MAYBE, FRACTION))};
#undef OWNER

#define OWNER tc_map_edge
static const struct record edge_record = {"edge",
                                          FIELDS(FIELD(lower, RECORD, OF(facing)),
                                                 FIELD(upper, RECORD, OF(facing)),
                                                 FIELD(middle, RECORD, OF(middle))),
                                          .may_be_null = true};
#undef OWNER

#define OWNER tc_map_ring
static const struct record ring_record = {
    "hole",
    FIELDS(FIELD(outline, LIST, .high = MAX_SHAPES, OF(point)),
           FIELD(edges, LIST, .high = MAX_SHAPES, OF(edge))),
    .shorthand = "outline"};
#undef OWNER

#define OWNER tc_map_sector
static const struct record sector_record = {
    "sector", FIELDS(WITHIN(space, space), WITHIN(ring, ring),
                     FIELD(holes, LIST, .high = MAX_SHAPES, OF(ring)))};
#undef OWNER

/* ---- The landscape ---- */

#define OWNER tc_map_scenery_kind
static const struct record scenery_kind_record = {
    "scenery_kind",
    FIELDS(NAME(model), NAME(sprite), NAME(wreck), FIELD(scale, NUMBER, RANGE(MIN_SCALE, MAX_SIZE)),
           FIELD(weight, NUMBER, RANGE(SMALLEST, MAX_WEIGHT)))};
#undef OWNER

#define OWNER tc_map_scenery
static const struct record scenery_record = {
    "scenery",
    FIELDS(FIELD(count, MAYBE_WHOLE, RANGE(0, MAX_SCENERY)), FIELD(seed, WHOLE, RANGE(0, INT_MAX)),
           FIELD(kinds, LIST, .high = MAX_SCENERY_KINDS, OF(scenery_kind)))};
#undef OWNER

#define OWNER tc_map_landscape
static const struct record landscape_record = {
    "landscape", FIELDS(FIELD(origin, PAIR, COORDINATE), FIELD(sea_z, NUMBER, COORDINATE),
                        NAME(heightmap), FIELD(height, NUMBER, RANGE(SMALLEST, MAX_HILL_HEIGHT)),
                        FLAG(island), NAME(picture), FIELD(scenery, POINTER, OF(scenery)))};
#undef OWNER

/* ---- The whole ---- */

#define OWNER tc_map_start
static const struct record start_record = {
    "start", FIELDS(PLACE, FIELD(z, MAYBE, COORDINATE), FIELD(yaw, NUMBER, COORDINATE))};
#undef OWNER

#define OWNER tc_map_body
static const struct record body_record = {
    "body", FIELDS(FIELD(radius, NUMBER, RANGE(SMALLEST, MAX_BODY_SIZE)),
                   FIELD(height, NUMBER, RANGE(SMALLEST, MAX_BODY_SIZE)),
                   FIELD(eye, NUMBER, RANGE(SMALLEST, MAX_BODY_SIZE)),
                   FIELD(step, MAYBE, RANGE(0, MAX_BODY_SIZE)), FIELD(pace, NUMBER, RANGE(0.25, 4)),
                   FIELD(step_down, NUMBER, RANGE(0.01, MAX_BODY_SIZE)))};
#undef OWNER

#define OWNER tc_map_sky
static const struct record sky_record = {
    "sky", FIELDS(COLOUR(zenith), COLOUR(horizon), COLOUR(ground), NAME(picture),
                  FIELD(repeats, NUMBER, RANGE(1, MAX_SIZE)), FIELD(top, MAYBE, ELEVATION),
                  FIELD(bottom, MAYBE, ELEVATION), FIELD(yaw, NUMBER, COORDINATE))};
#undef OWNER

#define OWNER tc_map_lighting
static const struct record lighting_record = {
    "lighting", FIELDS(FIELD(light, MAYBE, FRACTION), FIELD(land_shade, NUMBER, FRACTION),
                       FIELD(dimming, MAYBE, FRACTION),
                       FIELD(dimming_distance, NUMBER, RANGE(SMALLEST, MAX_VIEW_DISTANCE)),
                       FIELD(fog_start, MAYBE, FRACTION), FIELD(corners, MAYBE, FRACTION),
                       FIELD(spacing, MAYBE, FRACTION))};
#undef OWNER

#define OWNER tc_map
const struct record map_record = {
    "map", FIELDS(APART("tiltcast"), TEXT(name), TEXT(script), WITHIN(art, art), APART("legend"),
                  APART("grid"), APART("storeys"), APART("map"), APART("tiles"), APART("data"),
                  APART("width"), APART("height"), APART("vertices"),
                  FIELD(walls, LIST, .high = MAX_SHAPES, OF(wall)),
                  FIELD(sectors, LIST, .high = MAX_SHAPES, OF(sector)),
                  FIELD(painted, POINTER, OF(painted)), FIELD(landscape, POINTER, OF(landscape)),
                  FIELD(things, LIST, .high = MAX_THINGS, OF(thing)),
                  FIELD(marks, LIST, .high = MAX_MARKS, OF(mark)), FIELD(start, POINTER, OF(start)),
                  FIELD(body, RECORD, OF(body)), FIELD(sky, RECORD, OF(sky)),
                  FIELD(lighting, RECORD, OF(lighting)),
                  FIELD(lights, LIST, .high = MAX_LIGHTS, OF(light)), FIELD(sun, SWITCH, OF(sun)),
                  FIELD(view_distance, NUMBER, RANGE(1, MAX_VIEW_DISTANCE)))};
#undef OWNER

static void add_fields(const struct record *record, size_t offset, struct field_list *list) {
    for (const struct field *field = record->fields; field->type != FIELD_END; field++) {
        if (field->type == FIELD_WITHIN) {
            add_fields(field->record, offset + field->offset, list);
            continue;
        }
        assert(list->count < MAX_RECORD_KEYS);
        list->items[list->count] = *field;
        list->items[list->count].offset += offset;
        list->keys[list->count++] = field->key;
    }
}

void fields_list(const struct record *record, struct field_list *list) {
    list->count = 0;
    add_fields(record, 0, list);
    list->keys[list->count] = NULL;
}

bool field_is_blank(const struct field *field, const void *value) {
    switch (field->type) {
    case FIELD_NUMBER:
        return *(const double *)value == 0;
    case FIELD_WHOLE:
    case FIELD_COLOUR:
        return *(const int32_t *)value == 0;
    case FIELD_MAYBE:
    case FIELD_MAYBE_WHOLE:
    case FIELD_MAYBE_FLAG:
    case FIELD_START:
        return !((const tc_maybe *)value)->given;
    case FIELD_FLAG:
    case FIELD_OPPOSITE:
        return !*(const bool *)value;
    case FIELD_PAIR:
    case FIELD_POINT:
    case FIELD_SIZE:
    case FIELD_HEIGHT:
        return ((const tc_vec2 *)value)->x == 0 && ((const tc_vec2 *)value)->y == 0;
    case FIELD_TEXT:
    case FIELD_POINTER:
    case FIELD_SWITCH:
        return pointer_load(value) == NULL;
    case FIELD_LIST:
    case FIELD_NAMED:
        return list_load(value).count == 0;
    case FIELD_RECORD:
    case FIELD_WITHIN:
        return record_is_blank(field->record, value);
    default:
        return true;
    }
}

bool record_is_blank(const struct record *record, const void *data) {
    for (const struct field *field = record->fields; field->type != FIELD_END; field++) {
        if (!field_is_blank(field, (const char *)data + field->offset)) {
            return false;
        }
    }
    return true;
}
