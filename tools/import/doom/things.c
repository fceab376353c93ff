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

/* False if its picture is missing. */
static bool decorate(struct conversion *conversion, const struct doom_thing *thing,
                     const struct doom_sector *sector, tc_map_thing *decoration) {
    const struct decoration_type *type = thing_type_decoration(thing->type);
    struct art_item sprite = doom_art_sprite(&conversion->art, type->sprite, type->frames,
                                             type->flags & DECORATION_GLOWS);
    decoration->sprite = sprite.name;
    if (type->flags & DECORATION_HANGS) {
        decoration->z = tc_given(units_height(sector->ceiling_z - sprite.height));
    }
    if (type->flags & DECORATION_BLOCKS) {
        decoration->radius = units_length(DECORATION_RADIUS);
    }
    return sprite.name != NULL;
}

static bool is_in_single_player(const struct doom_thing *thing) {
    return thing->type > LAST_COOPERATIVE_START && thing->type != DEATHMATCH_START &&
           thing->type != TELEPORT_DESTINATION && !(thing->flags & MULTIPLAYER_ONLY) &&
           (thing->flags & (ON_EASY | ON_NORMAL | ON_HARD));
}

static void add_thing(struct conversion *conversion, const struct doom_thing *thing) {
    const struct doom_sector *sector = doom_sector_at(conversion, thing->place);
    const char *kind = thing_type_kind(thing->type);
    if (!has_room(conversion, sector) || (!kind && !thing_type_decoration(thing->type))) {
        arrput(conversion->unknown_things, thing->type);
        return;
    }
    tc_map_thing native = units_thing(kind, thing->place, sector->floor_z, thing->angle);
    const struct boss *boss = boss_of(conversion->map.name.text, thing->type);
    native.target = boss ? doom_tag_text(conversion->native, boss->tag) : NULL;
    if (!(thing->flags & ON_EASY)) {
        native.difficulty = thing->flags & ON_NORMAL ? 1 : 2;
    }
    if (kind || decorate(conversion, thing, sector, &native)) {
        TC_MAP_ADD(conversion->native, conversion->native->things, native);
    }
}

/* Where there are several starts, Doom's player is at the last. */
static void add_start(struct conversion *conversion) {
    for (ptrdiff_t i = arrlen(conversion->map.things) - 1; i >= 0; i--) {
        const struct doom_thing *thing = &conversion->map.things[i];
        const struct doom_sector *sector =
            thing->type == PLAYER_START ? doom_sector_at(conversion, thing->place) : NULL;
        if (sector) {
            tc_map_thing player = units_thing(NULL, thing->place, sector->floor_z, thing->angle);
            tc_map_start start = {player.x, player.y, player.z, player.yaw};
            conversion->native->start = tc_map_keep(conversion->native, &start, sizeof start);
            return;
        }
    }
}

void doom_things_add(struct conversion *conversion) {
    add_start(conversion);
    conversion->native->body = (tc_map_body){.radius = units_length(BODY_RADIUS),
                                             .height = units_height(BODY_HEIGHT),
                                             .eye = units_height(BODY_EYE),
                                             .step = tc_given(units_height(BODY_STEP))};
    for (int i = 0; i < arrlen(conversion->map.things); i++) {
        if (is_in_single_player(&conversion->map.things[i])) {
            add_thing(conversion, &conversion->map.things[i]);
        }
    }
    doom_controls_add(conversion);
}
