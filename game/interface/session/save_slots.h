/* The files of saved games. Each game, and each map played by itself, has its own folder. */
#ifndef INTERFACE_SESSION_SAVE_SLOTS_H
#define INTERFACE_SESSION_SAVE_SLOTS_H

#include "interface/menus/pages.h"
#include "interface/session/session.h"

/* The folder for the saves of a game.json or a map, or with a null path for the shipped game's.
 * To free(); null if `data_folder` is. */
char *save_folder_for(const char *data_folder, const char *path);

/* Each returns false after adding an error, and then leaves the session and the slot as they were.
 */
bool slot_save(const char *folder, int slot, const session *run, tc_report *report);
bool slot_load(const char *folder, int slot, session *run, tc_report *report);

/* Fills in the slots, and which is the latest. */
void slots_describe(const char *folder, menu_facts *facts);

#endif
