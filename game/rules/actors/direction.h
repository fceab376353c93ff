/* What scripts do to actors that the rules would not: make, place, steer and remove them. */
#ifndef RULES_ACTORS_DIRECTION_H
#define RULES_ACTORS_DIRECTION_H

#include "rules/state.h"

/* Takes the place of one that has been let go of, or else a new one. Null if there is no room. */
struct actor *actor_spawn(struct game *game, int kind, tc_vec3 feet, double yaw);
/* Without a wreck, a sound or a drop. */
void actor_remove(struct game *game, struct actor *actor);
void actor_place(struct game *game, struct actor *actor, tc_vec3 feet);

/* Tells the scripts when the player begins to touch it. */
void actor_note_touch(struct game *game, struct actor *actor);

static inline bool actor_hears(const struct actor *actor, enum happening_type type) {
    return actor->hears >> type & 1;
}

#endif
