#include "import/doom/things.h"

#include <stb_ds.h>

#include "import/doom/controls.h"
#include "import/doom/sectors.h"
#include "import/doom/thing_types.h"
#include "import/doom/units.h"

enum { PLAYER_START = 1, LAST_COOPERATIVE_START = 4, DEATHMATCH_START = 11 };
enum { ON_EASY = 1, ON_NORMAL = 2, ON_HARD = 4, MULTIPLAYER_ONLY = 16 };

/* In map units. The body is a little inside Doom's, so that rounding closes no gap that fits it. */
enum { BODY_RADIUS = 15, BODY_HEIGHT = 55, BODY_EYE = 41, BODY_STEP = 25 };
enum { DECORATION_RADIUS = 12 };

static bool has_room(const struct conversion *conversion, const struct doom_sector *sector) {
    const struct travel *travel =
        sector ? &conversion->travels[sector - conversion->map.sectors] : NULL;
    return travel && travel->highest_ceiling > travel->lowest_floor;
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

static bool is_in_single_player(const struct doom_thing *thing) {
    return thing->type > LAST_COOPERATIVE_START && thing->type != DEATHMATCH_START &&
           thing->type != TELEPORT_DESTINATION && !(thing->flags & MULTIPLAYER_ONLY) &&
           (thing->flags & (ON_EASY | ON_NORMAL | ON_HARD));
}

static void add_thing(struct conversion *conversion, cJSON *things,
                      const struct doom_thing *thing) {
    const struct doom_sector *sector = doom_sector_at(conversion, thing->place);
    const char *kind = thing_type_kind(thing->type);
    if (!has_room(conversion, sector) || (!kind && !thing_type_decoration(thing->type))) {
        arrput(conversion->unknown_things, thing->type);
        return;
    }
    cJSON *json = kind ? append_thing(things, kind, thing->place, sector->floor_z, thing->angle)
                       : add_decoration(conversion, things, thing, sector);
    const struct boss *boss = boss_of(conversion->map.name.text, thing->type);
    if (json && boss) {
        doom_mover_add_tag(json, "target", boss->tag);
    }
    if (json && !(thing->flags & ON_EASY)) {
        cJSON_AddNumberToObject(json, "difficulty", thing->flags & ON_NORMAL ? 1 : 2);
    }
}

/* Where there are several starts, Doom's player is at the last. */
static void add_start(struct conversion *conversion) {
    for (ptrdiff_t i = arrlen(conversion->map.things) - 1; i >= 0; i--) {
        const struct doom_thing *thing = &conversion->map.things[i];
        const struct doom_sector *sector =
            thing->type == PLAYER_START ? doom_sector_at(conversion, thing->place) : NULL;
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

void doom_things_add(struct conversion *conversion) {
    add_start(conversion);
    add_body(conversion->document);
    cJSON *things = cJSON_AddArrayToObject(conversion->document, "things");
    for (int i = 0; i < arrlen(conversion->map.things); i++) {
        if (is_in_single_player(&conversion->map.things[i])) {
            add_thing(conversion, things, &conversion->map.things[i]);
        }
    }
    doom_controls_add(conversion, things);
}
