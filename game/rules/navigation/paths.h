/* How enemies find their way to the player, on any kind of ground. */
#ifndef RULES_NAVIGATION_PATHS_H
#define RULES_NAVIGATION_PATHS_H

#include "rules/state.h"

/* Does one tick's share of the search. */
void paths_step(struct game *game);

/* The node by which someone who stands here gets to the player, or null if no way is known. */
const struct path_node *paths_node_at(const struct paths *paths, tc_vec3 feet);
/* Where to head for from that node. */
tc_vec3 paths_waypoint(const struct paths *paths, const struct path_node *node);
double paths_distance(const struct path_node *node);

#endif
