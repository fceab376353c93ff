/* The search spreads out from the player, with a small body. A sweep is spread over many ticks and
 * then begins again. The last one's nodes serve meanwhile: they lead to where the player was. */
#include "rules/navigation/paths.h"

#include "rules/places/movers.h"

static const double SPACING = 0.5;
static const double NUDGE = 0.2;
static const double SAME_STOREY = 0.55;
static const double PROBE_RADIUS = 0.24;
enum { NODES_PER_TICK = 40, REACH = PATH_WINDOW / 2 - 1 };

static double toll(const struct search *paths, const struct path_node *node) {
    tc_vec3 point = lattice_point(&paths->lattice, node->position, 0, 0);
    return tc_landscape_is_sea(paths->level, point.x, point.y) ? INFINITY : 0;
}

/* It takes no drop that an enemy, which goes the other way, could not climb. */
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

static void bound_round(struct search *paths, tc_vec3 centre) {
    paths->low = tc_vec2_under(lattice_point(&paths->lattice, centre, -REACH, -REACH));
    paths->high = tc_vec2_under(lattice_point(&paths->lattice, centre, REACH, REACH));
}

bool paths_restore(struct search *paths) {
    struct lattice *lattice = &paths->lattice;
    while (lattice->count < PATH_NODES && lattice->nodes[lattice->count].sweep > 0) {
        lattice_append(lattice, lattice->nodes[lattice->count].position);
    }
    for (int i = 0; i < lattice->count; i++) {
        lattice->nodes[i].lift = TC_NONE;
    }
    bound_round(paths, lattice->nodes[paths->frontier.queue[0]].position);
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
    search_begin_sweep(paths);
    bound_round(paths, feet);
    search_add(paths, search_origin(feet));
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
    for (int i = 0; i < NODES_PER_TICK; i++) {
        search_next(paths);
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
