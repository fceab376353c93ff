/* The things of a level that have a kind, from their placing to their end. */
#ifndef RULES_ACTORS_ACTORS_H
#define RULES_ACTORS_ACTORS_H

#include "rules/state.h"

/* Lists the actors of this difficulty, and warns of unknown kinds. False when memory runs out. */
bool actors_create(struct game *game, tc_report *report);
/* Puts each back as the map has it. */
void actors_reset(struct game *game);
/* Makes an absent actor that the map does not have, at a number up to the present count. */
struct actor *actors_put(struct game *game, int number, int kind);
void actors_step(struct game *game);
/* Those whose tag has been raised appear or are unlocked. */
void actors_answer_tags(struct game *game);

#endif
