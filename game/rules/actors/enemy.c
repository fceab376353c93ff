#include "rules/actors/enemy.h"

#include "rules/actors/motion.h"
#include "rules/combat/damage.h"
#include "rules/combat/dazzle.h"
#include "rules/combat/shots.h"
#include "rules/events.h"
#include "rules/navigation/footwork.h"
#include "rules/navigation/paths.h"
#include "rules/player/lean.h"

enum {
    THINK_TICKS = 8, /* enemies take turns to look and plan */
    BURST_TICKS = 8,
    RECOVERY_TICKS = 8,
    FLINCH_TICKS = 14,
    DAZZLED_TICKS = 12, /* after the light has left it */
};

static const double COOLDOWN_FACTOR[DIFFICULTY_COUNT] = {1.4, 1, 0.75};
static const double HALF_FIELD_OF_VIEW = 100;
static const double SENSED_WITHIN = 1.5; /* even behind its back */
static const double HUNTING_SIGHT = 1.5; /* times the usual */
static const double BITE_RANGE = 2;      /* an instant attack that is shorter follows the player */
static const double FACING_WITHIN = 30;  /* degrees, for one that is slow to turn */
static const double SIDE_CHANGE_CHANCE = 0.07;

/* Looks for the body, then for a head that shows round a corner or over cover. One that peeks
 * draws fire at the body. */
static bool spot_player(const struct game *game, struct actor *enemy, double range) {
    const tc_vec3 parts[] = {player_middle(&game->player), player_eye(&game->player)};
    if (game->phase != PHASE_PLAYING || tc_vec3_distance(enemy->position, parts[0]) > range) {
        return false;
    }
    for (int i = 0; i < 2; i++) {
        if (line_is_clear(game, actor_eye(enemy), parts[i], TC_TRACE_SIGHT)) {
            enemy->aim = lean_is_peek(game) ? parts[0] : parts[i];
            return true;
        }
    }
    return false;
}

static bool hears_player(const struct game *game, struct actor *enemy) {
    double hearing = enemy->kind->hearing;
    if (game->noise == 0 ||
        tc_vec3_distance(enemy->position, game->player.body.position) > hearing) {
        return false;
    }
    const struct path_node *node = paths_node_at(&game->paths, actor_footing(enemy));
    return (node && !node->muffled && paths_distance(node) <= hearing) ||
           spot_player(game, enemy, hearing);
}

static void keep_watch(struct game *game, struct actor *enemy) {
    tc_vec3 way = tc_vec3_minus(game->player.body.position, enemy->position);
    bool faces =
        enemy->kind->tactic == TACTIC_STAND || enemy->kind->flies > 0 ||
        tc_vec3_length(way) < SENSED_WITHIN ||
        tc_vec3_dot(tc_vec3_unit(way), vec_of_yaw(enemy->yaw)) > cosine(HALF_FIELD_OF_VIEW);
    if ((faces && spot_player(game, enemy, enemy->kind->sight)) || hears_player(game, enemy)) {
        actor_wake(game, enemy);
    }
}

static tc_vec3 way_by_tactic(const struct actor *enemy, tc_vec3 to_player) {
    const struct kind *kind = enemy->kind;
    tc_vec3 forward = tc_vec3_unit(to_player);
    if (kind->tactic == TACTIC_CHARGE) {
        return forward;
    }
    double too_far = tc_clamp((tc_vec3_length(to_player) - kind->keep_distance) / 1.5, -1, 1);
    double sidestep = kind->tactic == TACTIC_CIRCLE ? 1 : 0.7;
    return tc_vec3_limited(tc_vec3_moved(tc_vec3_scaled(forward, too_far), tc_vec3_right(forward),
                                         enemy->side * sidestep),
                           1);
}

/* It slows down so as not to overshoot before it next thinks. */
static tc_vec3 careful_way(const struct actor *enemy, tc_vec3 goal) {
    tc_vec3 way = tc_vec3_flat(tc_vec3_minus(goal, enemy->position));
    double stride = tc_max(enemy->kind->speed, 1) * THINK_TICKS * TICK;
    return tc_vec3_limited(tc_vec3_scaled(way, 1 / stride), 1);
}

