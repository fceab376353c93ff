#include "rules/navigation/search.h"

#include "rules/places/movers.h"
#include "rules/player/stance.h"

enum {
    MAX_PUSHES = 3, /* a body that slides into a narrow gap takes more than one */
    MAX_FALLING_PUSHES = 64,
    JUMP_WAYS = 32,
    STRAIGHT_WAYS = 4,
    ALL_WAYS = 8,
};

static const int WAYS[ALL_WAYS][2] = {{1, 0}, {0, 1},  {-1, 0},  {0, -1},
                                      {1, 1}, {-1, 1}, {-1, -1}, {1, -1}};
static const double INDOOR_MARGIN = 1;
static const double OUTDOOR_MARGIN = 12; /* room to walk round a hill or a bay */

bool search_create(struct search *search) {
    bool by_cost = search->walker.seeks_cheapest; /* then a node may be queued more than once */
    search->level = tc_level_create(tc_level_world(search->game->level));
    return search->level && lattice_create(&search->lattice) &&
           frontier_create(&search->frontier, search->lattice.capacity * (1 + by_cost), by_cost);
}

void search_destroy(struct search *search) {
    frontier_destroy(&search->frontier);
    lattice_destroy(&search->lattice);
    tc_level_destroy(search->level);
}

static void take_in(struct search *search, tc_vec3 point) {
    double margin = search->game->info->has_landscape ? OUTDOOR_MARGIN : INDOOR_MARGIN;
    box_take_in(&search->low, &search->high, tc_vec2_under(point), margin);
}

void search_bound_level(struct search *search) {
    const tc_level_info *info = search->game->info;
    search->low = search->high = tc_vec2_under(info->start);
    take_in(search, info->start);
    if (info->high.x > info->low.x || info->high.y > info->low.y) {
        take_in(search, info->low);
        take_in(search, info->high);
    }
    for (int i = 0; i < info->thing_count; i++) {
        take_in(search, info->things[i].position);
    }
}

void search_bound_round(struct search *search, tc_vec3 centre, int reach) {
    search->low = tc_vec2_under(lattice_point(&search->lattice, centre, -reach, -reach));
    search->high = tc_vec2_under(lattice_point(&search->lattice, centre, reach, reach));
}

/* ---- Nodes ---- */

void search_begin_sweep(struct search *search) {
    search->frontier.head = search->frontier.tail = 0;
    search->overflowed = false;
    count_up(&search->sweep);
}

struct path_node search_origin(tc_vec3 feet) {
    return (struct path_node){
        .position = feet, .next = TC_NONE, .door = TC_NONE, .lift = TC_NONE, .waits_for = TC_NONE};
}

static struct path_node step_after(const struct search *search, int from) {
    const struct path_node *before = &search->lattice.nodes[from];
    struct path_node node = search_origin(before->position);
    node.next = from;
    node.steps = before->steps + 1;
    node.cost = before->cost;
    node.muffled = before->muffled;
    node.door = before->door;
    return node;
}

static bool is_within_bounds(const struct search *search, tc_vec3 near) {
    tc_vec3 point = lattice_point(&search->lattice, near, 0, 0);
    return point.x >= search->low.x && point.x <= search->high.x && point.y >= search->low.y &&
           point.y <= search->high.y;
}

static bool is_settled(const struct search *search, const struct path_node *node) {
    return node->sweep == search->sweep && (node->spread || !search->walker.seeks_cheapest);
}

void search_add(struct search *search, struct path_node node) {
    if (node.next != TC_NONE && search->walker.toll) {
        node.cost += search->walker.toll(search, &node);
    }
    if (node.cost == INFINITY || !is_within_bounds(search, node.position)) {
        return;
    }
    bool is_full = search->frontier.tail == search->frontier.capacity;
    int slot = is_full ? TC_NONE
                       : lattice_claim(&search->lattice, node.position, node.lift, search->sweep);
    if (slot == TC_NONE) {
        search->overflowed = true;
        return;
    }
    struct path_node *kept = &search->lattice.nodes[slot];
    if (is_settled(search, kept) || (kept->sweep == search->sweep && kept->cost <= node.cost)) {
        return;
    }
    node.sweep = search->sweep;
    node.next = node.next == TC_NONE ? slot : node.next;
    node.sibling = kept->sibling;
    *kept = node;
    frontier_push(&search->frontier, slot, node.cost);
}

