/* The part of a snapshot that only a level with scripts has. */
#ifndef RULES_SAVES_SCRIPTED_H
#define RULES_SAVES_SCRIPTED_H

#include "rules/saves/snapshot.h"

/* False after adding an error, if the scripts hold what cannot be saved. The snapshot is then as if
 * they had never run. It borrows their bytes. */
bool scripted_take(struct snapshot *snapshot, const struct game *game, tc_report *report);
void scripted_code(struct codec *codec, struct snapshot *snapshot);
/* It adds nothing for a level with no scripts. */
void scripted_hash(struct codec *codec, const struct game *game);

/* `numbers` has the game's actor for each of the snapshot's. The first adds those that were
 * spawned, before the actors are resumed; the second comes after all else. */
void scripted_respawn(struct game *game, const struct snapshot *snapshot, int *numbers);
void scripted_resume(struct game *game, const struct snapshot *snapshot, const int *numbers);

#endif
