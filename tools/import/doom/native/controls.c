/* The unseen things that stand for Doom's switches, trip lines, teleporters and exits. */
#include <math.h>

#include <stb_ds.h>

#include "import/doom/level/units.h"
#include "import/doom/native/conversion.h"
#include "import/doom/rules/thing_types.h"

enum { SWITCH_DISTANCE = 8, TRIGGER_SPACING = 96, MAX_TRIGGERS = 16 }; /* map units, and a count */
enum { LONGEST_GATE = 4096, GATE_CLEARANCE = 24 };

/* Doom has one set of tags. These keep a teleporter from answering to a switch. */
enum { FIRST_DESTINATION_TAG = 100000 };

struct key_set {
    int64_t key;
    bool value;
};

struct wiring {
    struct conversion *conversion;
    struct key_set *awaited;                      /* by action_key: the chief moves */
    struct key_set *awaited_lines;                /* the lines that are named by stages */
    struct key_set *sought_things, *sought_lines; /* the ids that teleporters lead to */
};

static void add(const struct conversion *conversion, tc_map_thing thing) {
    if (thing.kind) {
        TC_MAP_ADD(conversion->native, conversion->native->things, thing);
    }
}

/* Outside the level it has no kind. */
static tc_map_thing thing_at(const struct conversion *conversion, const char *kind, tc_vec2 place,
                             double height, double angle) {
    const struct doom_sector *sector = doom_sector_at(conversion, place);
    if (!sector) {
        return (tc_map_thing){0};
    }
    tc_map_thing thing =
        units_thing(kind, place, doom_space_ground(conversion, sector, place, height), angle);
    thing.optional = conversion->is_sealed[sector - conversion->map.sectors];
    return thing;
}

/* A thing `distance` before a line, facing as its front does. `along` is 0 to 1. */
static tc_map_thing thing_at_line(const struct conversion *conversion, const char *kind,
                                  const struct doom_line *line, double along, double distance) {
    tc_vec2 from = line->ends[0];
    tc_vec2 to = line->ends[1];
    tc_vec2 place = doom_point_beside(from, to, distance);
    place.x += (to.x - from.x) * (along - 0.5);
    place.y += (to.y - from.y) * (along - 0.5);
    return thing_at(conversion, kind, place, 0, atan2(from.x - to.x, to.y - from.y) * 180 / M_PI);
}

/* ---- Switches, triggers and exits ---- */

static const char *kind_of(struct action action) {
    if (action.effect == EFFECT_EXIT && action.cause != CAUSE_SHOT) {
        return action.cause == CAUSE_WALK ? "exit" : "wall_exit";
    }
    return action.cause == CAUSE_WALK   ? "trigger"
           : action.cause == CAUSE_SHOT ? "wall_target"
                                        : "wall_switch";
}

/* The floor at the foot of a line, which may be a ledge too narrow for its switch. */
static double sill_of(const struct conversion *conversion, const struct doom_line *line) {
    return conversion->movers.travels[doom_line_sector(&conversion->map, line, FRONT)].lowest_floor;
}

/* A switch stands before the middle of its line, and triggers lie all along theirs. */
static void add_control(const struct conversion *conversion, const struct doom_line *line,
                        struct action action, const char *target) {
    bool is_crossed = action.cause == CAUSE_WALK;
    double spaces = ceil(doom_distance(line->ends[0], line->ends[1]) / TRIGGER_SPACING);
    int count = is_crossed ? (int)fmin(spaces, MAX_TRIGGERS) : 1;
    for (int i = 0; i < count; i++) {
        tc_map_thing control = thing_at_line(conversion, kind_of(action), line, (i + 0.5) / count,
                                             is_crossed ? 1 : SWITCH_DISTANCE);
        if (action.cause == CAUSE_SWITCH && !conversion->map.for_format_1) {
            control.z.value = fmax(control.z.value, units_height(sill_of(conversion, line)));
        }
        control.target = target;
        control.alone = action.cause == CAUSE_SHOT;
        add(conversion, control);
    }
}

static void add_opened_exit(const struct conversion *conversion, tc_map_thing way_out,
                            const char *tag, const char *text) {
    way_out.tag = tag;
    way_out.text = text;
    add(conversion, way_out);
}

