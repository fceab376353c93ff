/* A sample of what a level is made of. It tells an edited level from another one, where a game has
 * no id to say so. */
#ifndef RULES_SAVES_TRAITS_H
#define RULES_SAVES_TRAITS_H

#include "rules/game.h"
#include "rules/saves/codec.h"

enum { MAX_TRAITS = 32 };

struct traits {
    uint64_t title;              /* the game's, as a hash; 0 if it gives none */
    tc_vec3 centre;              /* of the part of the plan that was sampled */
    uint64_t sample[MAX_TRAITS]; /* the least hashes of its lines, things and movers, rising */
    int count;
};

struct traits traits_of(const struct game *game);
void traits_code(struct codec *codec, struct traits *traits);

/* Also if neither has one. */
bool traits_have_title_of(const struct traits *traits, const struct game *game);
/* The share of the sample that a game's level has, from 0 to 1; 0 if it is empty. */
double traits_shared_with(const struct traits *traits, const struct game *game);

#endif
