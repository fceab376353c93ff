/* When doors, lifts and push-walls go. A mover of TC_NONE is ignored. */
#ifndef RULES_PLACES_MOVERS_H
#define RULES_PLACES_MOVERS_H

#include "rules/state.h"

void movers_reset(struct game *game);
void movers_step(struct game *game);

/* Sets it going, or sends back one that would stay for good. */
void mover_start(struct game *game, int mover);
/* Sends it to its far end or back to its start, unless it is there or on its way. */
void mover_send(struct game *game, int mover, bool to_far_end);
/* The player's hand is on it. */
void mover_use(struct game *game, int mover);
/* Whether that would be allowed. */
bool mover_obeys_player(const struct game *game, int mover);

bool mover_is(const struct game *game, int mover, tc_mover_type type);
/* A door that enemies open too. */
bool mover_is_plain_door(const struct game *game, int mover);

#endif
