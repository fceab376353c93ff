#include "rules/saves/resume.h"

#include <stdlib.h>

#include "rules/actors/actors.h"
#include "rules/actors/crowd.h"
#include "rules/actors/motion.h"
#include "rules/editions.h"
#include "rules/game.h"
#include "rules/navigation/paths.h"
#include "rules/places/movers.h"
#include "rules/places/tags.h"
#include "rules/player/stance.h"
#include "rules/player/walking.h"
#include "rules/saves/scripted.h"
#include "rules/view/pose.h"
#include "script/scripts.h"

/* What does not walk may lie close to a wall, so it needs no more room than this. */
static const double LEAST_SIZE = 0.01;

enum { MOST_LAMP_TAGS = 1024 }; /* that a level can have */

/* For each item of one of the snapshot's lists, its number in the game or TC_NONE. */
struct matches {
    int *numbers;
    int count;
};

struct resumption {
    struct game *game;
    const struct snapshot *snapshot;
    bool is_edited;
    struct matches actors, movers, secrets, wrecks;
};

static struct matches match(const struct marks *old, struct marks present) {
    int *numbers = marks_match_identities(old, &present);
    if (numbers && !marks_match_neighbours(old, &present, numbers)) {
        free(numbers);
        numbers = NULL;
    }
    free(present.items);
    return (struct matches){numbers, old->count};
}

static int number_now(struct matches matches, int old) {
    return old >= 0 && old < matches.count ? matches.numbers[old] : TC_NONE;
}

static void resume_paths(struct game *game, struct codec saved) {
    paths_code(&saved, &game->paths, game->info->mover_count);
    if (saved.fault) {
        paths_reset(&game->paths);
    }
}

/* The paths name doors by number, and are soon found again. */
static void resume_movers(const struct resumption *work) {
    struct game *game = work->game;
    bool keep_numbers = true;
    for (int old = 0; old < work->movers.count; old++) {
        int mover = number_now(work->movers, old);
        keep_numbers &= mover == old;
        if (mover != TC_NONE) {
            struct mover_state state = work->snapshot->movers[old];
            state.tag = game->movers[mover].tag;
            state.last_position = state.position;
            game->movers[mover] = state;
            tc_mover_set_position(game->level, mover, state.position);
        }
    }
    if (keep_numbers) {
        resume_paths(game, codec_read_back(&work->snapshot->paths));
    }
}

static void resume_places(const struct resumption *work) {
    for (int old = 0; old < work->secrets.count; old++) {
        int secret = number_now(work->secrets, old);
        if (secret != TC_NONE) {
            work->game->secrets.found[secret] = work->snapshot->secrets_found[old];
        }
    }
    for (int old = 0; old < work->wrecks.count; old++) {
        tc_scenery_set_destroyed(work->game->level, number_now(work->wrecks, old), true);
    }
}

/* A thing starts on its lift as the map has that. */
static void start_where_the_lift_is(const struct game *game, struct actor *actor) {
    if (mover_is(game, actor->ground_mover, TC_MOVER_LIFT)) {
        double rise = game->info->movers[actor->ground_mover].travel.z *
                      game->movers[actor->ground_mover].position;
        actor->position.z += rise;
        actor->ground_z += rise;
    }
}

static void take_place(struct actor *actor, const struct actor *other) {
    actor->position = other->position;
    actor->velocity = other->velocity;
    actor->yaw = other->yaw;
    actor->on_ground = other->on_ground;
    actor->ground_mover = other->ground_mover;
    actor->ground_z = other->ground_z;
}

/* The saved state, with what the level fixes from `fresh`. */
static struct actor merge_actor(const struct resumption *work, const struct actor *saved,
                                const struct actor *fresh) {
    struct actor actor = *saved;
    actor.kind = fresh->kind;
    actor.thing = fresh->thing;
    actor.radius = fresh->radius;
    actor.height = fresh->height;
    actor.scale = fresh->scale;
    actor.tag = fresh->tag;
    actor.target = fresh->target;
    actor.drop = fresh->drop;
    actor.hears = fresh->hears;
    actor.flash_end = 0;
    actor.health = (int)tc_min(saved->health, fresh->health);
    actor.ground_mover = number_now(work->movers, saved->ground_mover);
    return actor;
}

