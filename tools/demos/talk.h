/* Reading and talking: the bot looks for the answers that set something off. */
#ifndef DEMOS_TALK_H
#define DEMOS_TALK_H

#include "demos/bot.h"

/* Whether a thing's story could set off a tag that the bot has not. */
bool talk_is_promising(const struct bot *bot, const struct actor *actor);

/* Answers the card that is open, after a moment for those who watch. */
struct command talk_answer(struct bot *bot);

#endif