static int lift_under(const struct search *search, tc_vec3 feet, const tc_room *room) {
    if (mover_is(search->game, room->ground_mover, TC_MOVER_LIFT)) {
        return room->ground_mover;
    }
    int over = tc_region_of(search->level, feet).mover;
    return mover_is(search->game, over, TC_MOVER_LIFT) ? over : TC_NONE;
}

/* Adds a node on the ground of a room, if that has any. */
static void add_in_room(struct search *search, struct path_node node, const tc_room *room) {
    if (!isfinite(node.position.z)) {
        return;
    }
    node.door = room->ceiling_mover == node.door ? node.door : TC_NONE;
    if (search->walker.lift_stops > 0) {
        node.lift = lift_under(search, node.position, room);
        node.lift_position = tc_mover_position(search->level, node.lift);
    }
    search_add(search, node);
}

static void add_below(struct search *search, struct path_node node, tc_vec3 from) {
    tc_room room = tc_body_room(search->level, &search->walker.size, from);
    node.position = (tc_vec3){from.x, from.y, room.ground_z};
    add_in_room(search, node, &room);
}

void search_drop(struct search *search, tc_vec3 from) {
    add_below(search, search_origin(from), from);
}

void search_rise(struct search *search, int node, double most) {
    enum { MOST_FLOORS = 8 };
    struct path_node *from = &search->lattice.nodes[node];
    const tc_body_size *size = &search->walker.size;
    tc_vec3 feet = from->position;
    double floors[MOST_FLOORS];
    if (tc_body_fits(search->level, size, feet)) {
        from->waits_for = from->waits_for == TC_NONE ? from->lift : from->waits_for;
        return;
    }
    from->waits_for = TC_NONE;
    int count = from->lift == TC_NONE
                    ? 0
                    : tc_floors_at(search->level, feet.x, feet.y, floors, MOST_FLOORS);
    for (int i = 0; i < count && i < MOST_FLOORS; i++) {
        tc_vec3 raised = {feet.x, feet.y, floors[i]};
        if (floors[i] >= feet.z && floors[i] <= feet.z + most &&
            tc_body_fits(search->level, size, raised)) {
            search_drop(search, raised);
            return;
        }
    }
}

/* ---- Steps. Each returns the mover that got in the way, or TC_NONE. ---- */

tc_contact search_probe(const tc_level *level, tc_body *body, tc_vec3 way) {
    body->velocity = tc_vec3_scaled(tc_vec3_flat(way), TICKS_PER_SECOND);
    body->on_ground = true;
    tc_contact contact = tc_body_advance(level, body, GRAVITY, TICK);
    if (body->max_drop == 0) {
        body->position.z = contact.room.ground_z;
    }
    return contact;
}

static tc_body body_at(const struct search *search, tc_vec3 feet) {
    return (tc_body){.size = search->walker.size,
                     .position = feet,
                     .on_ground = true,
                     .max_drop = search->walker.max_drop};
}

static bool can_work(const struct search *search, int mover, tc_mover_type type) {
    return mover_is(search->game, mover, type) && search->walker.can_work(search->game, mover);
}

static bool would_open(const struct search *search, int mover) {
    return can_work(search, mover, TC_MOVER_DOOR) && tc_mover_position(search->level, mover) != 1;
}

