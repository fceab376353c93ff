/* Where one enemy's own body can walk. The paths that all share are found with a body of another
 * size, going the other way, so on stairs and ramps they may lead where it cannot follow. */
#ifndef RULES_NAVIGATION_FOOTWORK_H
#define RULES_NAVIGATION_FOOTWORK_H

#include "rules/state.h"

/* False when memory runs out. Destroy `game->footwork` as any search. */
bool footwork_create(struct game *game);

/* Whether it walks, and by today's rules. Nothing else here is for one that does not. */
bool footwork_applies(const struct game *game, const struct actor *enemy);
/* Whether it has lately been stopped, where its path goes up or down. */
bool footwork_is_needed(const struct game *game, const struct actor *enemy);
/* Its size, which is a little lower then: it stoops under the edge of a stairwell. */
tc_body_size footwork_size(const struct game *game, const struct actor *enemy);

/* Whether it would get to a place, height and all, by walking straight at it. */
bool footwork_is_straight(const struct game *game, const struct actor *enemy, tc_vec3 place,
                          double max_drop);

/* Searches the ground close by for the place that is furthest along the paths, and gives a point on
 * the way there to walk straight at. False if it finds none, or this tick has had its share. */
bool footwork_find(struct game *game, const struct actor *enemy, tc_vec3 *goal);

#endif
