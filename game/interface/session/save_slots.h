/* The files of a game's saves. */
#ifndef INTERFACE_SESSION_SAVE_SLOTS_H
#define INTERFACE_SESSION_SAVE_SLOTS_H

#include "interface/menus/pages.h"
#include "interface/session/session.h"
#include "rules/saves/origin.h"

/* Only play that has gone on from the autosave may replace it. Any other first sets it aside, as an
 * earlier autosave. An autosave is known here by a digest of its file, and 0 is none. */
typedef struct save_slots {
    char *folder; /* null if there is no data folder */
    struct game_home home;
    uint64_t parent;              /* the autosave that the play in progress has gone on from */
    uint64_t parents[SLOT_COUNT]; /* the same, for each slot that this run has written */
} save_slots;

/* Each returns false after adding an error, and then leaves the session and the saves as they were.
 */
bool slot_save(save_slots *slots, int slot, const session *run, tc_report *report);
bool slot_load(save_slots *slots, int slot, session *run, tc_report *report);

bool slot_is_used(const save_slots *slots, int slot);
/* Whether it was saved in the very level and game data that are open. */
bool slot_is_of_open_level(const save_slots *slots, int slot, const session *run);
/* For the slot that has just been loaded. */
bool slot_is_of_edited_game(const save_slots *slots, int slot, const session *run);

/* For a new game or a restart, which has gone on from no save. */
void slots_start_afresh(save_slots *slots);

/* Fills in the slots, and which is the latest. */
void slots_describe(const save_slots *slots, menu_facts *facts);

#endif