/* Where a shot from afar would end the level, it opens an exit at each place where the player can
 * have come into it. */
static void add_exits_at_entrances(const struct conversion *conversion, const char *tag) {
    for (int i = 0; i < arrlen(conversion->map.things); i++) {
        const struct doom_thing *thing = &conversion->map.things[i];
        if (thing->type == PLAYER_START || thing->type == TELEPORT_DESTINATION) {
            tc_map_thing way_out = thing_at(conversion, "exit", thing->place, thing->height, 0);
            way_out.optional = thing->type != PLAYER_START;
            add_opened_exit(conversion, way_out, tag, "An exit has opened where you came in");
        }
    }
}

/* Where a boss's death would end the level, it opens an exit at the place where the boss began. */
static void add_boss_exits(const struct conversion *conversion, bool is_ended_by_shot) {
    for (int i = 0; i < arrlen(conversion->map.things); i++) {
        const struct doom_thing *thing = &conversion->map.things[i];
        struct action death = action_of_death(&conversion->map, thing->type);
        if (death.effect == EFFECT_EXIT && death.tag == SHOT_EXIT_TAG) {
            is_ended_by_shot = true;
        } else if (death.effect == EFFECT_EXIT) {
            add_opened_exit(conversion,
                            thing_at(conversion, "exit", thing->place, thing->height, 0),
                            doom_tag_text(conversion->native, "tag", death.tag),
                            "An exit has opened in the lair");
        }
    }
    if (is_ended_by_shot) {
        add_exits_at_entrances(conversion, doom_tag_text(conversion->native, "tag", SHOT_EXIT_TAG));
    }
}

/* ---- Teleporters ---- */

static const char *destination_tag(const struct conversion *conversion, int sector_tag) {
    return doom_tag_text(conversion->native, "tag", FIRST_DESTINATION_TAG + sector_tag);
}

/* A pair of Boom's lines share one tag, so a destination is known by its own number. */
static int line_with_tag(const struct doom_map *map, int tag, int other_than) {
    for (int i = 0; i < arrlen(map->lines) && tag != 0; i++) {
        if (i != other_than && map->lines[i].tag == tag &&
            !doom_line_is_one_sided(&map->lines[i])) {
            return i;
        }
    }
    return WAD_NONE;
}

/* The kind is one unit wide. One that is a switch is walked into. */
static void add_teleporter(struct wiring *wiring, int index) {
    const struct conversion *conversion = wiring->conversion;
    const struct doom_line *line = &conversion->map.lines[index];
    struct action action = conversion->movers.actions[index];
    tc_map_thing gate = thing_at_line(conversion, "teleporter", line, 0.5,
                                      action.cause == CAUSE_WALK ? 1 : GATE_CLEARANCE);
    gate.scale =
        units_length(tc_clamp(doom_distance(line->ends[0], line->ends[1]), 1, LONGEST_GATE));
    if (action.effect == EFFECT_TELEPORT_TO_LINE) {
        int64_t other = line_with_tag(&conversion->map, action.tag, index);
        hmput(wiring->sought_lines, other, true);
        gate.target = doom_tag_text(conversion->native, "line", (int)other);
    } else if (action.thing != 0) {
        hmput(wiring->sought_things, action.thing, true);
        gate.target = doom_tag_text(conversion->native, "thing", action.thing);
    } else {
        gate.target = destination_tag(conversion, action.tag);
    }
    add(conversion, gate);
}

bool doom_controls_use_thing(int type) {
    enum { MAP_SPOT = 9001, HIGH_DESTINATION = 9043, FLOATING_DESTINATION = 9044 };
    return type == TELEPORT_DESTINATION || type == MAP_SPOT || type == HIGH_DESTINATION ||
           type == FLOATING_DESTINATION;
}

static void add_destinations(struct wiring *wiring) {
    const struct conversion *conversion = wiring->conversion;
    for (int i = 0; i < arrlen(conversion->map.things); i++) {
        const struct doom_thing *thing = &conversion->map.things[i];
        const struct doom_sector *sector =
            doom_controls_use_thing(thing->type) ? doom_sector_at(conversion, thing->place) : NULL;
        if (sector) {
            tc_map_thing gate =
                thing_at(conversion, "teleporter", thing->place, thing->height, thing->angle);
            gate.tag = hmget(wiring->sought_things, thing->id)
                           ? doom_tag_text(conversion->native, "thing", thing->id)
                           : destination_tag(conversion, sector->tag);
            add(conversion, gate);
        }
    }
    for (int i = 0; i < arrlen(conversion->map.lines); i++) {
        if (hmget(wiring->sought_lines, i)) {
            tc_map_thing gate =
                thing_at_line(conversion, "teleporter", &conversion->map.lines[i], 0.5, 2);
            gate.tag = doom_tag_text(conversion->native, "line", i);
            add(conversion, gate);
        }
    }
}