/* A floor may have been raised, or a wall built. False if there is no room close by. */
static bool find_room(const tc_level *level, const tc_body_size *size, tc_vec3 *feet) {
    if (tc_body_fits(level, size, *feet)) {
        return true;
    }
    tc_vec3 beside = *feet;
    tc_vec3 on_top = {feet->x, feet->y, tc_ground_at(level, feet->x, feet->y, size->height)};
    if (!tc_wall_at(level, feet->x, feet->y) && tc_body_fits(level, size, on_top)) {
        *feet = on_top;
        return true;
    }
    bool has_room = tc_body_push_out(level, size, &beside);
    *feet = beside;
    return has_room;
}

/* An enemy falls by itself if its floor has gone, and so does a craft that is flown. */
static bool find_room_for(const struct game *game, struct actor *actor, bool is_flown) {
    bool is_enemy = actor->kind->type == KIND_ENEMY;
    tc_body_size size = actor_size(actor, game->info);
    if (!is_enemy) {
        size.radius = size.height = LEAST_SIZE;
    }
    if (!find_room(game->level, &size, &actor->position)) {
        return false;
    }
    double ground_z = tc_body_room(game->level, &size, actor->position).ground_z;
    if (is_enemy) {
        actor->on_ground &= actor->position.z < ground_z + RESTING_HEIGHT;
    } else if (!is_flown && fabs(actor->position.z - ground_z) > size.step &&
               ground_z > -INFINITY) {
        actor->position.z = actor->ground_z = ground_z;
    }
    return true;
}

static bool is_waiting(const struct actor *actor) {
    return actor->state == ACTOR_ABSENT || actor->state == ACTOR_IDLE;
}

static bool is_at(tc_vec3 position, tc_vec2 place) {
    return position.x == place.x && position.y == place.y;
}

static bool has_left_home(const struct actor *actor, tc_vec2 home) {
    if (!actor->thing) {
        return actor->state != ACTOR_ABSENT;
    }
    return (!is_waiting(actor) || actor->kind->type == KIND_CRAFT) && !is_at(actor->position, home);
}

static bool has_same_home(const struct actor *actor, const struct saved_actor *saved,
                          tc_vec2 home) {
    const tc_thing *thing = actor->thing;
    return thing && is_at(thing->position, home) && thing->position.z == saved->home_z &&
           angle_wrap(thing->yaw) == saved->home_yaw;
}

/* What play has not changed follows the edit: a thing's place, its health and its lock. */
static void follow_edits(const struct resumption *work, int old, struct actor *actor,
                         const struct actor *fresh) {
    const struct saved_actor *saved = &work->snapshot->actors[old];
    tc_vec2 home = work->snapshot->actor_marks.items[old].place;
    bool is_flown = old == work->snapshot->player.craft;
    bool stays = is_flown || has_left_home(actor, home) ? find_room_for(work->game, actor, is_flown)
                                                        : has_same_home(actor, saved, home);
    if (!stays) {
        take_place(actor, fresh);
    }
    if (!saved->is_hurt) {
        actor->health = fresh->health;
    }
    bool was_set_off = saved->has_tag && !actor->locked;
    if (!was_set_off && actor->thing && !actor->direction.is_changed && is_waiting(actor)) {
        actor->locked = fresh->locked;
        actor->state = fresh->state;
    }
}

static void resume_actors(const struct resumption *work) {
    struct game *game = work->game;
    for (int i = 0; i < game->actor_count; i++) {
        start_where_the_lift_is(game, &game->actors[i]);
    }
    for (int old = 0; old < work->actors.count; old++) {
        int number = number_now(work->actors, old);
        const struct saved_actor *saved = &work->snapshot->actors[old];
        if (number == TC_NONE || saved->type != game->actors[number].kind->type) {
            work->actors.numbers[old] = TC_NONE;
            continue;
        }
        struct actor actor = merge_actor(work, &saved->actor, &game->actors[number]);
        if (work->is_edited && !saved->spawned_kind) {
            follow_edits(work, old, &actor, &game->actors[number]);
        }
        game->actors[number] = actor;
    }
}

