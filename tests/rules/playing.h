/* Small games for tests, with the kinds of the fixture game. Any failure fails the test. */
#ifndef RULES_TESTS_PLAYING_H
#define RULES_TESTS_PLAYING_H

#include "rules/state.h"
#include "rules/status.h"
#include "support/scratch.h"
#include "support/testing.h"

#define FORWARD ((struct command){.forward = COMMAND_FULL})
#define USE ((struct command){.buttons = COMMAND_USE})
#define FIRE ((struct command){.buttons = COMMAND_FIRE})
#define NOTHING ((struct command){0})

const char *fixture_path(const char *name);

/* In these two, ' stands for ". A grid has the legend of playing.c, where P starts facing east. */
const char *json_of(const char *text);
const char *grid_map(const char *rows, const char *more_keys);

struct game *game_at(const char *map_path, enum difficulty difficulty);
struct game *game_of_map(const char *text);
struct game *game_of_grid(const char *rows);

void play_for(struct game *game, double seconds, struct command command);
void turn_to(struct game *game, double yaw);
/* A command that wanders, leans, fires and uses; it changes a few times a second. */
struct command wild_command(uint64_t seed, int tick);

struct actor *first_of_kind(struct game *game, const char *name);
/* The last step's message, or "". */
const char *last_message(const struct game *game);

#endif
