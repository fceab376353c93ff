#include "import/tiled/meaning/properties.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include <tiltcast/files.h>

#include "import/tiled/files/parts.h"

enum { FAR = 100000, STEEPEST = 1000, MAX_CLASS_DEPTH = 8 };

enum type { FLAG, NUMBER, WHOLE_NUMBER, TEXT, COLOUR, MATERIAL, MODEL, SCRIPT };

static const char *const type_names[] = {
    [FLAG] = "true or false",
    [NUMBER] = "a number within its range",
    [WHOLE_NUMBER] = "a whole number within its range",
    [TEXT] = "text",
    [COLOUR] = "a colour",
    [MATERIAL] = "a colour, a picture or one of the game's materials",
    [MODEL] = "an OBJ file or one of the game's models",
    [SCRIPT] = "a Lua file",
};

static const struct meaning {
    const char *name;
    enum type type;
    double low, high;
} meanings[PROPERTY_NAMED_COUNT] = {
    [PROPERTY_WALL] = {"wall", MATERIAL, 0, 0},
    [PROPERTY_FLOOR] = {"floor", MATERIAL, 0, 0},
    [PROPERTY_CEILING] = {"ceiling", MATERIAL, 0, 0},
    [PROPERTY_SIDE] = {"side", MATERIAL, 0, 0},
    [PROPERTY_MATERIAL] = {"material", MATERIAL, 0, 0},
    [PROPERTY_FLOOR_Z] = {"floor_z", NUMBER, -FAR, FAR},
    [PROPERTY_CEILING_Z] = {"ceiling_z", NUMBER, -FAR, FAR},
    [PROPERTY_EXIT] = {"exit", FLAG, 0, 1},
    [PROPERTY_SECRET] = {"secret", FLAG, 0, 1},
    [PROPERTY_DAMAGE] = {"damage", NUMBER, 0, FAR},
    [PROPERTY_TOP_Z] = {"top_z", NUMBER, -FAR, FAR},
    [PROPERTY_LIGHT] = {"light", NUMBER, 0, 1},
    [PROPERTY_BOTTOM_Z] = {"bottom_z", NUMBER, -FAR, FAR},
    [PROPERTY_BLOCKS] = {"blocks", FLAG, 0, 1},
    [PROPERTY_TOP] = {"top", MATERIAL, 0, 0},
    [PROPERTY_BOTTOM] = {"bottom", MATERIAL, 0, 0},
    [PROPERTY_FLOOR_SLOPE_EAST] = {"floor_slope_east", NUMBER, -STEEPEST, STEEPEST},
    [PROPERTY_FLOOR_SLOPE_SOUTH] = {"floor_slope_south", NUMBER, -STEEPEST, STEEPEST},
    [PROPERTY_CEILING_SLOPE_EAST] = {"ceiling_slope_east", NUMBER, -STEEPEST, STEEPEST},
    [PROPERTY_CEILING_SLOPE_SOUTH] = {"ceiling_slope_south", NUMBER, -STEEPEST, STEEPEST},
    [PROPERTY_TOP_SLOPE_EAST] = {"top_slope_east", NUMBER, -STEEPEST, STEEPEST},
    [PROPERTY_TOP_SLOPE_SOUTH] = {"top_slope_south", NUMBER, -STEEPEST, STEEPEST},
    [PROPERTY_BOTTOM_SLOPE_EAST] = {"bottom_slope_east", NUMBER, -STEEPEST, STEEPEST},
    [PROPERTY_BOTTOM_SLOPE_SOUTH] = {"bottom_slope_south", NUMBER, -STEEPEST, STEEPEST},
    [PROPERTY_DOOR] = {"door", FLAG, 0, 1},
    [PROPERTY_LIFT] = {"lift", NUMBER, -FAR, FAR},
    [PROPERTY_PUSH] = {"push", TEXT, 0, 0},
    [PROPERTY_SPEED] = {"speed", NUMBER, 0.001, 1000},
    [PROPERTY_WAIT] = {"wait", NUMBER, 0, 3600},
    [PROPERTY_KEY] = {"key", TEXT, 0, 0},
    [PROPERTY_TAG] = {"tag", TEXT, 0, 0},
    [PROPERTY_TARGET] = {"target", TEXT, 0, 0},
    [PROPERTY_WHEN_ALL] = {"when_all", TEXT, 0, 0},
    [PROPERTY_TARGETS] = {"targets", TEXT, 0, 0},
    [PROPERTY_DELAY] = {"delay", NUMBER, 0, 3600},
    [PROPERTY_STORY] = {"story", TEXT, 0, 0},
    [PROPERTY_PROMPT] = {"prompt", TEXT, 0, 0},
    [PROPERTY_TEXT] = {"text", TEXT, 0, 0},
    [PROPERTY_RADIUS] = {"radius", NUMBER, 0, 4},
    [PROPERTY_DIFFICULTY] = {"difficulty", WHOLE_NUMBER, 0, 2},
    [PROPERTY_Z] = {"z", NUMBER, -FAR, FAR},
    [PROPERTY_KIND] = {"kind", TEXT, 0, 0},
    [PROPERTY_YAW] = {"yaw", NUMBER, -FAR, FAR},
    [PROPERTY_GLOW] = {"glow", FLAG, 0, 1},
    [PROPERTY_GLASS] = {"glass", COLOUR, 0, 0},
    [PROPERTY_NAME] = {"name", TEXT, 0, 0},
    [PROPERTY_VIEW_DISTANCE] = {"view_distance", NUMBER, 1, 1024},
    [PROPERTY_ZENITH] = {"zenith", COLOUR, 0, 0},
    [PROPERTY_HORIZON] = {"horizon", COLOUR, 0, 0},
    [PROPERTY_GROUND] = {"ground", COLOUR, 0, 0},
    [PROPERTY_DIMMING] = {"dimming", NUMBER, 0, 1},
    [PROPERTY_FOG_START] = {"fog_start", NUMBER, 0, 1},
    [PROPERTY_LANDSCAPE] = {"landscape", FLAG, 0, 1},
    [PROPERTY_ORIGIN_X] = {"origin_x", WHOLE_NUMBER, -FAR, FAR},
    [PROPERTY_ORIGIN_Z] = {"origin_z", WHOLE_NUMBER, -FAR, FAR},
    [PROPERTY_SEA_Z] = {"sea_z", NUMBER, -FAR, FAR},
    [PROPERTY_HEIGHTMAP] = {"heightmap", TEXT, 0, 0},
    [PROPERTY_LAND_HEIGHT] = {"land_height", NUMBER, 0.01, 1000},
    [PROPERTY_LAND_PICTURE] = {"land_picture", MATERIAL, 0, 0},
    [PROPERTY_ISLAND] = {"island", FLAG, 0, 1},
    [PROPERTY_STOREY] = {"storey", WHOLE_NUMBER, -FAR, FAR},
    [PROPERTY_STOREY_Z] = {"storey_z", NUMBER, -FAR, FAR},
    [PROPERTY_ENCLOSE] = {"enclose", FLAG, 0, 1},
    [PROPERTY_SCRIPT] = {"script", SCRIPT, 0, 0},
    [PROPERTY_WATER_MATERIAL] = {"water.material", MATERIAL, 0, 0},
    [PROPERTY_WATER_Z] = {"water.z", NUMBER, -FAR, FAR},
    [PROPERTY_LAMP_Z] = {"lamp.z", NUMBER, -FAR, FAR},
    [PROPERTY_LAMP_COLOUR] = {"lamp.colour", COLOUR, 0, 0},
    [PROPERTY_LAMP_RADIUS] = {"lamp.radius", NUMBER, 0.01, 256},
    [PROPERTY_LAMP_BRIGHTNESS] = {"lamp.brightness", NUMBER, 0.01, 16},
    [PROPERTY_LAMP_FLICKER] = {"lamp.flicker", NUMBER, 0, 1},
    [PROPERTY_LAMP_TAG] = {"lamp.tag", TEXT, 0, 0},
    [PROPERTY_LAMP_OFF] = {"lamp.off", FLAG, 0, 1},
    [PROPERTY_DOOR_ID] = {"door.id", TEXT, 0, 0},
    [PROPERTY_DOOR_TO_Z] = {"door.to_z", NUMBER, -FAR, FAR},
    [PROPERTY_LIFT_STAYS] = {"lift.stays", FLAG, 0, 1},
    [PROPERTY_PUSH_DISTANCE] = {"push.distance", WHOLE_NUMBER, 1, MAX_MAP_SIDE},
    [PROPERTY_THING_ID] = {"thing.id", TEXT, 0, 0},
    [PROPERTY_THING_SCALE] = {"thing.scale", NUMBER, 0.0001, 256},
    [PROPERTY_THING_ALONE] = {"thing.alone", FLAG, 0, 1},
    [PROPERTY_THING_OPTIONAL] = {"thing.optional", FLAG, 0, 1},
    [PROPERTY_THING_MODEL] = {"thing.model", MODEL, 0, 0},
    [PROPERTY_MODEL_HEIGHT] = {"model.height", NUMBER, 0.01, 256},
    [PROPERTY_MATERIAL_GIVES_LIGHT] = {"material.gives_light", NUMBER, 0.01, 256},
    [PROPERTY_MATERIAL_ADDS] = {"material.adds", FLAG, 0, 1},
    [PROPERTY_SKY_PICTURE] = {"sky.picture", MATERIAL, 0, 0},
    [PROPERTY_SKY_REPEATS] = {"sky.repeats", NUMBER, 1, 256},
    [PROPERTY_SKY_TOP] = {"sky.top", NUMBER, -90, 90},
    [PROPERTY_SKY_BOTTOM] = {"sky.bottom", NUMBER, -90, 90},
    [PROPERTY_SKY_YAW] = {"sky.yaw", NUMBER, -FAR, FAR},
    [PROPERTY_SUN_YAW] = {"sun.yaw", NUMBER, -FAR, FAR},
    [PROPERTY_SUN_ELEVATION] = {"sun.elevation", NUMBER, -90, 90},
    [PROPERTY_SUN_COLOUR] = {"sun.colour", COLOUR, 0, 0},
    [PROPERTY_SUN_BRIGHTNESS] = {"sun.brightness", NUMBER, 0.01, 16},
    [PROPERTY_LIGHTING_LAND_SHADE] = {"lighting.land_shade", NUMBER, 0, 1},
    [PROPERTY_LIGHTING_DIMMING_DISTANCE] = {"lighting.dimming_distance", NUMBER, 0.01, 1024},
    [PROPERTY_LIGHTING_CORNERS] = {"lighting.corners", NUMBER, 0, 1},
    [PROPERTY_BODY_RADIUS] = {"body.radius", NUMBER, 0.01, 16},
    [PROPERTY_BODY_HEIGHT] = {"body.height", NUMBER, 0.01, 16},
    [PROPERTY_BODY_EYE] = {"body.eye", NUMBER, 0.01, 16},
    [PROPERTY_BODY_STEP] = {"body.step", NUMBER, 0, 16},
    [PROPERTY_BODY_PACE] = {"body.pace", NUMBER, 0.25, 4},
    [PROPERTY_LOCK] = {"lock", TEXT, 0, 0},
    [PROPERTY_LOCKED] = {"locked", FLAG, 0, 1},
    [PROPERTY_ROLE] = {"role", TEXT, 0, 0},
};

