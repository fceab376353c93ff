#include "rules/player/use.h"

#include "rules/actors/direction.h"
#include "rules/combat/damage.h"
#include "rules/data/story_data.h"
#include "rules/events.h"
#include "rules/places/movers.h"
#include "rules/places/storeys.h"
#include "rules/places/things.h"
#include "rules/player/craft.h"
#include "rules/player/walking.h"
#include "script/scripts.h"

static const double FACING = 0.6;    /* the cosine of 53 degrees */
static const double EMBEDDED = 0.15; /* how far into its wall a switch may be */

static tc_vec3 nearest_point(const struct actor *actor, tc_vec3 eye) {
    tc_vec3 nearest = actor->position;
    nearest.z = tc_clamp(eye.z, nearest.z, nearest.z + actor->height);
    return nearest;
}

bool use_is_within_reach(const tc_level *level, const struct player *player,
                         const struct actor *actor) {
    tc_vec3 eye = player_eye(player);
    tc_vec3 nearest = nearest_point(actor, eye);
    double distance = tc_vec3_distance(nearest, eye);
    return distance <= ARM_REACH + actor->radius &&
           (1 - tc_trace(level, eye, nearest, TC_TRACE_SOLID).fraction) * distance < EMBEDDED &&
           !floor_lies_between(level, eye, actor_middle(actor));
}

static bool is_faced(const struct player *player, const struct actor *actor) {
    tc_vec3 eye = player_eye(player);
    tc_vec3 way = tc_vec3_minus(nearest_point(actor, eye), eye);
    return tc_vec3_dot(tc_vec3_unit(tc_vec3_flat(way)), vec_of_yaw(player->yaw)) > FACING ||
           tc_vec3_length(way) < actor->radius;
}

bool use_can_work(const struct game *game, const struct actor *actor) {
    enum kind_type type = actor->kind->type;
    return type == KIND_SWITCH || type == KIND_CRAFT || actor_hears(actor, HAPPENING_USE) ||
           (type == KIND_DECORATION && !actor_is_mortal(actor) &&
            tale_of(game->data, actor->kind, actor->thing));
}

struct actor *use_find_actor(const struct game *game) {
    struct actor *found = NULL;
    double nearest = INFINITY;
    for (int i = 0; i < game->actor_count; i++) {
        struct actor *actor = &game->actors[i];
        double distance = tc_vec3_flat_distance(game->player.body.position, actor->position);
        if (actor_is_present(actor) && distance < nearest &&
            distance <= ARM_REACH + actor->radius + LEAN_REACH && use_can_work(game, actor) &&
            use_is_within_reach(game->level, &game->player, actor) &&
            is_faced(&game->player, actor)) {
            nearest = distance;
            found = actor;
        }
    }
    return found;
}

/* At the eye, then at the knee for a low lift, then underfoot. */
int use_find_mover(const struct game *game) {
    const tc_body *body = &game->player.body;
    tc_vec3 forward = vec_of_yaw(game->player.yaw);
    const tc_vec3 starts[] = {player_eye(&game->player),
                              tc_vec3_raised(body->position, body->size.step)};
    for (int i = 0; i < 2; i++) {
        tc_hit hit = tc_trace(game->level, starts[i], tc_vec3_moved(starts[i], forward, ARM_REACH),
                              TC_TRACE_SOLID);
        if (hit.hit && hit.mover != TC_NONE) {
            return hit.mover;
        }
    }
    return mover_is(game, game->player.region_mover, TC_MOVER_LIFT) ? game->player.region_mover
                                                                    : TC_NONE;
}

void use_press(struct game *game) {
    if (player_is_aboard(game)) {
        craft_leave(game);
        return;
    }
    struct actor *actor = use_find_actor(game);
    if (!actor) {
        mover_use(game, use_find_mover(game));
        return;
    }
    bool is_machine = actor->kind->type == KIND_SWITCH || actor->kind->type == KIND_CRAFT;
    if (!is_machine || !actor->locked) {
        scripts_tell(game, (struct happening){HAPPENING_USE, actor, 0});
    }
    if (actor->kind->type == KIND_DECORATION && !actor_is_mortal(actor)) {
        actor_set_off(game, actor);
        thing_play_use(game, actor, "page");
    }
    if (!is_machine) {
        return;
    }
    if (actor->locked) {
        refusal_show(game, "It has no power yet", "");
        return;
    }
    actor_set_off(game, actor);
    thing_play_use(game, actor, actor->kind->type == KIND_CRAFT ? "board" : "switch");
    if (actor->kind->type == KIND_CRAFT) {
        craft_board(game, actor);
    } else {
        actor_enter(actor, ACTOR_USED);
    }
}

static const char *hint_of(const struct game *game, const struct actor *actor) {
    static const char *const hints[] = {
        [CARD_LINE] = "Talk", [CARD_NOTE] = "Read", [CARD_PICTURE] = "Look"};
    const char *own =
        actor->thing && actor->thing->prompt ? actor->thing->prompt : actor->kind->prompt;
    if (own) {
        return *own ? own : NULL;
    }
    const struct tale *tale = tale_of(game->data, actor->kind, actor->thing);
    if (actor->kind->type == KIND_DECORATION && tale) {
        return hints[tale->cards[0].type];
    }
    return actor->kind->type == KIND_CRAFT    ? "Board the craft"
           : actor->kind->type == KIND_SWITCH ? "Press the switch"
                                              : "Use";
}

const char *use_hint(const struct game *game) {
    if (player_is_aboard(game)) {
        return game->flight.landed ? "Leave the craft" : NULL;
    }
    const struct actor *actor = use_find_actor(game);
    if (actor && (actor->state == ACTOR_IDLE || actor_hears(actor, HAPPENING_USE))) {
        return hint_of(game, actor);
    }
    int mover = use_find_mover(game);
    if (mover == TC_NONE || game->info->movers[mover].secret || !mover_obeys_player(game, mover) ||
        game->movers[mover].phase != MOVER_AT_REST) {
        return NULL;
    }
    static const char *const hints[] = {
        [TC_MOVER_DOOR] = "Open", [TC_MOVER_LIFT] = "Work the lift", [TC_MOVER_BLOCK] = "Push"};
    return hints[game->info->movers[mover].type];
}
