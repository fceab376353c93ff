/* The craft's shape against the ground. */
#ifndef RULES_PLAYER_HULL_H
#define RULES_PLAYER_HULL_H

#include "rules/state.h"

/* A craft's own axes. */
struct attitude {
    tc_vec3 nose, side, roof;
};

struct attitude attitude_of(double yaw, const struct flight *flight);

/* The height of the model's origin over its lowest vertex. */
double hull_belly(const struct game *game, const struct actor *craft);

/* Lander's crash test: whether any vertex is below GetLandscapeBelowVertex. */
bool hull_is_under_landscape(const struct game *game, const struct actor *craft,
                             const struct attitude *attitude);

/* Raises a craft that has been put on a slope until it is clear of it. */
void hull_park(const struct game *game, struct actor *craft);

/* Mixes in the hulls of the level's craft, as they are art that affects play. */
uint64_t hulls_hash(const struct game *game, uint64_t hash);

struct ground {
    double z; /* -INFINITY where the world ends */
    bool is_pad;
    bool is_built;
    bool is_steep; /* too much so to land on */
};

struct ground ground_under(const struct game *game, tc_vec3 feet);

static inline bool ground_is_safe(struct ground ground) {
    return (ground.is_pad || ground.is_built) && !ground.is_steep;
}

#endif
