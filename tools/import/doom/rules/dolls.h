/* Boom's makers script a level with dolls: spare players that a conveyor carries across lines, as
 * soon as the doors and floors in their way have moved. */
#ifndef IMPORT_DOOM_RULES_DOLLS_H
#define IMPORT_DOOM_RULES_DOLLS_H

#include "import/doom/rules/movers.h"

enum { MAX_GATES = 8 };

/* A line that a doll crosses. */
struct doll_step {
    int line;
    struct action gates[MAX_GATES]; /* what must be set off before it gets there */
    int gate_count;
    double seconds; /* from the last of those */
};

/* A list, to free with arrfree. Each doll goes straight on, up to a wall or a teleporter. */
struct doll_step *doom_dolls_follow(const struct doom_map *map, const struct movers *movers);

#endif
