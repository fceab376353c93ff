/* Doom works out where a floor or a door stops from its neighbours' heights at that moment, so it
 * matters what has moved before. This walks a level from sector to sector, in rounds: each goes as
 * far as it can, and then sets off all the lines that it came to. */
#ifndef IMPORT_DOOM_RULES_REHEARSAL_H
#define IMPORT_DOOM_RULES_REHEARSAL_H

#include "import/doom/rules/movers.h"

enum { HIGHEST = 32768 }; /* map units, up or down */

struct heights {
    int floor_z, ceiling_z;
};

struct rehearsal {
    const struct doom_map *map;
    struct movers *movers; /* with its actions and lines, and travels that have not begun */
    struct art *art;
    struct part *parts; /* for each sector */
};

/* Fill in the first three. It gives the actions their rounds. */
void rehearsal_run(struct rehearsal *rehearsal);
void rehearsal_free(struct rehearsal *rehearsal);

/* Where an action takes the floor or the ceiling of a sector that has the heights `own`, among
 * neighbours that are as its round finds them. Not finite if nowhere. */
double rehearsal_destination(const struct rehearsal *rehearsal, int sector, struct action action,
                             struct heights own);

/* The key, or none, with which a door is first opened. It may be locked from one side only. */
enum key rehearsal_first_key(const struct rehearsal *rehearsal, int sector, enum key if_unknown);

#endif
