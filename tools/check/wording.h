/* Problems with what a game says: characters that its font lacks, and stories that go wrong. */
#ifndef CHECK_WORDING_H
#define CHECK_WORDING_H

#include "interface/draw/font.h"
#include "rules/data/game_data.h"

/* `root` is the game's document, with the report to add to. */
void wording_report_game(const font *face, const struct game_data *game, const tc_json *root);
void wording_report_level(const font *face, const struct game_data *game, const tc_level *level,
                          const char *path, tc_report *report);
/* Of a Lua file's string literals. One that cannot be read is left to whatever runs it. */
void wording_report_script(const font *face, const char *path, tc_report *report);

#endif