/* It does not settle for a place against a door that it is about to open. */
static int step_to_point(struct search *search, struct path_node node, const int way[2],
                         bool is_last_try) {
    tc_vec3 goal = lattice_point(&search->lattice, node.position, way[0], way[1]);
    tc_body body = body_at(search, node.position);
    tc_contact contact = search_probe(search->level, &body, tc_vec3_minus(goal, node.position));
    node.position = body.position;
    if (tc_vec3_flat_distance(node.position, goal) <= search->walker.nudge &&
        (is_last_try || !would_open(search, contact.wall_mover))) {
        add_in_room(search, node, &contact.room);
    }
    return contact.wall_mover;
}

/* Runs as far as from one point to the next. */
static int push(const struct search *search, tc_body *body, const int way[2]) {
    double speed =
        search->walker.speed / sqrt(way[0] * way[0] + way[1] * way[1]); /* on each axis */
    body->velocity = (tc_vec3){way[0] * speed, way[1] * speed, body->velocity.z};
    return tc_body_advance(search->level, body, GRAVITY, search->lattice.spacing / speed)
        .wall_mover;
}

int search_jump(const struct search *search, struct jump plan, tc_body arc[MAX_JUMP_STEPS],
                int *met) {
    const double seconds = 2 * TICK;
    tc_body body = body_at(search, plan.from);
    body.velocity.z = jump_speed(search->walker.jump, seconds);
    body.on_ground = false;
    int count = 0;
    while (count < MAX_JUMP_STEPS && !body.on_ground) {
        bool waits = plan.rises_first && body.velocity.z > GRAVITY * seconds;
        body.velocity = tc_vec3_raised(tc_vec3_scaled(plan.way, waits ? 0 : search->walker.speed),
                                       body.velocity.z);
        int mover = tc_body_advance(search->level, &body, GRAVITY, seconds).wall_mover;
        *met = mover != TC_NONE ? mover : *met;
        arc[count++] = body;
    }
    return count;
}

/* It may stop short, and so come down under any part of its arc. */
static int jump(struct search *search, struct path_node node, struct jump plan, int met) {
    tc_body arc[MAX_JUMP_STEPS];
    int count = search_jump(search, plan, arc, &met);
    for (int i = 0; i < count; i++) {
        if (i == 0 || tc_vec3_flat_distance(arc[i - 1].position, arc[i].position) > 0) {
            add_below(search, node, arc[i].position);
        }
    }
    return met;
}

/* Straight up, and then on. Most walls are too high, which one step at the top shows. */
static int hop(struct search *search, struct path_node node, const int way[2], int met) {
    const struct walker *walker = &search->walker;
    tc_body body = body_at(search, node.position);
    double headroom =
        tc_body_room(search->level, &body.size, node.position).ceiling_z - body.size.height;
    body.position.z = tc_min(node.position.z + walker->jump, headroom);
    body.on_ground = false;
    tc_vec3 top = body.position;
    int mover = push(search, &body, way);
    met = mover != TC_NONE ? mover : met;
    if (tc_vec3_flat_distance(top, body.position) < search->lattice.spacing / 2) {
        return met;
    }
    tc_vec3 onwards = tc_vec3_unit((tc_vec3){way[0], way[1], 0});
    return jump(search, node, (struct jump){node.position, onwards, .rises_first = true}, met);
}

/* From a ledge it both drops and leaps. What stops it, it tries to hop over. */
static int run(struct search *search, struct path_node node, const int way[2]) {
    tc_body body = body_at(search, node.position);
    int met = TC_NONE;
    for (int i = 0;
         i < MAX_PUSHES && lattice_is_same_place(&search->lattice, node.position, body.position);
         i++) {
        int mover = push(search, &body, way);
        met = mover != TC_NONE ? mover : met;
    }
    add_below(search, node, body.position);
    for (int i = 0; i < MAX_FALLING_PUSHES && !body.on_ground; i++) {
        push(search, &body, way);
        add_below(search, node, body.position);
    }
    if (search->walker.jump > 0 &&
        lattice_is_same_place(&search->lattice, node.position, body.position)) {
        return hop(search, node, way, met);
    }
    return met;
}

