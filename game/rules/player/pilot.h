/* The craft's flying aid. It turns a command into an attitude and a choice of engine, which is all
 * that Lander's pilot had: it bends no physics. */
#ifndef RULES_PLAYER_PILOT_H
#define RULES_PLAYER_PILOT_H

#include "rules/state.h"

/* Lander's words for one frame, at 12 frames a second, as units and seconds. */
#define LANDER_RATE 12.0
#define CRAFT_GRAVITY (0x30000 * 0x1p-24 * LANDER_RATE * LANDER_RATE)
#define CRAFT_DRAG (LANDER_RATE / 64)

/* Tips the craft a little further, and says which engine to run. */
enum engine pilot_steer(struct game *game, struct command command);
/* The same with no aid: the nose follows the aim, and nothing levels it or holds its height. */
enum engine pilot_steer_raw(struct game *game, struct command command);

/* Above where its engines work. */
bool craft_is_too_high(const struct game *game, const struct actor *craft);

#endif
