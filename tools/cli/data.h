/* Where the program's own files are, and which game a map belongs to. Free the paths. */
#ifndef CLI_DATA_H
#define CLI_DATA_H

#include <stdbool.h>

/* Among the shipped files. Maps with no game of their own are lent one that does not change. */
#define SHIPPED_GAME "maps/game.json"
#define LENT_GAME "maps/first-release/game.json"

/* False after printing where the shipped files were looked for, and what to do. */
bool data_require(void);

/* The path of a shipped file, such as "maps/game.json", installed, packed or in the build tree. */
char *data_path(const char *relative);

/* The game.json that the program starts by itself: the one that it was packed with, or the shipped
 * one. And the one for maps that have none. */
char *data_main_game(void);
char *data_lent_game(void);
/* Null unless the program was packed with another game than the shipped one. */
char *data_packed_id(void);

/* The game.json in the map's folder or the one above it, or else the lent game's. */
char *data_game_of_map(const char *map_path);

/* The game.json that a path stands for, being that file or its folder; null if it is a map. */
char *data_game_named_by(const char *path);

#endif
