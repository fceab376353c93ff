/* Picking a foe and shooting it. */
#ifndef DEMOS_FIGHT_H
#define DEMOS_FIGHT_H

#include "demos/bot.h"

/* Aims and fires, if there is something in sight to shoot. Returns it, or null. */
const struct actor *fight_shoot(struct bot *bot, struct command *command);

bool fight_can_shoot(const struct game *game, tc_vec3 eye, const struct actor *foe);
/* Where to aim the weapon in hand, to hit a point that moves. */
tc_vec3 fight_aim_for(const struct game *game, tc_vec3 point, tc_vec3 velocity);

/* Sidesteps and backs off on foot, where that is safe. */
void fight_dodge(struct bot *bot, const struct actor *foe, struct command *command);

#endif
