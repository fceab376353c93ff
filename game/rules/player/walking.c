#include "rules/player/walking.h"

#include "rules/actors/cargo.h"
#include "rules/actors/crowd.h"
#include "rules/combat/damage.h"
#include "rules/events.h"
#include "rules/places/heel.h"
#include "rules/places/movers.h"
#include "rules/places/secrets.h"
#include "rules/places/tags.h"
#include "rules/places/things.h"
#include "rules/player/lean.h"
#include "rules/player/stance.h"
#include "rules/view/particles.h"

static const double GROUND_GRIP = 0.2; /* the share of the gap to the wanted speed closed a tick */
static const double AIR_GRIP = 0.04;
static const double STANDSTILL = 0.01; /* units a second */
static const double TOUCHING = 0.01;   /* feet that are no higher are on the ground */
static const double WADING_SPEED = 0.55;
static const double SEA_DAMAGE = 8;     /* a second */
static const double HARM_DOSE = 4;      /* the ground hurts in doses of this */
static const double HARD_LANDING = 2.5; /* units a second */

bool walking_place(struct game *game, tc_vec3 feet) {
    tc_body body = {.size = stance_size(game, game->player.crouch), .position = feet};
    if (!tc_body_push_out(game->level, &body.size, &body.position)) {
        return false;
    }
    body.on_ground =
        tc_body_room(game->level, &body.size, body.position).ground_z >= body.position.z;
    game->player.body = body;
    game->player.craft = TC_NONE;
    return true;
}

bool walking_is_in_sea(const tc_level *level, tc_vec3 feet) {
    return tc_landscape_is_sea(level, feet.x, feet.y) &&
           feet.z < tc_landscape_height(level, feet.x, feet.y) + TOUCHING;
}

static bool is_wading(const struct game *game) {
    return walking_is_in_sea(game->level, game->player.body.position);
}

/* The slope carries the player, or else the cargo that they ride does. */
static tc_vec3 drift_of(const struct game *game, tc_vec3 wish) {
    const struct actor *cargo = cargo_under_player(game, game->player.body.position.z);
    return cargo && !story_is_open(game) ? tc_vec3_flat(cargo->velocity) : heel_drift(game, wish);
}

static void accelerate(struct game *game, struct command command) {
    tc_body *body = &game->player.body;
    tc_vec3 forward = vec_of_yaw(game->player.yaw);
    tc_vec3 wish = tc_vec3_moved(tc_vec3_scaled(forward, axis_of(command.forward)),
                                 tc_vec3_right(forward), axis_of(command.strafe));
    double speed = game->data->player_speed * game->info->pace *
                   (command.buttons & COMMAND_RUN ? RUN_FACTOR : 1);
    speed *= stance_pace(&game->player);
    wish = tc_vec3_scaled(tc_vec3_limited(wish, 1), speed * (is_wading(game) ? WADING_SPEED : 1));
    if (heel_is_set(&game->heel) && body->on_ground) {
        wish = tc_vec3_plus(wish, drift_of(game, wish));
    }
    tc_vec3 level =
        tc_vec3_mixed(tc_vec3_flat(body->velocity), wish, body->on_ground ? GROUND_GRIP : AIR_GRIP);
    body->velocity =
        tc_vec3_raised(tc_vec3_length(level) < STANDSTILL ? (tc_vec3){0} : level, body->velocity.z);
    body->velocity = tc_vec3_limited(crowd_avoid(game, body, NULL), MAX_SPEED);
}

/* The eye lags behind a sudden change of ground, but not behind a lift. */
static void soften_step(struct game *game, const tc_body *before, const tc_contact *contact) {
    const tc_body *body = &game->player.body;
    if (before->on_ground && body->on_ground && contact->room.ground_mover == TC_NONE) {
        game->show.eye_lag -= body->position.z - before->position.z;
    }
    if (contact->landing_speed > HARD_LANDING) {
        game->show.eye_lag -= contact->landing_speed * 0.02;
        sound_play_named(game, "land", NULL);
    }
}

static void count_strides(struct game *game, double distance) {
    static const double STRIDE = 1.15;
    double before = game->show.pose.stride;
    game->show.pose.stride += distance / STRIDE;
    if (floor(before) == floor(game->show.pose.stride)) {
        return;
    }
    sound_play_named(game, is_wading(game) ? "splash" : "step", NULL);
    if (is_wading(game)) {
        tc_vec3 ahead = tc_vec3_moved(game->player.body.position, game->player.body.velocity, 0.4);
        particles_add(game, (struct puff){PARTICLE_SPRAY, 10, ahead, {0, 0, 1.5}, 0.6, 0});
    }
}

/* On a slope a body stands on its uphill rim. */
static bool is_on_floor(const tc_level *level, const tc_body_size *size, tc_vec3 feet,
                        const tc_region *region) {
    double floor_z = tc_max(region->floor_z, tc_ground_at(level, feet.x, feet.y, size->height));
    double rim = size->radius * tc_vec2_length(tc_point_room(level, feet).ground_slope);
    return feet.z < floor_z + rim + TOUCHING;
}

double walking_harm_at(const tc_level *level, const tc_body_size *size, tc_vec3 feet) {
    tc_region region = tc_region_of(level, feet);
    bool hurts = region.damage > 0 && is_on_floor(level, size, feet, &region);
    return (hurts ? tc_min(region.damage, MAX_AMOUNT) : 0) +
           (walking_is_in_sea(level, feet) ? SEA_DAMAGE : 0);
}

static void suffer_ground(struct game *game) {
    if (story_is_open(game)) {
        return;
    }
    struct player *player = &game->player;
    player->harm += walking_harm_at(game->level, &player->body.size, player->body.position) * TICK;
    if (player->harm >= HARM_DOSE) {
        player_hurt(game, player->harm, player->body.position);
        player->harm = 0;
    }
}

static void enter_region(struct game *game, const tc_contact *contact) {
    struct player *player = &game->player;
    tc_vec3 feet = player->body.position;
    feet.z = game->ignores_storeys ? -INFINITY : feet.z;
    tc_region region = tc_region_of(game->level, feet);
    int target = tags_find(&game->tags, region.target);
    int lift = region.mover == contact->room.ground_mover && player->body.on_ground ? region.mover
                                                                                    : TC_NONE;
    if (target != player->region_target) {
        tags_raise(&game->tags, target);
    }
    if (lift != player->region_mover && mover_is(game, lift, TC_MOVER_LIFT) &&
        mover_obeys_player(game, lift)) {
        mover_start(game, lift);
    }
    player->region_target = target;
    player->region_mover = lift;
    suffer_ground(game);
    if (region.secret) {
        secrets_enter(game, feet);
    }
    if (region.exit) {
        level_finish(game);
    }
}

void walking_step(struct game *game, struct command command) {
    struct player *player = &game->player;
    accelerate(game, command);
    stance_step(game, command);
    tc_body before = player->body;
    tc_contact contact = tc_body_advance(game->level, &player->body, GRAVITY, TICK);
    cargo_bear_player(game, before.position.z);
    soften_step(game, &before, &contact);
    count_strides(game, player->body.on_ground
                            ? tc_vec3_flat_distance(before.position, player->body.position)
                            : 0);
    lean_step(game, command);
    if (game->phase != PHASE_PLAYING) {
        return;
    }
    if (contact.hit_wall && mover_is(game, contact.wall_mover, TC_MOVER_DOOR) &&
        !game->info->movers[contact.wall_mover].secret) {
        mover_use(game, contact.wall_mover);
    }
    enter_region(game, &contact);
}