static int find_projectile_kind(const struct game_data *data, uint64_t name) {
    for (int i = 0; i < data->kind_count; i++) {
        if (data->kinds[i].type == KIND_PROJECTILE && name_hash(data->kinds[i].name) == name) {
            return i;
        }
    }
    return TC_NONE;
}

static void resume_shots(const struct resumption *work) {
    struct game *game = work->game;
    for (int i = 0; i < work->snapshot->shot_count; i++) {
        struct projectile shot = work->snapshot->shots[i].projectile;
        shot.kind = find_projectile_kind(game->data, work->snapshot->shots[i].kind);
        shot.quarry = number_now(work->actors, shot.quarry);
        if (shot.kind != TC_NONE) {
            game->projectiles[game->projectile_count++] = shot;
        }
    }
}

static int find_tag(const struct tags *tags, uint64_t name) {
    for (int i = 0; i < tags->count; i++) {
        if (tags->list[i].name_hash == name) {
            return i;
        }
    }
    return TC_NONE;
}

static void resume_lamps(struct game *game, const struct marks *switched) {
    for (int i = 0; i < switched->count && i < MOST_LAMP_TAGS; i++) {
        int tag = find_tag(&game->tags, switched->items[i].identity);
        if (tag != TC_NONE && !game->tags.list[tag].is_switched) {
            tags_switch_lamps(game, tag);
        }
    }
}

/* With no room close by, the player goes back to the start. */
static void find_room_for_player(struct game *game, bool has_lost_craft) {
    tc_body *body = &game->player.body;
    tc_vec3 feet = body->position;
    if (player_is_aboard(game)) {
        body->position = player_craft(game)->position;
    } else if (has_lost_craft || !tc_body_fits(game->level, &body->size, feet)) {
        game->player.lean = 0;
        if (!find_room(game->level, &body->size, &feet) || !walking_place(game, feet)) {
            walking_place(game, game->info->start);
        }
    }
}

static void resume_player(const struct resumption *work) {
    struct game *game = work->game;
    const struct snapshot *snapshot = work->snapshot;
    struct numbering names = names_of(game->data);
    struct player player = snapshot->player;
    player.inventory = inventory_for(game->data, &player.inventory, &snapshot->names);
    player.keys = names_translate_set(&snapshot->names.keys, player.keys, &names.keys);
    player.region_target = find_tag(&game->tags, snapshot->region_target);
    player.region_mover = number_now(work->movers, player.region_mover);
    player.craft = number_now(work->actors, player.craft);
    game->player = player;
    game->flight = snapshot->flight;
    game->player.body.size = player_is_aboard(game) ? actor_size(player_craft(game), game->info)
                                                    : stance_size(game, player.crouch);
    if (work->is_edited) {
        find_room_for_player(game, !player_is_aboard(game) && snapshot->player.craft != TC_NONE);
    }
}

/* The tally is counted again, as what it counted may have gone. */
static void resume_course(struct game *game, const struct course *course) {
    game->phase = course->phase;
    game->phase_age = course->phase_age;
    game->noise = course->noise;
    game->random = course->random;
    game->tally.ticks = course->tally.ticks;
    for (int i = 0; i < game->actor_count; i++) {
        const struct actor *actor = &game->actors[i];
        bool is_item = actor->kind->type == KIND_PICKUP || actor->kind->type == KIND_KEY;
        game->tally.kills += actor->kind->type == KIND_ENEMY && actor->state >= ACTOR_DEAD;
        game->tally.items += is_item && actor->thing && actor->state == ACTOR_GONE;
    }
    for (int i = 0; i < game->secrets.count; i++) {
        game->tally.secrets += game->secrets.found[i];
    }
    for (int i = 0; i < game->info->mover_count; i++) {
        game->tally.secrets += game->info->movers[i].secret && game->movers[i].has_moved;
    }
}

