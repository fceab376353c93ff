/* What Doom's line and sector specials do, for those that have a counterpart here. */
#ifndef IMPORT_DOOM_RULES_ACTIONS_H
#define IMPORT_DOOM_RULES_ACTIONS_H

#include <tiltcast/map.h>

#include "import/doom/level/map.h"

/* A sector takes the first of these that moves it as its chief move, so the order is fixed. */
enum effect {
    EFFECT_NONE,
    EFFECT_EXIT,
    EFFECT_TELEPORT_TO_LINE,
    EFFECT_TELEPORT,
    EFFECT_DOOR,          /* opens, and shuts again */
    EFFECT_DOOR_STAYS,    /* opens for good */
    EFFECT_LIFT,          /* to the lowest floor around, and back */
    EFFECT_FLOOR_LOWEST,  /* down to the lowest floor around */
    EFFECT_FLOOR_HIGHEST, /* down to the highest floor around */
    EFFECT_FLOOR_NEXT,    /* up to the next higher floor around */
    EFFECT_FLOOR_TEXTURE, /* by the shortest lower texture, times the amount */
    EFFECT_FLOOR_CEILING, /* up to the lowest ceiling around */
    EFFECT_FLOOR_RISE,    /* by the action's amount, which may be down */
    EFFECT_STAIRS,        /* the same, and each next step by that much more */
    EFFECT_CEILING_RISE,  /* up to the highest ceiling around */
    EFFECT_CEILING_LOWEST,
    EFFECT_CEILING_NEXT,
    EFFECT_CEILING_BY,
    EFFECT_CEILING_TO, /* the amount is a height */
    EFFECT_FLOOR_NEXT_DOWN,
    EFFECT_FLOOR_TOP, /* to the highest floor around, up or down */
    EFFECT_FLOOR_TO,
    EFFECT_COUNT,
};

enum cause {
    CAUSE_PUSH,   /* using the sector behind the line */
    CAUSE_SWITCH, /* using the line moves the sectors with its tag */
    CAUSE_WALK,   /* crossing it does */
    CAUSE_SHOT,   /* shooting it does */
    CAUSE_DEATH,  /* killing the last monster of a type does */
};

enum key { KEY_NONE, KEY_RED, KEY_BLUE, KEY_YELLOW, KEY_ANY };

struct action {
    enum effect effect;
    enum cause cause;
    enum key key;
    int amount;   /* map units; for a floor that goes to a height, how far above that it stops */
    bool returns; /* a floor that comes back, as a lift does */
    bool ignores_flats; /* stairs that go on whatever the next floor shows */
    int tag;
    int thing; /* the id of a teleporter's destination */
    int round; /* of the rehearsal, in which it is first set off; 0 if that is not known */
};

struct action action_of(const struct doom_map *map, const struct doom_line *line);
/* The same, for the specials of Hexen and ZDoom. */
struct action action_of_hexen(const struct doom_line *line);

/* Boom's generalised forms, by the number that it gives each target. */
struct action action_of_floor(int target, bool rises, int amount);
struct action action_of_ceiling(int target, bool rises, int amount);
struct action action_of_lift(int target);
/* The key of a lock: 1 to 3 are the cards, 4 to 6 the skulls. */
enum key action_lock_key(int lock);

/* A kind of thing, or null. */
const char *action_key_kind(enum key key);
bool action_moves_ceiling(enum effect effect);
bool action_goes_back(struct action action);
/* Whether it is a switch that moves a floor on from wherever that is. */
bool action_adds_up(struct action action);

/* One number for an effect on a tag, to look the pair up by. */
int64_t action_key(int tag, enum effect effect);

enum { ENDING_TAG = -1 }; /* of the exits that wait for a shot line, a boss brain or a doll */

/* What the deaths of all the monsters of a type do in a level. */
struct action action_of_death(const struct doom_map *map, int thing_type);

/* What a sector's special makes of it. */
tc_map_room sector_effect_of(const struct doom_sector *sector);
int sector_type_of(const struct doom_sector *sector);

#endif
