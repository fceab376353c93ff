#include "rules/combat/damage.h"

#include "rules/actors/crowd.h"
#include "rules/events.h"
#include "rules/places/tags.h"
#include "rules/view/hits.h"
#include "rules/view/particles.h"
#include "script/scripts.h"

static const double DAMAGE_TAKEN[DIFFICULTY_COUNT] = {0.5, 1, 1.5};
static const double BLAST_SHARE_FOR_PLAYER = 0.6;
static const double BLAST_PUSH = 5;   /* units a second, at its middle */
static const double BLAST_REEL = 260; /* degrees a second, likewise */
static const double REEL_PER_DAMAGE = 4;
static const double FELT_WITHIN = 3; /* radii of a blast */

static void reel_from(struct game *game, tc_vec3 from, double strength) {
    const struct player *player = &game->player;
    double on_right =
        tc_vec3_dot(tc_vec3_minus(from, player->body.position), vec_of_yaw(player->yaw + 90));
    double speed = game->show.reel_speed + (on_right > 0 ? strength : -strength);
    game->show.reel_speed = tc_clamp(speed, -BLAST_REEL, BLAST_REEL);
}

void player_kill(struct game *game) {
    if (game->phase != PHASE_PLAYING) {
        return;
    }
    struct actor *craft = player_craft(game);
    game->player.inventory.health = 0;
    game->phase = PHASE_DEAD;
    game->phase_age = 0;
    game->show.hurt = 1;
    scripts_tell(game, (struct happening){HAPPENING_DEATH, NULL, 0});
    sound_play_named(game, craft ? "explosion" : "player_die", NULL);
    if (craft) {
        craft->health = 0;
        actor_enter(craft, ACTOR_DEAD);
        particles_explode(game, actor_middle(craft), 3 * craft->radius, craft->kind->colour);
    }
}

void player_hurt(struct game *game, double damage, tc_vec3 from) {
    if (game->phase != PHASE_PLAYING || damage <= 0) {
        return;
    }
    struct actor *craft = player_craft(game);
    int *health = craft ? &craft->health : &game->player.inventory.health;
    int taken = (int)tc_max(1, damage * DAMAGE_TAKEN[game->difficulty] + 0.5);
    *health -= taken;
    scripts_tell(game, (struct happening){HAPPENING_HURT, NULL, taken});
    game->show.hurt = tc_min(1, game->show.hurt + 0.3 + 2.0 * taken / game->data->player_health);
    hits_show_wound(game, from);
    reel_from(game, from, taken * REEL_PER_DAMAGE);
    if (*health <= 0) {
        player_kill(game);
    } else {
        sound_play_named(game, craft ? "ricochet" : "player_pain", NULL);
    }
}

void actor_wake(struct game *game, struct actor *actor) {
    if (actor->kind->type == KIND_ENEMY && actor->state == ACTOR_IDLE &&
        actor->kind->tactic != TACTIC_SCRIPT) {
        actor_enter(actor, ACTOR_HUNTING);
        actor->cooldown = ticks_of(0.3 + 0.5 * random_unit(&game->random));
        sound_play(game, actor->kind->sounds[CRY_SEE], &actor->position);
    }
}

void actor_show_text(struct game *game, const struct actor *actor) {
    if (!story_tell_of(game, actor) && actor_text(actor)) {
        message_show(game, "%s", actor_text(actor));
    }
}

void actor_set_off(struct game *game, const struct actor *actor) {
    tags_raise(&game->tags, actor->target);
    actor_show_text(game, actor);
}

/* On a slope a body stands on its uphill rim, and what it drops lies lower. */
static void leave_drop(const struct game *game, const struct actor *actor, struct actor *drop) {
    drop->position = actor->position;
    drop->position.z = actor->ground_z;
    tc_room room = tc_point_room(game->level, drop->position);
    double rim = actor->radius * tc_vec2_length(room.ground_slope);
    drop->position.z = tc_max(drop->position.z - rim, tc_min(room.ground_z, drop->position.z));
    drop->last_position = drop->position;
    drop->ground_mover = actor->ground_mover;
    actor_enter(drop, ACTOR_IDLE);
}

