/* A shot that meets someone: what armour lets through, and how it throws and staggers them. */
#ifndef RULES_COMBAT_BLOWS_H
#define RULES_COMBAT_BLOWS_H

#include "rules/state.h"

struct blow {
    int damage;
    struct force force;
    tc_vec3 point; /* where it lands */
    tc_vec3 way;   /* that it was going; of unit length */
};

void blow_strike_actor(struct game *game, struct actor *actor, const struct blow *blow);
void blow_strike_player(struct game *game, const struct blow *blow);

/* The share of the damage that gets through to an actor as it stands now. */
double armour_lets_through(const struct actor *actor, tc_vec3 way, double pierce);

#endif
