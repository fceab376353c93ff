/* Which folder holds a game's saves. Each game, and each map played by itself, has its own. */
#ifndef INTERFACE_SESSION_SAVE_FOLDER_H
#define INTERFACE_SESSION_SAVE_FOLDER_H

#include "rules/saves/origin.h"

/* The folder's path, to free(); it may not exist yet. `opened` is any level of the game at `home`.
 * Saves that the game made before it was moved, or before it had an id, are brought there, and
 * those of another game that once had its path are set aside. */
char *save_folder_find(const char *data_folder, const struct game_library *library,
                       const struct game_home *home, const struct game *opened, tc_report *report);

/* The game.json or the map that last used the folder of this save, to free(). Null if the folder
 * does not say, and then the save's own paths hold. */
char *save_folder_owner(const char *save_path);

#endif
