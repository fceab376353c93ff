/* A level's Lua scripts, as the rules see them. See docs/scripts.md. Each function may be called
 * for a game that has none. */
#ifndef SCRIPT_SCRIPTS_H
#define SCRIPT_SCRIPTS_H

#include "rules/state.h"

/* It leaves them null if neither the game nor the map names any. False when memory runs out. */
bool scripts_create(struct game *game);
/* Reads the files and runs their main chunks, in place of whatever ran before. */
void scripts_restart(struct game *game);
void scripts_destroy(struct scripts *scripts);

/* The handlers hear of it at the end of the tick. */
void scripts_tell(struct game *game, struct happening happening);
void scripts_step(struct game *game);

/* "FILE:LINE: cause" once a fault has stopped the scripts, or else null. */
const char *scripts_fault(const struct game *game);
/* The same as an error. False if there is one. */
bool scripts_report(const struct game *game, tc_report *report);
/* The path of each file that was read or looked for, from 0; then null. */
const char *scripts_file(const struct game *game, int number);

struct script_source {
    const char *path;
    const char *name; /* a module's, such as "lib/doors.lua"; null for the map's script itself */
    bool is_shared;   /* found in the game's folder, and not beside the script */
};

/* Each file that the map's script has run, from 0, with that script first; then null. */
const struct script_source *scripts_source(const struct game *game, int number);

/* Changes when their text does. 0 for none. */
uint64_t scripts_fingerprint(const struct game *game);
/* Whether a name or a call stands in their text, as a guess at what they may do. */
bool scripts_mention(const struct game *game, const char *word);

/* How many they have given the player of a named item. */
int scripts_count(const struct game *game, const char *item);

enum script_variables {
    VARIABLES_OF_LEVEL, /* all that play has changed */
    VARIABLES_TO_CARRY, /* `campaign` and the named items */
};

/* The same variables give the same bytes, which last until the next call. They are empty if the
 * scripts never ran. False after adding an error that says what cannot be kept. */
bool scripts_write(const struct game *game, enum script_variables which, struct span *bytes,
                   tc_report *report);
/* Gives a restarted game the variables of a level. `actors` has the present number of each actor
 * that they knew, or TC_NONE. Bad bytes are a fault. */
void scripts_read(struct game *game, struct span bytes, const int *actors, int actor_count);

#endif
