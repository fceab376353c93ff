/* Picking a foe and shooting it. */
#ifndef DEMOS_FIGHT_H
#define DEMOS_FIGHT_H

#include "demos/bot.h"

/* Aims and fires, if there is something in sight to shoot. Returns it, or null. */
const struct actor *fight_shoot(struct bot *bot, struct command *command);

/* Sidesteps and backs off on foot, where that is safe. */
void fight_dodge(struct bot *bot, const struct actor *foe, struct command *command);

#endif
