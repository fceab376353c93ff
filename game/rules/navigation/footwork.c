#include "rules/navigation/footwork.h"

#include "rules/navigation/paths.h"
#include "rules/places/movers.h"

enum {
    REACH = 8, /* points each way */
    SIDE = 2 * REACH + 1,
    MOST_NODES = 2 * SIDE * SIDE,
    SEARCHES_PER_TICK = 4,
    STEPS_AHEAD = 3,
};

static const double SPACING = 0.25;
static const double NUDGE = 0.12;
static const double SAME_STOREY = 0.3;
static const double STOOP = 0.85;   /* of its height */
static const double ARRIVED = 0.15; /* units from a place */

bool footwork_create(struct game *game) {
    game->footwork = (struct search){
        .game = game,
        .walker = {.max_drop = game->info->body.step,
                   .nudge = NUDGE,
                   .can_work = mover_is_plain_door},
        .lattice = {.spacing = SPACING,
                    .storey = SAME_STOREY,
                    .columns = SIDE,
                    .rows = SIDE,
                    .capacity = MOST_NODES},
    };
    return search_create(&game->footwork);
}

bool footwork_applies(const struct game *game, const struct actor *enemy) {
    return !game->ignores_storeys && enemy->kind->flies == 0 && enemy->kind->tactic != TACTIC_STAND;
}

bool footwork_is_needed(const struct game *game, const struct actor *enemy) {
    if (enemy->detour == 0 || !footwork_applies(game, enemy)) {
        return false;
    }
    const struct path_node *node = paths_node_at(&game->paths, actor_footing(enemy));
    for (int i = 0; node && i < STEPS_AHEAD && node->position.z == enemy->ground_z; i++) {
        node = &game->paths.lattice.nodes[node->next];
    }
    return node && node->position.z != enemy->ground_z;
}

tc_body_size footwork_size(const struct game *game, const struct actor *enemy) {
    tc_body_size size = actor_size(enemy, game->info);
    size.height *= footwork_is_needed(game, enemy) ? STOOP : 1;
    return size;
}

static bool has_arrived(tc_vec3 feet, tc_vec3 place, double step) {
    return tc_vec3_flat_distance(feet, place) <= ARRIVED && fabs(feet.z - place.z) < step;
}

bool footwork_is_straight(const struct game *game, const struct actor *enemy, tc_vec3 place,
                          double max_drop) {
    tc_body body = {
        .size = footwork_size(game, enemy), .position = enemy->position, .max_drop = max_drop};
    tc_contact contact = search_probe(game->level, &body, tc_vec3_minus(place, enemy->position));
    body.position.z = contact.room.ground_z;
    return has_arrived(body.position, place, body.size.step);
}

/* The node that is the fewest steps from the player, or TC_NONE. */
static int find_best(struct game *game, const struct actor *enemy) {
    struct search *search = &game->footwork;
    search->walker.size = footwork_size(game, enemy);
    tc_level_copy_state(search->level, game->level);
    lattice_clear(&search->lattice);
    search_begin_sweep(search);
    search_bound_round(search, enemy->position, REACH);
    search_drop(search, enemy->position);
    int best = TC_NONE;
    int fewest = MAX_AGE;
    for (int i = search_next(search); i != TC_NONE; i = search_next(search)) {
        tc_vec3 feet = search->lattice.nodes[i].position;
        const struct path_node *shared = paths_node_at(&game->paths, feet);
        if (shared && shared->steps < fewest &&
            has_arrived(feet, shared->position, search->walker.size.step)) {
            fewest = shared->steps;
            best = i;
        }
    }
    return best;
}

bool footwork_find(struct game *game, const struct actor *enemy, tc_vec3 *goal) {
    if (game->footwork_searches == SEARCHES_PER_TICK) {
        return false;
    }
    game->footwork_searches++;
    const struct path_node *nodes = game->footwork.lattice.nodes;
    int node = find_best(game, enemy);
    if (node == TC_NONE || nodes[node].steps == 0) {
        return false;
    }
    while (nodes[node].steps > 1 &&
           !footwork_is_straight(game, enemy, nodes[node].position, game->info->body.step)) {
        node = nodes[node].next;
    }
    *goal = nodes[node].position;
    return true;
}
