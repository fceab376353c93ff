#include "import/doom/controls.h"

#include <math.h>

#include <stb_ds.h>

#include "import/doom/sectors.h"
#include "import/doom/units.h"

enum { SWITCH_DISTANCE = 8, TRIGGER_SPACING = 96, MAX_TRIGGERS = 16 }; /* map units, and a count */
enum { LONGEST_GATE = 4096 };

/* Doom has one set of tags. These keep a teleporter from answering to a switch. */
enum { FIRST_DESTINATION_TAG = 100000 };

struct tag_entry {
    int key; /* from action_key */
    bool value;
};

static void add(const struct conversion *conversion, tc_map_thing thing) {
    TC_MAP_ADD(conversion->native, conversion->native->things, thing);
}

/* A thing a little before a line, facing as its front does. `along` is 0 to 1. Outside the level it
 * has no kind. */
static tc_map_thing thing_at_line(const struct conversion *conversion, const char *kind,
                                  const struct doom_line *line, double along) {
    tc_vec2 from = line->ends[0];
    tc_vec2 to = line->ends[1];
    bool is_on_wall = action_of(line->special).cause != CAUSE_WALK;
    tc_vec2 place = doom_point_beside(from, to, is_on_wall ? SWITCH_DISTANCE : 1);
    place.x += (to.x - from.x) * (along - 0.5);
    place.y += (to.y - from.y) * (along - 0.5);
    const struct doom_sector *sector = doom_sector_at(conversion, place);
    double angle = atan2(from.x - to.x, to.y - from.y) * 180 / M_PI;
    return sector ? units_thing(kind, place, sector->floor_z, angle) : (tc_map_thing){0};
}

static const char *kind_of(struct action action) {
    if (action.effect == EFFECT_EXIT) {
        return action.cause == CAUSE_WALK ? "exit" : "wall_exit";
    }
    return action.cause == CAUSE_WALK   ? "trigger"
           : action.cause == CAUSE_SHOT ? "wall_target"
                                        : "wall_switch";
}

/* A switch stands before the middle of its line, and triggers lie all along theirs. */
static void add_control(const struct conversion *conversion, const struct doom_line *line,
                        struct action action) {
    double spaces = ceil(doom_distance(line->ends[0], line->ends[1]) / TRIGGER_SPACING);
    int count = action.cause == CAUSE_WALK ? (int)fmin(spaces, MAX_TRIGGERS) : 1;
    for (int i = 0; i < count; i++) {
        tc_map_thing control = thing_at_line(conversion, kind_of(action), line, (i + 0.5) / count);
        if (action.effect != EFFECT_EXIT) {
            control.target = doom_tag_text(conversion->native, line->tag);
        }
        control.alone = action.cause == CAUSE_SHOT;
        if (control.kind) {
            add(conversion, control);
        }
    }
}

/* The kind is one unit wide. */
static void add_teleporter(const struct conversion *conversion, const struct doom_line *line) {
    tc_map_thing gate = thing_at_line(conversion, "teleporter", line, 0.5);
    gate.scale = units_length(fmin(doom_distance(line->ends[0], line->ends[1]), LONGEST_GATE));
    gate.target = doom_tag_text(conversion->native, FIRST_DESTINATION_TAG + line->tag);
    if (gate.kind) {
        add(conversion, gate);
    }
}

static void add_destinations(const struct conversion *conversion) {
    for (int i = 0; i < arrlen(conversion->map.things); i++) {
        const struct doom_thing *thing = &conversion->map.things[i];
        const struct doom_sector *sector =
            thing->type == TELEPORT_DESTINATION ? doom_sector_at(conversion, thing->place) : NULL;
        if (sector) {
            tc_map_thing gate =
                units_thing("teleporter", thing->place, sector->floor_z, thing->angle);
            gate.tag = doom_tag_text(conversion->native, FIRST_DESTINATION_TAG + sector->tag);
            add(conversion, gate);
        }
    }
}

/* Where a boss's death would end the level, it opens an exit at the place where the boss began. */
static void add_boss_exit(const struct conversion *conversion) {
    for (int i = 0; i < arrlen(conversion->map.things); i++) {
        const struct doom_thing *thing = &conversion->map.things[i];
        const struct boss *boss = boss_of(conversion->map.name.text, thing->type);
        const struct doom_sector *sector = boss && boss->action.effect == EFFECT_EXIT
                                               ? doom_sector_at(conversion, thing->place)
                                               : NULL;
        if (sector) {
            tc_map_thing way_out = units_thing("exit", thing->place, sector->floor_z, 0);
            way_out.tag = doom_tag_text(conversion->native, boss->tag);
            way_out.text = "An exit has opened in the lair";
            add(conversion, way_out);
        }
    }
}

/* The effects that the movers of each tag are waiting for. */
static struct tag_entry *find_awaited(const struct conversion *conversion) {
    struct tag_entry *awaited = NULL;
    for (int i = 0; i < arrlen(conversion->faces.list); i++) {
        int sector = conversion->faces.list[i].sector;
        const struct travel *travel = sector == WAD_NONE ? NULL : &conversion->travels[sector];
        if (travel && doom_mover_is_remote(travel)) {
            hmput(awaited, action_key(travel->tag, travel->action.effect), true);
        }
    }
    return awaited;
}

void doom_controls_add(struct conversion *conversion) {
    struct tag_entry *awaited = find_awaited(conversion);
    for (int i = 0; i < arrlen(conversion->map.lines); i++) {
        const struct doom_line *line = &conversion->map.lines[i];
        struct action action = action_of(line->special);
        bool is_awaited =
            action.cause != CAUSE_PUSH && hmget(awaited, action_key(line->tag, action.effect));
        if (action.effect == EFFECT_TELEPORT) {
            add_teleporter(conversion, line);
        } else if (is_awaited || action.effect == EFFECT_EXIT) {
            add_control(conversion, line, action);
        }
    }
    hmfree(awaited);
    add_destinations(conversion);
    add_boss_exit(conversion);
}
