/* Going on from a snapshot, in a level that may have been edited since. */
#ifndef RULES_SAVES_RESUME_H
#define RULES_SAVES_RESUME_H

#include "rules/saves/snapshot.h"

/* The game must be at its first tick. What still exists gets its state, and what is new stays as it
 * starts. If `is_edited`, all that is then made to fit the level. False when memory runs out. */
bool game_resume(struct game *game, const struct snapshot *snapshot, bool is_edited);

#endif
