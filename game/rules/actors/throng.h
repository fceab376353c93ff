/* A scene for timing the simulation: a pillared hall in which every enemy hunts the player. */
#ifndef RULES_ACTORS_THRONG_H
#define RULES_ACTORS_THRONG_H

#include "rules/game.h"

/* Null after adding an error. End it with game_destroy. */
struct game *throng_create(int enemies, tc_report *report);

/* Its hall, with so many things of the kinds "a" and "b". */
tc_level *throng_build_hall(int enemies, tc_report *report);

/* One tick, in which the player runs in circles and fires. It takes the game as a plain pointer,
 * to suit a timing loop. Nobody dies in the first ten minutes. */
void throng_step(void *game);

#endif
