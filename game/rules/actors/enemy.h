/* What an enemy notices, decides and attacks with. */
#ifndef RULES_ACTORS_ENEMY_H
#define RULES_ACTORS_ENEMY_H

#include "rules/state.h"

/* One tick of a living enemy. */
void enemy_step(struct game *game, struct actor *enemy);
/* From the wind-up to the recovery. */
int enemy_attack_ticks(const struct kind *kind);

#endif
