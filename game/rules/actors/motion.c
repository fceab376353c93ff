#include "rules/actors/motion.h"

#include "rules/actors/crowd.h"
#include "rules/navigation/footwork.h"
#include "rules/places/heel.h"
#include "rules/places/movers.h"

/* A grip is the share of the gap to the wanted speed that is closed in a tick. */
static const double WALKING_GRIP = 0.25;
static const double STAGGERING_GRIP = 0.1;
static const double FLYING_GRIP = 0.06;
static const double SLIDING_STEP = 0.08; /* a higher kerb stops a loose thing */
enum { DETOUR_TICKS = 100 };

static tc_body body_of(const struct game *game, const struct actor *actor) {
    return (tc_body){
        .size = actor_size(actor, game->info),
        .position = actor->position,
        .velocity = actor->velocity,
        .on_ground = actor->on_ground,
    };
}

static void note_ground(struct actor *actor, tc_room room) {
    actor->ground_z = room.ground_z > -INFINITY ? room.ground_z : actor->position.z;
    actor->ground_mover = actor->on_ground ? room.ground_mover : TC_NONE;
}

static tc_contact advance(const struct game *game, struct actor *actor, tc_body body,
                          double gravity) {
    tc_contact contact = tc_body_advance(game->level, &body, gravity, TICK);
    actor->position = body.position;
    actor->velocity = tc_vec3_limited(body.velocity, MAX_SPEED);
    actor->on_ground = body.on_ground;
    note_ground(actor, contact.room);
    return contact;
}

static bool walks(const struct actor *actor) {
    return actor->kind->type == KIND_ENEMY && actor->kind->tactic != TACTIC_STAND;
}

static tc_room room_of(const struct game *game, const struct actor *actor) {
    tc_body_size size = actor_size(actor, game->info);
    return walks(actor) ? tc_body_room(game->level, &size, actor->position)
                        : tc_point_room(game->level, tc_vec3_raised(actor->position, size.step));
}

void motion_settle(const struct game *game, struct actor *actor) {
    tc_body_size size = actor_size(actor, game->info);
    tc_vec3 feet = actor->position;
    if (walks(actor) && tc_body_push_out(game->level, &size, &feet)) {
        actor->position = feet;
    }
    tc_room room = room_of(game, actor);
    actor->on_ground = actor->position.z < room.ground_z + RESTING_HEIGHT;
    if (actor->on_ground && actor->kind->flies > 0) {
        double highest = tc_max(actor->position.z, room.ceiling_z - actor->height - RESTING_HEIGHT);
        actor->position.z = tc_min(room.ground_z + actor->kind->flies, highest);
        actor->on_ground = false;
    }
    note_ground(actor, room);
}

/* It keeps its height over the ground, but meets the craft and stoops to a player indoors. */
static double climb_rate(const struct game *game, const struct actor *enemy) {
    double height = enemy->ground_z + enemy->kind->flies;
    double player_z = game->player.body.position.z;
    if (player_is_aboard(game)) {
        height = tc_max(height, player_z);
    } else if (enemy->detour > 0 && !enemy->sees_player) {
        height = enemy->ground_z + RESTING_HEIGHT;
    } else if (enemy->kind->tactic == TACTIC_CHARGE && enemy->sees_player) {
        height =
            tc_max(player_z + game->player.body.size.eye / 2, enemy->ground_z + RESTING_HEIGHT);
    }
    return tc_clamp(2 * (height - enemy->position.z), -enemy->kind->speed, enemy->kind->speed);
}

static double grip_of(const struct actor *enemy) {
    if (enemy->kind->flies > 0) {
        return FLYING_GRIP;
    }
    return enemy->stagger > 0 ? STAGGERING_GRIP : WALKING_GRIP;
}

/* Each tick keeps 1 - grip of the speed, so the slide sums to speed * TICK * (1 - grip) / grip. */
void motion_push(struct actor *enemy, tc_vec3 way) {
    double grip = grip_of(enemy);
    enemy->velocity =
        tc_vec3_limited(tc_vec3_moved(enemy->velocity, way, grip / (1 - grip) / TICK), MAX_SPEED);
}

