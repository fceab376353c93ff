/* Which weapon suits a foe. */
#ifndef DEMOS_ARSENAL_H
#define DEMOS_ARSENAL_H

#include "rules/state.h"

/* TC_NONE if none that is ready would do any good. */
int arsenal_pick(const struct game *game, const struct actor *foe);

/* The kind that an attack fires, or null. */
const struct kind *arsenal_missile(const struct game *game, const struct attack *attack);
struct force arsenal_force(const struct game *game, const struct attack *attack);

#endif
