/* What Doom's line and sector specials do, for those that have a counterpart here. */
#ifndef IMPORT_DOOM_ACTIONS_H
#define IMPORT_DOOM_ACTIONS_H

enum effect {
    EFFECT_NONE,
    EFFECT_EXIT,
    EFFECT_DOOR,          /* opens, and shuts again */
    EFFECT_DOOR_STAYS,    /* opens for good */
    EFFECT_LIFT,          /* to the lowest floor around, and back */
    EFFECT_FLOOR_LOWEST,  /* down to the lowest floor around */
    EFFECT_FLOOR_HIGHEST, /* down to the highest floor around */
    EFFECT_FLOOR_NEXT,    /* up to the next higher floor around */
    EFFECT_FLOOR_CEILING, /* up to the lowest ceiling around */
};

enum cause {
    CAUSE_PUSH,   /* using the sector behind the line */
    CAUSE_SWITCH, /* using or shooting the line moves the sectors with its tag */
    CAUSE_WALK,   /* crossing it does */
};

struct action {
    enum effect effect;
    enum cause cause;
    const char *key; /* a kind of thing, or null */
};

struct action action_of(int special);

struct sector_effect {
    const char *key; /* of a space */
    int amount;      /* 0 for a key that is simply true */
    int special;
};

/* Or null. */
const struct sector_effect *sector_effect_of(int special);

#endif
