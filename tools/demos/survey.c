/* Dijkstra's search over a lattice, whose steps are tried with the player's own body. */
#include "demos/survey.h"

#include <string.h>

#include "rules/actors/crowd.h"
#include "rules/places/movers.h"

static const double SPACING = 0.25;
static const double SAME_HEIGHT = 0.35;
static const double BEYOND_THE_BUILT = 16; /* how far out over the landscape it looks */
static const double ELBOW_ROOM = 0.15;
static const double COST_OF_SQUEEZE = 3; /* for each unit of the way */
static const double COST_OF_HARM = 30;
static const double COST_OF_RIDE = 4;

static void heap_push(struct survey *survey, struct survey_entry entry) {
    int at = survey->heap_size++;
    for (; at > 0 && survey->heap[(at - 1) / 2].cost > entry.cost; at = (at - 1) / 2) {
        survey->heap[at] = survey->heap[(at - 1) / 2];
    }
    survey->heap[at] = entry;
}

static int heap_pop(struct survey *survey) {
    struct survey_entry *heap = survey->heap;
    int cheapest = heap[0].place;
    struct survey_entry last = heap[--survey->heap_size];
    int at = 0;
    for (int child = 1; child < survey->heap_size; child = 2 * at + 1) {
        child += child + 1 < survey->heap_size && heap[child + 1].cost < heap[child].cost;
        if (heap[child].cost >= last.cost) {
            break;
        }
        heap[at] = heap[child];
        at = child;
    }
    heap[at] = last;
    return cheapest;
}

static double snapped(double coordinate) {
    return floor(coordinate / SPACING + 0.5) * SPACING;
}

/* Its entry in the table, which is TC_NONE if the place is new. */
static int *look_up(struct survey *survey, tc_vec3 feet) {
    size_t size = sizeof survey->table / sizeof *survey->table;
    size_t at =
        (size_t)(hash_real(hash_real(HASH_START, snapped(feet.x) + 0.0), snapped(feet.y) + 0.0) >>
                 16) %
        size;
    for (; survey->table[at] != TC_NONE; at = (at + 1) % size) {
        tc_vec3 known = survey->places[survey->table[at]].feet;
        if (snapped(known.x) == snapped(feet.x) && snapped(known.y) == snapped(feet.y) &&
            fabs(known.z - feet.z) < SAME_HEIGHT) {
            break;
        }
    }
    return &survey->table[at];
}

static void offer(struct survey *survey, struct place place) {
    int *entry = look_up(survey, place.feet);
    if (survey->place_count == SURVEY_MAX_PLACES || survey->heap_size == 2 * SURVEY_MAX_PLACES) {
        return;
    }
    if (*entry == TC_NONE) {
        *entry = survey->place_count++;
    } else if (survey->places[*entry].settled || survey->places[*entry].cost <= place.cost) {
        return;
    }
    survey->places[*entry] = place;
    heap_push(survey, (struct survey_entry){place.cost, *entry});
}

static bool is_under_way(const struct game *game, int mover) {
    return game->movers[mover].phase == MOVER_GOING || game->movers[mover].phase == MOVER_WAITING;
}

/* Where a mover is, or will be when the player gets to it. */
static int expected_end(const struct game *game, int mover) {
    return is_under_way(game, mover) ||
           (mover_is(game, mover, TC_MOVER_DOOR) && !game->info->movers[mover].secret &&
            mover_obeys_player(game, mover));
}

static bool can_ride(const struct game *game, int mover) {
    return mover_is(game, mover, TC_MOVER_LIFT) &&
           (mover_obeys_player(game, mover) ||
            (is_under_way(game, mover) && game->info->movers[mover].wait > 0));
}

static void place_mover(struct game *game, int mover, int end) {
    if (mover != TC_NONE) {
        tc_mover_set_position(game->level, mover, end);
    }
}

static void put_back(struct game *game, int mover) {
    place_mover(game, mover, mover != TC_NONE && expected_end(game, mover));
}

tc_contact survey_walk(const struct game *game, tc_vec3 *feet, tc_vec3 way) {
    tc_body body = {
        game->info->body, *feet, tc_vec3_scaled(tc_vec3_flat(way), TICKS_PER_SECOND), true, 0, 0};
    tc_contact contact = tc_body_advance(game->level, &body, GRAVITY, TICK);
    *feet = (tc_vec3){body.position.x, body.position.y, contact.room.ground_z};
    return contact;
}

bool survey_is_harmful(const struct game *game, tc_vec3 feet) {
    return tc_region_at(game->level, feet.x, feet.y).damage > 0 ||
           (tc_landscape_is_sea(game->level, feet.x, feet.y) &&
            feet.z < tc_landscape_height(game->level, feet.x, feet.y) + 0.01);
}

static bool meets_furniture(const struct game *game, tc_vec3 feet) {
    double radius = game->info->body.radius;
    struct crowd_search search = crowd_search(game, feet, radius);
    for (const struct actor *actor = crowd_next(&search); actor; actor = crowd_next(&search)) {
        if (actor->kind->solid && actor->kind->type != KIND_ENEMY &&
            fabs(actor->position.z - feet.z) < actor->height &&
            tc_vec3_flat_distance(actor->position, feet) < actor->radius + radius) {
            return true;
        }
    }
    return false;
}

