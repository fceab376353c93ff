/* Every field of a game that affects play, with the range that a save may give it. */
#ifndef RULES_SAVES_STATE_CODEC_H
#define RULES_SAVES_STATE_CODEC_H

#include "rules/saves/codec.h"
#include "rules/state.h"

/* Only reading changes the game, which must then be fresh from the same level and difficulty. */
void state_code(struct codec *codec, struct game *game);
void inventory_code(struct codec *codec, struct inventory *inventory);

#endif
