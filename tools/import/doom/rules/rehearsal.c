#include "import/doom/rules/rehearsal.h"

#include <math.h>
#include <stdlib.h>

#include <stb_ds.h>

#include "import/doom/rules/thing_types.h"

enum { DOOR_LIP = 4 };                          /* map units */
enum { MAX_SOUGHT = 256, MAX_WORK = 20000000 }; /* starts and keys; lines that are looked at */
enum { MAX_CHANGES = 16 };                      /* of one sector */

struct change {
    int round;
    struct heights heights; /* after it */
};

struct part {
    struct change *changes;
    struct travel range; /* so far */
    int *controls;       /* its lines that act, and have not been come to */
    unsigned keys;       /* a bit for each that lies in it */
    bool is_reached, is_opened;
    enum key first_key;
};

/* ---- Where a move ends ---- */

/* Heights among a sector's neighbours; infinite where there is none. */
struct surroundings {
    double lowest_floor, highest_floor, floor_above, floor_below;
    double lowest_ceiling, highest_ceiling, ceiling_above;
};

static struct heights heights_before(const struct rehearsal *rehearsal, int sector, int round) {
    const struct doom_sector *built = &rehearsal->map->sectors[sector];
    const struct change *changes = round > 0 ? rehearsal->parts[sector].changes : NULL;
    for (ptrdiff_t i = arrlen(changes) - 1; i >= 0; i--) {
        if (changes[i].round < round) {
            return changes[i].heights;
        }
    }
    return (struct heights){built->floor_z, built->ceiling_z};
}

static struct surroundings surroundings_of(const struct rehearsal *rehearsal, int sector,
                                           int floor_z, int round) {
    const struct doom_map *map = rehearsal->map;
    const int *lines = rehearsal->movers->lines_of[sector];
    struct surroundings around = {INFINITY, -INFINITY, INFINITY, -INFINITY,
                                  INFINITY, -INFINITY, INFINITY};
    for (int i = 0; i < arrlen(lines); i++) {
        struct heights other =
            heights_before(rehearsal, doom_sector_beyond(map, lines[i], sector), round);
        around.lowest_floor = fmin(around.lowest_floor, other.floor_z);
        around.highest_floor = fmax(around.highest_floor, other.floor_z);
        around.lowest_ceiling = fmin(around.lowest_ceiling, other.ceiling_z);
        around.highest_ceiling = fmax(around.highest_ceiling, other.ceiling_z);
        if (other.floor_z > floor_z) {
            around.floor_above = fmin(around.floor_above, other.floor_z);
        } else if (other.floor_z < floor_z) {
            around.floor_below = fmax(around.floor_below, other.floor_z);
        }
        if (other.ceiling_z > map->sectors[sector].ceiling_z) {
            around.ceiling_above = fmin(around.ceiling_above, other.ceiling_z);
        }
    }
    return around;
}

static double shortest_lower_texture(const struct rehearsal *rehearsal, int sector) {
    const int *lines = rehearsal->movers->lines_of[sector];
    double shortest = INFINITY;
    for (int i = 0; i < 2 * arrlen(lines); i++) {
        const struct doom_side *side =
            &rehearsal->map->sides[rehearsal->map->lines[lines[i / 2]].sides[i % 2]];
        struct art_item texture = doom_art_material(
            rehearsal->art, (struct art_look){.name = side->parts[LOWER].name, .use = ART_WALL});
        shortest = texture.name ? fmin(shortest, round(texture.height)) : shortest;
    }
    return shortest;
}

static double ceiling_destination(struct action action, const struct surroundings *around,
                                  int ceiling_z) {
    switch (action.effect) {
    case EFFECT_CEILING_RISE:
        return around->highest_ceiling;
    case EFFECT_CEILING_LOWEST:
        return around->lowest_ceiling;
    case EFFECT_CEILING_NEXT:
        return around->ceiling_above;
    case EFFECT_CEILING_BY:
        return ceiling_z + action.amount;
    case EFFECT_CEILING_TO:
        return action.amount;
    default:
        return around->lowest_ceiling - DOOR_LIP;
    }
}

/* Doom sends a floor down to the highest around even if that is above it, and it jumps there.
 * Makers use this to raise a bridge at once. */
static double highest_around(const struct doom_map *map, struct action action,
                             const struct surroundings *around, struct heights own) {
    bool jumps = around->highest_floor > own.floor_z && !map->for_format_1;
    return fmin(around->highest_floor + action.amount, jumps ? own.ceiling_z : own.floor_z);
}