static bool is_within_bounds(const tc_level_info *info, tc_vec3 feet) {
    return feet.x > info->low.x - BEYOND_THE_BUILT && feet.x < info->high.x + BEYOND_THE_BUILT &&
           feet.y > info->low.y - BEYOND_THE_BUILT && feet.y < info->high.y + BEYOND_THE_BUILT;
}

/* It keeps away from walls, brinks and harm. */
static double cost_of_ground(const struct game *game, tc_vec3 feet) {
    tc_body_size wide = game->info->body;
    wide.radius += ELBOW_ROOM;
    bool at_brink =
        tc_point_room(game->level, tc_vec3_raised(feet, 0.01)).ground_z < feet.z - wide.step;
    return 1 + COST_OF_SQUEEZE * (at_brink + !tc_body_fits(game->level, &wide, feet)) +
           COST_OF_HARM * survey_is_harmful(game, feet);
}

static tc_contact try_step(struct survey *survey, int from, tc_vec3 goal) {
    const struct game *game = survey->game;
    const struct place *start = &survey->places[from];
    struct place place = {.feet = start->feet, .lift = TC_NONE, .from = from};
    tc_contact contact = survey_walk(game, &place.feet, tc_vec3_minus(goal, start->feet));
    if (tc_vec3_flat_distance(place.feet, goal) > SPACING / 3 || !isfinite(place.feet.z) ||
        meets_furniture(game, place.feet)) {
        return contact;
    }
    if (mover_is(game, contact.room.ground_mover, TC_MOVER_LIFT)) {
        place.lift = contact.room.ground_mover;
        place.end = tc_mover_position(game->level, place.lift) > 0.5;
    }
    place.cost =
        start->cost + tc_vec3_distance(start->feet, place.feet) * cost_of_ground(game, place.feet);
    offer(survey, place);
    return contact;
}

/* A lift that is in the way can be called. */
static void step_towards(struct survey *survey, int from, tc_vec3 goal) {
    int lift = try_step(survey, from, goal).wall_mover;
    if (can_ride(survey->game, lift) && lift != survey->places[from].lift) {
        place_mover(survey->game, lift, !expected_end(survey->game, lift));
        try_step(survey, from, goal);
        put_back(survey->game, lift);
    }
}

static void try_ride(struct survey *survey, int from) {
    const struct game *game = survey->game;
    struct place place = survey->places[from];
    for (int yaw = 0; yaw < 360; yaw += 45) {
        tc_vec3 rim =
            tc_vec3_moved(place.feet, vec_of_yaw(yaw), game->info->body.radius + ELBOW_ROOM);
        if (tc_region_at(game->level, rim.x, rim.y).mover != place.lift) {
            return;
        }
    }
    place.feet.z += game->info->movers[place.lift].travel.z * (place.end ? -1 : 1);
    offer(survey, (struct place){place.feet, place.lift, !place.end, true, from,
                                 place.cost + COST_OF_RIDE, false});
}

static void spread_from(struct survey *survey, int from) {
    struct place place = survey->places[from];
    place_mover(survey->game, place.lift, place.end);
    for (int around = 0; around < 9; around++) {
        int east = around % 3 - 1;
        int south = around / 3 - 1;
        tc_vec3 goal = {snapped(place.feet.x) + east * SPACING,
                        snapped(place.feet.y) + south * SPACING, place.feet.z};
        int known = *look_up(survey, goal);
        if (is_within_bounds(survey->game->info, goal) &&
            (known == TC_NONE || !survey->places[known].settled)) {
            step_towards(survey, from, goal);
        }
    }
    put_back(survey->game, place.lift);
    if (can_ride(survey->game, place.lift)) {
        try_ride(survey, from);
    }
}

void survey_begin(struct survey *survey, struct game *game) {
    const tc_body *body = &game->player.body;
    tc_room room = tc_body_room(game->level, &body->size, body->position);
    struct place start = {.feet = body->position, .lift = TC_NONE, .from = TC_NONE};
    if (mover_is(game, room.ground_mover, TC_MOVER_LIFT)) {
        start.lift = room.ground_mover;
        start.end = expected_end(game, start.lift);
        start.ride = true;
        start.feet.z += game->info->movers[start.lift].travel.z *
                        (start.end - game->movers[start.lift].position);
    }
    survey->game = game;
    survey->place_count = survey->heap_size = 0;
    memset(survey->table, TC_NONE, sizeof survey->table);
    for (int i = 0; i < game->info->mover_count; i++) {
        put_back(game, i);
    }
    offer(survey, start);
}

int survey_next(struct survey *survey) {
    while (survey->heap_size > 0) {
        int place = heap_pop(survey);
        if (!survey->places[place].settled) {
            survey->places[place].settled = true;
            spread_from(survey, place);
            return place;
        }
    }
    return TC_NONE;
}

void survey_end(struct survey *survey) {
    for (int i = 0; i < survey->game->info->mover_count; i++) {
        tc_mover_set_position(survey->game->level, i, survey->game->movers[i].position);
    }
}
