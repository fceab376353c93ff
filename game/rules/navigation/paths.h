/* How enemies find their way to the player: one search, `game->paths`, serves them all. */
#ifndef RULES_NAVIGATION_PATHS_H
#define RULES_NAVIGATION_PATHS_H

#include "rules/state.h"

/* Saves number the nodes. Each point of the window owns two, in order. Then comes a number that no
 * node has, and then those that are handed out where there are more storeys. */
enum {
    PATH_WINDOW = 64,
    PATH_OWN_LAYERS = 2,
    PATH_LIST_END = PATH_WINDOW * PATH_WINDOW * PATH_OWN_LAYERS,
    PATH_NODES = 4 * PATH_LIST_END,
};

/* False when memory runs out. Destroy it as any search. */
bool paths_create(struct game *game);
void paths_reset(struct search *paths);
/* Works out the rest, once the saved fields have been read into a search that was reset. False if
 * they do not agree. */
bool paths_restore(struct search *paths);

/* Does one tick's share of the search. */
void paths_step(struct game *game);

/* The node by which someone who stands here gets to the player, or null if no way is known. */
const struct path_node *paths_node_at(const struct search *paths, tc_vec3 feet);
/* Where to head for from that node. */
tc_vec3 paths_waypoint(const struct search *paths, const struct path_node *node);
double paths_distance(const struct path_node *node);

#endif
