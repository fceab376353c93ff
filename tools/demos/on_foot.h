/* The bot on foot. */
#ifndef DEMOS_ON_FOOT_H
#define DEMOS_ON_FOOT_H

#include "demos/bot.h"

/* False when it can find nothing more to do. */
bool on_foot_decide(struct bot *bot, struct command *command);

#endif
