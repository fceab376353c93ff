/* Whether it is worth asking the player for a difficulty. */
#ifndef INTERFACE_SESSION_DIFFICULTY_H
#define INTERFACE_SESSION_DIFFICULTY_H

#include "rules/game.h"

/* False if all are alike in every level, but for the harm of wading in the sea. It may have to
 * open the other levels. */
bool difficulty_matters(const struct game_library *library, const struct game *shown);

#endif
