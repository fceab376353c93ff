/* One level in play. The same commands give the same game on every machine. */
#ifndef RULES_GAME_H
#define RULES_GAME_H

#include "rules/command.h"
#include "rules/progress.h"

struct game;

/* Opens a level in any format, as tc_level_load does a native one. */
typedef tc_level *level_opener(const char *path, const tc_load_options *options, tc_report *report);

/* How this program finds games. Zero in a field means its default. */
struct game_library {
    level_opener *open_level; /* default: tc_level_load */
    const char *shipped_game; /* its game.json, so that saves follow it to where it is installed */
    const char *lent_game;    /* the game.json that maps with no game of their own are played in */
    const char *packed_id;    /* in a packed game: what its saves go under, if it has no id */
    struct tc_art *art; /* keeps art from one level or reload to the next; default: none is kept */
    tc_bake_options bake;
    bool for_format_1; /* these two as in tc_load_options */
    const char *level_name;
};

/* A library, which may be null, that opens the level of this name from a file that has several. */
struct game_library game_library_for_level(const struct game_library *library, const char *name);

struct game_setup {
    const char *game_path; /* game.json; null for no game data */
    const char *map_path;  /* any map; null for the game's first level */
    enum difficulty difficulty;
    const struct inventory *carried; /* null for what the game starts with */
};

/* These return null after adding an error. Unknown kinds of thing are warnings. */
struct game *game_open(const struct game_library *library, const struct game_setup *setup,
                       tc_report *report);
/* The same with no lamps' light and no report, only to find out what it is. */
struct game *game_open_unseen(const struct game_library *library, const struct game_setup *setup);
/* From parts that are already loaded. It owns them from now on, even if it fails. */
struct game *game_create(struct game_data *data, tc_level *level, const struct game_setup *setup,
                         tc_report *report);
void game_destroy(struct game *game);

/* These make another game, and leave the old one as it was. The next level gets what the player
 * carries. A reload reads every file again and keeps the state of play, as a save would. */
bool game_has_next_level(const struct game *game);
struct game *game_open_next_level(const struct game_library *library, const struct game *finished,
                                  tc_report *report);
struct game *game_reload(const struct game_library *library, const struct game *old,
                         tc_report *report);

/* Starts the level again, with what the player brought to it. */
void game_restart(struct game *game);
/* The same, with something else brought. */
void game_restart_with(struct game *game, const struct inventory *carried);
/* Sets the scripts' variables from earlier levels, for the next restart. False when memory runs
 * out. */
bool game_carry(struct game *game, struct span variables);

/* Advances by one tick. Once the level is finished it only takes answers to cards. */
void game_step(struct game *game, struct command command);

const struct game_data *game_data_of(const struct game *game);
const tc_level *game_level(const struct game *game);
const char *game_map_path(const struct game *game);

/* Of all that affects what happens next, in the order of this game's lists. */
uint64_t game_hash(const struct game *game);

#endif
