/* The light that stalls some enemies: the torch's beam, and shots that burn. */
#ifndef RULES_COMBAT_DAZZLE_H
#define RULES_COMBAT_DAZZLE_H

#include "rules/state.h"

bool torch_is_on(const struct game *game);
bool dazzle_holds(const struct game *game, const struct actor *enemy);

#endif
