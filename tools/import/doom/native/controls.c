/* The unseen things that stand for Doom's switches, trip lines, teleporters and exits. */
#include <math.h>

#include <stb_ds.h>

#include "import/doom/level/units.h"
#include "import/doom/native/conversion.h"
#include "import/doom/rules/dolls.h"
#include "import/doom/rules/thing_types.h"

enum { SWITCH_DISTANCE = 8, TRIGGER_SPACING = 96, MAX_TRIGGERS = 16 }; /* map units, and a count */
enum { LONGEST_DELAY = 3600 };                                         /* seconds */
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
    struct key_set *doll_lines;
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

/* A boss's death or a shot ends the level at once. In format 1 it opened an exit in the lair. */
static void add_ending(const struct conversion *conversion, tc_map_thing way_out, int tag) {
    way_out.tag = doom_tag_text(conversion->native, "tag", tag);
    way_out.instant = !conversion->map.for_format_1;
    way_out.text = way_out.instant ? NULL : "An exit has opened in the lair";
    add(conversion, way_out);
}

static void add_boss_exits(const struct conversion *conversion) {
    for (int i = 0; i < arrlen(conversion->map.things); i++) {
        const struct doom_thing *thing = &conversion->map.things[i];
        struct action death = action_of_death(&conversion->map, thing->type);
        if (death.effect == EFFECT_EXIT) {
            const char *kind = conversion->map.for_format_1 ? "exit" : "wall_exit";
            add_ending(conversion, thing_at(conversion, kind, thing->place, thing->height, 0),
                       death.tag);
        }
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

/* A line may set off the chief move of some sectors, and a further move of others. */
static tc_map_tags targets_of(struct wiring *wiring, int line) {
    const struct conversion *conversion = wiring->conversion;
    tc_map *native = conversion->native;
    struct action action = conversion->movers.actions[line];
    int first = conversion->movers.first_alike[line];
    tc_map_tags targets = {0};
    if (action.cause != CAUSE_PUSH &&
        hmget(wiring->awaited, action_key(action.tag, action.effect))) {
        TC_MAP_ADD(native, targets, doom_tag_text(native, "tag", action.tag));
    }
    if (hmget(wiring->awaited_lines, first)) {
        TC_MAP_ADD(native, targets, doom_tag_text(native, "move", first));
    }
    return targets;
}

/* A gate that needs a key waits for that too, since its switch here does not ask for it. */
static tc_map_tags gates_of(tc_map *native, const struct doll_step *step) {
    tc_map_tags tags = {0};
    unsigned keys = 0;
    for (int i = 0; i < step->gate_count; i++) {
        bool is_new = true;
        for (int j = 0; j < i; j++) {
            is_new &= step->gates[j].tag != step->gates[i].tag;
        }
        if (is_new) {
            TC_MAP_ADD(native, tags, doom_tag_text(native, "tag", step->gates[i].tag));
        }
        keys |= 1U << step->gates[i].key;
    }
    for (enum key key = KEY_RED; key < KEY_ANY; key++) {
        if (keys >> key & 1) {
            TC_MAP_ADD(native, tags, action_key_kind(key));
        }
    }
    return tags;
}

/* An exit has no delay of its own, so a doll that ends the level sets off one that waits. */
static void add_doll_step(struct wiring *wiring, const struct doll_step *step) {
    const struct conversion *conversion = wiring->conversion;
    tc_map *native = conversion->native;
    const struct doom_line *line = &conversion->map.lines[step->line];
    tc_map_thing doll = thing_at_line(conversion, "trigger", line, 0.5, 1);
    doll.instant = true;
    doll.when_all = gates_of(native, step);
    doll.delay = import_tidy(fmin(step->seconds, LONGEST_DELAY));
    doll.targets = targets_of(wiring, step->line);
    if (conversion->movers.actions[step->line].effect == EFFECT_EXIT) {
        TC_MAP_ADD(native, doll.targets, doom_tag_text(native, "tag", ENDING_TAG));
        add_ending(conversion, thing_at_line(conversion, "wall_exit", line, 0.5, 1), ENDING_TAG);
    }
    if (doll.targets.count > 0) {
        add(conversion, doll);
    }
}

/* The lines that open the dolls' gates need controls, even where a hand would move the gate. */
static void await_gates(struct wiring *wiring, const struct doll_step *step) {
    for (int i = 0; i < step->gate_count; i++) {
        hmput(wiring->awaited, action_key(step->gates[i].tag, step->gates[i].effect), true);
    }
    hmput(wiring->doll_lines, step->line, true);
}

static void add_line(struct wiring *wiring, int index) {
    const struct conversion *conversion = wiring->conversion;
    const struct doom_line *line = &conversion->map.lines[index];
    struct action action = conversion->movers.actions[index];
    if (action.effect == EFFECT_TELEPORT || action.effect == EFFECT_TELEPORT_TO_LINE) {
        add_teleporter(wiring, index);
    } else if (action.effect == EFFECT_EXIT && action.cause == CAUSE_SHOT) {
        add_control(conversion, line, action, doom_tag_text(conversion->native, "tag", ENDING_TAG));
        add_ending(conversion, thing_at_line(conversion, "wall_exit", line, 0.5, SWITCH_DISTANCE),
                   ENDING_TAG);
    } else if (action.effect == EFFECT_EXIT) {
        add_control(conversion, line, action, NULL);
    }
    tc_map_tags targets = targets_of(wiring, index);
    for (int i = 0; i < targets.count; i++) {
        add_control(conversion, line, action, targets.items[i]);
    }
}

void doom_controls_add(struct conversion *conversion) {
    struct wiring wiring = {.conversion = conversion};
    for (int i = 0; i < arrlen(conversion->faces.list); i++) {
        if (conversion->faces.list[i].sector != WAD_NONE) {
            await_sector(&wiring, conversion->faces.list[i].sector);
        }
    }
    struct doll_step *steps = doom_dolls_follow(&conversion->map, &conversion->movers);
    for (int i = 0; i < arrlen(steps); i++) {
        await_gates(&wiring, &steps[i]);
    }
    for (int i = 0; i < arrlen(conversion->map.lines); i++) {
        if (conversion->movers.actions[i].effect != EFFECT_EXIT || !hmget(wiring.doll_lines, i)) {
            add_line(&wiring, i);
        }
    }
    for (int i = 0; i < arrlen(steps); i++) {
        add_doll_step(&wiring, &steps[i]);
    }
    arrfree(steps);
    hmfree(wiring.doll_lines);
    add_destinations(&wiring);
    add_boss_exits(conversion);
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
        for (int j = 0; j < native->things.items[i].when_all.count; j++) {
            shput(tags, native->things.items[i].when_all.items[j], true);
        }
    }
    for (int i = 0; i < native->things.count && !conversion->map.for_format_1; i++) {
        tc_map_thing *thing = &native->things.items[i];
        thing->target = thing->target && shgeti(tags, thing->target) >= 0 ? thing->target : NULL;
    }
    shfree(tags);
}