static const char *text_of(const tc_json *json) {
    return tc_json_type_of(json) == TC_JSON_TEXT ? tc_json_text(json, NULL) : NULL;
}

/* Authors often leave numbers and flags as text. These give NAN for anything else. */
static double as_flag(const tc_json *json) {
    const char *text = text_of(json) ? text_of(json) : "";
    if (tc_json_type_of(json) == TC_JSON_TRUE || strcasecmp(text, "true") == 0) {
        return 1;
    }
    return tc_json_type_of(json) == TC_JSON_FALSE || strcasecmp(text, "false") == 0 ? 0 : NAN;
}

static double as_number(const tc_json *json) {
    if (tc_json_type_of(json) == TC_JSON_NUMBER) {
        return tc_json_number(json, -INFINITY, INFINITY, NAN);
    }
    if (!text_of(json)) {
        return NAN;
    }
    char *end = NULL;
    double number = strtod(text_of(json), &end);
    return end[strspn(end, " ")] == '\0' ? number : NAN;
}

/* Tiled puts the alpha first. */
static const char *as_colour(struct conversion *conversion, const char *text) {
    enum { RGB_DIGITS = 6, ARGB_DIGITS = 8 };
    size_t digits = text[0] == '#' ? strspn(text + 1, "0123456789abcdefABCDEF") : 0;
    if ((digits != RGB_DIGITS && digits != ARGB_DIGITS) || text[1 + digits]) {
        return NULL;
    }
    return conversion_format(conversion, "#%s", text + 1 + digits - RGB_DIGITS);
}

