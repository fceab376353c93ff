#include "demos/survey.h"

#include "rules/actors/crowd.h"
#include "rules/places/movers.h"
#include "rules/player/walking.h"

enum { MAX_PLACES = 1 << 18, LATTICE_SIDE = 1024 };

static const double SPACING = 0.25;
static const double SAME_HEIGHT = 0.35;
static const double ELBOW_ROOM = 0.15;
static const double COST_OF_SQUEEZE = 3; /* for each unit of the way */
static const double COST_OF_HARM = 30;
static const double COST_OF_RIDE = 4;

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

bool survey_is_harmful(const struct game *game, tc_vec3 feet) {
    return walking_harm_at(game->level, &game->info->body, feet) > 0;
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

/* It keeps away from walls, brinks and harm. */
static double cost_of_ground(const struct search *survey, tc_vec3 feet) {
    tc_body_size wide = survey->walker.size;
    wide.radius += ELBOW_ROOM;
    bool at_brink =
        tc_point_room(survey->level, tc_vec3_raised(feet, 0.01)).ground_z < feet.z - wide.step;
    return 1 + COST_OF_SQUEEZE * (at_brink + !tc_body_fits(survey->level, &wide, feet)) +
           COST_OF_HARM * survey_is_harmful(survey->game, feet);
}

static bool is_well_aboard(const struct search *survey, const struct path_node *place) {
    for (int yaw = 0; yaw < 360; yaw += 45) {
        tc_vec3 rim = tc_vec3_moved(tc_vec3_raised(place->position, 0.01), vec_of_yaw(yaw),
                                    survey->walker.size.radius + ELBOW_ROOM);
        if (tc_point_room(survey->level, rim).ground_mover != place->lift) {
            return false;
        }
    }
    return true;
}

static double toll(const struct search *survey, const struct path_node *place) {
    if (place->ride) {
        return is_well_aboard(survey, place) ? COST_OF_RIDE : INFINITY;
    }
    if (meets_furniture(survey->game, place->position)) {
        return INFINITY;
    }
    return tc_vec3_distance(survey->lattice.nodes[place->next].position, place->position) *
           cost_of_ground(survey, place->position);
}

bool survey_create(struct search *survey, const struct game *game) {
    *survey = (struct search){
        .game = game,
        .walker = {.size = game->info->body,
                   .nudge = SPACING / 3,
                   .goes_diagonally = true,
                   .lift_stops = 1,
                   .can_work = can_ride,
                   .toll = toll,
                   .seeks_cheapest = true},
        .lattice = {.spacing = SPACING,
                    .storey = SAME_HEIGHT,
                    .columns = LATTICE_SIDE,
                    .rows = LATTICE_SIDE,
                    .capacity = MAX_PLACES},
    };
    search_bound_level(survey);
    return search_create(survey);
}

void survey_begin(struct search *survey) {
    const struct game *game = survey->game;
    const tc_body *body = &game->player.body;
    int under = tc_body_room(game->level, &body->size, body->position).ground_mover;
    struct path_node start = search_origin(body->position);
    if (mover_is(game, under, TC_MOVER_LIFT)) {
        start.lift = under;
        start.lift_position = expected_end(game, under);
        start.ride = true;
        start.position.z += game->info->movers[under].travel.z *
                            (start.lift_position - game->movers[under].position);
    }
    tc_level_copy_state(survey->level, game->level);
    for (int i = 0; i < game->info->mover_count; i++) {
        tc_mover_set_position(survey->level, i, expected_end(game, i));
    }
    lattice_clear(&survey->lattice);
    search_begin_sweep(survey);
    search_add(survey, start);
}
