#include "import/tiled/draft/keys.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { SIGNATURE_HEAD_SIZE = 96 };
enum { MAX_SLABS = 256 }; /* one more is enough to have the map refused */

static void append(char **signature, const char *text) {
    memcpy(arraddnptr(*signature, strlen(text)), text, strlen(text));
}

/* Parts are shared already, so their addresses tell them apart. The result is a list. */
static char *signature_of(const struct properties *keys) {
    char *signature = NULL;
    for (int i = 0; i < PROPERTY_COUNT; i++) {
        const struct property_value *value = &keys->values[i];
        if (value->is_set) {
            const char *text = value->text ? value->text : "";
            char head[SIGNATURE_HEAD_SIZE];
            (void)snprintf(head, sizeof head, "%d %a %p %zu:", i, value->number,
                           (const void *)value->part, strlen(text));
            append(&signature, head);
            append(&signature, text);
        }
    }
    arrput(signature, '\0');
    return signature;
}

const struct properties *keys_share(struct conversion *conversion, const struct properties *keys) {
    static const struct properties none;
    char *signature = signature_of(keys);
    if (!conversion->shared_keys) {
        sh_new_arena(conversion->shared_keys);
    }
    const struct properties *shared = shget(conversion->shared_keys, signature);
    if (!shared) {
        struct properties *copy = conversion_keep(conversion, malloc(sizeof *copy));
        shared = copy ? memcpy(copy, keys, sizeof *copy) : &none;
        shput(conversion->shared_keys, signature, shared);
    }
    arrfree(signature);
    return shared;
}

struct property_value keys_as_part(struct conversion *conversion, const struct properties *keys) {
    return (struct property_value){.is_set = true, .part = keys_share(conversion, keys)};
}

void keys_overlay(struct conversion *conversion, struct properties *keys,
                  const struct properties *stamp) {
    struct property_value earlier = keys->values[PROPERTY_SLAB];
    properties_overlay(keys, stamp);
    if (earlier.is_set && stamp->values[PROPERTY_SLAB].is_set) {
        struct properties slab = *stamp->values[PROPERTY_SLAB].part;
        slab.values[PROPERTY_SLAB] = earlier;
        keys->values[PROPERTY_SLAB] = keys_as_part(conversion, &slab);
    }
}

static const char *text_of(struct conversion *conversion, const struct properties *keys,
                           enum property key) {
    return tc_map_text(conversion->native, keys->values[key].text);
}

/* Tiled has no lists, so these are names with commas between. */
static tc_map_tags tags_of(struct conversion *conversion, const struct properties *keys,
                           enum property key) {
    tc_map_tags tags = {0};
    for (const char *name = keys->values[key].text; name && *name;) {
        name += strspn(name, ", \n");
        size_t length = strcspn(name, ",\n");
        while (length > 0 && name[length - 1] == ' ') {
            length--;
        }
        char *tag = length > 0 ? tc_map_keep(conversion->native, NULL, length + 1) : NULL;
        if (tag) {
            TC_MAP_ADD(conversion->native, tags, memcpy(tag, name, length));
        }
        name += length;
    }
    return tags;
}

static tc_map_mover *mover_of(struct conversion *conversion, const struct properties *keys) {
    tc_map_mover *mover = keys ? tc_map_keep(conversion->native, NULL, sizeof *mover) : NULL;
    if (!mover) {
        return NULL;
    }
    const struct property_value *values = keys->values;
    *mover = (tc_map_mover){
        .id = text_of(conversion, keys, PROPERTY_DOOR_ID),
        .tag = text_of(conversion, keys, PROPERTY_TAG),
        .when_all = tags_of(conversion, keys, PROPERTY_WHEN_ALL),
        .key = text_of(conversion, keys, PROPERTY_KEY),
        .speed = values[PROPERTY_SPEED].number,
        .wait = property_maybe(&values[PROPERTY_WAIT]),
        .to_z = property_maybe(
            &values[values[PROPERTY_LIFT].is_set ? PROPERTY_LIFT : PROPERTY_DOOR_TO_Z]),
        .stays = values[PROPERTY_LIFT_STAYS].number != 0,
        .distance = (int)values[PROPERTY_PUSH_DISTANCE].number,
        .direction = text_of(conversion, keys, PROPERTY_PUSH)};
    if (values[PROPERTY_LOCK].is_set) {
        arrput(conversion->locks, ((struct lock){mover, values[PROPERTY_LOCK].text}));
    }
    return mover;
}

static tc_map_room room_of(struct conversion *conversion, const struct properties *keys) {
    const struct property_value *values = keys->values;
    return (tc_map_room){.light = property_maybe(&values[PROPERTY_LIGHT]),
                         .door = mover_of(conversion, values[PROPERTY_DOOR].part),
                         .lift = mover_of(conversion, values[PROPERTY_LIFT].part),
                         .exit = values[PROPERTY_EXIT].number != 0,
                         .secret = values[PROPERTY_SECRET].number != 0,
                         .damage = values[PROPERTY_DAMAGE].number,
                         .target = text_of(conversion, keys, PROPERTY_TARGET),
                         .targets = tags_of(conversion, keys, PROPERTY_TARGETS),
                         .delay = values[PROPERTY_DELAY].number};
}

