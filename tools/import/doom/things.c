#include "import/doom/things.h"

#include <math.h>

#include <stb_ds.h>

#include "import/doom/thing_types.h"
#include "import/doom/units.h"

enum { PLAYER_START = 1, LAST_COOPERATIVE_START = 4, DEATHMATCH_START = 11 };
enum { ON_EASY = 1, ON_NORMAL = 2, ON_HARD = 4, MULTIPLAYER_ONLY = 16 };

/* In map units. The body is a little inside Doom's, so that rounding closes no gap that fits it. */
enum { BODY_RADIUS = 15, BODY_HEIGHT = 55, BODY_EYE = 41, BODY_STEP = 25 };
enum { DECORATION_RADIUS = 12, SWITCH_DISTANCE = 12, TRIGGER_SPACING = 96, MAX_TRIGGERS = 16 };

/* Null outside the level. */
static const struct doom_sector *sector_at(const struct conversion *conversion,
                                           struct doom_point place) {
    int sector = doom_faces_sector(&conversion->faces, doom_faces_find(&conversion->faces, place));
    return sector == WAD_NONE ? NULL : &conversion->map.sectors[sector];
}

static bool has_room(const struct doom_sector *sector) {
    return sector && sector->ceiling_z > sector->floor_z;
}

static cJSON *add_decoration(struct conversion *conversion, cJSON *things,
                             const struct doom_thing *thing, const struct doom_sector *sector) {
    const struct decoration_type *type = thing_type_decoration(thing->type);
    struct art_item sprite = doom_art_sprite(&conversion->art, type->sprite, type->frames,
                                             type->flags & DECORATION_GLOWS);
    if (sprite.name[0] == '\0') {
        return NULL;
    }
    cJSON *json = append_object(things);
    cJSON_AddStringToObject(json, "sprite", sprite.name);
    int z = type->flags & DECORATION_HANGS ? sector->ceiling_z - sprite.height : sector->floor_z;
    add_place(json, thing->place, z, thing->angle);
    if (type->flags & DECORATION_BLOCKS) {
        add_length(json, "radius", DECORATION_RADIUS);
    }
    return json;
}

static cJSON *add_kind(cJSON *things, const char *kind, struct doom_point place, int z,
                       double angle) {
    cJSON *json = append_object(things);
    cJSON_AddStringToObject(json, "kind", kind);
    add_place(json, place, z, angle);
    return json;
}

static bool is_in_single_player(const struct doom_thing *thing) {
    return thing->type > LAST_COOPERATIVE_START && thing->type != DEATHMATCH_START &&
           !(thing->flags & MULTIPLAYER_ONLY) && (thing->flags & (ON_EASY | ON_NORMAL | ON_HARD));
}

static void add_thing(struct conversion *conversion, cJSON *things,
                      const struct doom_thing *thing) {
    const struct doom_sector *sector = sector_at(conversion, thing->place);
    const char *kind = thing_type_kind(thing->type);
    if (!has_room(sector) || (!kind && !thing_type_decoration(thing->type))) {
        arrput(conversion->unknown_things, thing->type);
        return;
    }
    cJSON *json = kind ? add_kind(things, kind, thing->place, sector->floor_z, thing->angle)
                       : add_decoration(conversion, things, thing, sector);
    if (json && !(thing->flags & ON_EASY)) {
        cJSON_AddNumberToObject(json, "difficulty", thing->flags & ON_NORMAL ? 1 : 2);
    }
}

/* Where there are several starts, Doom's player is at the last. */
static void add_start(struct conversion *conversion) {
    for (ptrdiff_t i = arrlen(conversion->map.things) - 1; i >= 0; i--) {
        const struct doom_thing *thing = &conversion->map.things[i];
        const struct doom_sector *sector =
            thing->type == PLAYER_START ? sector_at(conversion, thing->place) : NULL;
        if (sector) {
            cJSON *start = cJSON_AddObjectToObject(conversion->document, "start");
            add_place(start, thing->place, sector->floor_z, thing->angle);
            return;
        }
    }
}

static void add_body(cJSON *document) {
    cJSON *body = cJSON_AddObjectToObject(document, "body");
    add_length(body, "radius", BODY_RADIUS);
    add_height(body, "height", BODY_HEIGHT);
    add_height(body, "eye", BODY_EYE);
    add_height(body, "step", BODY_STEP);
}

/* A switch stands before the middle of its line, and triggers lie all along theirs. */
static void add_line_things(struct conversion *conversion, cJSON *things,
                            const struct doom_line *line, struct action action) {
    bool is_switch = action.cause == CAUSE_SWITCH;
    const char *kind = action.effect == EFFECT_EXIT ? "exit" : is_switch ? "switch" : "trigger";
    struct doom_point from = line->ends[0];
    struct doom_point to = line->ends[1];
    double angle = atan2(from.x - to.x, to.y - from.y) * 180 / M_PI;
    int count =
        is_switch ? 1 : (int)fmin(ceil(doom_distance(from, to) / TRIGGER_SPACING), MAX_TRIGGERS);
    for (int i = 0; i < count; i++) {
        struct doom_point place = doom_point_beside(from, to, is_switch ? SWITCH_DISTANCE : 1);
        double along = (i + 0.5) / count - 0.5;
        place.x += (to.x - from.x) * along;
        place.y += (to.y - from.y) * along;
        const struct doom_sector *sector = sector_at(conversion, place);
        cJSON *json = sector ? add_kind(things, kind, place, sector->floor_z, angle) : NULL;
        if (json && action.effect != EFFECT_EXIT) {
            doom_mover_add_tag(json, "target", line->tag);
        }
    }
}

static void add_controls(struct conversion *conversion, cJSON *things) {
    const struct doom_map *map = &conversion->map;
    struct {
        int key;
        enum effect value;
    } *awaited = NULL;
    for (int i = 0; i < arrlen(conversion->faces.list); i++) {
        int sector = conversion->faces.list[i].sector;
        if (sector != WAD_NONE && doom_mover_is_remote(&conversion->travels[sector])) {
            hmput(awaited, map->sectors[sector].tag, conversion->travels[sector].action.effect);
        }
    }
    for (int i = 0; i < arrlen(map->lines); i++) {
        struct action action = action_of(map->lines[i].special);
        bool is_awaited =
            action.cause != CAUSE_PUSH && action.effect == hmget(awaited, map->lines[i].tag);
        if (is_awaited || action.effect == EFFECT_EXIT) {
            add_line_things(conversion, things, &map->lines[i], action);
        }
    }
    hmfree(awaited);
}

void doom_things_add(struct conversion *conversion) {
    add_start(conversion);
    add_body(conversion->document);
    cJSON *things = cJSON_AddArrayToObject(conversion->document, "things");
    for (int i = 0; i < arrlen(conversion->map.things); i++) {
        if (is_in_single_player(&conversion->map.things[i])) {
            add_thing(conversion, things, &conversion->map.things[i]);
        }
    }
    add_controls(conversion, things);
}
