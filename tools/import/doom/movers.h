/* Which sectors are doors and lifts, and how far each goes. */
#ifndef IMPORT_DOOM_MOVERS_H
#define IMPORT_DOOM_MOVERS_H

#include "import/doom/actions.h"
#include "import/doom/map.h"

struct travel {
    struct action action; /* EFFECT_NONE if the sector is still */
    int to_z;
    int tag; /* that sets it off: its own, or that of the first of its stairs */
    int lowest_floor, highest_floor, highest_ceiling; /* that it ever has */
};

/* A list with an item for each sector. */
struct travel *doom_movers_find(const struct doom_map *map);

/* Whether it waits for a switch or a trigger. What goes back by itself answers to a hand, since
 * those act only once; so does what needs a key. */
bool doom_mover_is_remote(const struct travel *travel);

/* Gives a sector's room its door or its lift, if it is one. */
void doom_mover_add(tc_map *native, tc_map_room *room, const struct travel *travel);

/* A tag or a target, in the map's memory. */
const char *doom_tag_text(tc_map *native, int tag);

#endif