static tc_map_slab slab_of(struct conversion *conversion, const struct properties *keys) {
    return (tc_map_slab){.material = text_of(conversion, keys, PROPERTY_MATERIAL),
                         .top = text_of(conversion, keys, PROPERTY_TOP),
                         .bottom = text_of(conversion, keys, PROPERTY_BOTTOM),
                         .side = text_of(conversion, keys, PROPERTY_SIDE),
                         .bottom_z = keys->values[PROPERTY_BOTTOM_Z].number,
                         .top_z = keys->values[PROPERTY_TOP_Z].number,
                         .bottom_slope = properties_pair(keys, PROPERTY_BOTTOM_SLOPE_EAST),
                         .top_slope = properties_pair(keys, PROPERTY_TOP_SLOPE_EAST),
                         .room = room_of(conversion, keys)};
}

tc_map_space keys_space(struct conversion *conversion, const struct properties *keys) {
    const struct property_value *values = keys->values;
    tc_map_space space = {.wall = text_of(conversion, keys, PROPERTY_WALL),
                          .floor = text_of(conversion, keys, PROPERTY_FLOOR),
                          .ceiling = text_of(conversion, keys, PROPERTY_CEILING),
                          .top = text_of(conversion, keys, PROPERTY_TOP),
                          .side = text_of(conversion, keys, PROPERTY_SIDE),
                          .floor_z = values[PROPERTY_FLOOR_Z].number,
                          .ceiling_z = property_maybe(&values[PROPERTY_CEILING_Z]),
                          .top_z = property_maybe(&values[PROPERTY_TOP_Z]),
                          .floor_slope = properties_pair(keys, PROPERTY_FLOOR_SLOPE_EAST),
                          .ceiling_slope = properties_pair(keys, PROPERTY_CEILING_SLOPE_EAST),
                          .top_slope = properties_pair(keys, PROPERTY_TOP_SLOPE_EAST),
                          .room = room_of(conversion, keys)};
    if (values[PROPERTY_WATER_MATERIAL].is_set) {
        const double usual_depth = 0.1;
        tc_map_water water = {
            text_of(conversion, keys, PROPERTY_WATER_MATERIAL),
            tc_maybe_or(property_maybe(&values[PROPERTY_WATER_Z]), space.floor_z + usual_depth)};
        space.water = tc_map_keep(conversion->native, &water, sizeof water);
    }
    for (const struct properties *slab = values[PROPERTY_SLAB].part;
         slab && space.slabs.count <= MAX_SLABS; slab = slab->values[PROPERTY_SLAB].part) {
        TC_MAP_ADD(conversion->native, space.slabs, slab_of(conversion, slab));
    }
    return space;
}

tc_map_thing keys_thing(struct conversion *conversion, const struct properties *keys) {
    const struct property_value *values = keys->values;
    return (tc_map_thing){.id = text_of(conversion, keys, PROPERTY_THING_ID),
                          .model = text_of(conversion, keys, PROPERTY_THING_MODEL),
                          .scale = values[PROPERTY_THING_SCALE].number,
                          .alone = values[PROPERTY_THING_ALONE].number != 0,
                          .optional = values[PROPERTY_THING_OPTIONAL].number != 0,
                          .kind = text_of(conversion, keys, PROPERTY_KIND),
                          .sprite = text_of(conversion, keys, PROPERTY_SPRITE),
                          .tag = text_of(conversion, keys, PROPERTY_TAG),
                          .target = text_of(conversion, keys, PROPERTY_TARGET),
                          .targets = tags_of(conversion, keys, PROPERTY_TARGETS),
                          .when_all = tags_of(conversion, keys, PROPERTY_WHEN_ALL),
                          .delay = values[PROPERTY_DELAY].number,
                          .story = text_of(conversion, keys, PROPERTY_STORY),
                          .prompt = text_of(conversion, keys, PROPERTY_PROMPT),
                          .text = text_of(conversion, keys, PROPERTY_TEXT),
                          .z = property_maybe(&values[PROPERTY_Z]),
                          .yaw = values[PROPERTY_YAW].number,
                          .radius = values[PROPERTY_RADIUS].number,
                          .difficulty = (int)values[PROPERTY_DIFFICULTY].number};
}

bool keys_have_lamp(const struct properties *keys) {
    return properties_any(keys, PROPERTY_LAMP_Z, PROPERTY_LAMP_OFF);
}

tc_map_light keys_lamp(struct conversion *conversion, const struct properties *keys) {
    const struct property_value *values = keys->values;
    return (tc_map_light){.z = property_maybe(&values[PROPERTY_LAMP_Z]),
                          .colour = property_colour(&values[PROPERTY_LAMP_COLOUR]),
                          .radius = values[PROPERTY_LAMP_RADIUS].number,
                          .brightness = values[PROPERTY_LAMP_BRIGHTNESS].number,
                          .flicker = values[PROPERTY_LAMP_FLICKER].number,
                          .tag = text_of(conversion, keys, PROPERTY_LAMP_TAG),
                          .off = values[PROPERTY_LAMP_OFF].number != 0};
}

tc_map_entry keys_entry(struct conversion *conversion, const struct properties *keys) {
    tc_map_entry entry = {.space = keys_space(conversion, keys),
                          .push = mover_of(conversion, keys->values[PROPERTY_PUSH].part)};
    if (keys->values[PROPERTY_THING].is_set) {
        tc_map_thing thing = keys_thing(conversion, keys->values[PROPERTY_THING].part);
        entry.thing = tc_map_keep(conversion->native, &thing, sizeof thing);
    }
    if (keys_have_lamp(keys)) {
        tc_map_light lamp = keys_lamp(conversion, keys);
        entry.lamp = tc_map_keep(conversion->native, &lamp, sizeof lamp);
    }
    return entry;
}
