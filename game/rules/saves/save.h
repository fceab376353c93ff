/* Saved games. A save names its game and level, and opens in them as they are now. */
#ifndef RULES_SAVES_SAVE_H
#define RULES_SAVES_SAVE_H

#include "rules/saves/origin.h"
#include "rules/saves/traits.h"
#include "rules/status.h"

/* Writes the file whole or not at all. Returns false after adding an error. */
bool save_write(const struct game_library *library, const struct game *game, const char *path,
                tc_report *report);

/* A new game, with a level of its own, or null after adding an error. If the level or the game data
 * has changed, there is a warning. */
struct game *save_load(const struct game_library *library, const char *path, tc_report *report);
/* The same, for a save of the game that is now at `home`, wherever it was then. */
struct game *save_load_at(const struct game_library *library, const struct game_home *home,
                          const char *path, tc_report *report);
/* The same, from the bytes of a file at `path`. */
struct game *save_parse(const struct game_library *library, const void *bytes, size_t size,
                        const char *path, tc_report *report);

enum { SAVE_NAME_SIZE = 256 }; /* part of the format */

struct save_summary {
    char level_name[SAVE_NAME_SIZE];
    enum difficulty difficulty;
    int ticks, health;
    struct traits traits; /* none in format 1 */
};

/* It opens no level. `origin` may be null. Returns false after adding an error. */
bool save_describe(const char *path, struct save_summary *summary, struct origin *origin,
                   tc_report *report);

/* For a game that was loaded from `path`: whether its level or data has changed since. */
bool save_is_of_edited_game(const char *path, const struct game *game);

#endif