/* With no path known, it feels its way along whatever stopped it. */
static tc_vec3 way_round(struct game *game, const struct actor *enemy, tc_vec3 to_player) {
    const struct path_node *node = paths_node_at(&game->paths, actor_footing(enemy));
    tc_vec3 forward = tc_vec3_unit(to_player);
    tc_vec3 goal;
    if (node && node->steps > 1 && footwork_is_needed(game, enemy) &&
        footwork_find(game, enemy, &goal)) {
        return careful_way(enemy, goal);
    }
    if (node && node->steps > 1) {
        return tc_vec3_unit(
            tc_vec3_flat(tc_vec3_minus(paths_waypoint(&game->paths, node), enemy->position)));
    }
    if (!node && enemy->detour > 0) {
        return tc_vec3_unit(tc_vec3_moved(forward, tc_vec3_right(forward), 2 * enemy->side));
    }
    return forward;
}

/* Whether the player, though in sight, is on another level that only a roundabout way leads to. */
static bool must_go_round(const struct game *game, const struct actor *enemy) {
    tc_vec3 feet = game->player.body.position;
    double step = game->info->body.step;
    return footwork_applies(game, enemy) && fabs(feet.z - enemy->position.z) > step &&
           paths_node_at(&game->paths, actor_footing(enemy)) &&
           !footwork_is_straight(game, enemy, feet,
                                 feet.z < enemy->position.z ? BOLDEST_DROP : step);
}

static void choose_way(struct game *game, struct actor *enemy) {
    tc_vec3 to_player = tc_vec3_flat(tc_vec3_minus(game->player.body.position, enemy->position));
    const struct kind *kind = enemy->kind;
    bool near_enough =
        kind->tactic != TACTIC_CHARGE && tc_vec3_length(to_player) < 2 * kind->keep_distance;
    bool direct =
        enemy->sees_player && (near_enough || (enemy->detour == 0 && !must_go_round(game, enemy)));
    if (kind->tactic == TACTIC_SKIRMISH && random_unit(&game->random) < SIDE_CHANGE_CHANCE) {
        enemy->side = -enemy->side;
    }
    tc_vec3 way = direct ? way_by_tactic(enemy, to_player) : way_round(game, enemy, to_player);
    bool moves = kind->tactic != TACTIC_STAND && game->phase == PHASE_PLAYING;
    enemy->wish = tc_vec3_scaled(way, moves ? kind->speed : 0);
}

/* An attack's range counts from skin to skin. */
static double reach_of(const struct game *game, const struct actor *enemy) {
    return enemy->kind->attack.range + enemy->radius + game->player.body.size.radius;
}

static bool has_line_of_fire(const struct game *game, const struct actor *enemy) {
    return line_is_clear(game, actor_eye(enemy), enemy->aim, TC_TRACE_SHOT) ||
           (lean_is_peek(game) &&
            line_is_clear(game, actor_eye(enemy), player_eye(&game->player), TC_TRACE_SHOT));
}

static bool has_turned(const struct actor *enemy) {
    double yaw = vec_yaw(tc_vec3_minus(enemy->aim, enemy->position));
    return enemy->kind->turn_speed >= BRISK_TURN_SPEED ||
           fabs(angle_wrap(yaw - enemy->yaw)) < FACING_WITHIN;
}

static void plan_hunt(struct game *game, struct actor *enemy) {
    enemy->sees_player = spot_player(game, enemy, enemy->kind->sight * HUNTING_SIGHT);
    choose_way(game, enemy);
    if (enemy->sees_player && enemy->kind->armed && enemy->cooldown == 0 &&
        tc_vec3_distance(actor_eye(enemy), enemy->aim) <= reach_of(game, enemy) &&
        has_turned(enemy) && has_line_of_fire(game, enemy)) {
        actor_enter(enemy, ACTOR_ATTACKING);
        sound_play(game, enemy->kind->sounds[CRY_WIND_UP], &enemy->position);
    }
}

