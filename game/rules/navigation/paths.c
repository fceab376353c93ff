/* One breadth-first search spreads out from the player for all enemies, over a lattice that is laid
 * on the level as it goes: a step exists if a small body can really walk it. So it needs to know
 * nothing of grids, sectors or hills. A sweep is spread over many ticks and then begins again. It
 * overwrites the last in place, whose nodes serve meanwhile: they lead to where the player was. */
#include "rules/navigation/paths.h"

#include "rules/places/movers.h"

static const double SPACING = 0.5;
static const double NUDGE = 0.2; /* how far a wall may push a node off the lattice */
static const double SAME_STOREY = 0.55;
static const double PROBE_RADIUS = 0.24;
enum { NODES_PER_TICK = 40, REACH = PATH_WINDOW / 2 - 1 };

static double lattice_line(double coordinate) {
    return floor(coordinate / SPACING + 0.5);
}

static tc_vec3 lattice_point(tc_vec3 near, int east, int south) {
    return (tc_vec3){(lattice_line(near.x) + east) * SPACING,
                     (lattice_line(near.y) + south) * SPACING, near.z};
}

/* The window wraps round, so it never has to be moved. */
static int first_layer(tc_vec3 point) {
    uint32_t column = (uint32_t)(int)lattice_line(point.x) % PATH_WINDOW;
    uint32_t row = (uint32_t)(int)lattice_line(point.y) % PATH_WINDOW;
    return (int)(row * PATH_WINDOW + column) * PATH_LAYERS;
}

static int find_node(const struct paths *paths, tc_vec3 point, int oldest_sweep) {
    int first = first_layer(point);
    for (int i = first; i < first + PATH_LAYERS; i++) {
        const struct path_node *node = &paths->nodes[i];
        if (node->sweep > 0 && node->sweep >= oldest_sweep &&
            fabs(node->position.z - point.z) < SAME_STOREY &&
            tc_vec3_flat_distance(node->position, point) < 2 * SPACING) {
            return i;
        }
    }
    return TC_NONE;
}

static void add_node(struct paths *paths, struct path_node node) {
    int slot = find_node(paths, node.position, 0);
    if (slot == TC_NONE) {
        slot = first_layer(node.position);
        slot += paths->nodes[slot + 1].sweep < paths->nodes[slot].sweep;
    }
    if (paths->nodes[slot].sweep != paths->sweep && paths->tail < PATH_NODES) {
        node.sweep = paths->sweep;
        node.next = node.steps == 0 ? slot : node.next;
        paths->nodes[slot] = node;
        paths->queue[paths->tail++] = slot;
    }
}

static tc_contact probe(const struct game *game, tc_vec3 from, tc_vec3 to, tc_vec3 *end) {
    tc_body body = {
        .size = game->info->body,
        .position = from,
        .velocity = tc_vec3_scaled(tc_vec3_flat(tc_vec3_minus(to, from)), TICKS_PER_SECOND),
        .on_ground = true,
        .max_drop = game->info->body.step,
    };
    body.size.radius = PROBE_RADIUS;
    tc_contact contact = tc_body_advance(game->level, &body, GRAVITY, TICK);
    *end = body.position;
    return contact;
}

/* Holds a plain door open for a probe, or lets it back. Says whether it is really shut. */
static bool hold_door(struct game *game, int door, bool open) {
    if (!mover_is_plain_door(game, door) || game->movers[door].position == 1) {
        return false;
    }
    tc_mover_set_position(game->level, door, open ? 1 : game->movers[door].position);
    return true;
}

static void try_step(struct game *game, int from_slot, tc_vec3 goal) {
    struct path_node from = game->paths.nodes[from_slot];
    struct path_node node = {
        .next = from_slot, .steps = from.steps + 1, .muffled = from.muffled, .door = from.door};
    hold_door(game, from.door, true);
    tc_contact contact = probe(game, from.position, goal, &node.position);
    if (contact.hit_wall && hold_door(game, contact.wall_mover, true)) {
        node.door = contact.wall_mover;
        node.muffled = true;
        contact = probe(game, from.position, goal, &node.position);
        hold_door(game, node.door, false);
    }
    hold_door(game, from.door, false);
    node.door = contact.room.ceiling_mover == node.door ? node.door : TC_NONE;
    if (tc_vec3_flat_distance(node.position, goal) <= NUDGE &&
        !tc_landscape_is_sea(game->level, goal.x, goal.y)) {
        add_node(&game->paths, node);
    }
}

static void spread_from(struct game *game, int slot) {
    static const int ways[4][2] = {{1, 0}, {0, 1}, {-1, 0}, {0, -1}};
    struct paths *paths = &game->paths;
    tc_vec3 centre = lattice_point(paths->nodes[paths->queue[0]].position, 0, 0);
    for (int way = 0; way < 4; way++) {
        tc_vec3 goal = lattice_point(paths->nodes[slot].position, ways[way][0], ways[way][1]);
        if (tc_max(fabs(goal.x - centre.x), fabs(goal.y - centre.y)) <= REACH * SPACING &&
            find_node(paths, goal, paths->sweep) == TC_NONE) {
            try_step(game, slot, goal);
        }
    }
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

/* A sweep's number is skipped, so that the next does not fall back on nodes that have gone stale.
 */
static void abandon_sweep(struct paths *paths) {
    if (paths->tail > 0) {
        paths->head = paths->tail = 0;
        count_up(&paths->sweep);
    }
}

void paths_step(struct game *game) {
    struct paths *paths = &game->paths;
    if (!are_needed(game)) {
        abandon_sweep(paths);
        return;
    }
    if (paths->head == paths->tail && game->player.body.on_ground) {
        paths->head = paths->tail = 0;
        count_up(&paths->sweep);
        add_node(paths,
                 (struct path_node){.position = game->player.body.position, .door = TC_NONE});
    }
    for (int i = 0; i < NODES_PER_TICK && paths->head < paths->tail; i++) {
        spread_from(game, paths->queue[paths->head++]);
    }
}

/* The nearest lattice point may be too close to a wall, so the other three round it are tried. */
const struct path_node *paths_node_at(const struct paths *paths, tc_vec3 feet) {
    tc_vec3 nearest = lattice_point(feet, 0, 0);
    int east = feet.x > nearest.x ? 1 : -1;
    int south = feet.y > nearest.y ? 1 : -1;
    for (int corner = 0; corner < 4; corner++) {
        tc_vec3 point = lattice_point(feet, east * (corner % 2), south * (corner / 2));
        int slot = find_node(paths, point, paths->sweep - 1);
        if (slot != TC_NONE) {
            return &paths->nodes[slot];
        }
    }
    return NULL;
}

/* Between the next two nodes, which rounds off the lattice's corners. */
tc_vec3 paths_waypoint(const struct paths *paths, const struct path_node *node) {
    const struct path_node *next = &paths->nodes[node->next];
    return tc_vec3_mixed(next->position, paths->nodes[next->next].position, 0.4);
}

double paths_distance(const struct path_node *node) {
    return node->steps * SPACING;
}
