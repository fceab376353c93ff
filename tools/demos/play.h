/* One attempt at a level. */
#ifndef DEMOS_PLAY_H
#define DEMOS_PLAY_H

#include "demos/bot.h"
#include "rules/saves/recording.h"

/* Each attempt has other luck. Null when memory runs out. */
struct bot *bot_create(struct game *game, const struct route *route, int attempt);
void bot_destroy(struct bot *bot);

/* Follows the route and then finds its own way, until the level ends or it has `trouble`. The
 * recording may be null. */
void bot_play(struct bot *bot, struct recording *recording);
/* Follows the route and no more. */
void bot_play_route(struct bot *bot);

enum { BOT_ATTEMPTS = 6 };

#endif
