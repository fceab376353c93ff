/* Reading a game.json, and finding what it defines. */
#ifndef RULES_DATA_GAME_DATA_H
#define RULES_DATA_GAME_DATA_H

#include "rules/data/definitions.h"

/* Each returns null after adding every error that it found. A null path gives a game with no
 * levels, kinds or weapons, in which the player can only walk. */
struct game_data *game_data_load(const char *path, tc_report *report);
struct game_data *game_data_parse(const char *text, size_t size, const char *path,
                                  tc_report *report);
/* For finding further problems, not for play: it keeps all that could be read despite errors. Any
 * path in it may be null. */
struct game_data *game_data_salvage(const char *path, tc_report *report);
void game_data_destroy(struct game_data *data);

/* Each gives TC_NONE for a name that is null or unknown. */
int game_data_find_kind(const struct game_data *data, const char *name);
int game_data_find_sound(const struct game_data *data, const char *name);
int game_data_find_music(const struct game_data *data, const char *name);
/* The place of a map in the level order, however its path is spelt. */
int game_data_find_level(const struct game_data *data, const char *map_path);

#endif
