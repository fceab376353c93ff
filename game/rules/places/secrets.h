/* Secret areas. A level only says whether a point is secret, so touching points of one
 * storey are grouped here.
 */
#ifndef RULES_PLACES_SECRETS_H
#define RULES_PLACES_SECRETS_H

#include "rules/state.h"

/* False when memory runs out. */
bool secrets_create(struct secrets *secrets, const tc_level *level);
void secrets_destroy(struct secrets *secrets);
/* How many come before those that are too thin for the samples, which format 1 did not know. */
int secrets_count_sampled(const struct secrets *secrets);
/* Leaves those out of a game that has not begun. */
void secrets_drop_slivers(struct game *game);

/* The middle of each secret area, by which saves know it. False when memory runs out. */
bool secrets_find_middles(const struct game *game, tc_vec2 *middles);

/* The player stands at a secret point. */
void secrets_enter(struct game *game, tc_vec3 feet);
/* Counts one more as found, and says so. */
void secrets_announce(struct game *game);

#endif