double rehearsal_destination(const struct rehearsal *rehearsal, int sector, struct action action,
                             struct heights own) {
    struct surroundings around = surroundings_of(rehearsal, sector, own.floor_z, action.round);
    int floor_z = own.floor_z;
    int ceiling_z = own.ceiling_z;
    if (action_moves_ceiling(action.effect)) {
        return fmax(ceiling_destination(action, &around, ceiling_z), ceiling_z);
    }
    switch (action.effect) {
    case EFFECT_LIFT:
    case EFFECT_FLOOR_LOWEST:
        return fmin(around.lowest_floor, floor_z);
    case EFFECT_FLOOR_HIGHEST:
        return highest_around(rehearsal->map, action, &around, own);
    case EFFECT_FLOOR_NEXT:
        return around.floor_above <= ceiling_z ? around.floor_above : NAN;
    case EFFECT_FLOOR_NEXT_DOWN:
        return around.floor_below;
    case EFFECT_FLOOR_TOP:
        return fmin(around.highest_floor, ceiling_z);
    case EFFECT_FLOOR_TEXTURE:
        return fmin(floor_z + action.amount * shortest_lower_texture(rehearsal, sector), ceiling_z);
    case EFFECT_FLOOR_CEILING:
        return fmax(fmin(around.lowest_ceiling, ceiling_z) + action.amount, floor_z);
    case EFFECT_FLOOR_RISE:
        return fmin(floor_z + action.amount, ceiling_z);
    case EFFECT_FLOOR_TO:
        return fmin(action.amount, ceiling_z);
    default:
        return NAN;
    }
}

/* ---- Walking ---- */

struct walk {
    struct rehearsal *rehearsal;
    int *waiting; /* sectors to go on from */
    int *beyond;  /* those that a step too high led to */
    int *found;   /* lines that have been come to and not yet set off */
    unsigned keys;
    struct {
        int64_t key;
        int value;
    } * rounds; /* by action_key */
    int round;
    ptrdiff_t work_left;
};

/* A hand reaches into a sector that a body cannot enter. */
static void touch(struct walk *walk, int sector) {
    struct part *part = &walk->rehearsal->parts[sector];
    walk->keys |= part->keys;
    while (arrlen(part->controls) > 0) {
        arrput(walk->found, arrpop(part->controls));
    }
}

static void reach(struct walk *walk, int sector) {
    if (!walk->rehearsal->parts[sector].is_reached) {
        walk->rehearsal->parts[sector].is_reached = true;
        arrput(walk->waiting, sector);
        touch(walk, sector);
    }
}

static void go_on_from(struct walk *walk, int sector) {
    const struct rehearsal *rehearsal = walk->rehearsal;
    const struct travel *from = &rehearsal->parts[sector].range;
    const int *lines = rehearsal->movers->lines_of[sector];
    walk->work_left -= arrlen(lines);
    for (int i = 0; i < arrlen(lines); i++) {
        const struct doom_line *line = &rehearsal->map->lines[lines[i]];
        int other = doom_sector_beyond(rehearsal->map, lines[i], sector);
        const struct travel *to = &rehearsal->parts[other].range;
        if (doom_can_cross(line, from, to)) {
            reach(walk, other);
        } else if (doom_opening(from, to) > 0 && line->special == 0) {
            touch(walk, other);
        }
        if (doom_opening(from, to) >= DOOM_BODY_HEIGHT && !(line->flags & LINE_BLOCKS)) {
            arrput(walk->beyond, other);
        }
    }
}

static void move(struct walk *walk, int sector, struct action action) {
    const struct rehearsal *rehearsal = walk->rehearsal;
    struct part *part = &rehearsal->parts[sector];
    const int *lines = rehearsal->movers->lines_of[sector];
    struct heights now = heights_before(rehearsal, sector, walk->round + 1);
    double to_z = rehearsal_destination(rehearsal, sector, action, now);
    walk->work_left -= MAX_CHANGES * (arrlen(lines) + 1);
    if (!(fabs(to_z) <= HIGHEST)) {
        return;
    }
    if (action_moves_ceiling(action.effect)) {
        now.ceiling_z = (int)to_z;
        part->first_key = part->is_opened ? part->first_key : action.key;
        part->is_opened = true;
    } else {
        now.floor_z = (int)to_z;
    }
    part->range.highest_ceiling = (int)fmax(part->range.highest_ceiling, now.ceiling_z);
    doom_travel_take_in(&part->range, now.floor_z);
    if (!action_goes_back(action) && arrlen(part->changes) < MAX_CHANGES) {
        arrput(part->changes, ((struct change){walk->round, now}));
    }
    for (int i = 0; i < arrlen(lines); i++) {
        int other = doom_sector_beyond(rehearsal->map, lines[i], sector);
        if (rehearsal->parts[other].is_reached &&
            doom_can_cross(&rehearsal->map->lines[lines[i]], &rehearsal->parts[other].range,
                           &part->range)) {
            reach(walk, sector);
        }
    }
    if (part->is_reached) {
        arrput(walk->waiting, sector);
    }
}

