/* What an author's own words come to in this game: "heart" is its health, "monster" its first
 * enemy, and a key and a door with the same `keytype` belong together. */
#ifndef TILED_KINDS_H
#define TILED_KINDS_H

#include "import/tiled/draft/draft_state.h"

/* Whether kinds_guess would give a kind. */
bool kinds_can_guess(const struct draft *draft, const struct piece *piece);

/* The game's nearest kind for a piece that names none, or null. The guess is reported. */
const char *kinds_guess(struct draft *draft, const struct piece *piece);

/* The `type` of a kind, or with none of the one that would be guessed; else "". */
const char *kinds_type_of(const struct draft *draft, const struct piece *piece, const char *kind);

/* What a door's author calls its lock, which may be "". Null if it has none. */
const char *kinds_lock_of_door(const struct piece *piece);

/* Locks those doors whose key lies in the level. The others stay unlocked. */
void kinds_fit_locks(struct draft *draft);

#endif