static const char *as_material(struct conversion *conversion, const tc_json *place,
                               const char *text) {
    if (strcmp(text, "sky") == 0 || conversion_game_has(conversion, "materials", text)) {
        return text;
    }
    return strchr(text, '.') ? parts_locate(conversion, place, text) : as_colour(conversion, text);
}

static const char *as_named(struct conversion *conversion, const tc_json *place, const char *text,
                            enum type type) {
    if (type == COLOUR) {
        return as_colour(conversion, text);
    }
    if (type == MATERIAL) {
        return as_material(conversion, place, text);
    }
    if (tc_path_has_suffix(text, type == MODEL ? ".obj" : ".lua")) {
        return parts_name_from_map(conversion, place, text);
    }
    return type == MODEL && conversion_game_has(conversion, "models", text) ? text : NULL;
}

static struct property_value convert(struct conversion *conversion, const tc_json *json,
                                     const struct meaning *meaning) {
    if (meaning->type <= WHOLE_NUMBER) {
        double flag = meaning->type == FLAG ? as_flag(json) : NAN;
        double number = isnan(flag) ? as_number(json) : flag;
        bool fits = number >= meaning->low && number <= meaning->high &&
                    (meaning->type == NUMBER || number == floor(number));
        return (struct property_value){.is_set = fits, .number = import_tidy(number)};
    }
    const char *text = text_of(json);
    if (meaning->type == TEXT && tc_json_type_of(json) == TC_JSON_NUMBER) {
        text = conversion_format(conversion, "%g", as_number(json));
    } else if (text && meaning->type != TEXT) {
        text = as_named(conversion, json, text, meaning->type);
    }
    return property_of_text(text);
}

