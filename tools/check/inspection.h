/* What can be found wrong with a level without walking it. Each finding is a warning. */
#ifndef CHECK_INSPECTION_H
#define CHECK_INSPECTION_H

#include "rules/data/game_data.h"

struct game;

/* Things in solids, a start in the air, and targets and tags that do not pair up. */
void inspection_report(const tc_level *level, const struct game_data *game,
                       const struct game *scripted, const char *path, tc_report *report);

/* A level that cannot end, though its game goes on after it or, with `had_exit`, the file that it
 * was converted from has an exit. */
void inspection_report_end(const tc_level *level, const struct game_data *game, const char *path,
                           bool had_exit, tc_report *report);

#endif
