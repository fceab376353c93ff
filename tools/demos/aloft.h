/* The bot in the craft. */
#ifndef DEMOS_ALOFT_H
#define DEMOS_ALOFT_H

#include "demos/bot.h"

/* False when there is nowhere to fly to. */
bool aloft_decide(struct bot *bot, struct command *command);

#endif
