/* Earlier editions of a game, which it keeps for the saves and recordings that were made in them.
 * A level is known from one edition to another by its file's name. */
#ifndef RULES_EDITIONS_H
#define RULES_EDITIONS_H

#include "rules/game.h"

/* The level whose file has this one's name, or TC_NONE. Among several, the folders decide. */
int edition_find_namesake(const struct game_data *data, const char *map_path);

/* The namesake of a map in a game, or else in the first of its editions that has one, to free(); or
 * null. */
char *editions_find_map(const char *game_path, const char *map_path, bool may_be_todays);

/* Makes a level of an earlier edition lead on into the game at `present_path`, whose saves it
 * shares. Null does nothing. False after adding an error. */
bool edition_attach(struct game *game, const char *present_path, tc_report *report);

/* The game.json that a level's saves and recordings name: today's, even in an earlier edition. */
const char *edition_present_path(const struct game *game);

struct level_choice {
    const struct game_data *data; /* the game's own, or today's */
    int level;                    /* TC_NONE if the game ends */
};

struct level_choice edition_next_level(const struct game *game);

#endif
