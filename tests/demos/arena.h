/* The bot in a small level of the shipped game. Any failure fails the test. */
#ifndef DEMOS_TESTS_ARENA_H
#define DEMOS_TESTS_ARENA_H

#include "demos/play.h"
#include "rules/playing.h"

struct bout {
    struct game *game;
    char trouble[TROUBLE_SIZE];
};

/* Plays a route's steps and no more. In both texts ' stands for ". The player has every weapon. */
struct bout bout_play(const char *map, const char *steps, int attempt);

#endif
