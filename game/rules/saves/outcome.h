/* How play has turned out, by which a recording is judged. */
#ifndef RULES_SAVES_OUTCOME_H
#define RULES_SAVES_OUTCOME_H

#include "rules/state.h"

/* It takes in the player and all that play has changed. It leaves out what is still as it began,
 * and the order of every list, so that an edit which play never met does not alter it. It is part
 * of format 2: anything new must add nothing while it is unused. */
uint64_t outcome_hash(const struct game *game);

#endif
