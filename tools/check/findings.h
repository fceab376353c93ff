/* What a maker should be told about a level that loads but may not play. */
#ifndef CHECK_FINDINGS_H
#define CHECK_FINDINGS_H

#include "check/playthrough.h"

/* Whether the level has anything that a playthrough could find fault with. */
bool findings_need_playthrough(const tc_level *level, const struct game_data *game);

/* Whether a difficulty lacks something of the next one's that the way through may depend on. */
bool findings_may_differ(const tc_level *level, const struct game_data *game,
                         enum difficulty difficulty);

/* Warns of things whose kind the game does not have. */
void findings_report_kinds(const tc_level *level, const struct game_data *game, const char *path,
                           tc_report *report);

/* Warns of each exit and key that was not reached, and of each lock with no key. */
void findings_report(const struct playthrough *play, tc_report *report);

#endif
