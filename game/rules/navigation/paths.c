/* The search spreads out from the player, with a small body. A sweep is spread over many ticks and
 * then begins again. The last one's nodes serve meanwhile: they lead to where the player was. */
#include "rules/navigation/paths.h"

#include "rules/places/movers.h"
#include "rules/places/storeys.h"
#include "rules/player/walking.h"

static const double SPACING = 0.5;
static const double NUDGE = 0.2;
static const double SAME_STOREY = 0.55;
static const double PROBE_RADIUS = 0.24;
enum { NODES_PER_TICK = 40, MOST_NODES_PER_TICK = 4 * NODES_PER_TICK, REACH = PATH_WINDOW / 2 - 1 };

/* An enemy will go the other way, so the search may not come down a slope that cannot be climbed.
 * Its `max_drop` does the same for ledges. */
static bool is_too_steep(const struct search *paths, const struct path_node *node) {
    tc_vec3 from = paths->lattice.nodes[node->next].position;
    if (from.z - node->position.z <= paths->walker.size.step) {
        return false;
    }
    tc_vec3 halfway = tc_vec3_mixed(from, node->position, 0.5);
    tc_room room = tc_point_room(paths->level, (tc_vec3){halfway.x, halfway.y, from.z});
    return tc_vec2_length(ground_slope_of(paths->level, &room, tc_vec2_under(halfway))) >
           STEEPEST_WALK;
}

static double toll(const struct search *paths, const struct path_node *node) {
    tc_vec3 point = lattice_point(&paths->lattice, node->position, 0, 0);
    bool is_barred =
        paths->game->ignores_storeys
            ? tc_landscape_is_sea(paths->level, point.x, point.y)
            : walking_is_in_sea(paths->level, node->position) || is_too_steep(paths, node);
    return is_barred ? INFINITY : 0;
}

bool paths_create(struct game *game) {
    game->paths = (struct search){
        .game = game,
        .walker = {.size = game->info->body,
                   .max_drop = game->info->body.step,
                   .nudge = NUDGE,
                   .can_work = mover_is_plain_door,
                   .toll = toll},
        .lattice = {.spacing = SPACING,
                    .storey = SAME_STOREY,
                    .columns = PATH_WINDOW,
                    .rows = PATH_WINDOW,
                    .capacity = PATH_NODES},
    };
    game->paths.walker.size.radius = PROBE_RADIUS;
    game->paths.walker.size.step_down = 0;
    return search_create(&game->paths);
}

static void forget_nodes(struct lattice *lattice) {
    lattice_clear(lattice);
    for (int i = 0; i < PATH_LIST_END; i++) {
        int column = i / PATH_OWN_LAYERS % PATH_WINDOW;
        int row = i / PATH_OWN_LAYERS / PATH_WINDOW;
        lattice_append(lattice, (tc_vec3){column * SPACING, row * SPACING, 0});
    }
    lattice->count++;
}

void paths_reset(struct search *paths) {
    forget_nodes(&paths->lattice);
    paths->frontier.head = paths->frontier.tail = paths->sweep = 0;
}

bool paths_restore(struct search *paths) {
    struct lattice *lattice = &paths->lattice;
    while (lattice->count < PATH_NODES && lattice->nodes[lattice->count].sweep > 0) {
        lattice_append(lattice, lattice->nodes[lattice->count].position);
    }
    for (int i = 0; i < lattice->count; i++) {
        lattice->nodes[i].lift = TC_NONE;
    }
    search_bound_round(paths, lattice->nodes[paths->frontier.queue[0]].position, REACH);
    bool agrees = true;
    for (int i = lattice->count; i < PATH_NODES; i++) {
        agrees &= lattice->nodes[i].sweep == 0;
    }
    for (int i = 0; i < paths->frontier.tail; i++) {
        int queued = paths->frontier.queue[i];
        agrees &= lattice->nodes[queued].sweep > 0;
    }
    return agrees;
}

/* Paths guide hunters and carry sound. */
static bool are_needed(const struct game *game) {
    bool needed = game->noise > 0 && game->tally.kills < game->tally.enemies;
    for (int i = 0; i < game->actor_count && !needed; i++) {
        enum actor_state state = game->actors[i].state;
        needed = state == ACTOR_HUNTING || state == ACTOR_ATTACKING || state == ACTOR_FLINCHING;
    }
    return needed;
}

static void begin_sweep(struct search *paths, tc_vec3 feet) {
    if (paths->lattice.count == PATH_NODES) {
        forget_nodes(&paths->lattice); /* the spare ones may be held where the player once was */
    }
    paths->lattice.capacity = paths->game->ignores_storeys ? paths->lattice.count : PATH_NODES;
    search_begin_sweep(paths);
    search_bound_round(paths, feet, REACH);
    search_add(paths, search_origin(feet));
}

/* While a shot rings such nodes are extra to a tick's share, so that it carries as far in a house.
 */
static bool is_in_further_storey(const struct search *paths, int slot) {
    const struct path_node *nodes = paths->lattice.nodes;
    int other = lattice_first(&paths->lattice, nodes[slot].position);
    while (other != TC_NONE &&
           (nodes[other].sweep != paths->sweep || nodes[other].steps >= nodes[slot].steps)) {
        other = nodes[other].sibling;
    }
    return other != TC_NONE;
}

void paths_step(struct game *game) {
    struct search *paths = &game->paths;
    if (!are_needed(game)) {
        /* An empty sweep, so that the next does not fall back on nodes that have gone stale. */
        if (paths->frontier.tail > 0) {
            search_begin_sweep(paths);
        }
        return;
    }
    if (frontier_is_empty(&paths->frontier) && game->player.body.on_ground) {
        begin_sweep(paths, game->player.body.position);
    }
    tc_level_copy_state(paths->level, game->level);
    bool carries_sound = game->noise > 0 && !game->ignores_storeys;
    for (int done = 0, counted = 0; counted < NODES_PER_TICK && done < MOST_NODES_PER_TICK;
         done++) {
        int slot = search_next(paths);
        counted += slot == TC_NONE || !carries_sound || !is_in_further_storey(paths, slot);
    }
}

/* The nearest lattice point may be too close to a wall, so the other three round it are tried. */
const struct path_node *paths_node_at(const struct search *paths, tc_vec3 feet) {
    tc_vec3 nearest = lattice_point(&paths->lattice, feet, 0, 0);
    int east = feet.x > nearest.x ? 1 : -1;
    int south = feet.y > nearest.y ? 1 : -1;
    for (int corner = 0; corner < 4; corner++) {
        tc_vec3 point =
            lattice_point(&paths->lattice, feet, east * (corner % 2), south * (corner / 2));
        int slot = lattice_find(&paths->lattice, point, TC_NONE, paths->sweep - 1);
        if (slot != TC_NONE) {
            return &paths->lattice.nodes[slot];
        }
    }
    return NULL;
}

/* Between the next two nodes, which rounds off the lattice's corners. */
tc_vec3 paths_waypoint(const struct search *paths, const struct path_node *node) {
    const struct path_node *next = &paths->lattice.nodes[node->next];
    return tc_vec3_mixed(next->position, paths->lattice.nodes[next->next].position, 0.4);
}

double paths_distance(const struct path_node *node) {
    return node->steps * SPACING;
}
