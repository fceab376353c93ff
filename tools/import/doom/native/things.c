/* A Doom level's things, and those that stand for its switches, triggers and exits. */
#include <stb_ds.h>

#include "import/doom/level/units.h"
#include "import/doom/native/conversion.h"
#include "import/doom/rules/thing_types.h"

enum { LAST_COOPERATIVE_START = 4 };

/* In map units. The body is a little inside Doom's, so that rounding closes no gap that fits it. */
enum { BODY_RADIUS = 15, BODY_HEIGHT = 55, BODY_EYE = 41, BODY_STEP = 25 };
enum { DECORATION_RADIUS = 12, KEY_MARGIN = 2 };

/* Doom's player flies off every drop, and makers count on that for leaps. Ours keeps to the ground
 * only down the usual stairs. */
enum { BODY_STEP_DOWN = 17 };

/* Doom's player runs faster than ours and falls faster too. At this pace ours leaps as far. */
static const double PACE = 1.4;

static bool has_room(const struct conversion *conversion, const struct doom_sector *sector) {
    const struct travel *travel =
        sector ? &conversion->movers.travels[sector - conversion->map.sectors] : NULL;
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
        decoration->z = tc_given(
            units_height(doom_plane_z(&sector->planes[CEILING], thing->place) - sprite.height));
    }
    if (type->flags & DECORATION_BLOCKS) {
        decoration->radius = units_length(DECORATION_RADIUS);
    }
    return sprite.name != NULL;
}

static bool is_in_single_player(const struct doom_thing *thing) {
    return thing->type > LAST_COOPERATIVE_START && thing->type != DEATHMATCH_START &&
           !doom_controls_use_thing(thing->type) && !doom_slopes_use_thing(thing->type) &&
           !doom_lamps_use_thing(thing->type) && !(thing->flags & MULTIPLAYER_ONLY) &&
           (thing->flags & (ON_EASY | ON_NORMAL | ON_HARD));
}

static tc_map_thing placed(const struct conversion *conversion, const struct doom_thing *thing,
                           const struct doom_sector *sector, const char *kind) {
    double z = doom_space_ground(conversion, sector, thing->place, thing->height);
    return units_thing(kind, thing->place, z, thing->angle);
}

/* A key on the very line at the foot of a ledge would be in its face, where no hand gets at it. */
static tc_vec2 clear_of_lines(const struct conversion *conversion, const struct doom_sector *sector,
                              tc_vec2 place) {
    static const tc_vec2 ways[] = {{1, 0}, {0, 1}, {-1, 0}, {0, -1}};
    tc_vec2 moved = place;
    for (int i = 0; i < LENGTH_OF(ways); i++) {
        if (doom_sector_at(conversion, tc_vec2_moved(place, ways[i], KEY_MARGIN)) == sector) {
            moved = tc_vec2_moved(moved, ways[i], KEY_MARGIN);
        }
    }
    return doom_sector_at(conversion, moved) == sector ? moved : place;
}

static void add_thing(struct conversion *conversion, const struct doom_thing *thing) {
    const struct doom_sector *sector = doom_sector_at(conversion, thing->place);
    const char *kind = thing_type_kind(thing->type);
    bool is_later = conversion->map.for_format_1 && kind && thing_type_decoration(thing->type);
    if (is_later || !has_room(conversion, sector) ||
        (!kind && !thing_type_decoration(thing->type))) {
        arrput(conversion->unknown_things, thing->type);
        return;
    }
    tc_map_thing native = placed(conversion, thing, sector, kind);
    struct action death = action_of_death(&conversion->map, thing->type);
    native.target = death.effect ? doom_tag_text(conversion->native, "tag", death.tag) : NULL;
    if (thing_type_key(thing->type) != KEY_NONE && !conversion->map.for_format_1) {
        struct doom_thing key = *thing;
        key.place = clear_of_lines(conversion, sector, thing->place);
        native = placed(conversion, &key, sector, kind);
        native.target = kind; /* for a doll's gate; it is dropped if none waits for it */
    }
    native.alone = death.tag == ENDING_TAG;
    if (!(thing->flags & ON_EASY)) {
        native.difficulty = thing->flags & ON_NORMAL ? 1 : 2;
    }
    bool is_drawn =
        thing_type_decoration(thing->type) && decorate(conversion, thing, sector, &native);
    if (kind || is_drawn) {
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
            tc_map_thing player = placed(conversion, thing, sector, NULL);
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
                                             .step = tc_given(units_height(BODY_STEP)),
                                             .pace = conversion->map.for_format_1 ? 1 : PACE};
    if (!conversion->map.for_format_1) {
        conversion->native->body.step_down = units_height(BODY_STEP_DOWN);
    }
    for (int i = 0; i < arrlen(conversion->map.things); i++) {
        if (is_in_single_player(&conversion->map.things[i])) {
            add_thing(conversion, &conversion->map.things[i]);
        }
    }
    doom_controls_add(conversion);
}
