/* A small game with a script, for tests. Any failure fails the test. */
#ifndef SCRIPT_TESTS_SCRIPTING_H
#define SCRIPT_TESTS_SCRIPTING_H

#include "rules/game.h"
#include "script/scripts.h"
#include "support/run.h"
#include "support/testing.h"

/* Writes the game of scripting.c to the scratch folder "game", with this text as its first map's
 * script, "main.lua". Returns the path of its game.json. */
const char *scripted_files(const char *script);
struct game *scripted_game(const char *script);

/* Plays on, and returns each message followed by a semicolon, and then the fault if there is one.
 */
const char *play_ticks(struct game *game, int ticks, struct command command);
/* The same for a new game of a script, in which the player stands still. */
const char *outcome_of(const char *script, int ticks);

/* Saves a game and loads it again. */
struct game *saved_and_loaded(const struct game *game);

#endif