/* A lob is aimed as high as it will fall, and a shot at the craft ahead of it. */
static tc_vec3 lead_target(const struct game *game, const struct actor *enemy,
                           const struct kind *missile) {
    double seconds = tc_min(tc_vec3_distance(enemy->position, enemy->aim) / missile->speed, 4);
    tc_vec3 aim =
        tc_vec3_moved(enemy->aim, game->player.body.velocity, player_is_aboard(game) ? seconds : 0);
    return tc_vec3_raised(aim, missile->gravity * seconds * seconds / 2);
}

static void fire(struct game *game, struct actor *enemy) {
    struct attack attack = enemy->kind->attack;
    if (attack.projectile != TC_NONE || attack.range < BITE_RANGE) {
        spot_player(game, enemy, INFINITY);
    }
    tc_vec3 aim = attack.projectile == TC_NONE
                      ? enemy->aim
                      : lead_target(game, enemy, &game->data->kinds[attack.projectile]);
    tc_vec3 way = tc_vec3_minus(aim, actor_eye(enemy));
    attack.range = reach_of(game, enemy);
    shot_fire(game, &(struct shot){&attack, actor_eye(enemy), vec_yaw(way), vec_pitch(way), true});
}

int enemy_attack_ticks(const struct kind *kind) {
    return ticks_of(kind->wind_up) + kind->burst * BURST_TICKS + RECOVERY_TICKS;
}

static void press_attack(struct game *game, struct actor *enemy) {
    const struct kind *kind = enemy->kind;
    int firing = enemy->age - 1 - ticks_of(kind->wind_up);
    int to_next_shot = firing <= 0 ? -firing : BURST_TICKS - 1 - (firing - 1) % BURST_TICKS;
    if (to_next_shot * TICK >= kind->locks) {
        spot_player(game, enemy, INFINITY);
    }
    if (kind->armed && firing >= 0 && firing % BURST_TICKS == 0 &&
        firing / BURST_TICKS < kind->burst) {
        fire(game, enemy);
    }
    if (enemy->age >= enemy_attack_ticks(kind)) {
        double luck = 0.75 + 0.5 * random_unit(&game->random);
        enemy->cooldown =
            ticks_of(kind->attack.cooldown * COOLDOWN_FACTOR[game->difficulty] * luck);
        actor_enter(enemy, ACTOR_HUNTING);
    }
}

static void turn(const struct game *game, struct actor *enemy) {
    bool faces_player = enemy->sees_player || enemy->kind->tactic == TACTIC_STAND;
    tc_vec3 way =
        faces_player ? tc_vec3_minus(game->player.body.position, enemy->position) : enemy->wish;
    if (tc_vec3_dot(way, way) > 0) {
        enemy->yaw = angle_approach(enemy->yaw, vec_yaw(way), enemy->kind->turn_speed * TICK);
    }
}

void enemy_step(struct game *game, struct actor *enemy) {
    if (enemy->kind->tactic == TACTIC_SCRIPT) {
        return;
    }
    bool thinks = (game->tally.ticks + (enemy - game->actors)) % THINK_TICKS == 0;
    if (enemy->state == ACTOR_IDLE) {
        if (thinks) {
            keep_watch(game, enemy);
        }
        return;
    }
    count_down(&enemy->cooldown);
    count_down(&enemy->detour);
    count_down(&enemy->stagger);
    if (enemy->state != ACTOR_ATTACKING && dazzle_holds(game, enemy)) {
        actor_flinch(game, enemy);
        enemy->stagger = (int)tc_max(enemy->stagger, DAZZLED_TICKS);
    }
    if (enemy->state == ACTOR_ATTACKING) {
        press_attack(game, enemy);
    } else if (enemy->state == ACTOR_FLINCHING && enemy->age >= FLINCH_TICKS &&
               enemy->stagger == 0) {
        actor_enter(enemy, ACTOR_HUNTING);
    } else if (enemy->state == ACTOR_HUNTING && thinks) {
        plan_hunt(game, enemy);
    }
    turn(game, enemy);
    if (enemy->kind->tactic != TACTIC_STAND) {
        motion_walk(game, enemy);
    }
}