static int go(struct search *search, struct path_node node, const int way[2], bool is_last_try) {
    return search->walker.speed > 0 ? run(search, node, way)
                                    : step_to_point(search, node, way, is_last_try);
}

/* ---- Movers ---- */

/* Returns where it was. TC_NONE is ignored. */
static double place_mover(struct search *search, int mover, double position) {
    if (mover == TC_NONE) {
        return 0;
    }
    double before = tc_mover_position(search->level, mover);
    if (position != before) {
        tc_mover_set_position(search->level, mover, position);
    }
    return before;
}

static void pass_door(struct search *search, struct path_node node, const int way[2], int door) {
    double before = place_mover(search, door, 1);
    node.door = door;
    node.muffled = true;
    go(search, node, way, true);
    place_mover(search, door, search->walker.leaves_doors_open ? 1 : before);
}

/* Calls it to each of its ends. */
static void board_lift(struct search *search, struct path_node node, const int way[2], int lift) {
    for (int end = 0; end <= 1; end++) {
        double before = place_mover(search, lift, end);
        go(search, node, way, true);
        place_mover(search, lift, before);
    }
}

static void ride_lift(struct search *search, int from) {
    const struct path_node *start = &search->lattice.nodes[from];
    double travel = search->game->info->movers[start->lift].travel.z;
    struct path_node node = step_after(search, from);
    node.ride = true;
    for (int stop = 0; stop <= search->walker.lift_stops; stop++) {
        double position = (double)stop / search->walker.lift_stops;
        tc_vec3 feet =
            tc_vec3_raised(start->position, tc_max(travel * (position - start->lift_position), 0));
        place_mover(search, start->lift, position);
        if (tc_body_fits(search->level, &search->walker.size, feet)) {
            add_below(search, node, feet);
        }
    }
}

/* Of two movers, a node waits for one that can be worked, if either is. */
static void wait_for(const struct search *search, struct path_node *node, int mover) {
    if (node->waits_for == TC_NONE || search->walker.can_work(search->game, mover)) {
        node->waits_for = mover;
    }
}

/* ---- Spreading ---- */

static bool is_worth_trying(const struct search *search, const struct path_node *from,
                            const int way[2]) {
    tc_vec3 goal = lattice_point(&search->lattice, from->position, way[0], way[1]);
    int known = from->lift == TC_NONE ? lattice_find(&search->lattice, goal, TC_NONE, search->sweep)
                                      : TC_NONE;
    return known == TC_NONE ? is_within_bounds(search, goal)
                            : !is_settled(search, &search->lattice.nodes[known]);
}

/* A push-wall waits until all else is explored, as it may block what was open. */
static void try_way(struct search *search, int from, const int way[2]) {
    struct path_node *start = &search->lattice.nodes[from];
    struct path_node node = step_after(search, from);
    int met = go(search, node, way, false);
    if (met == TC_NONE || met == start->lift) {
        return;
    }
    if (would_open(search, met)) {
        pass_door(search, node, way, met);
    } else if (can_work(search, met, TC_MOVER_LIFT)) {
        board_lift(search, node, way, met);
    } else if (tc_mover_position(search->level, met) == 0) {
        wait_for(search, start, met);
    }
}

/* Whether the next point has ground that is more than a step down, or up and within a jump. A
 * hillside counts only if it is too sheer to hop up again. */
static bool is_brink(const struct search *search, tc_vec3 feet, const int way[2]) {
    const struct walker *walker = &search->walker;
    tc_vec3 next = lattice_point(&search->lattice, feet, way[0], way[1]);
    double land_z = tc_landscape_height(search->level, next.x, next.y);
    tc_room room = tc_body_room(search->level, &walker->size, tc_vec3_raised(next, walker->jump));
    double rise = room.ground_z - feet.z;
    if (room.ground_z <= land_z && feet.z <= tc_landscape_height(search->level, feet.x, feet.y)) {
        return rise < -walker->size.step - walker->jump;
    }
    if (rise > walker->size.step && room.ceiling_z - room.ground_z >= walker->size.height) {
        return true;
    }
    room = rise > walker->size.step ? tc_body_room(search->level, &walker->size, next) : room;
    double step_down = walker->size.step_down > 0 ? walker->size.step_down : walker->size.step;
    return isfinite(room.ground_z) && room.ground_z < feet.z - step_down;
}

