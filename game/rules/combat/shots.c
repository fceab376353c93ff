#include "rules/combat/shots.h"

#include "rules/actors/crowd.h"
#include "rules/combat/blows.h"
#include "rules/combat/damage.h"
#include "rules/events.h"
#include "rules/places/storeys.h"
#include "rules/view/gleams.h"
#include "rules/view/particles.h"
#include "rules/view/streaks.h"

static const double MISS = 2;            /* as a fraction of the way */
static const double HEAD_RADIUS = 0.1;   /* of a player who leans out */
static const double HOMING_CONE = 0.975; /* the cosine of 13 degrees */
static const double HOSTILE_OVERSHOOT =
    2;                                /* an enemy's projectile outlasts its range by this much */
static const double STAND_OFF = 0.05; /* of a blast from the wall that set it off */
static const double FLASH_SECONDS = 0.1;
static const double BARREL = 0.45; /* from the eye to where a streak begins */
static const double SINKING_SPEED = 1.5;
enum { NOISE_TICKS = 30, MOST_BURNING = 4, TICKS_BETWEEN_SPARKS = 4 };

struct flight_path {
    tc_vec3 from, to;
    double radius;
};

/* What a path met first. With no actor and no player, it is the level's `hit`, if anything. */
struct impact {
    tc_hit hit;
    struct actor *actor;
    bool player;
};

/* The fraction of the way at which a path enters an upright cylinder, or MISS. It is inside while
 * it is both within the circle and between the two ends. */
static double enter_cylinder(const struct flight_path *path, tc_vec3 foot, double radius,
                             double height) {
    tc_vec3 way = tc_vec3_minus(path->to, path->from);
    tc_vec3 offset = tc_vec3_flat(tc_vec3_minus(path->from, foot));
    double reach = radius + path->radius;
    double a = tc_max(tc_vec3_dot(tc_vec3_flat(way), way), 1e-12);
    double b = tc_vec3_dot(offset, way);
    double discriminant = b * b - a * (tc_vec3_dot(offset, offset) - reach * reach);
    if (discriminant < 0) {
        return MISS;
    }
    double rise = fabs(way.z) > 1e-12 ? way.z : 1e-12;
    double bottom = (foot.z - path->radius - path->from.z) / rise;
    double top = (foot.z + height + path->radius - path->from.z) / rise;
    double enter = tc_max(tc_max((-b - sqrt(discriminant)) / a, tc_min(bottom, top)), 0);
    double leave = tc_min(tc_min((-b + sqrt(discriminant)) / a, tc_max(bottom, top)), 1);
    return enter <= leave ? enter : MISS;
}

static double enter_player(const struct player *player, const struct flight_path *path) {
    const tc_body *body = &player->body;
    tc_vec3 chin = tc_vec3_raised(player_eye(player), -HEAD_RADIUS);
    return tc_min(enter_cylinder(path, body->position, body->size.radius, body->size.height),
                  enter_cylinder(path, chin, HEAD_RADIUS, 2 * HEAD_RADIUS));
}

/* A wide shot reaches further than a floor is thick. */
static bool is_shielded(const struct game *game, const struct flight_path *path, double fraction,
                        tc_vec3 foot, double height) {
    tc_vec3 shot = tc_vec3_mixed(path->from, path->to, fraction);
    tc_vec3 struck = {foot.x, foot.y, tc_clamp(shot.z, foot.z, foot.z + height)};
    return struck.z != shot.z && floor_lies_between(game->level, shot, struck);
}

static struct impact find_impact(const struct game *game, const struct flight_path *path,
                                 bool hostile) {
    struct impact impact = {.hit = tc_trace(game->level, path->from, path->to, TC_TRACE_SHOT)};
    double nearest = impact.hit.fraction;
    struct crowd_search search =
        crowd_search(game, tc_vec3_mixed(path->from, path->to, nearest / 2),
                     tc_vec3_flat_distance(path->from, path->to) * nearest / 2 + path->radius);
    for (struct actor *actor = crowd_next(&search); actor; actor = crowd_next(&search)) {
        double fraction = enter_cylinder(path, actor->position, actor->radius, actor->height);
        if (fraction < nearest && !(hostile && actor->kind->type == KIND_ENEMY) &&
            !is_shielded(game, path, fraction, actor->position, actor->height)) {
            nearest = fraction;
            impact.actor = actor;
        }
    }
    double to_player = hostile ? enter_player(&game->player, path) : MISS;
    const tc_body *body = &game->player.body;
    impact.player = to_player < nearest &&
                    !is_shielded(game, path, to_player, body->position, body->size.height);
    if (impact.player || impact.actor) {
        impact.hit = (tc_hit){
            .hit = true,
            .point = tc_vec3_mixed(path->from, path->to, impact.player ? to_player : nearest)};
    }
    return impact;
}

