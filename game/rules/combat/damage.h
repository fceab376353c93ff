/* Hurting and killing, by blows and blasts. */
#ifndef RULES_COMBAT_DAMAGE_H
#define RULES_COMBAT_DAMAGE_H

#include "rules/state.h"

/* `from` is where the blow came from, for the view to reel away from it. In the craft, its hull
 * takes the damage. */
void player_hurt(struct game *game, double damage, tc_vec3 from);
void player_kill(struct game *game);

void actor_hurt(struct game *game, struct actor *actor, int damage, tc_vec3 point);
/* The same through armour, so that it neither flashes nor flinches. */
void actor_graze(struct game *game, struct actor *actor, int damage);
void actor_flinch(struct game *game, struct actor *actor);
/* Sets an idle enemy hunting. */
void actor_wake(struct game *game, struct actor *actor);
void actor_show_text(struct game *game, const struct actor *actor);
/* Raises its target and shows its text. */
void actor_set_off(struct game *game, const struct actor *actor);

/* The explosion of a kind that has a blast. */
void blast(struct game *game, const struct kind *kind, tc_vec3 centre);
void scenery_destroy(struct game *game, int item, tc_vec3 near);

#endif
