#include "import/doom/movers.h"

#include <math.h>
#include <stdio.h>

#include <stb_ds.h>

#include "import/doom/units.h"

enum { DOOR_LIP = 4, LIFT_SPEED = 140, FLOOR_SPEED = 70 }; /* map units; those a second */

/* Heights among a sector's neighbours; infinite where there is none. */
struct surroundings {
    double lowest_floor, highest_floor, next_floor, lowest_ceiling;
};

struct tagged_action {
    int key;
    struct action value;
};

static bool is_door(enum effect effect) {
    return effect == EFFECT_DOOR || effect == EFFECT_DOOR_STAYS;
}

static bool goes_back(enum effect effect) {
    return effect == EFFECT_DOOR || effect == EFFECT_LIFT;
}

static void note_neighbour(struct surroundings *around, const struct doom_sector *own,
                           const struct doom_sector *other) {
    around->lowest_floor = fmin(around->lowest_floor, other->floor_z);
    around->highest_floor = fmax(around->highest_floor, other->floor_z);
    around->lowest_ceiling = fmin(around->lowest_ceiling, other->ceiling_z);
    if (other->floor_z > own->floor_z) {
        around->next_floor = fmin(around->next_floor, other->floor_z);
    }
}

static struct surroundings *find_surroundings(const struct doom_map *map) {
    struct surroundings *list = NULL;
    for (int i = 0; i < arrlen(map->sectors); i++) {
        arrput(list, ((struct surroundings){INFINITY, -INFINITY, INFINITY, INFINITY}));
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

static double destination(enum effect effect, const struct doom_sector *sector,
                          const struct surroundings *around) {
    switch (effect) {
    case EFFECT_DOOR:
    case EFFECT_DOOR_STAYS:
        return fmax(around->lowest_ceiling - DOOR_LIP, sector->ceiling_z);
    case EFFECT_LIFT:
    case EFFECT_FLOOR_LOWEST:
        return fmin(around->lowest_floor, sector->floor_z);
    case EFFECT_FLOOR_HIGHEST:
        return fmin(around->highest_floor, sector->floor_z);
    case EFFECT_FLOOR_NEXT:
        return around->next_floor <= sector->ceiling_z ? around->next_floor : NAN;
    case EFFECT_FLOOR_CEILING:
        return fmax(fmin(around->lowest_ceiling, sector->ceiling_z), sector->floor_z);
    default:
        return NAN;
    }
}

/* Gives a sector an action, unless it has one or this one would not move it. */
static void offer(struct travel *travel, struct action action, const struct doom_sector *sector,
                  const struct surroundings *around) {
    double to_z = destination(action.effect, sector, around);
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

/* Of the actions on one tag, the first in the list of effects is kept: doors, lifts, then floors.
 */
static struct tagged_action *find_tagged_actions(const struct doom_map *map) {
    struct tagged_action *actions = NULL;
    for (int i = 0; i < arrlen(map->lines); i++) {
        struct action action = action_of(map->lines[i].special);
        int tag = map->lines[i].tag;
        if (action.effect > EFFECT_EXIT && action.cause != CAUSE_PUSH && tag != 0 &&
            (hmgeti(actions, tag) < 0 || action.effect < hmget(actions, tag).effect)) {
            hmput(actions, tag, action);
        }
    }
    return actions;
}

struct travel *doom_movers_find(const struct doom_map *map) {
    struct travel *travels = NULL;
    for (int i = 0; i < arrlen(map->sectors); i++) {
        const struct doom_sector *sector = &map->sectors[i];
        arrput(travels, ((struct travel){.lowest_floor = sector->floor_z,
                                         .highest_floor = sector->floor_z,
                                         .highest_ceiling = sector->ceiling_z}));
    }
    struct surroundings *around = find_surroundings(map);
    for (int i = 0; travels && i < arrlen(map->lines); i++) {
        struct action action = action_of(map->lines[i].special);
        int back = doom_line_sector(map, &map->lines[i], BACK);
        if (action.cause == CAUSE_PUSH && back != WAD_NONE) {
            offer(&travels[back], action, &map->sectors[back], &around[back]);
        }
    }
    struct tagged_action *actions = find_tagged_actions(map);
    for (int i = 0; i < arrlen(travels); i++) {
        offer(&travels[i], hmget(actions, map->sectors[i].tag), &map->sectors[i], &around[i]);
    }
    hmfree(actions);
    arrfree(around);
    return travels;
}

bool doom_mover_is_remote(const struct travel *travel) {
    struct action action = travel->action;
    return action.cause != CAUSE_PUSH && !action.key && !goes_back(action.effect);
}

void doom_mover_add_tag(cJSON *object, const char *key, int tag) {
    char text[sizeof "tag -2147483648"];
    snprintf(text, sizeof text, "tag %d", tag);
    cJSON_AddStringToObject(object, key, text);
}

void doom_mover_add(cJSON *sector, const struct travel *travel, int tag) {
    enum effect effect = travel->action.effect;
    if (effect == EFFECT_NONE) {
        return;
    }
    cJSON *mover = cJSON_AddObjectToObject(sector, is_door(effect) ? "door" : "lift");
    add_height(mover, "to_z", travel->to_z);
    if (!is_door(effect)) {
        add_height(mover, "speed", effect == EFFECT_LIFT ? LIFT_SPEED : FLOOR_SPEED);
    }
    if (!goes_back(effect)) {
        cJSON_AddNumberToObject(mover, "wait", 0);
    }
    if (travel->action.key) {
        cJSON_AddStringToObject(mover, "key", travel->action.key);
    }
    if (doom_mover_is_remote(travel)) {
        doom_mover_add_tag(mover, "tag", tag);
    }
}
