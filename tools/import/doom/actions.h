/* What Doom's line and sector specials do, for those that have a counterpart here. */
#ifndef IMPORT_DOOM_ACTIONS_H
#define IMPORT_DOOM_ACTIONS_H

#include <tiltcast/map.h>

enum effect {
    EFFECT_NONE,
    EFFECT_EXIT,
    EFFECT_TELEPORT,
    EFFECT_DOOR,          /* opens, and shuts again */
    EFFECT_DOOR_STAYS,    /* opens for good */
    EFFECT_LIFT,          /* to the lowest floor around, and back */
    EFFECT_FLOOR_LOWEST,  /* down to the lowest floor around */
    EFFECT_FLOOR_HIGHEST, /* down to the highest floor around */
    EFFECT_FLOOR_NEXT,    /* up to the next higher floor around */
    EFFECT_FLOOR_CEILING, /* up to the lowest ceiling around */
    EFFECT_FLOOR_RISE,    /* up by the action's amount */
    EFFECT_STAIRS,        /* the same, and each next step by that much more */
    EFFECT_CEILING_RISE,  /* up to the highest ceiling around */
    EFFECT_COUNT,
};

enum cause {
    CAUSE_PUSH,   /* using the sector behind the line */
    CAUSE_SWITCH, /* using the line moves the sectors with its tag */
    CAUSE_WALK,   /* crossing it does */
    CAUSE_SHOT,   /* shooting it does */
    CAUSE_DEATH,  /* killing the last monster of a type does */
};

struct action {
    enum effect effect;
    enum cause cause;
    const char *key; /* a kind of thing, or null */
    int amount;      /* map units; for a floor that goes to a height, how far above that it stops */
};

struct action action_of(int special);

/* One number for an effect on a tag, to look the pair up by. */
int action_key(int tag, enum effect effect);

enum { FIRST_BOSS_TAG = 666, SECOND_BOSS_TAG = 667 };

struct boss {
    const char *level; /* null for any */
    int thing_type;
    int tag;
    struct action action;
};

/* What the deaths of all the monsters of a type do in a level, or null. */
const struct boss *boss_of(const char *level, int thing_type);

/* What a sector's special makes of it, or null. */
const tc_map_room *sector_effect_of(int special);

#endif
