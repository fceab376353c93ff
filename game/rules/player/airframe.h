/* A winged craft's body against the level. It is wide and thin, and turns with the craft, so it
 * passes on edge where it cannot pass level. */
#ifndef RULES_PLAYER_AIRFRAME_H
#define RULES_PLAYER_AIRFRAME_H

#include "rules/state.h"

/* Undoes this tick's roll if it would put a wing further into something built. */
void airframe_limit_roll(struct game *game, double bank_before);

/* Turns the craft's velocity aside from whatever it would strike in this tick, and fells scenery.
 * Returns the speed at which it struck, or 0. */
double airframe_deflect(struct game *game);

#endif