static void set_off(struct walk *walk, int line) {
    const struct doom_map *map = walk->rehearsal->map;
    struct action action = walk->rehearsal->movers->actions[line];
    int64_t key = action_key(action.tag, action.effect);
    int back = doom_line_sector(map, &map->lines[line], BACK);
    action.round = walk->round;
    if (action.cause == CAUSE_PUSH && back != WAD_NONE) {
        move(walk, back, action);
    }
    bool is_new = hmgeti(walk->rounds, key) < 0;
    if (action.cause == CAUSE_PUSH || !(is_new || action_adds_up(action))) {
        return;
    }
    if (is_new) {
        hmput(walk->rounds, key, walk->round);
    }
    const int *sectors = doom_sectors_tagged(map, action.tag);
    for (int i = 0; i < arrlen(sectors) && walk->work_left > 0; i++) {
        if (action.effect == EFFECT_TELEPORT) {
            reach(walk, sectors[i]);
        } else if (action.effect > EFFECT_TELEPORT) {
            move(walk, sectors[i], action);
        }
    }
}

/* Those that need a key which has not been found are kept. Returns whether any was set off. */
static bool set_off_found(struct walk *walk) {
    int *lines = walk->found;
    unsigned keys = walk->keys;
    bool any = false;
    walk->found = NULL;
    walk->work_left -= arrlen(lines);
    for (int i = 0; i < arrlen(lines) && walk->work_left > 0; i++) {
        if (keys >> walk->rehearsal->movers->actions[lines[i]].key & 1) {
            set_off(walk, lines[i]);
            any = true;
        } else {
            arrput(walk->found, lines[i]);
        }
    }
    arrfree(lines);
    return any;
}

/* With nothing left to do, the way on is taken to be a leap or stairs that build. */
static void walk_on(struct walk *walk) {
    for (walk->round = 1; walk->work_left > 0; walk->round++) {
        while (arrlen(walk->waiting) > 0 && walk->work_left > 0) {
            go_on_from(walk, arrpop(walk->waiting));
        }
        if (set_off_found(walk)) {
            continue;
        }
        if (arrlen(walk->beyond) == 0) {
            return;
        }
        while (arrlen(walk->beyond) > 0) {
            reach(walk, arrpop(walk->beyond));
        }
    }
}

static void list_controls(struct rehearsal *rehearsal) {
    const struct doom_map *map = rehearsal->map;
    for (int i = 0; i < arrlen(map->lines); i++) {
        struct action action = rehearsal->movers->actions[i];
        int back = doom_line_sector(map, &map->lines[i], BACK);
        if (action.effect != EFFECT_NONE) {
            arrput(rehearsal->parts[doom_line_sector(map, &map->lines[i], FRONT)].controls, i);
        }
        if (action.effect > EFFECT_TELEPORT && action.cause == CAUSE_WALK && back != WAD_NONE) {
            arrput(rehearsal->parts[back].controls, i);
        }
    }
}

/* It begins at every start, since the spare ones are dolls that cross lines too. */
static void place_things(struct walk *walk) {
    const struct doom_map *map = walk->rehearsal->map;
    int sought = 0;
    for (ptrdiff_t i = arrlen(map->things) - 1; i >= 0 && sought < MAX_SOUGHT; i--) {
        const struct doom_thing *thing = &map->things[i];
        enum key key = thing->flags & MULTIPLAYER_ONLY ? KEY_NONE : thing_type_key(thing->type);
        bool is_sought = key != KEY_NONE || thing->type == PLAYER_START;
        int sector = is_sought ? doom_sector_seen_from(map, thing->place) : WAD_NONE;
        sought += is_sought;
        if (sector != WAD_NONE && key != KEY_NONE) {
            walk->rehearsal->parts[sector].keys |= 1U << key;
        } else if (sector != WAD_NONE) {
            arrput(walk->beyond, sector);
        }
    }
}

void rehearsal_run(struct rehearsal *rehearsal) {
    const struct doom_map *map = rehearsal->map;
    for (int i = 0; i < arrlen(map->sectors); i++) {
        arrput(rehearsal->parts, (struct part){.range = rehearsal->movers->travels[i]});
    }
    if (map->for_format_1 || !rehearsal->parts) {
        return;
    }
    struct walk walk = {.rehearsal = rehearsal, .keys = 1U << KEY_NONE, .work_left = MAX_WORK};
    list_controls(rehearsal);
    place_things(&walk);
    walk_on(&walk);
    for (int i = 0; i < arrlen(map->lines); i++) {
        struct action *action = &rehearsal->movers->actions[i];
        if (action->cause != CAUSE_PUSH) {
            action->round = hmget(walk.rounds, action_key(action->tag, action->effect));
        }
    }
    arrfree(walk.waiting);
    arrfree(walk.beyond);
    arrfree(walk.found);
    hmfree(walk.rounds);
}

void rehearsal_free(struct rehearsal *rehearsal) {
    for (int i = 0; i < arrlen(rehearsal->parts); i++) {
        arrfree(rehearsal->parts[i].changes);
        arrfree(rehearsal->parts[i].controls);
    }
    arrfree(rehearsal->parts);
}

enum key rehearsal_first_key(const struct rehearsal *rehearsal, int sector, enum key if_unknown) {
    const struct part *part = &rehearsal->parts[sector];
    return part->is_opened ? part->first_key : if_unknown;
}
