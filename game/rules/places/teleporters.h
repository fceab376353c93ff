/* Gates that take the player to another place in the level. */
#ifndef RULES_PLACES_TELEPORTERS_H
#define RULES_PLACES_TELEPORTERS_H

#include <tiltcast/level.h>

struct actor;
struct game;

/* If the player has just walked through it from its front, moves them to its destination. */
void teleporter_meet_player(struct game *game, const struct actor *teleporter);

/* The first other thing whose tag is its target, or null. */
const tc_thing *teleporter_destination(const tc_level_info *info, const tc_thing *teleporter);

#endif