/* ---- All of them ---- */

static void await_sector(struct wiring *wiring, int sector) {
    const struct travel *travel = &wiring->conversion->movers.travels[sector];
    if (doom_move_is_remote(travel->action)) {
        hmput(wiring->awaited, action_key(travel->action.tag, travel->action.effect), true);
    }
    for (int i = 0; i < travel->stage_count; i++) {
        if (doom_move_is_remote(travel->stages[i].action)) {
            hmput(wiring->awaited_lines, travel->stages[i].line, true);
        }
    }
}

static void add_line(struct wiring *wiring, int index) {
    const struct conversion *conversion = wiring->conversion;
    const struct doom_line *line = &conversion->map.lines[index];
    struct action action = conversion->movers.actions[index];
    int first = conversion->movers.first_alike[index];
    bool is_stage = hmget(wiring->awaited_lines, first);
    if (action.effect == EFFECT_TELEPORT || action.effect == EFFECT_TELEPORT_TO_LINE) {
        add_teleporter(wiring, index);
    } else if (action.effect == EFFECT_EXIT) {
        add_control(conversion, line, action,
                    action.cause == CAUSE_SHOT
                        ? doom_tag_text(conversion->native, "tag", SHOT_EXIT_TAG)
                        : NULL);
    } else if (action.cause != CAUSE_PUSH &&
               hmget(wiring->awaited, action_key(action.tag, action.effect))) {
        add_control(conversion, line, action, doom_tag_text(conversion->native, "tag", action.tag));
    }
    if (is_stage) {
        add_control(conversion, line, action, doom_tag_text(conversion->native, "move", first));
    }
}

void doom_controls_add(struct conversion *conversion) {
    struct wiring wiring = {.conversion = conversion};
    for (int i = 0; i < arrlen(conversion->faces.list); i++) {
        if (conversion->faces.list[i].sector != WAD_NONE) {
            await_sector(&wiring, conversion->faces.list[i].sector);
        }
    }
    bool is_ended_by_shot = false;
    for (int i = 0; i < arrlen(conversion->map.lines); i++) {
        struct action action = conversion->movers.actions[i];
        is_ended_by_shot |= action.effect == EFFECT_EXIT && action.cause == CAUSE_SHOT;
        add_line(&wiring, i);
    }
    add_destinations(&wiring);
    add_boss_exits(conversion, is_ended_by_shot);
    hmfree(wiring.awaited);
    hmfree(wiring.awaited_lines);
    hmfree(wiring.sought_things);
    hmfree(wiring.sought_lines);
}

struct tag_set {
    const char *key;
    bool value;
};

static void note_room(struct tag_set **tags, const tc_map_room *room) {
    const tc_map_mover *mover = room->door ? room->door : room->lift;
    if (mover && mover->tag) {
        shput(*tags, mover->tag, true);
    }
}

void doom_controls_drop_idle_targets(struct conversion *conversion) {
    tc_map *native = conversion->native;
    struct tag_set *tags = NULL;
    for (int i = 0; i < native->sectors.count; i++) {
        const tc_map_space *space = &native->sectors.items[i].space;
        note_room(&tags, &space->room);
        for (int j = 0; j < space->slabs.count; j++) {
            note_room(&tags, &space->slabs.items[j].room);
        }
    }
    for (int i = 0; i < native->things.count; i++) {
        if (native->things.items[i].tag) {
            shput(tags, native->things.items[i].tag, true);
        }
    }
    for (int i = 0; i < native->things.count && !conversion->map.for_format_1; i++) {
        tc_map_thing *thing = &native->things.items[i];
        thing->target = thing->target && shgeti(tags, thing->target) >= 0 ? thing->target : NULL;
    }
    shfree(tags);
}
