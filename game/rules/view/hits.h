/* How a hit is felt: on what was struck, at the crosshair, and round it when the player is. */
#ifndef RULES_VIEW_HITS_H
#define RULES_VIEW_HITS_H

#include "rules/state.h"

/* Before it takes the damage. */
void hits_show_hurt(struct game *game, struct actor *actor, tc_vec3 point);
/* `way` is that of the shot. */
void hits_show_glance(struct game *game, tc_vec3 point, tc_vec3 way);
void hits_show_kill(struct game *game, const struct actor *actor);
void hits_show_wound(struct game *game, tc_vec3 from);

#endif
