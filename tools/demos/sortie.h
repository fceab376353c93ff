/* Flying a winged craft. Each function takes one tick, and rolls when a missile is near. */
#ifndef DEMOS_SORTIE_H
#define DEMOS_SORTIE_H

#include "demos/bot.h"

struct waypoint {
    tc_vec3 place; /* for the craft's middle */
    int edge;      /* the wing to keep down on the way: 1 right, -1 left, or 0 */
    bool boosts;
    bool shoots; /* at enemies that lie ahead */
};

void sortie_fly(struct bot *bot, struct waypoint next, struct command *command);
/* Begins a whole roll, to the right for 1 and to the left for -1. */
void sortie_roll(const struct game *game, int side, struct command *command);
void sortie_land(struct bot *bot, tc_vec3 spot, struct command *command);

/* With no route, it follows its tasks, fights what it meets, and lands at an open goal. False if it
 * has no task. */
bool sortie_decide(struct bot *bot, struct command *command);

#endif
