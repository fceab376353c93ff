#include "rules/actors/actors.h"

#include <stdlib.h>

#include "rules/actors/cargo.h"
#include "rules/actors/direction.h"
#include "rules/actors/enemy.h"
#include "rules/actors/motion.h"
#include "rules/combat/damage.h"
#include "rules/data/data_values.h"
#include "rules/places/tags.h"
#include "rules/places/teleporters.h"
#include "rules/places/things.h"
#include "rules/player/hull.h"
#include "rules/view/aloft.h"
#include "rules/view/particles.h"

enum {
    FUSE_TICKS = 7, /* so that a row of barrels goes off one by one */
    SMOULDER_TICKS = 4 * TICKS_PER_SECOND,
    MOST_WARNINGS = 8,
};
static const double LARGEST_SCALE = 64;

static struct actor *put_actor(struct game *game, int number, int kind_number,
                               const tc_thing *thing) {
    const struct kind *kind = &game->data->kinds[kind_number];
    double scale = thing && thing->scale > 0 ? tc_min(thing->scale, LARGEST_SCALE) : 1;
    struct actor *actor = &game->actors[number];
    game->actor_count += number == game->actor_count;
    *actor = (struct actor){
        .kind = kind,
        .thing = thing,
        .radius = tc_min(kind->radius * scale, LARGEST_SCALE),
        .height = tc_min(kind->height * scale, LARGEST_SCALE),
        .scale = kind->scale * scale,
        .tag = tags_find(&game->tags, thing ? thing->tag : NULL),
        .target = tags_find(&game->tags, thing ? thing->target : NULL),
        .drop = TC_NONE,
    };
    return actor;
}

static void warn_of_kind(const struct game *game, const tc_thing *thing, tc_report *report) {
    const char *meant = data_nearest_name(game->data, NAMES_KINDS, thing->kind);
    tc_report_add_at(
        report, TC_WARNING, thing->position.x, thing->position.y,
        "%s: the thing at (%g, %g) is left out, as the game has no kind \"%s\"; %s \"%s\"",
        game->map_path, thing->position.x, thing->position.y, thing->kind,
        meant ? "try" : "add it to the game's", meant ? meant : "kinds");
}

bool actors_create(struct game *game, tc_report *report) {
    size_t spare = game->scripts ? MAX_SPAWNED : 1;
    game->actors = calloc(2 * (size_t)game->info->thing_count + spare, sizeof *game->actors);
    int unknown = 0;
    for (int i = 0; game->actors && i < game->info->thing_count; i++) {
        const tc_thing *thing = &game->info->things[i];
        int kind = game_data_find_kind(game->data, thing->kind);
        if (kind == TC_NONE && thing->kind && unknown++ < MOST_WARNINGS) {
            warn_of_kind(game, thing, report);
        }
        if (kind == TC_NONE || thing->difficulty > (int)game->difficulty) {
            continue;
        }
        struct actor *actor = put_actor(game, game->actor_count, kind, thing);
        if (actor->kind->drops != TC_NONE) {
            actor->drop = game->actor_count;
            put_actor(game, game->actor_count, actor->kind->drops, NULL);
        }
    }
    game->placed_count = game->actor_count;
    return game->actors != NULL;
}

static bool is_item(const struct actor *actor) {
    return actor->kind->type == KIND_PICKUP || actor->kind->type == KIND_KEY;
}

static bool appears_on_cue(const struct actor *actor) {
    return actor->tag != TC_NONE && (is_item(actor) || actor->kind->type == KIND_ENEMY);
}

static void reset(struct game *game, struct actor *actor) {
    const tc_thing *thing = actor->thing;
    actor_enter(actor, !thing || appears_on_cue(actor) ? ACTOR_ABSENT : ACTOR_IDLE);
    actor->position = thing ? thing->position : game->info->start;
    actor->yaw = thing ? angle_wrap(thing->yaw) : 0;
    actor->velocity = actor->aim = actor->wish = (tc_vec3){0};
    actor->health = actor->kind->health;
    actor->fuel = actor->kind->fuel;
    actor->locked = actor->tag != TC_NONE;
    actor->sees_player = false;
    actor->side = (actor - game->actors) % 4 < 2 ? 1 : -1;
    actor->cooldown = actor->detour = actor->stagger = actor->hears = actor->flash_end = 0;
    actor->direction = (struct actor_direction){0};
    motion_settle(game, actor);
    if (actor->kind->type == KIND_CRAFT) {
        hull_park(game, actor);
    }
    game->tally.enemies += actor->kind->type == KIND_ENEMY;
    game->tally.all_items += thing && is_item(actor);
}

struct actor *actors_put(struct game *game, int number, int kind) {
    struct actor *actor = put_actor(game, number, kind, NULL);
    reset(game, actor);
    return actor;
}

void actors_reset(struct game *game) {
    game->actor_count = game->placed_count;
    for (int i = 0; i < game->actor_count; i++) {
        reset(game, &game->actors[i]);
    }
}

static void step_wreck(struct game *game, struct actor *actor) {
    double size = tc_clamp(actor->radius * 4, 0.8, 5);
    motion_fall(game, actor);
    if (actor->age == FUSE_TICKS && actor->kind->blast_radius > 0) {
        blast(game, actor->kind, actor_middle(actor));
    }
    if (actor->age % 8 == 0 && actor->age < SMOULDER_TICKS * size) {
        tc_vec3 top =
            tc_vec3_raised(aloft_fallen(game, actor, actor->position, 1), actor->height / 4);
        particles_add(game, (struct puff){PARTICLE_SMOKE, 1, top, {0, 0, 0.2 * size}, size, 0});
    }
}

void actors_step(struct game *game) {
    for (int i = 0; i < game->actor_count; i++) {
        struct actor *actor = &game->actors[i];
        if (actor->state == ACTOR_ABSENT || actor->state == ACTOR_GONE) {
            continue;
        }
        actor->last_position = actor->position;
        actor->last_yaw = actor->yaw;
        motion_ride(game, actor);
        if (actor_hears(actor, HAPPENING_TOUCH)) {
            actor_note_touch(game, actor);
        }
        if (story_is_open(game) &&
            (actor->kind->type == KIND_ENEMY || actor->state == ACTOR_DEAD)) {
            continue;
        }
        count_up(&actor->age);
        if (actor->kind->slides.is_loose && actor_is_present(actor)) {
            cargo_step(game, actor);
        }
        if (actor->state == ACTOR_DEAD) {
            step_wreck(game, actor);
        } else if (actor->kind->type == KIND_ENEMY) {
            enemy_step(game, actor);
        } else if (actor->kind->type == KIND_TELEPORTER) {
            teleporter_meet_player(game, actor);
        } else {
            thing_meet_player(game, actor);
        }
    }
}

void actors_answer_tags(struct game *game) {
    for (int i = 0; i < game->actor_count; i++) {
        struct actor *actor = &game->actors[i];
        if (!actor->locked || !tags_is_raised(&game->tags, actor->tag)) {
            continue;
        }
        actor->locked = false;
        if (actor->kind->type == KIND_GOAL || actor->kind->type == KIND_EXIT) {
            actor_show_text(game, actor);
        }
        if (actor->state == ACTOR_ABSENT) {
            actor_enter(actor, ACTOR_IDLE);
            actor_wake(game, actor);
            particles_add(game,
                          (struct puff){PARTICLE_SPARK, 24, actor_middle(actor), {0, 0, 1}, 1, 0});
        }
    }
}