/* A key that was taken or a guard that was killed cannot set its target off again. So whatever has
 * gained that tag, or has lost its last guard to the edit, answers now. */
static void answer_spent_tags(struct game *game) {
    for (int i = 0; i < game->actor_count; i++) {
        const struct actor *actor = &game->actors[i];
        bool is_guard = actor->state == ACTOR_DEAD && actor_is_mortal(actor);
        if (is_guard || actor->state == ACTOR_USED ||
            (actor->state == ACTOR_GONE && !actor->direction.is_changed)) {
            tags_raise_again(&game->tags, actor->target, is_guard);
        }
    }
    tags_join_again(&game->tags);
    for (int i = 0; i < game->info->mover_count; i++) {
        if (!game->movers[i].has_moved && tags_is_raised(&game->tags, game->movers[i].tag)) {
            mover_start(game, i);
        }
    }
    actors_answer_tags(game);
    tags_lower_all(&game->tags);
}

static void resume(const struct resumption *work) {
    struct game *game = work->game;
    resume_movers(work);
    resume_places(work);
    resume_lamps(game, &work->snapshot->lamps);
    scripted_respawn(game, work->snapshot, work->actors.numbers);
    resume_actors(work);
    resume_shots(work);
    resume_player(work);
    soundscape_resume(game, &work->snapshot->soundscape);
    resume_course(game, &work->snapshot->course);
    game->earlier = work->snapshot->earlier;
    story_copy(&game->story, &work->snapshot->story);
    signals_resume(&game->tags, &work->snapshot->signals);
    tags_count_guards(game);
    if (work->is_edited) {
        answer_spent_tags(game);
    }
    scripted_resume(game, work->snapshot, work->actors.numbers);
    crowd_update(game);
    pose_snap(game);
}

bool game_resume(struct game *game, const struct snapshot *snapshot, bool is_edited) {
    struct resumption work = {
        .game = game,
        .snapshot = snapshot,
        .is_edited = is_edited,
        .actors = match(&snapshot->actor_marks, marks_of_actors(game)),
        .movers = match(&snapshot->mover_marks, marks_of_movers(game)),
        .secrets = match(&snapshot->secret_marks, marks_of_secrets(game)),
        .wrecks = match(&snapshot->wrecks,
                        snapshot->wrecks.count > 0 ? marks_of_scenery(game) : marks_create(0)),
    };
    bool has_memory =
        work.actors.numbers && work.movers.numbers && work.secrets.numbers && work.wrecks.numbers;
    if (has_memory) {
        resume(&work);
    }
    free(work.actors.numbers);
    free(work.movers.numbers);
    free(work.secrets.numbers);
    free(work.wrecks.numbers);
    return has_memory;
}

struct game *game_reload(const struct game_library *library, const struct game *old,
                         tc_report *report) {
    struct game_setup setup = {old->data->path, old->map_path, old->difficulty, NULL};
    struct game_library same_level = game_library_for_level(library, old->info->name);
    struct game *game = game_open(&same_level, &setup, report);
    if (!game || !edition_attach(game, old->present ? old->present->path : NULL, report)) {
        game_destroy(game);
        return NULL;
    }
    struct numbering names = names_of(old->data);
    struct inventory brought = inventory_for(game->data, &old->brought, &names);
    bool has_memory = game_carry(game, old->carried);
    game_restart_with(game, &brought);
    struct snapshot *snapshot = snapshot_take(old);
    if (snapshot && !scripted_take(snapshot, old, NULL)) {
        tc_report_add(report, TC_WARNING,
                      "%s: the scripts start afresh, as their variables could not be kept",
                      old->map_path);
    }
    has_memory = has_memory && snapshot && game_resume(game, snapshot, true);
    if (!has_memory) {
        tc_report_add(report, TC_ERROR, "%s: out of memory", old->map_path);
    }
    if (!has_memory || !scripts_report(game, report)) {
        game_destroy(game);
        game = NULL;
    }
    snapshot_destroy(snapshot);
    return game;
}
