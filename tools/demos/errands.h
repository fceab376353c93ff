/* Choosing what to do next on foot, and the route there. */
#ifndef DEMOS_ERRANDS_H
#define DEMOS_ERRANDS_H

#include "demos/bot.h"

/* False if there is nothing left that it can reach. */
bool errand_choose(struct bot *bot);
bool errand_is_done(const struct bot *bot);

#endif