tc_hit shot_trace(const struct game *game, tc_vec3 from, tc_vec3 to, struct actor **actor) {
    struct impact impact = find_impact(game, &(struct flight_path){from, to, 0}, false);
    *actor = impact.actor;
    return impact.hit;
}

static void strike(struct game *game, const struct impact *impact, struct blow blow,
                   double blast_radius) {
    blow.point = impact->hit.point;
    if (impact->player) {
        blow_strike_player(game, &blow);
    } else if (impact->actor) {
        blow_strike_actor(game, impact->actor, &blow);
    } else if (impact->hit.hit) {
        particles_impact(game, &impact->hit, blast_radius);
    }
}

static void fire_at_once(struct game *game, const struct shot *shot, tc_vec3 direction,
                         bool first) {
    struct flight_path path = {shot->origin,
                               tc_vec3_moved(shot->origin, direction, shot->attack->range), 0};
    struct impact impact = find_impact(game, &path, shot->hostile);
    struct blow blow = {shot->attack->damage, shot->attack->force, .way = direction};
    strike(game, &impact, blow, 0);
    tc_vec3 muzzle = tc_vec3_moved(shot->origin, vec_of_angles(shot->yaw, shot->pitch), BARREL);
    streaks_add(game, shot->attack->streak,
                shot->hostile ? shot->origin : streaks_from_muzzle(game, muzzle),
                impact.hit.hit ? impact.hit.point : path.to);
    if (first && impact.hit.hit && !impact.actor && !impact.player) {
        sound_play_named(game, "ricochet", &impact.hit.point);
    }
}

/* The enemy that is nearest to the line of fire. */
static int pick_quarry(const struct game *game, const struct shot *shot, tc_vec3 direction) {
    int quarry = TC_NONE;
    double best = HOMING_CONE;
    struct crowd_search search = crowd_search(game, shot->origin, shot->attack->range);
    for (const struct actor *actor = crowd_next(&search); actor; actor = crowd_next(&search)) {
        tc_vec3 way = tc_vec3_minus(actor_middle(actor), shot->origin);
        double aligned = tc_vec3_dot(tc_vec3_unit(way), direction);
        if (actor->kind->type == KIND_ENEMY && aligned > best &&
            tc_vec3_length(way) < shot->attack->range) {
            best = aligned;
            quarry = (int)(actor - game->actors);
        }
    }
    return quarry;
}

static void launch(struct game *game, const struct shot *shot, tc_vec3 direction) {
    const struct kind *kind = &game->data->kinds[shot->attack->projectile];
    double seconds = shot->attack->range / kind->speed * (shot->hostile ? HOSTILE_OVERSHOOT : 1);
    if (game->projectile_count == MAX_PROJECTILES) {
        return;
    }
    game->projectiles[game->projectile_count++] = (struct projectile){
        .position = shot->origin,
        .last_position = shot->origin,
        .velocity = tc_vec3_scaled(direction, kind->speed),
        .kind = shot->attack->projectile,
        .damage = shot->attack->damage,
        .ticks_left = ticks_of(seconds) + 1,
        .hostile = shot->hostile,
        .quarry = kind->homing > 0 && !shot->hostile ? pick_quarry(game, shot, direction) : TC_NONE,
    };
}

void shot_fire(struct game *game, const struct shot *shot) {
    const struct attack *attack = shot->attack;
    sound_play(game, attack->sound, shot->hostile ? &shot->origin : NULL);
    gleams_flash(game, attack->flash, shot->origin, FLASH_SECONDS);
    if (!shot->hostile) {
        game->noise = NOISE_TICKS;
    }
    for (int pellet = 0; pellet < attack->pellets; pellet++) {
        tc_vec3 stray = random_vector(&game->random, attack->spread);
        tc_vec3 direction = vec_of_angles(shot->yaw + stray.x, shot->pitch + stray.y / 2);
        if (attack->projectile == TC_NONE) {
            fire_at_once(game, shot, direction, pellet == 0);
        } else {
            launch(game, shot, direction);
        }
    }
}

