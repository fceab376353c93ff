/* Whether it is worth asking the player for a difficulty. */
#ifndef INTERFACE_SESSION_DIFFICULTY_H
#define INTERFACE_SESSION_DIFFICULTY_H

#include "rules/game.h"

/* False if all are alike from this level on, but for the harm of wading in the sea. It may have to
 * open the later levels. */
bool difficulty_matters(const struct game_library *library, const struct game *first);

#endif