static void actor_kill(struct game *game, struct actor *actor) {
    actor->health = actor->stagger = 0;
    actor_enter(actor, ACTOR_DEAD);
    game->tally.kills += actor->kind->type == KIND_ENEMY;
    scripts_tell(game, (struct happening){HAPPENING_DEATH, actor, 0});
    tags_lose_guard(&game->tags, actor->target);
    if (actor->thing && actor->thing->alone) {
        tags_raise(&game->tags, actor->target);
    }
    actor_show_text(game, actor);
    sound_play(game, actor->kind->sounds[CRY_DIE], &actor->position);
    hits_show_kill(game, actor);
    if (actor->drop != TC_NONE) {
        leave_drop(game, actor, &game->actors[actor->drop]);
    }
}

void actor_graze(struct game *game, struct actor *actor, int damage) {
    if (!actor_is_mortal(actor) || !actor_is_present(actor)) {
        return;
    }
    actor->health -= damage;
    scripts_tell(game, (struct happening){HAPPENING_HURT, actor, damage});
    if (actor->health <= 0) {
        actor_kill(game, actor);
    } else {
        actor_wake(game, actor);
    }
}

void actor_flinch(struct game *game, struct actor *actor) {
    if (actor->state != ACTOR_FLINCHING) {
        actor_enter(actor, ACTOR_FLINCHING);
        sound_play(game, actor->kind->sounds[CRY_PAIN], &actor->position);
    }
}

void actor_hurt(struct game *game, struct actor *actor, int damage, tc_vec3 point) {
    hits_show_hurt(game, actor, point);
    actor_graze(game, actor, damage);
    if (actor_is_mortal(actor) && actor_is_present(actor) && actor->state != ACTOR_FLINCHING &&
        actor->kind->tactic != TACTIC_SCRIPT && random_unit(&game->random) < actor->kind->flinch) {
        actor_flinch(game, actor);
    }
}

/* From 1 at a blast's centre to 0 at its edge, or behind cover. */
static double exposure(const struct game *game, tc_vec3 centre, double reach, tc_vec3 middle,
                       double radius) {
    double share = 1 - tc_max(0, tc_vec3_distance(centre, middle) - radius) / reach;
    return share > 0 && line_is_clear(game, centre, middle, TC_TRACE_SHOT) ? share : 0;
}

static void blast_player(struct game *game, const struct kind *kind, tc_vec3 centre) {
    tc_body *body = &game->player.body;
    tc_vec3 middle = player_middle(&game->player);
    double share = exposure(game, centre, kind->blast_radius, middle, body->size.radius);
    double felt = 1 - tc_vec3_distance(centre, middle) / (FELT_WITHIN * kind->blast_radius);
    reel_from(game, centre, BLAST_REEL * tc_max(0, felt) * tc_max(0, felt));
    player_hurt(game, kind->blast_damage * share * BLAST_SHARE_FOR_PLAYER, centre);
    tc_vec3 away = tc_vec3_unit(tc_vec3_flat(tc_vec3_minus(middle, centre)));
    body->velocity = tc_vec3_moved(body->velocity, away, BLAST_PUSH * share);
}

void scenery_destroy(struct game *game, int item, tc_vec3 near) {
    if (item == TC_NONE) {
        return;
    }
    tc_scenery_item scenery = tc_scenery_get(game->level, item, near.x, near.y);
    tc_vec3 middle = tc_vec3_raised(scenery.position, scenery.height / 2);
    tc_scenery_set_destroyed(game->level, item, true);
    particles_explode(game, middle, scenery.height, 0x607030);
    sound_play_named(game, "explosion", &middle);
}

void blast(struct game *game, const struct kind *kind, tc_vec3 centre) {
    struct crowd_search search = crowd_search(game, centre, kind->blast_radius);
    for (struct actor *actor = crowd_next(&search); actor; actor = crowd_next(&search)) {
        double share =
            exposure(game, centre, kind->blast_radius, actor_middle(actor), actor->radius);
        if (share > 0) {
            actor_hurt(game, actor, (int)(kind->blast_damage * share), actor_middle(actor));
        }
    }
    blast_player(game, kind, centre);
    scenery_destroy(game, tc_scenery_touching(game->level, centre, kind->blast_radius / 2), centre);
    particles_explode(game, centre, kind->blast_radius, kind->colour);
    if (kind->sounds[CRY_DIE] == TC_NONE) {
        sound_play_named(game, "explosion", &centre);
    }
}
