/* Choosing what to do next on foot, and the path there. */
#ifndef DEMOS_ERRANDS_H
#define DEMOS_ERRANDS_H

#include "demos/bot.h"

/* False if there is nothing left that it can reach. */
bool errand_choose(struct bot *bot);
bool errand_is_done(const struct bot *bot);

struct destination {
    tc_vec3 place;
    bool has_height;
    double within;              /* on the plan */
    const struct actor *thing;  /* that has to be in reach from there; or null */
    const struct actor *quarry; /* that has to be in the line of fire; or null */
};

/* Whether feet that stand at a place are there. */
bool destination_holds(const struct game *game, const struct destination *goal, tc_vec3 feet);
/* Plans the way there, or first to supplies that lie close by. If there is none it returns false,
 * and notes the nearest place in the bot's progress. */
bool errand_head_for(struct bot *bot, const struct destination *goal);

#endif
