/* Which sectors are doors and lifts, and how far each goes. */
#ifndef IMPORT_DOOM_RULES_MOVERS_H
#define IMPORT_DOOM_RULES_MOVERS_H

#include "import/doom/art/art.h"
#include "import/doom/rules/actions.h"

enum { MAX_STAGES = 6 };
enum { DOOM_BODY_HEIGHT = 56, DOOM_STEP = 24 }; /* map units */

/* A further move of a floor. Our movers have one move each, so it is made by a slab that lies in
 * the same place, and the floor that one walks on is the highest of them. */
struct stage {
    struct action action;
    int from_z, to_z;
    int line; /* the first that sets it off */
};

struct travel {
    struct action action; /* its chief move; EFFECT_NONE if the sector is still */
    int to_z;
    int floor_z; /* of the floor itself, which may lie under a stage */
    struct stage stages[MAX_STAGES];
    int stage_count;
    int lowest_floor, highest_floor, lowest_ceiling, highest_ceiling; /* that it ever has */
};

struct movers {
    struct travel *travels; /* for each sector */
    struct action *actions; /* for each line */
    int *first_alike;       /* for each line: the first that makes the same move */
    int *lost;              /* the special of each move that a sector had no room for */
    int **lines_of;         /* for each sector: the lines between it and another */
};

void doom_movers_find(struct movers *movers, const struct doom_map *map, struct art *art);
void doom_movers_free(struct movers *movers);

/* Widens a travel to a height that its floor goes to. */
void doom_travel_take_in(struct travel *travel, int z);
/* The most room that there ever is between two sectors, and whether Doom's player ever gets by. */
double doom_opening(const struct travel *from, const struct travel *to);
bool doom_can_cross(const struct doom_line *line, const struct travel *from,
                    const struct travel *to);

/* Whether a move waits for a switch or a trigger. What goes back by itself answers to a hand, since
 * those act only once; so does what needs a key. */
bool doom_move_is_remote(struct action action);

/* Gives a room the door or the lift of an action, if it is one. `to_z` is in map units. */
void doom_mover_add(tc_map *native, tc_map_room *room, struct action action, double to_z,
                    const char *tag);

/* A tag or a target, in the map's memory: a word and a number. */
const char *doom_tag_text(tc_map *native, const char *word, int number);

#endif
