/* What the player should do next, and where. */
#ifndef RULES_PLACES_OBJECTIVES_H
#define RULES_PLACES_OBJECTIVES_H

#include "rules/state.h"

struct objective objective_of(const struct game *game);

#endif
