/* What the fuzz targets share. */
#ifndef FUZZ_PLAYED_H
#define FUZZ_PLAYED_H

#include <stddef.h>
#include <stdint.h>

#include "rules/game.h"

/* Runs some ticks, draws a small frame, and destroys the game, which may be null. */
void played_briefly(struct game *game);

/* The same, for a level in the fixture game. */
void played_level(tc_level *level);

/* A copy of a save or a recording with its checksum put right, so that a changed field is read.
 * Free it with free(). */
uint8_t *played_reseal(const uint8_t *bytes, size_t size);

/* The path of a file in the fixture game's folder. */
const char *played_path(void);

#endif
