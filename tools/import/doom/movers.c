#include "import/doom/movers.h"

#include <math.h>
#include <stdio.h>

#include <stb_ds.h>

#include "import/doom/units.h"

enum { DOOR_LIP = 4, LIFT_SPEED = 140, FLOOR_SPEED = 70 }; /* map units; those a second */

/* Heights among a sector's neighbours; infinite where there is none. */
struct surroundings {
    double lowest_floor, highest_floor, next_floor, lowest_ceiling, highest_ceiling;
};

struct tagged_action {
    int key; /* from action_key */
    struct action value;
};

static bool is_door(enum effect effect) {
    return effect == EFFECT_DOOR || effect == EFFECT_DOOR_STAYS || effect == EFFECT_CEILING_RISE;
}

static bool goes_back(enum effect effect) {
    return effect == EFFECT_DOOR || effect == EFFECT_LIFT;
}

static void note_neighbour(struct surroundings *around, const struct doom_sector *own,
                           const struct doom_sector *other) {
    around->lowest_floor = fmin(around->lowest_floor, other->floor_z);
    around->highest_floor = fmax(around->highest_floor, other->floor_z);
    around->lowest_ceiling = fmin(around->lowest_ceiling, other->ceiling_z);
    around->highest_ceiling = fmax(around->highest_ceiling, other->ceiling_z);
    if (other->floor_z > own->floor_z) {
        around->next_floor = fmin(around->next_floor, other->floor_z);
    }
}

static struct surroundings *find_surroundings(const struct doom_map *map) {
    struct surroundings *list = NULL;
    for (int i = 0; i < arrlen(map->sectors); i++) {
        arrput(list, ((struct surroundings){INFINITY, -INFINITY, INFINITY, INFINITY, -INFINITY}));
    }
    for (int i = 0; list && i < arrlen(map->lines); i++) {
        int front = doom_line_sector(map, &map->lines[i], FRONT);
        int back = doom_line_sector(map, &map->lines[i], BACK);
        if (back != WAD_NONE && back != front) {
            note_neighbour(&list[front], &map->sectors[front], &map->sectors[back]);
            note_neighbour(&list[back], &map->sectors[back], &map->sectors[front]);
        }
    }
    return list;
}

static double destination(struct action action, const struct doom_sector *sector,
                          const struct surroundings *around) {
    switch (action.effect) {
    case EFFECT_DOOR:
    case EFFECT_DOOR_STAYS:
        return fmax(around->lowest_ceiling - DOOR_LIP, sector->ceiling_z);
    case EFFECT_LIFT:
    case EFFECT_FLOOR_LOWEST:
        return fmin(around->lowest_floor, sector->floor_z);
    case EFFECT_FLOOR_HIGHEST:
        return fmin(around->highest_floor + action.amount, sector->floor_z);
    case EFFECT_FLOOR_NEXT:
        return around->next_floor <= sector->ceiling_z ? around->next_floor : NAN;
    case EFFECT_FLOOR_CEILING:
        return fmax(fmin(around->lowest_ceiling, sector->ceiling_z) + action.amount,
                    sector->floor_z);
    case EFFECT_FLOOR_RISE:
        return fmin(sector->floor_z + action.amount, sector->ceiling_z);
    case EFFECT_CEILING_RISE:
        return fmax(around->highest_ceiling, sector->ceiling_z);
    default:
        return NAN;
    }
}

/* Gives a sector an action, unless it has one or this one would not move it. */
static void offer(struct travel *travel, struct action action, const struct doom_sector *sector,
                  double to_z) {
    int from_z = is_door(action.effect) ? sector->ceiling_z : sector->floor_z;
    if (travel->action.effect != EFFECT_NONE || !isfinite(to_z) || to_z == from_z) {
        return;
    }
    travel->action = action;
    travel->to_z = (int)to_z;
    if (is_door(action.effect)) {
        travel->highest_ceiling = travel->to_z;
    } else if (to_z < from_z) {
        travel->lowest_floor = travel->to_z;
    } else {
        travel->highest_floor = travel->to_z;
    }
}

static void note_action(struct tagged_action **actions, int tag, struct action action) {
    if (action.effect > EFFECT_TELEPORT && action.cause != CAUSE_PUSH && tag != 0 &&
        hmgeti(*actions, action_key(tag, action.effect)) < 0) {
        hmput(*actions, action_key(tag, action.effect), action);
    }
}

static struct tagged_action *find_tagged_actions(const struct doom_map *map) {
    struct tagged_action *actions = NULL;
    for (int i = 0; i < arrlen(map->lines); i++) {
        note_action(&actions, map->lines[i].tag, action_of(map->lines[i].special));
    }
    for (int i = 0; i < arrlen(map->things); i++) {
        const struct boss *boss = boss_of(map->name.text, map->things[i].type);
        if (boss) {
            note_action(&actions, boss->tag, boss->action);
        }
    }
    return actions;
}

