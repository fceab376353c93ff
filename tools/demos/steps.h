/* Carrying out the steps of a route. */
#ifndef DEMOS_STEPS_H
#define DEMOS_STEPS_H

#include "demos/bot.h"

/* One tick of the step that it has got to. */
void steps_decide(struct bot *bot, struct command *command);
/* One tick of finding its own way. False when there is nothing more that it can do. */
bool steps_roam(struct bot *bot, struct command *command);

/* Says what the trouble is, unless there is some already. */
void steps_give_up(struct bot *bot, const char *format, ...) __attribute__((format(printf, 2, 3)));

#endif
