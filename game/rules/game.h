/* One level in play. The same commands give the same game on every machine. */
#ifndef RULES_GAME_H
#define RULES_GAME_H

#include "rules/command.h"
#include "rules/game_data.h"

typedef struct game game;

typedef enum difficulty {
    DIFFICULTY_EASY,
    DIFFICULTY_NORMAL,
    DIFFICULTY_HARD,
    DIFFICULTY_COUNT,
} difficulty;

/* Opens a level in any format, as tc_level_load does a native one. */
typedef tc_level *level_opener(const char *path, const tc_load_options *options, tc_report *report);

/* How this program finds games. Zero in a field means its default. */
typedef struct game_library {
    level_opener *open_level; /* default: tc_level_load */
    const char *shipped_game; /* its game.json, so that saves follow it to where it is installed */
} game_library;

/* What the player carries from one level to the next. */
typedef struct inventory {
    int health;
    int ammunition[MAX_AMMUNITION];
    int weapons; /* a bit for each that is held */
    int weapon;  /* in hand, or TC_NONE */
} inventory;

typedef struct game_setup {
    const char *game_path; /* game.json; null for no game data */
    const char *map_path;  /* any map; null for the game's first level */
    difficulty difficulty;
    const inventory *carried; /* null for what the game starts with */
} game_setup;

/* These return null after adding an error. Unknown kinds of thing are warnings. */
game *game_open(const game_library *library, const game_setup *setup, tc_report *report);
/* From parts that are already loaded. It owns them from now on, even if it fails. */
game *game_create(game_data *data, tc_level *level, const game_setup *setup, tc_report *report);
void game_destroy(game *game);

/* These make another game, and leave the old one as it was. The next level gets what the player
 * carries. A reload reads every file again and starts afresh, with the player where they stood. */
bool game_has_next_level(const game *game);
game *game_open_next_level(const game_library *library, const game *finished, tc_report *report);
game *game_reload(const game_library *library, const game *old, tc_report *report);

/* Starts the level again, with what the player brought to it. */
void game_restart(game *game);

/* Advances by one tick. Once the level is finished it does nothing. */
void game_step(game *game, command command);

const game_data *game_data_of(const game *game);
const tc_level *game_level(const game *game);
const char *game_map_path(const game *game);

/* Of all that affects what happens next. */
uint64_t game_hash(const game *game);

#endif
