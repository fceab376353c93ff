/* The steps of a route that are flown. Each takes one tick, and returns whether it is done. */
#ifndef DEMOS_AIRWAY_H
#define DEMOS_AIRWAY_H

#include "demos/bot.h"

bool airway_fly(struct bot *bot, const struct step *step, struct command *command);
bool airway_land(struct bot *bot, const struct step *step, struct command *command);

#endif
