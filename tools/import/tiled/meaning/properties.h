/* The custom properties that mean something here. Most are named as the native keys they become. */
#ifndef TILED_PROPERTIES_H
#define TILED_PROPERTIES_H

#include "import/tiled/conversion.h"
#include "import/tiled/meaning/role.h"

/* Those that go to one kind of native object are next to each other, to be taken as a range. */
enum property {
    PROPERTY_WALL,
    PROPERTY_FLOOR,
    PROPERTY_CEILING,
    PROPERTY_SIDE,
    PROPERTY_MATERIAL,

    PROPERTY_FLOOR_Z,
    PROPERTY_CEILING_Z,
    PROPERTY_FLOOR_SLOPE_EAST,
    PROPERTY_FLOOR_SLOPE_SOUTH,
    PROPERTY_CEILING_SLOPE_EAST,
    PROPERTY_CEILING_SLOPE_SOUTH,
    PROPERTY_EXIT,
    PROPERTY_SECRET,
    PROPERTY_DAMAGE,
    PROPERTY_TOP_Z,
    PROPERTY_TOP_SLOPE_EAST,
    PROPERTY_TOP_SLOPE_SOUTH,
    PROPERTY_LIGHT,
    PROPERTY_BOTTOM_Z,
    PROPERTY_BOTTOM_SLOPE_EAST,
    PROPERTY_BOTTOM_SLOPE_SOUTH,
    PROPERTY_BLOCKS,
    PROPERTY_TOP,
    PROPERTY_BOTTOM,

    PROPERTY_DOOR,
    PROPERTY_LIFT,
    PROPERTY_PUSH,
    PROPERTY_SPEED,
    PROPERTY_WAIT,
    PROPERTY_KEY,
    PROPERTY_TAG,
    PROPERTY_WHEN_ALL,
    PROPERTY_TARGET,
    PROPERTY_TARGETS,
    PROPERTY_DELAY,
    PROPERTY_PROMPT,
    PROPERTY_STORY,
    PROPERTY_TEXT,
    PROPERTY_RADIUS,
    PROPERTY_DIFFICULTY,
    PROPERTY_Z,
    PROPERTY_KIND,
    PROPERTY_YAW,

    PROPERTY_GLOW,
    PROPERTY_GLASS,

    PROPERTY_NAME,
    PROPERTY_VIEW_DISTANCE,
    PROPERTY_ZENITH,
    PROPERTY_HORIZON,
    PROPERTY_GROUND,
    PROPERTY_DIMMING,
    PROPERTY_FOG_START,
    PROPERTY_LANDSCAPE,
    PROPERTY_ORIGIN_X,
    PROPERTY_ORIGIN_Z,
    PROPERTY_SEA_Z,
    PROPERTY_HEIGHTMAP,
    PROPERTY_LAND_HEIGHT,
    PROPERTY_LAND_PICTURE,
    PROPERTY_ISLAND,
    PROPERTY_ENCLOSE,

    PROPERTY_STOREY,
    PROPERTY_STOREY_Z,

    PROPERTY_SCRIPT,

    PROPERTY_WATER_MATERIAL,
    PROPERTY_WATER_Z,

    PROPERTY_LAMP_Z,
    PROPERTY_LAMP_COLOUR,
    PROPERTY_LAMP_RADIUS,
    PROPERTY_LAMP_BRIGHTNESS,
    PROPERTY_LAMP_FLICKER,
    PROPERTY_LAMP_TAG,
    PROPERTY_LAMP_OFF,

    PROPERTY_DOOR_ID,
    PROPERTY_DOOR_TO_Z,

    PROPERTY_LIFT_STAYS,

    PROPERTY_PUSH_DISTANCE,

    PROPERTY_THING_ID,
    PROPERTY_THING_SCALE,
    PROPERTY_THING_ALONE,
    PROPERTY_THING_OPTIONAL,
    PROPERTY_THING_MODEL,

    PROPERTY_MODEL_HEIGHT,

    PROPERTY_MATERIAL_GIVES_LIGHT,
    PROPERTY_MATERIAL_ADDS,

    PROPERTY_SKY_PICTURE,
    PROPERTY_SKY_REPEATS,
    PROPERTY_SKY_TOP,
    PROPERTY_SKY_BOTTOM,
    PROPERTY_SKY_YAW,

    PROPERTY_SUN_YAW,
    PROPERTY_SUN_ELEVATION,
    PROPERTY_SUN_COLOUR,
    PROPERTY_SUN_BRIGHTNESS,

    PROPERTY_LIGHTING_LAND_SHADE,
    PROPERTY_LIGHTING_DIMMING_DISTANCE,
    PROPERTY_LIGHTING_CORNERS,

    PROPERTY_BODY_RADIUS,
    PROPERTY_BODY_HEIGHT,
    PROPERTY_BODY_EYE,
    PROPERTY_BODY_STEP,
    PROPERTY_BODY_PACE,

    PROPERTY_LOCK, /* or any other name that goes on from "key" */
    PROPERTY_LOCKED,
    PROPERTY_ROLE,
    PROPERTY_NAMED_COUNT,

    PROPERTY_THING = PROPERTY_NAMED_COUNT, /* these are only among keys: see keys.h */
    PROPERTY_SPRITE,
    PROPERTY_SLAB,
    PROPERTY_COUNT,
};

struct property_value {
    bool is_set;
    double number; /* a flag is 0 or 1 */
    const char *text;
    const struct properties *part; /* see keys.h */
};

/* Start from {0}. */
struct properties {
    struct property_value values[PROPERTY_COUNT];
    enum role role; /* from "role", or a true flag with a name such as "solid" */
    /* As in a naming: those of the flag that gave the role, and those of the flags that are false.
     */
    uint64_t role_words, false_words;
    enum role denied; /* an inherited one that a false flag has taken away */
};

/* Reads `list`, in its old or new form, over what is there. A value that cannot be meant for us,
 * such as "light": "warm", is left out with a warning. */
void properties_read(struct conversion *conversion, const tc_json *list,
                     struct properties *properties);
void properties_read_from(struct conversion *conversion, const tc_json *owner,
                          struct properties *properties);

/* Lays the defaults that the project gives to a class over what is there. */
void properties_read_class(struct conversion *conversion, const char *class,
                           struct properties *properties);

/* Whether an item of a list of properties refers to an object. Those are left to links.h. */
bool property_is_link(const tc_json *item);

/* The role that `over` inherits: none, if it sets the flag for that to false. */
enum role properties_role_under(const struct properties *under, const struct properties *over);

void properties_overlay(struct properties *properties, const struct properties *over);

bool properties_any(const struct properties *properties, enum property first, enum property last);

/* Copies those that are set. */
void properties_copy(const struct properties *from, enum property first, enum property last,
                     struct properties *to);

static inline struct property_value property_of_text(const char *text) {
    return (struct property_value){.is_set = text != NULL, .text = text};
}

static inline struct property_value property_of_number(double number) {
    return (struct property_value){.is_set = true, .number = number};
}

static inline tc_maybe property_maybe(const struct property_value *value) {
    return (tc_maybe){value->is_set, value->number};
}

/* Two that are next to each other, such as the parts of a slope. */
static inline tc_vec2 properties_pair(const struct properties *properties, enum property first) {
    return (tc_vec2){properties->values[first].number, properties->values[first + 1].number};
}

/* As a tc_map has it: 0 if it is not set. */
uint32_t property_colour(const struct property_value *value);

#endif
