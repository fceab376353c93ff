/* The bot on foot. */
#ifndef DEMOS_ON_FOOT_H
#define DEMOS_ON_FOOT_H

#include "demos/bot.h"

/* False when it can find nothing more to do. */
bool on_foot_decide(struct bot *bot, struct command *command);

/* The parts of that, for one that follows a route. The first returns whether there is a fight. */
bool on_foot_fight(struct bot *bot, struct command *command);
bool on_foot_is_stuck(const struct bot *bot);
bool on_foot_needs_plan(struct bot *bot);
void on_foot_advance(struct bot *bot, struct command *command);

#endif