static void set(struct conversion *conversion, enum property property, const tc_json *json,
                struct properties *properties) {
    const struct meaning *meaning = &meanings[property];
    struct property_value value = convert(conversion, json, meaning);
    if (value.is_set) {
        properties->values[property] = value;
    } else if (meaning->type != MATERIAL || isnan(as_flag(json))) {
        tc_json_warn(json, "the property \"%s\" is ignored; give it %s", meaning->name,
                     type_names[meaning->type]);
    }
}

/* Both parts of a slope in one text, as a native map has them: "0.5, 0", with or without [ ]. */
static void read_slope(const char *name, const tc_json *json, struct property_value parts[2]) {
    const char *at = text_of(json) ? text_of(json) : "";
    double rises[2];
    for (int axis = 0; axis < 2; axis++) {
        char *end = NULL;
        at += strspn(at, axis ? " ," : " [");
        rises[axis] = strtod(at, &end);
        rises[axis] = end != at ? rises[axis] : NAN;
        at = end;
    }
    if (fabs(rises[0]) <= STEEPEST && fabs(rises[1]) <= STEEPEST && !at[strspn(at, " ]")]) {
        parts[0] = property_of_number(rises[0]);
        parts[1] = property_of_number(rises[1]);
    } else {
        tc_json_warn(json,
                     "the property \"%s\" is ignored; give it the rises east and south as text, "
                     "such as \"0.5, 0\", or give a number to %s_east or %s_south",
                     name, name, name);
    }
}

static bool names_whole_slope(const char *name, const struct meaning *meaning) {
    return strncasecmp(name, meaning->name, strlen(name)) == 0 &&
           strcmp(meaning->name + strlen(name), "_east") == 0;
}

/* Such as "is_player" or "spawn_point", but not "look_at_player". */
static bool leads_with(const char *name, const char *word) {
    name += strncasecmp(name, "is", strlen("is")) == 0 ? strlen("is") : 0;
    return strncasecmp(name + strspn(name, "_- "), word, strlen(word)) == 0;
}

static bool gives_role(const struct conversion *conversion, const char *name,
                       const struct naming *naming) {
    if (naming->role == ROLE_START && !conversion->for_format_1) {
        return leads_with(name, "player") || leads_with(name, "spawn") ||
               role_name_contains(name, "^start");
    }
    return naming->word && naming->role != ROLE_IGNORE && naming->role != ROLE_EXIT;
}

static void read_flag(const struct conversion *conversion, const char *name, bool is_true,
                      struct properties *properties) {
    struct naming naming = role_read_name(conversion, name);
    if (!is_true) {
        properties->false_words |= conversion->for_format_1 ? 0 : naming.words;
    } else if (gives_role(conversion, name, &naming)) {
        properties->role = naming.role;
        properties->role_words = naming.words;
    }
}

