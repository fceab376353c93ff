/* Recordings: how a level began, and the command of each tick. */
#ifndef RULES_SAVES_RECORDING_H
#define RULES_SAVES_RECORDING_H

#include "rules/game.h"

enum { MAX_RECORDING_TICKS = 10 * 3600 * TICKS_PER_SECOND };

struct recording;

/* Starts an empty recording of a game that has not been stepped since it was opened or restarted.
 * Null when memory runs out. */
struct recording *recording_begin(const struct game *game);
void recording_destroy(struct recording *recording);

/* Call it with each command that the game is stepped by. False when it is full. */
bool recording_add(struct recording *recording, struct command command);

/* Whether a recording may be written there: it replaces no file of another kind. Returns false
 * after adding an error. */
bool recording_prepare(const char *path, tc_report *report);

/* `game` is the game as those commands have left it. Returns false after adding an error. */
bool recording_write(const struct game_library *library, const struct recording *recording,
                     const struct game *game, const char *path, tc_report *report);

/* Reads a recording, and opens its game at tick 0 as `*game`, which the caller destroys. Returns
 * null after adding an error, also when the level or the game data has changed so that play ends
 * differently. The weapons are put in the order that they had. */
struct recording *recording_load(const struct game_library *library, const char *path,
                                 struct game **game, tc_report *report);
/* The same, from the bytes of a file at `path`. */
struct recording *recording_parse(const struct game_library *library, const void *bytes,
                                  size_t size, const char *path, struct game **game,
                                  tc_report *report);

int recording_length(const struct recording *recording);
struct command recording_command(const struct recording *recording, int tick);

/* Whether a game that was stepped by every command of a loaded recording ended as it did then. */
bool recording_matches(const struct recording *recording, const struct game *game);

/* The hash that this recording keeps of such a game. */
uint64_t recording_hash(const struct recording *recording, const struct game *game);

#endif
