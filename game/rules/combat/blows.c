#include "rules/combat/blows.h"

#include "rules/actors/motion.h"
#include "rules/combat/damage.h"
#include "rules/view/hits.h"

static const double PLAYER_PUSH_SPEED = 15; /* units a second, for each unit that they then slide */
static const double WRECK_SPEED = 3;        /* of a wreck that is thrown, along and up */
static const double WRECK_LIFT = 2;
static const double FAR_BEHIND = 1000; /* a blow comes from a direction, wherever the player goes */

double armour_lets_through(const struct actor *actor, tc_vec3 way, double pierce) {
    const struct armour *armour = &actor->kind->armour;
    bool is_open = armour->opens && actor->state == ACTOR_ATTACKING;
    bool covers = fabs(angle_wrap(vec_yaw(way) + 180 - actor->yaw)) <= armour->arc / 2;
    return covers && !is_open ? 1 - armour->stops * (1 - pierce) : 1;
}

static void throw_back(struct actor *enemy, tc_vec3 way, double distance) {
    tc_vec3 away = tc_vec3_unit(tc_vec3_flat(way));
    if (enemy->state == ACTOR_DEAD) {
        enemy->velocity = tc_vec3_raised(tc_vec3_scaled(away, WRECK_SPEED), WRECK_LIFT);
        enemy->velocity = tc_vec3_scaled(enemy->velocity, tc_min(1, 1 / enemy->kind->weight));
        enemy->on_ground = false;
    } else {
        motion_push(enemy, tc_vec3_scaled(away, distance));
    }
}

static void apply_force(struct game *game, struct actor *enemy, const struct blow *blow,
                        bool glances) {
    const struct kind *kind = enemy->kind;
    if (blow->force.stagger > 0 && !glances && kind->flinch > 0 && actor_is_present(enemy)) {
        actor_flinch(game, enemy);
        enemy->stagger = (int)tc_max(enemy->stagger, ticks_of(blow->force.stagger / kind->weight));
    }
    if (blow->force.push > 0 && kind->tactic != TACTIC_STAND) {
        throw_back(enemy, blow->way, blow->force.push / kind->weight);
    }
}

void blow_strike_actor(struct game *game, struct actor *actor, const struct blow *blow) {
    double share = armour_lets_through(actor, blow->way, blow->force.pierce);
    if (share < 1) {
        hits_show_glance(game, blow->point, blow->way);
        actor_graze(game, actor, (int)(blow->damage * share + 0.5));
    } else {
        actor_hurt(game, actor, blow->damage, blow->point);
    }
    if (actor->kind->type == KIND_ENEMY && actor->kind->tactic != TACTIC_SCRIPT) {
        apply_force(game, actor, blow, share < 1);
    }
}

void blow_strike_player(struct game *game, const struct blow *blow) {
    tc_body *body = &game->player.body;
    player_hurt(game, blow->damage, tc_vec3_moved(blow->point, blow->way, -FAR_BEHIND));
    if (blow->force.push > 0 && !player_is_aboard(game)) {
        body->velocity = tc_vec3_moved(body->velocity, tc_vec3_unit(tc_vec3_flat(blow->way)),
                                       PLAYER_PUSH_SPEED * blow->force.push);
    }
}
