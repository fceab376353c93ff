/* How far play can get without a file. A page fetches a game stage by stage. */
#ifndef CHECK_STAGES_H
#define CHECK_STAGES_H

#include <limits.h>

#include "rules/game.h"

/* Each level is the stage of its number, and the earlier editions together follow the last. */
enum {
    STAGE_TITLE = 0,
    STAGE_FIRST_LEVEL = 1,
    STAGE_NONE = INT_MAX, /* nothing waits for it */
};

/* Of the files that open a level, given its place from 0. */
int stage_of_level(const struct game_data *game, int level);

/* False if only enemies that are not in the level make it. `scripted` is the level in play, or null
 * if it has no scripts. */
bool stage_needs_sound(const struct game_data *game, const tc_level *level,
                       const struct game *scripted, int sound);

#endif
