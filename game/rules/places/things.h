/* What the player touches: pickups, keys, triggers and exits. */
#ifndef RULES_PLACES_THINGS_H
#define RULES_PLACES_THINGS_H

#include "rules/state.h"

bool thing_is_touched(const tc_level *level, const struct player *player,
                      const struct actor *actor);
/* Call it each tick with each actor that is present. */
void thing_meet_player(struct game *game, struct actor *actor);
/* Whether the player would take a pickup now. */
bool pickup_is_wanted(const struct game *game, const struct kind *kind);

/* Plays its "use" sound, or else the game's sound of this name. */
void thing_play_use(struct game *game, const struct actor *actor, const char *fallback);

void level_finish(struct game *game);
/* A trigger or an exit that acts once it is unlocked, wherever the player is. */
bool thing_is_instant(const struct actor *actor);

#endif
