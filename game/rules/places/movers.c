#include "rules/places/movers.h"

#include "rules/actors/crowd.h"
#include "rules/events.h"
#include "rules/places/secrets.h"
#include "rules/places/tags.h"

static const double INSIDE = 0.05; /* under the top of a door, which may be the next floor */
enum { LIFT_BOARDING_TICKS = 24 }; /* to get both feet on */

void movers_reset(struct game *game) {
    for (int i = 0; i < game->info->mover_count; i++) {
        const tc_mover *mover = &game->info->movers[i];
        game->movers[i] = (struct mover_state){.tag = tags_find(&game->tags, mover->tag)};
        game->tally.all_secrets += mover->secret;
    }
}

bool mover_is(const struct game *game, int mover, tc_mover_type type) {
    return mover != TC_NONE && game->info->movers[mover].type == type;
}

bool mover_is_plain_door(const struct game *game, int mover) {
    if (!mover_is(game, mover, TC_MOVER_DOOR)) {
        return false;
    }
    const tc_mover *door = &game->info->movers[mover];
    return !door->tag && !door->key && !door->secret;
}

static tc_vec3 middle_of(const tc_mover *mover) {
    return tc_vec3_mixed(mover->low, mover->high, 0.5);
}

/* It sounds from the height nearest to the player's that it ever fills. */
static void play_at_mover(struct game *game, int index, const char *sound) {
    const tc_mover *mover = &game->info->movers[index];
    tc_vec3 place = middle_of(mover);
    place.z = tc_clamp(game->player.body.position.z, mover->low.z + tc_min(mover->travel.z, 0),
                       mover->high.z +
                           (mover->type == TC_MOVER_LIFT ? tc_max(mover->travel.z, 0) : -INSIDE));
    sound_play_named(game, sound, &place);
}

static void set_moving(struct game *game, int index, enum mover_phase phase) {
    static const char *const sounds[][2] = {
        [TC_MOVER_DOOR] = {"door_open", "door_close"},
        [TC_MOVER_LIFT] = {"lift_start", "lift_start"},
        [TC_MOVER_BLOCK] = {"push_wall", "push_wall"},
    };
    game->movers[index].phase = phase;
    play_at_mover(game, index, sounds[game->info->movers[index].type][phase == MOVER_RETURNING]);
}

void mover_start(struct game *game, int mover) {
    const tc_mover *plan = &game->info->movers[mover];
    struct mover_state *state = &game->movers[mover];
    bool is_lift = plan->type == TC_MOVER_LIFT;
    if (state->phase == MOVER_AT_REST || (state->phase == MOVER_RETURNING && !is_lift)) {
        state->pause = is_lift ? LIFT_BOARDING_TICKS : 0;
        set_moving(game, mover, MOVER_GOING);
    } else if (state->phase == MOVER_WAITING && is_lift && plan->wait == 0) {
        state->pause = LIFT_BOARDING_TICKS;
        set_moving(game, mover, MOVER_RETURNING);
    }
    if (plan->secret && !state->has_moved) {
        secrets_announce(game);
    }
    state->has_moved = true;
}

void mover_send(struct game *game, int mover, bool to_far_end) {
    struct mover_state *state = &game->movers[mover];
    if (to_far_end == (state->phase == MOVER_GOING || state->phase == MOVER_WAITING)) {
        return;
    }
    if (state->phase == MOVER_AT_REST) {
        mover_start(game, mover);
    } else {
        state->pause = 0;
        set_moving(game, mover, to_far_end ? MOVER_GOING : MOVER_RETURNING);
    }
}

bool mover_obeys_player(const struct game *game, int mover) {
    const tc_mover *plan = &game->info->movers[mover];
    int kind = game_data_find_kind(game->data, plan->key);
    int key = kind == TC_NONE ? TC_NONE : game->data->kinds[kind].key;
    return !plan->tag && (!plan->key || (key != TC_NONE && (game->player.keys >> key & 1)));
}

void mover_use(struct game *game, int mover) {
    if (mover == TC_NONE) {
        return;
    }
    const tc_mover *plan = &game->info->movers[mover];
    int key = game_data_find_kind(game->data, plan->key);
    if (mover_obeys_player(game, mover)) {
        mover_start(game, mover);
    } else if (plan->secret || game->movers[mover].phase != MOVER_AT_REST) {
        return;
    } else if (plan->tag) {
        refusal_show(game, "This is worked from somewhere else", "");
    } else {
        refusal_show(game, "You need: ", key == TC_NONE ? plan->key : game->data->kinds[key].title);
    }
}

static bool meets_anyone(const struct game *game, int index, double position) {
    const tc_body *player = &game->player.body;
    if (tc_mover_meets_body(game->level, index, position, &player->size, player->position)) {
        return true;
    }
    const tc_mover *plan = &game->info->movers[index];
    double reach = tc_vec3_flat_distance(plan->low, plan->high) / 2 +
                   tc_vec3_length(tc_vec3_flat(plan->travel));
    struct crowd_search search = crowd_search(game, middle_of(plan), reach);
    for (const struct actor *actor = crowd_next(&search); actor; actor = crowd_next(&search)) {
        tc_body_size size = actor_size(actor, game->info);
        if (actor->kind->type == KIND_ENEMY &&
            tc_mover_meets_body(game->level, index, position, &size, actor->position)) {
            return true;
        }
    }
    return false;
}

static void arrive(struct game *game, int index) {
    const tc_mover *plan = &game->info->movers[index];
    struct mover_state *state = &game->movers[index];
    state->phase = state->phase == MOVER_GOING ? MOVER_WAITING : MOVER_AT_REST;
    state->pause = state->phase == MOVER_WAITING ? ticks_of(tc_min(plan->wait, MAX_AGE * TICK)) : 0;
    if (plan->type == TC_MOVER_LIFT) {
        play_at_mover(game, index, "lift_stop");
    }
}

/* Nothing is crushed: a push-wall waits, and the others turn back. */
static void travel(struct game *game, int index) {
    const tc_mover *plan = &game->info->movers[index];
    struct mover_state *state = &game->movers[index];
    double goal = state->phase == MOVER_GOING;
    double stride = plan->speed * TICK / tc_max(tc_vec3_length(plan->travel), 1e-6);
    double position = approach(state->position, goal, stride);
    if (!meets_anyone(game, index, position)) {
        state->position = position;
        tc_mover_set_position(game->level, index, position);
        if (position == goal) {
            arrive(game, index);
        }
    } else if (plan->type != TC_MOVER_BLOCK) {
        state->phase = state->phase == MOVER_GOING ? MOVER_RETURNING : MOVER_GOING;
    }
}

void movers_step(struct game *game) {
    for (int i = 0; i < game->info->mover_count; i++) {
        struct mover_state *state = &game->movers[i];
        state->last_position = state->position;
        if (state->pause > 0) {
            state->pause--;
        } else if (state->phase == MOVER_GOING || state->phase == MOVER_RETURNING) {
            travel(game, i);
        } else if (state->phase == MOVER_WAITING && game->info->movers[i].wait > 0 &&
                   !game->info->movers[i].stays &&
                   !(mover_is(game, i, TC_MOVER_DOOR) && meets_anyone(game, i, 0))) {
            set_moving(game, i, MOVER_RETURNING);
        }
    }
}