static void home_in(const struct game *game, struct projectile *projectile,
                    const struct kind *kind) {
    const struct actor *quarry =
        projectile->quarry == TC_NONE ? NULL : &game->actors[projectile->quarry];
    if (kind->homing == 0 || !(projectile->hostile || (quarry && actor_is_present(quarry)))) {
        return;
    }
    tc_vec3 goal = quarry ? actor_middle(quarry) : player_middle(&game->player);
    tc_vec3 heading = tc_vec3_unit(projectile->velocity);
    tc_vec3 change =
        tc_vec3_minus(tc_vec3_unit(tc_vec3_minus(goal, projectile->position)), heading);
    heading =
        tc_vec3_unit(tc_vec3_plus(heading, tc_vec3_limited(change, sine(kind->homing * TICK))));
    projectile->velocity = tc_vec3_scaled(heading, kind->speed);
}

/* Makes room for one more that burns. */
static void put_out_oldest(struct game *game, const struct projectile *newest) {
    struct projectile *oldest = NULL;
    int burning = 0;
    for (int i = 0; i < game->projectile_count; i++) {
        struct projectile *other = &game->projectiles[i];
        if (other != newest && other->is_spent && other->ticks_left > GUTTERING_TICKS) {
            burning++;
            oldest = oldest && oldest->ticks_left <= other->ticks_left ? oldest : other;
        }
    }
    if (burning >= MOST_BURNING) {
        oldest->ticks_left = GUTTERING_TICKS;
    }
}

static void begin_to_burn(struct game *game, struct projectile *projectile, tc_vec3 place) {
    projectile->position = place;
    projectile->velocity = (tc_vec3){0};
    projectile->is_spent = true;
    projectile->ticks_left = ticks_of(game->data->kinds[projectile->kind].burns);
    put_out_oldest(game, projectile);
}

/* It sinks to the ground, and lies there. */
static void burn(struct game *game, struct projectile *projectile) {
    tc_vec3 below = tc_vec3_raised(projectile->position, -STAND_OFF - SINKING_SPEED * TICK);
    if (line_is_clear(game, projectile->position, below, TC_TRACE_SOLID)) {
        projectile->position.z -= SINKING_SPEED * TICK;
    }
    if (projectile->ticks_left % TICKS_BETWEEN_SPARKS == 0) {
        particles_add(game,
                      (struct puff){PARTICLE_SPARK, 1, projectile->position, {0, 0, 1.5}, 0.6, 0});
    }
}

static void burst(struct game *game, struct projectile *projectile, const struct impact *impact) {
    const struct kind *kind = &game->data->kinds[projectile->kind];
    tc_vec3 centre = tc_vec3_moved(impact->hit.point, impact->hit.normal, STAND_OFF);
    struct blow blow = {projectile->damage, kind->force, .way = tc_vec3_unit(projectile->velocity)};
    strike(game, impact, blow, kind->blast_radius);
    sound_play(game, kind->sounds[CRY_DIE], &centre);
    if (!projectile->hostile && !impact->actor) {
        scenery_destroy(game, impact->hit.scenery, centre);
    }
    if (kind->blast_radius > 0) {
        blast(game, kind, centre);
    }
    if (kind->burns > 0) {
        begin_to_burn(game, projectile, centre);
    }
}

/* Whether it flies on. */
static bool fly(struct game *game, struct projectile *projectile) {
    const struct kind *kind = &game->data->kinds[projectile->kind];
    if (projectile->is_spent) {
        burn(game, projectile);
        return --projectile->ticks_left > 0;
    }
    home_in(game, projectile, kind);
    projectile->velocity.z = tc_max(projectile->velocity.z - kind->gravity * TICK, -MAX_SPEED);
    projectile->last_position = projectile->position;
    projectile->position = tc_vec3_moved(projectile->position, projectile->velocity, TICK);
    struct flight_path path = {projectile->last_position, projectile->position, kind->radius};
    struct impact impact = find_impact(game, &path, projectile->hostile);
    if (impact.hit.hit) {
        burst(game, projectile, &impact);
        return projectile->is_spent;
    }
    if (kind->trail != TC_NONE && tc_vec3_distance(path.from, player_eye(&game->player)) > 1) {
        particles_add(
            game, (struct puff){
                      (enum particle_type)kind->trail, 1, path.from, {0, 0, 0}, 0.8, kind->colour});
    }
    return --projectile->ticks_left > 0;
}

void projectiles_step(struct game *game) {
    for (int i = 0; i < game->projectile_count; i++) {
        struct projectile *projectile = &game->projectiles[i];
        projectile->last_position = projectile->position;
        if (!story_is_open(game) && !fly(game, projectile)) {
            projectile->ticks_left = 0;
        }
    }
    int kept = 0;
    for (int i = 0; i < game->projectile_count; i++) {
        if (game->projectiles[i].ticks_left > 0) {
            game->projectiles[kept++] = game->projectiles[i];
        }
    }
    game->projectile_count = kept;
}
