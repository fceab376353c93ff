#include "check/explorer.h"

#include <math.h>

enum {
    MAX_PUSHES = 3, /* a body that slides into a narrow gap takes more than one */
    MAX_FALLING_STEPS = 64,
    LIFT_STOPS = 4, /* a rider may step off on the way */
};

#define RUNNING_SPEED 4.5
#define GRAVITY 9.0
#define SKY_Z 1e6

static const tc_mover *mover_of(const struct explorer *explorer, int mover) {
    return &tc_level_describe(explorer->level)->movers[mover];
}

static bool is_lift(const struct explorer *explorer, int mover) {
    return mover != TC_NONE && mover_of(explorer, mover)->type == TC_MOVER_LIFT;
}

void explorer_drop(struct explorer *explorer, tc_vec3 from) {
    const tc_body_size *size = &tc_level_describe(explorer->level)->body;
    tc_room room = tc_body_room(explorer->level, size, from);
    struct stand stand = {{from.x, from.y, room.ground_z}, TC_NONE, 0, TC_NONE, 0};
    int over = tc_region_at(explorer->level, from.x, from.y).mover;
    if (is_lift(explorer, room.ground_mover) || is_lift(explorer, over)) {
        stand.lift = is_lift(explorer, room.ground_mover) ? room.ground_mover : over;
        stand.lift_position = tc_mover_position(explorer->level, stand.lift);
    }
    if (isfinite(room.ground_z)) {
        territory_add(explorer->territory, stand);
    }
}

void explorer_fly(struct explorer *explorer) {
    for (int i = 0; i < explorer->territory->columns * explorer->territory->rows &&
                    !explorer->territory->overflowed;
         i++) {
        tc_vec3 above = territory_square_middle(explorer->territory, i);
        above.z = SKY_Z;
        explorer_drop(explorer, above);
    }
}

/* Runs one square's length. Returns the mover that got in the way, or TC_NONE. */
static int push(const struct explorer *explorer, tc_body *body, const double way[2]) {
    body->velocity.x = way[0] * RUNNING_SPEED;
    body->velocity.y = way[1] * RUNNING_SPEED;
    double seconds = explorer->territory->spacing / RUNNING_SPEED;
    return tc_body_advance(explorer->level, body, GRAVITY, seconds).wall_mover;
}

/* Goes one way into the next square. From a ledge it both drops and leaps. Returns as push. */
static int go(struct explorer *explorer, tc_vec3 feet, const double way[2]) {
    tc_body body = {tc_level_describe(explorer->level)->body, feet, .on_ground = true};
    int met = TC_NONE;
    for (int i = 0;
         i < MAX_PUSHES && territory_same_stand(explorer->territory, feet, body.position); i++) {
        int mover = push(explorer, &body, way);
        met = mover != TC_NONE ? mover : met;
    }
    explorer_drop(explorer, body.position);
    for (int i = 0; i < MAX_FALLING_STEPS && !body.on_ground; i++) {
        push(explorer, &body, way);
        explorer_drop(explorer, body.position);
    }
    return met;
}

/* Calls a lift that is in the way to each of its ends, and tries again. */
static void board(struct explorer *explorer, int lift, tc_vec3 feet, const double way[2]) {
    double before = tc_mover_position(explorer->level, lift);
    for (int end = 0; end <= 1; end++) {
        tc_mover_set_position(explorer->level, lift, end);
        go(explorer, feet, way);
    }
    tc_mover_set_position(explorer->level, lift, before);
}

static void ride(struct explorer *explorer, const struct stand *stand) {
    const tc_body_size *size = &tc_level_describe(explorer->level)->body;
    double travel = mover_of(explorer, stand->lift)->travel.z;
    for (int stop = 0; stop <= LIFT_STOPS; stop++) {
        double position = (double)stop / LIFT_STOPS;
        tc_vec3 feet = stand->feet;
        feet.z += fmax(travel * (position - stand->lift_position), 0);
        tc_mover_set_position(explorer->level, stand->lift, position);
        if (tc_body_fits(explorer->level, size, feet)) {
            explorer_drop(explorer, feet);
        }
    }
}

/* Of two movers, a stand waits for one that it can work, if either is. */
static void wait_for(const struct explorer *explorer, struct stand *stand, int mover) {
    if (stand->waits_for == TC_NONE || explorer->workable[mover]) {
        stand->waits_for = mover;
    }
}

static bool leads_somewhere_known(const struct explorer *explorer, const struct stand *stand,
                                  const double way[2]) {
    double spacing = explorer->territory->spacing;
    tc_vec3 next = {stand->feet.x + way[0] * spacing, stand->feet.y + way[1] * spacing,
                    stand->feet.z};
    return stand->lift == TC_NONE && territory_has(explorer->territory, next, TC_NONE);
}

static void go_all_ways(struct explorer *explorer, struct stand *stand) {
    static const double ways[][2] = {{1, 0}, {0, 1}, {-1, 0}, {0, -1}};
    for (int i = 0; i < 4; i++) {
        int met = leads_somewhere_known(explorer, stand, ways[i])
                      ? TC_NONE
                      : go(explorer, stand->feet, ways[i]);
        if (met == TC_NONE || met == stand->lift) {
            continue;
        }
        if (is_lift(explorer, met) && explorer->workable[met]) {
            board(explorer, met, stand->feet, ways[i]);
        } else if (mover_of(explorer, met)->type == TC_MOVER_DOOR && explorer->workable[met]) {
            tc_mover_set_position(explorer->level, met, 1);
            go(explorer, stand->feet, ways[i]);
        } else if (tc_mover_position(explorer->level, met) == 0) {
            wait_for(explorer, stand, met);
        }
    }
}

static void explore_from(struct explorer *explorer, struct stand *stand) {
    stand->waits_for = TC_NONE;
    if (stand->lift == TC_NONE) {
        go_all_ways(explorer, stand);
        return;
    }
    tc_mover_set_position(explorer->level, stand->lift, stand->lift_position);
    go_all_ways(explorer, stand);
    if (explorer->workable[stand->lift]) {
        ride(explorer, stand);
    } else {
        wait_for(explorer, stand, stand->lift);
    }
    tc_mover_set_position(explorer->level, stand->lift, 0);
}

static bool resume_waiting_stands(struct explorer *explorer) {
    bool resumed = false;
    for (int i = 0; i < explorer->explored_count; i++) {
        struct stand *stand = &explorer->territory->stands[i];
        if (stand->waits_for != TC_NONE && explorer->workable[stand->waits_for]) {
            if (!is_lift(explorer, stand->waits_for)) {
                tc_mover_set_position(explorer->level, stand->waits_for, 1);
            }
            explore_from(explorer, stand);
            resumed = true;
        }
    }
    return resumed;
}

bool explorer_walk(struct explorer *explorer) {
    struct territory *territory = explorer->territory;
    bool moved = resume_waiting_stands(explorer);
    while (explorer->explored_count < territory->stand_count && !territory->overflowed) {
        explore_from(explorer, &territory->stands[explorer->explored_count++]);
        moved = true;
    }
    return moved;
}