/* For each sector, the one behind the first line that faces it and has the same flat beyond. */
static int *find_next_steps(const struct doom_map *map) {
    int *next_steps = NULL;
    for (int i = 0; i < arrlen(map->sectors); i++) {
        arrput(next_steps, WAD_NONE);
    }
    for (ptrdiff_t i = arrlen(map->lines) - 1; next_steps && i >= 0; i--) {
        int front = doom_line_sector(map, &map->lines[i], FRONT);
        int back = doom_line_sector(map, &map->lines[i], BACK);
        if (back != WAD_NONE && back != front &&
            wad_name_is(map->sectors[front].floor, map->sectors[back].floor.text)) {
            next_steps[front] = back;
        }
    }
    return next_steps;
}

/* Each sector is a step once at most, so stairs that lead in a ring end. */
static void build_stairs(const struct doom_map *map, struct travel *travels, int *next_steps,
                         int first, struct action action) {
    int to_z = map->sectors[first].floor_z;
    for (int step = first; step != WAD_NONE && travels[step].action.effect == EFFECT_NONE;) {
        const struct doom_sector *sector = &map->sectors[step];
        int next = next_steps[step];
        to_z += action.amount;
        offer(&travels[step], action, sector, fmin(to_z, sector->ceiling_z));
        travels[step].tag = map->sectors[first].tag;
        next_steps[step] = WAD_NONE;
        step = next;
    }
}

/* A floor that is raised once and then serves as a lift is a lift between those two heights. */
static void keep_as_lift(struct travel *travel, struct action lift) {
    if (lift.effect == EFFECT_LIFT && travel->highest_floor > travel->lowest_floor) {
        travel->action = lift;
    }
}

/* Of the actions on a sector's tag, it takes the first in the list of effects that moves it. */
static void offer_tagged_actions(const struct doom_map *map, struct travel *travels,
                                 const struct surroundings *around) {
    struct tagged_action *actions = find_tagged_actions(map);
    int *next_steps = find_next_steps(map);
    for (int i = 0; next_steps && i < arrlen(travels); i++) {
        const struct doom_sector *sector = &map->sectors[i];
        for (enum effect effect = EFFECT_DOOR; effect < EFFECT_COUNT; effect++) {
            struct action action = hmget(actions, action_key(sector->tag, effect));
            if (action.effect == EFFECT_STAIRS) {
                build_stairs(map, travels, next_steps, i, action);
            } else {
                offer(&travels[i], action, sector, destination(action, sector, &around[i]));
            }
        }
        keep_as_lift(&travels[i], hmget(actions, action_key(sector->tag, EFFECT_LIFT)));
    }
    arrfree(next_steps);
    hmfree(actions);
}

struct travel *doom_movers_find(const struct doom_map *map) {
    struct travel *travels = NULL;
    for (int i = 0; i < arrlen(map->sectors); i++) {
        const struct doom_sector *sector = &map->sectors[i];
        arrput(travels, ((struct travel){.tag = sector->tag,
                                         .lowest_floor = sector->floor_z,
                                         .highest_floor = sector->floor_z,
                                         .highest_ceiling = sector->ceiling_z}));
    }
    struct surroundings *around = find_surroundings(map);
    for (int i = 0; travels && i < arrlen(map->lines); i++) {
        struct action action = action_of(map->lines[i].special);
        int back = doom_line_sector(map, &map->lines[i], BACK);
        if (action.cause == CAUSE_PUSH && back != WAD_NONE) {
            const struct doom_sector *sector = &map->sectors[back];
            offer(&travels[back], action, sector, destination(action, sector, &around[back]));
        }
    }
    offer_tagged_actions(map, travels, around);
    arrfree(around);
    return travels;
}

bool doom_mover_is_remote(const struct travel *travel) {
    struct action action = travel->action;
    return action.cause != CAUSE_PUSH && !action.key && !goes_back(action.effect);
}

const char *doom_tag_text(tc_map *native, int tag) {
    char text[sizeof "tag -2147483648"];
    snprintf(text, sizeof text, "tag %d", tag);
    return tc_map_text(native, text);
}

void doom_mover_add(tc_map *native, tc_map_room *room, const struct travel *travel) {
    enum effect effect = travel->action.effect;
    if (effect == EFFECT_NONE) {
        return;
    }
    tc_map_mover mover = {.to_z = tc_given(units_height(travel->to_z)), .key = travel->action.key};
    if (!is_door(effect)) {
        mover.speed = units_height(effect == EFFECT_LIFT ? LIFT_SPEED : FLOOR_SPEED);
    }
    if (!goes_back(effect)) {
        mover.wait = (tc_maybe){.given = is_door(effect), .value = 0};
        mover.stays = !is_door(effect);
    }
    if (doom_mover_is_remote(travel)) {
        mover.tag = doom_tag_text(native, travel->tag);
    }
    *(is_door(effect) ? &room->door : &room->lift) = tc_map_keep(native, &mover, sizeof mover);
}