/* `brinks` has a bit for each straight way. */
static bool crosses(tc_vec3 way, unsigned brinks) {
    bool does = false;
    for (int i = 0; i < STRAIGHT_WAYS; i++) {
        does |= (brinks >> i & 1) && way.x * WAYS[i][0] + way.y * WAYS[i][1] > 0;
    }
    return does;
}

/* A node may be up to a point short of the very edge, so a run-up takes it that much further. */
static void jump_all_round(struct search *search, int from, unsigned brinks) {
    struct path_node node = step_after(search, from);
    for (int i = 0; i < JUMP_WAYS; i++) {
        tc_vec3 way = vec_of_yaw(360.0 * i / JUMP_WAYS);
        if (!crosses(way, brinks)) {
            continue;
        }
        tc_body body = body_at(search, node.position);
        search_probe(search->level, &body, tc_vec3_scaled(way, search->lattice.spacing));
        body.position.z = tc_max(body.position.z, node.position.z);
        jump(search, node, (struct jump){.from = body.position, .way = way}, TC_NONE);
    }
}

/* Jumps are many and long, so they are tried only where they could lead somewhere new. */
static void jump_from_brink(struct search *search, int from) {
    struct path_node node = step_after(search, from);
    unsigned brinks = 0;
    for (int i = 0; i < STRAIGHT_WAYS; i++) {
        if (is_brink(search, node.position, WAYS[i])) {
            hop(search, node, WAYS[i], TC_NONE);
            brinks |= 1U << i;
        }
    }
    if (brinks) {
        jump_all_round(search, from, brinks);
    }
}

void search_leap(struct search *search, int from) {
    const struct path_node *node = &search->lattice.nodes[from];
    double lift_was = place_mover(search, node->lift, node->lift_position);
    jump_from_brink(search, from);
    place_mover(search, node->lift, lift_was);
}

static void spread_from(struct search *search, int from) {
    struct path_node *node = &search->lattice.nodes[from];
    node->spread = true;
    node->waits_for = TC_NONE;
    double door_was = place_mover(search, node->door, 1);
    double lift_was = place_mover(search, node->lift, node->lift_position);
    for (int i = 0; i < (search->walker.goes_diagonally ? ALL_WAYS : STRAIGHT_WAYS); i++) {
        if (is_worth_trying(search, node, WAYS[i])) {
            try_way(search, from, WAYS[i]);
        }
    }
    if (search->walker.jump > 0) {
        jump_from_brink(search, from);
    }
    if (can_work(search, node->lift, TC_MOVER_LIFT)) {
        ride_lift(search, from);
    } else if (node->lift != TC_NONE) {
        wait_for(search, node, node->lift);
    }
    place_mover(search, node->lift, lift_was);
    place_mover(search, node->door, door_was);
}

int search_next(struct search *search) {
    while (!frontier_is_empty(&search->frontier)) {
        int from = frontier_pop(&search->frontier);
        if (!search->lattice.nodes[from].spread) {
            spread_from(search, from);
            return from;
        }
    }
    return TC_NONE;
}

bool search_resume(struct search *search) {
    bool resumed = false;
    for (int i = 0; i < search->lattice.count; i++) {
        int mover = search->lattice.nodes[i].waits_for;
        if (mover != TC_NONE && search->walker.can_work(search->game, mover)) {
            if (!mover_is(search->game, mover, TC_MOVER_LIFT)) {
                place_mover(search, mover, 1);
            }
            spread_from(search, i);
            resumed = true;
        }
    }
    return resumed;
}
