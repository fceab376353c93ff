/* What an author's own words come to in this game: "heart" is its health, "monster" its first
 * enemy, and a key and a door with the same `keytype` belong together. */
#ifndef TILED_KINDS_H
#define TILED_KINDS_H

#include "import/tiled/draft_state.h"

/* Whether kinds_guess would give a kind. */
bool kinds_can_guess(const struct draft *draft, const struct piece *piece);

/* The game's nearest kind for a piece that names none, or null. The guess is reported. */
const char *kinds_guess(struct draft *draft, const struct piece *piece);

/* Notes on a door what its author calls its lock, if it has one. */
void kinds_mark_lock(const struct piece *piece, cJSON *door);

/* Locks the document's marked doors whose key lies in the level. The others stay unlocked. */
void kinds_fit_locks(struct draft *draft);

#endif
