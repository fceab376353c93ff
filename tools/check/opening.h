/* What a game needs before its first level is over. */
#ifndef CHECK_OPENING_H
#define CHECK_OPENING_H

#include "rules/state.h"

/* False if only the enemies and loops of other levels make it. `scripted` is the first level in
 * play, or null if it has no scripts. */
bool opening_needs_sound(const struct game_data *game, const tc_level *first,
                         const struct game *scripted, int sound);

#endif