static tc_vec3 wanted_velocity(const struct game *game, const struct actor *enemy) {
    if (enemy->kind->flies > 0) {
        return tc_vec3_mixed(enemy->velocity, tc_vec3_raised(enemy->wish, climb_rate(game, enemy)),
                             grip_of(enemy));
    }
    tc_vec3 wish = enemy->state == ACTOR_HUNTING ? enemy->wish : (tc_vec3){0};
    if (heel_is_set(&game->heel) && enemy->on_ground && enemy->state != ACTOR_IDLE) {
        wish = tc_vec3_plus(wish, heel_drift(game, wish));
    }
    return tc_vec3_mixed(enemy->velocity, tc_vec3_raised(wish, enemy->velocity.z), grip_of(enemy));
}

/* What the crowd takes from its speed goes sideways, so that it gets round. */
static tc_vec3 jostle(const struct game *game, const struct actor *enemy, tc_body body) {
    const tc_body *player = &game->player.body;
    tc_vec3 free = body.velocity;
    body.velocity = crowd_avoid(game, &body, enemy);
    body.velocity = tc_vec3_moved(body.velocity, tc_vec3_right(tc_vec3_minus(free, body.velocity)),
                                  enemy->side * 0.5);
    return body_avoid(&body, player->position, player->size.radius, player->size.height);
}

void motion_walk(struct game *game, struct actor *enemy) {
    tc_body body = body_of(game, enemy);
    body.size = footwork_size(game, enemy);
    bool flies = enemy->kind->flies > 0;
    bool player_below = game->player.body.position.z < enemy->position.z - body.size.step;
    body.max_drop = flies ? 0 : player_below ? BOLDEST_DROP : body.size.step;
    body.velocity = wanted_velocity(game, enemy);
    body.velocity = jostle(game, enemy, body);
    tc_contact contact = advance(game, enemy, body, flies ? 0 : GRAVITY);
    if (!contact.hit_wall) {
        return;
    }
    if (mover_is_plain_door(game, contact.wall_mover)) {
        mover_start(game, contact.wall_mover);
    }
    if (enemy->detour == 0) {
        enemy->side = -enemy->side;
        enemy->detour = DETOUR_TICKS;
    }
}

bool motion_steer(struct game *game, struct actor *actor, tc_vec3 velocity) {
    bool flies = actor->kind->flies > 0 || velocity.z != 0;
    tc_body body = body_of(game, actor);
    body.velocity = flies ? velocity : tc_vec3_raised(velocity, actor->velocity.z);
    body.max_drop = flies ? 0 : BOLDEST_DROP;
    body.velocity = actor->kind->solid ? jostle(game, actor, body) : body.velocity;
    return !advance(game, actor, body, flies ? 0 : GRAVITY).hit_wall;
}

void motion_find_ground(const struct game *game, struct actor *actor) {
    tc_room room = room_of(game, actor);
    actor->on_ground = fabs(actor->position.z - room.ground_z) < RESTING_HEIGHT;
    note_ground(actor, room);
}

void motion_slide(const struct game *game, struct actor *actor) {
    tc_body body = body_of(game, actor);
    body.size.step = SLIDING_STEP;
    advance(game, actor, body, GRAVITY);
}

void motion_fall(const struct game *game, struct actor *actor) {
    if (walks(actor) && !actor->on_ground) {
        advance(game, actor, body_of(game, actor), GRAVITY);
    }
}

void motion_ride(const struct game *game, struct actor *actor) {
    if (actor->ground_mover == TC_NONE) {
        return;
    }
    const struct mover_state *lift = &game->movers[actor->ground_mover];
    if (lift->position != lift->last_position) {
        note_ground(actor, room_of(game, actor));
        actor->position.z = actor->ground_z;
    }
}