static void read_one(struct conversion *conversion, const char *name, const tc_json *json,
                     struct properties *properties) {
    if (!json->value || (text_of(json) && !text_of(json)[0])) {
        return;
    }
    if (!isnan(as_flag(json))) {
        read_flag(conversion, name, as_flag(json) == 1, properties);
    }
    if (strncasecmp(name, "key", strlen("key")) == 0 && name[strlen("key")] &&
        isnan(as_flag(json))) {
        set(conversion, PROPERTY_LOCK, json, properties);
    }
    for (enum property property = 0; property < PROPERTY_NAMED_COUNT; property++) {
        if (strcasecmp(name, meanings[property].name) == 0) {
            set(conversion, property, json, properties);
        } else if (names_whole_slope(name, &meanings[property])) {
            read_slope(name, json, &properties->values[property]);
        }
    }
}

bool property_is_link(const tc_json *item) {
    return !item->key && strcmp(text_in(item, "type"), "object") == 0;
}

/* The members of a property of a custom class count as properties themselves. Parsing has limited
 * how deep they nest, and MAX_CLASS_DEPTH how deep classes do. */
// NOLINTBEGIN(misc-no-recursion)
static void read_item(struct conversion *conversion, const tc_json *item, struct properties *own) {
    tc_json value = item->key ? *item : tc_json_member(item, "value");
    tc_json members =
        tc_json_type_of(&value) == TC_JSON_OBJECT ? value : tc_json_member(item, "properties");
    if (!item->key && conversion->classes) {
        properties_read_class(conversion, text_in(item, "propertytype"), own);
    }
    if (members.value) {
        properties_read(conversion, &members, own);
    } else if (conversion->for_format_1 || !property_is_link(item)) {
        read_one(conversion, item->key ? item->key : text_in(item, "name"), &value, own);
    }
}

void properties_read(struct conversion *conversion, const tc_json *list,
                     struct properties *properties) {
    if (!list->value) {
        return;
    }
    struct properties own = {0};
    for (tc_json item = tc_json_first(list); item.value; tc_json_next(&item)) {
        read_item(conversion, &item, &own);
    }
    const char *role = own.values[PROPERTY_ROLE].text;
    if (role && role_of_property(conversion, role) != ROLE_UNKNOWN) {
        own.role = role_of_property(conversion, role);
        own.role_words = 0;
    }
    own.values[PROPERTY_ROLE] = (struct property_value){0};
    properties_overlay(properties, &own);
}

/* A class that holds itself finds its own defaults as far as they are read. */
void properties_read_class(struct conversion *conversion, const char *class,
                           struct properties *properties) {
    struct known_class *known =
        conversion->classes ? shgetp_null(conversion->classes, class) : NULL;
    if (known && !known->defaults && conversion->class_depth < MAX_CLASS_DEPTH) {
        struct properties *defaults = conversion_keep(conversion, calloc(1, sizeof *defaults));
        known->defaults = defaults;
        conversion->class_depth++;
        if (defaults) {
            properties_read(conversion, &known->members, defaults);
        }
        conversion->class_depth--;
    }
    if (known && known->defaults) {
        properties_overlay(properties, known->defaults);
    }
}
// NOLINTEND(misc-no-recursion)

void properties_read_from(struct conversion *conversion, const tc_json *owner,
                          struct properties *properties) {
    tc_json list = tc_json_member(owner, "properties");
    properties_read(conversion, &list, properties);
}

enum role properties_role_under(const struct properties *under, const struct properties *over) {
    bool is_denied = under->role_words && (under->role_words & ~over->false_words) == 0;
    return is_denied ? ROLE_UNKNOWN : under->role;
}

void properties_overlay(struct properties *properties, const struct properties *over) {
    properties_copy(over, 0, PROPERTY_COUNT - 1, properties);
    bool is_denied = properties_role_under(properties, over) != properties->role;
    properties->denied =
        is_denied ? properties->role : role_either(over->denied, properties->denied);
    if (is_denied || over->role != ROLE_UNKNOWN) {
        properties->role = over->role;
        properties->role_words = over->role_words;
    }
    properties->false_words |= over->false_words;
}

bool properties_any(const struct properties *properties, enum property first, enum property last) {
    for (enum property property = first; property <= last; property++) {
        if (properties->values[property].is_set) {
            return true;
        }
    }
    return false;
}

void properties_copy(const struct properties *from, enum property first, enum property last,
                     struct properties *to) {
    for (enum property property = first; property <= last; property++) {
        if (from->values[property].is_set) {
            to->values[property] = from->values[property];
        }
    }
}

uint32_t property_colour(const struct property_value *value) {
    return value->is_set ? 0xFF000000U | (uint32_t)strtoul(value->text + 1, NULL, 16) : 0;
}
