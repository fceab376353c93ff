#include "rules/actors/cargo.h"

#include "rules/actors/crowd.h"
#include "rules/actors/motion.h"
#include "rules/combat/blows.h"
#include "rules/combat/damage.h"
#include "rules/events.h"
#include "rules/places/heel.h"
#include "rules/view/particles.h"

/* Speeds are units a second. */
static const double FASTEST_SLIDE = 8;
static const double HARMFUL_SPEED = 1;
static const double WARNING_SPEED = 0.5; /* at which it is heard to set off */
static const double SPARKING_SPEED = 2;
static const double PLAYER_SHARE = 0.1; /* of the damage that an enemy would take */
static const double MOST_HEALTH = 0.2;  /* the share of the player's that one blow can take */
static const double PLAYER_PUSH = 0.4;  /* units */
enum { SPARK_TICKS = 4 };

static double top_of(const struct actor *cargo) {
    return cargo->position.z + cargo->height;
}

bool cargo_is_step(const struct game *game, const struct actor *actor, tc_vec3 feet) {
    return actor->kind->slides.is_loose && actor->kind->solid &&
           top_of(actor) <= feet.z + game->info->body.step;
}

const struct actor *cargo_under_player(const struct game *game, double feet_z) {
    const tc_body *body = &game->player.body;
    tc_vec3 feet = {body->position.x, body->position.y, feet_z};
    const struct actor *highest = NULL;
    struct crowd_search search = crowd_search(game, feet, body->size.radius);
    for (const struct actor *actor = crowd_next(&search); actor; actor = crowd_next(&search)) {
        if (cargo_is_step(game, actor, feet) && top_of(actor) >= body->position.z &&
            tc_vec3_flat_distance(actor->position, feet) < actor->radius + body->size.radius &&
            (!highest || top_of(actor) > top_of(highest))) {
            highest = actor;
        }
    }
    return highest;
}

void cargo_bear_player(struct game *game, double last_z) {
    tc_body *body = &game->player.body;
    const struct actor *cargo = cargo_under_player(game, last_z);
    if (!cargo || body->velocity.z > 0) {
        return;
    }
    double ceiling_z = tc_body_room(game->level, &body->size, body->position).ceiling_z;
    if (top_of(cargo) + body->size.height <= ceiling_z) {
        body->position.z = top_of(cargo);
        body->velocity.z = 0;
        body->on_ground = true;
    }
}

/* Gravity pulls it along by the sine of the slope. Friction takes as much speed as a slope of its
 * `grip` would give, and never turns it back. */
static tc_vec3 sliding_velocity(const struct game *game, const struct actor *cargo) {
    tc_vec3 downhill = heel_downhill(&game->heel);
    tc_vec3 pulled = tc_vec3_moved(tc_vec3_flat(cargo->velocity), tc_vec3_unit(downhill),
                                   GRAVITY * sine(tc_vec3_length(downhill)) * TICK);
    double speed = tc_vec3_length(pulled) - GRAVITY * sine(cargo->kind->slides.grip) * TICK;
    return tc_vec3_limited(pulled, tc_clamp(speed, 0, FASTEST_SLIDE));
}

/* How fast it runs into a cylinder in this tick; 0 if it does not. */
static double closing_speed(const struct actor *cargo, tc_vec3 feet, double radius, double height) {
    tc_vec3 way = tc_vec3_flat(tc_vec3_minus(feet, cargo->position));
    double speed = tc_vec3_dot(cargo->velocity, tc_vec3_unit(way));
    bool is_level_with = feet.z < top_of(cargo) && cargo->position.z < feet.z + height;
    bool reaches = tc_vec3_length(way) - cargo->radius - radius < speed * TICK;
    return is_level_with && reaches ? tc_max(0, speed) : 0;
}

/* These two say whether it is stopped. So it strikes once, and then only leans. */
static bool meet_player(struct game *game, const struct actor *cargo) {
    const tc_body *body = &game->player.body;
    double speed = closing_speed(cargo, body->position, body->size.radius, body->size.height);
    if (speed == 0 || player_is_aboard(game) || cargo_is_step(game, cargo, body->position)) {
        return false;
    }
    double damage = tc_min(cargo->kind->slides.crush * speed * PLAYER_SHARE,
                           game->data->player_health * MOST_HEALTH);
    if (speed > HARMFUL_SPEED) {
        blow_strike_player(game, &(struct blow){.damage = (int)damage,
                                                .force = {.push = PLAYER_PUSH},
                                                .point = body->position,
                                                .way = tc_vec3_unit(cargo->velocity)});
    }
    return true;
}

static bool meet_actor(struct game *game, const struct actor *cargo, struct actor *other) {
    double speed = closing_speed(cargo, other->position, other->radius, other->height);
    int damage = (int)tc_min(cargo->kind->slides.crush * speed, MAX_AMOUNT);
    if (speed > HARMFUL_SPEED && damage > 0 && actor_is_mortal(other)) {
        actor_hurt(game, other, damage, actor_middle(other));
    }
    return speed > 0 && other->kind->solid && actor_is_present(other);
}

static bool meet_bodies(struct game *game, const struct actor *cargo) {
    bool is_stopped = meet_player(game, cargo);
    struct crowd_search search =
        crowd_search(game, cargo->position, cargo->radius + FASTEST_SLIDE * TICK);
    for (struct actor *other = crowd_next(&search); other; other = crowd_next(&search)) {
        is_stopped |= other != cargo && meet_actor(game, cargo, other);
    }
    return is_stopped;
}

static void show_slide(struct game *game, const struct actor *cargo, tc_vec3 before) {
    tc_vec3 now = tc_vec3_flat(cargo->velocity);
    double speed = tc_vec3_length(now);
    if (!cargo->kind->solid) {
        return;
    }
    if (tc_vec3_length(before) - speed > HARMFUL_SPEED) {
        tc_vec3 front = tc_vec3_moved(actor_middle(cargo), tc_vec3_unit(before), cargo->radius);
        sound_play_named(game, "cargo_thud", &front);
        particles_add(game, (struct puff){PARTICLE_SMOKE, 6, front, {0, 0, 0.4}, 2, 0});
        particles_add(game, (struct puff){PARTICLE_SPARK, 12, front, {0, 0, 1}, 1, 0});
    } else if (tc_vec3_length(before) < WARNING_SPEED && speed >= WARNING_SPEED) {
        sound_play_named(game, "cargo_scrape", &cargo->position);
    } else if (speed > SPARKING_SPEED && cargo->age % SPARK_TICKS == 0) {
        tc_vec3 back = tc_vec3_moved(cargo->position, tc_vec3_unit(now), -cargo->radius);
        particles_add(game, (struct puff){PARTICLE_SPARK, 2, back, {0, 0, 1}, 1, 0});
    }
}

void cargo_step(struct game *game, struct actor *cargo) {
    if (story_is_open(game)) {
        return;
    }
    tc_vec3 before = tc_vec3_flat(cargo->velocity);
    if (cargo->on_ground) {
        cargo->velocity = sliding_velocity(game, cargo);
    }
    if (cargo->on_ground && tc_vec3_length(cargo->velocity) == 0) {
        return;
    }
    if (cargo->kind->solid && meet_bodies(game, cargo)) {
        cargo->velocity = (tc_vec3){0, 0, cargo->velocity.z};
    }
    motion_slide(game, cargo);
    show_slide(game, cargo, before);
}
