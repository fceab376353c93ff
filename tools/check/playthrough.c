#include "check/playthrough.h"

#include <stdlib.h>

#include <tiltcast/clock.h>

#include "rules/data/story_data.h"
#include "rules/game.h"
#include "rules/places/movers.h"
#include "rules/places/tags.h"
#include "rules/places/teleporters.h"
#include "rules/places/things.h"
#include "rules/player/stance.h"
#include "rules/player/use.h"
#include "rules/player/walking.h"
#include "script/scripts.h"

enum {
    MAX_PLACES = 2000000,
    MAX_ROUNDS = 1000,      /* of walking and then using what was found */
    MAX_SECONDS_SPENT = 20, /* walls may be heaped so that every step meets thousands */
    PLACES_BETWEEN_CLOCKS = 64,
    PLACES_BEFORE_PAUSE = 4096,
    MAX_POINTS = 20000000,
    AMPLE_POINTS = 700000, /* the lattice is made coarser to keep to this, but only so far */
    MAX_SPAN = 64,         /* points each way from a thing */
    LIFT_STOPS = 4,
};

static const double FINEST_SPACING = 0.25;
static const double COARSEST_SPACING = 1;
static const double LEAST_STOREY = 0.05;
static const double SKY_Z = 1e6;
static const double OFF_THE_GRID = 0.001;
static const double LONG_LEAP = 3; /* units */

const struct kind *playthrough_kind_of(const struct game_data *game, const tc_thing *thing) {
    int number = game_data_find_kind(game, thing->kind);
    return number == TC_NONE ? NULL : &game->kinds[number];
}

bool playthrough_is_end(const struct kind *sort) {
    return sort && (sort->type == KIND_EXIT || sort->type == KIND_GOAL);
}

bool playthrough_is_aim(const struct kind *sort) {
    return playthrough_is_end(sort) || (sort && sort->type == KIND_KEY);
}

bool playthrough_misses(const struct playthrough *play, int number) {
    const struct actor *actor = &play->game->actors[number];
    return !play->used[number] && actor->thing && !actor->thing->optional &&
           playthrough_is_aim(actor->kind);
}

/* ---- What is within reach ---- */

typedef bool place_test(const struct search *search, tc_vec3 feet, const void *subject);

static bool any_place_near(const struct search *search, tc_vec3 centre, double reach,
                           place_test *test, const void *subject) {
    const struct lattice *lattice = &search->lattice;
    int span = (int)tc_min(ceil(reach / lattice->spacing) + 1, MAX_SPAN);
    for (int south = -span; south <= span; south++) {
        for (int east = -span; east <= span; east++) {
            int i = lattice_first(lattice, lattice_point(lattice, centre, east, south));
            for (; i != TC_NONE; i = lattice->nodes[i].sibling) {
                if (test(search, lattice->nodes[i].position, subject)) {
                    return true;
                }
            }
        }
    }
    return false;
}

static bool is_beside(const struct search *search, tc_vec3 feet, const void *subject) {
    const tc_body_size *body = &search->walker.size;
    tc_vec3 ground = *(const tc_vec3 *)subject;
    return tc_vec3_flat_distance(feet, ground) <= 1.5 * body->radius + search->lattice.spacing &&
           fabs(feet.z - ground.z) <= body->height &&
           !tc_trace(search->level, tc_vec3_raised(feet, body->eye),
                     tc_vec3_raised(ground, body->eye), TC_TRACE_SIGHT)
                .hit;
}

bool playthrough_reaches(const struct playthrough *play, tc_vec3 ground) {
    const struct search *search = &play->search;
    return lattice_find(&search->lattice, ground, TC_NONE, 0) != TC_NONE ||
           any_place_near(search, ground, 1.5 * search->walker.size.radius, is_beside, &ground);
}

/* A node is only one of the places round its point, so things are taken to be wider by as much. */
static bool is_at_hand_of(const struct search *search, tc_body body, struct actor actor) {
    struct player player = {.body = body, .craft = TC_NONE};
    actor.radius += search->lattice.spacing;
    return use_can_work(search->game, &actor) ? use_is_within_reach(search->level, &player, &actor)
                                              : thing_is_touched(search->level, &player, &actor);
}

/* Crouched, or standing as far up as there is room. */
static bool is_at_hand(const struct search *search, tc_vec3 feet, const void *subject) {
    const struct actor *actor = subject;
    tc_body body = {.size = search->walker.size, .position = feet};
    bool is_reached = is_at_hand_of(search, body, *actor);
    double spare = search->game->info->body.height - body.size.height;
    if (is_reached || spare <= 0) {
        return is_reached;
    }
    double room =
        tc_body_room(search->level, &body.size, feet).ceiling_z - feet.z - body.size.height;
    body.size = stance_size(search->game, tc_clamp(1 - room / spare, 0, 1));
    return is_at_hand_of(search, body, *actor);
}

static double reach_to(const struct search *search, const struct actor *actor) {
    return actor->radius + search->walker.size.radius + ARM_REACH;
}

/* Straight up, if it is near; else at a run towards it. */
static bool is_at_hand_in_a_jump(const struct search *search, tc_vec3 feet, const void *subject) {
    const struct actor *actor = subject;
    tc_vec3 way = tc_vec3_flat(tc_vec3_minus(actor->position, feet));
    double reach = reach_to(search, actor);
    if (actor->position.z >
        feet.z + search->walker.jump + search->game->info->body.height + reach) {
        return false;
    }
    tc_body arc[MAX_JUMP_STEPS];
    struct jump plan = {feet, tc_vec3_unit(way), .rises_first = tc_vec3_length(way) < reach};
    int count = search_jump(search, plan, arc, &(int){TC_NONE});
    for (int i = 0; i < count; i++) {
        if (tc_vec3_flat_distance(arc[i].position, actor->position) <= reach &&
            is_at_hand(search, arc[i].position, actor)) {
            return true;
        }
    }
    return false;
}

/* Jumps cost too much to try for every pickup. */
static bool leads_on(const struct actor *actor) {
    enum kind_type type = actor->kind->type;
    return actor->target != TC_NONE || (type != KIND_PICKUP && type != KIND_TRIGGER);
}

static bool can_get_at(const struct search *search, const struct actor *actor) {
    const struct walker *walker = &search->walker;
    double reach = reach_to(search, actor);
    double leap = walker->speed * 2 * jump_speed(walker->jump, TICK) / GRAVITY;
    return any_place_near(search, actor->position, reach, is_at_hand, actor) ||
           (walker->jump > 0 && leads_on(actor) &&
            any_place_near(search, actor->position, reach + leap, is_at_hand_in_a_jump, actor));
}

static bool can_work(const struct game *game, int mover) {
    return mover_obeys_player(game, mover) || tags_is_raised(&game->tags, game->movers[mover].tag);
}

/* A thing on a lift goes with it. */
static bool can_get_at_when_moved(struct search *search, struct actor actor) {
    int lift = actor.ground_mover;
    if (!mover_is(search->game, lift, TC_MOVER_LIFT) || !can_work(search->game, lift)) {
        return false;
    }
    actor.position.z += search->game->info->movers[lift].travel.z;
    double before = tc_mover_position(search->level, lift); /* it may have been left moved */
    tc_mover_set_position(search->level, lift, 1);
    bool reached = can_get_at(search, &actor);
    tc_mover_set_position(search->level, lift, before);
    return reached;
}

static bool is_only_shot(const struct game *game, const struct actor *actor) {
    enum kind_type type = actor->kind->type;
    return type == KIND_ENEMY || (type == KIND_DECORATION && !use_can_work(game, actor)) ||
           type == KIND_TASK;
}

static bool can_use(struct playthrough *play, const struct actor *actor) {
    if (actor->kind->type == KIND_GOAL) {
        return play->flies;
    }
    if (thing_is_instant(actor)) {
        return true;
    }
    if (is_only_shot(play->game, actor)) {
        return actor_is_mortal(actor);
    }
    bool is_flown_to = play->flies && !use_can_work(play->game, actor) &&
                       isinf(tc_point_room(play->search.level, actor->position).ceiling_z);
    return is_flown_to || can_get_at(&play->search, actor) ||
           can_get_at_when_moved(&play->search, *actor);
}

/* ---- Using things ---- */

/* Makers put things and edges on a grid, and the search strides by whole parts of it. A place on
 * the very edge of a lift is neither on it nor clear of it, so a walk begins a hair to one side. */
static bool arrive(struct search *search, tc_vec3 place) {
    tc_vec3 feet = {place.x + OFF_THE_GRID, place.y + OFF_THE_GRID, place.z};
    bool has_room = tc_body_push_out(search->level, &search->walker.size, &feet);
    if (has_room) {
        search_drop(search, feet);
    }
    return has_room;
}

static void teleport(struct search *search, const struct actor *teleporter) {
    const tc_thing *destination = teleporter_destination(search->game->info, teleporter->thing);
    if (destination) {
        arrive(search, destination->position);
    }
}

/* A craft can land on all ground that is under open sky. */
static void fly(struct search *search) {
    const struct lattice *lattice = &search->lattice;
    for (int row = 0; row < lattice->rows && !search->overflowed; row++) {
        for (int column = 0; column < lattice->columns; column++) {
            tc_vec3 corner = tc_vec3_over(search->low, SKY_Z);
            search_drop(search, lattice_point(lattice, corner, column, row));
        }
    }
}

static void raise_target(const struct sequel *sequel, void *context) {
    struct tags *tags = context;
    tags_raise(tags, tags_find(tags, sequel->target));
}

/* Every choice of a story is taken to be open to the player. */
static void use(struct playthrough *play, const struct actor *actor) {
    struct game *game = play->game;
    play->used[actor - game->actors] = true;
    tale_visit_sequels(game->data, tale_of(game->data, actor->kind, actor->thing), raise_target,
                       &game->tags);
    if (actor_is_mortal(actor)) {
        tags_lose_guard(&game->tags, actor->target);
    }
    if (actor->kind->type == KIND_TELEPORTER) {
        teleport(&play->search, actor);
    } else if (!is_only_shot(game, actor) || (actor->thing && actor->thing->alone)) {
        tags_raise(&game->tags, actor->target);
    }
    if (actor->kind->type == KIND_KEY) {
        game->player.keys |= 1 << actor->kind->key;
    }
    play->flies |= actor->kind->type == KIND_CRAFT;
}

/* A teleporter's tag only names it as a destination, and a locked decoration can still be shot. */
static bool is_available(const struct game *game, const struct actor *actor) {
    return !actor->locked || tags_is_raised(&game->tags, actor->tag) ||
           actor->kind->type == KIND_TELEPORTER || actor->kind->type == KIND_DECORATION;
}

static bool use_things(struct playthrough *play) {
    const struct game *game = play->game;
    bool progress = false;
    for (int i = 0; i < game->actor_count; i++) {
        const struct actor *actor = &game->actors[i];
        if (actor->thing && !play->used[i] && is_available(game, actor) && can_use(play, actor)) {
            use(play, actor);
            progress = true;
            if (actor->drop != TC_NONE && actor_is_mortal(actor)) {
                use(play, &game->actors[actor->drop]);
            }
        }
    }
    return progress;
}

/* ---- Walking ---- */

static void enter_region(struct playthrough *play, tc_vec3 feet) {
    tc_region region = tc_region_of(play->search.level, feet);
    tags_raise(&play->game->tags, tags_find(&play->game->tags, region.target));
    play->entered_exit |= region.exit;
}

static bool has_aim_left(const struct playthrough *play) {
    bool is_left = !play->entered_exit && tc_level_find_exit(play->search.level, &(tc_vec3){0});
    for (int i = 0; i < play->game->actor_count; i++) {
        is_left |= playthrough_misses(play, i);
    }
    return is_left;
}

static bool is_over(const struct playthrough *play) {
    return play->gave_up || (play->extent == UNTIL_AIMS_ARE_MET && !has_aim_left(play));
}

/* Uses what it can without walking on, so that a search for aims can end early. */
static bool pause_to_use(struct playthrough *play) {
    while (play->extent == UNTIL_AIMS_ARE_MET && use_things(play)) {
        tags_hurry(&play->game->tags);
    }
    return is_over(play);
}

/* Returns whether it got anywhere new. */
static bool walk(struct playthrough *play, double deadline) {
    struct search *search = &play->search;
    bool moved = search_resume(search);
    int next_pause = 2 * search->lattice.count + PLACES_BEFORE_PAUSE;
    for (int i = search_next(search); i != TC_NONE && !play->gave_up; i = search_next(search)) {
        enter_region(play, search->lattice.nodes[i].position);
        play->gave_up = search->overflowed ||
                        (i % PLACES_BETWEEN_CLOCKS == 0 && tc_processor_seconds() > deadline);
        moved = true;
        if (search->lattice.count > next_pause) {
            next_pause *= 2;
            if (pause_to_use(play)) {
                break;
            }
        }
    }
    return moved;
}

/* It costs much, so it waits until walking leads no further. Returns whether it was done. */
static bool land_everywhere(struct playthrough *play) {
    bool lands = play->flies && !play->has_landed;
    if (lands) {
        play->has_landed = true;
        fly(&play->search);
    }
    return lands;
}

/* Has the search go on again from each place that is within a leap of a lift. */
static void look_again_round(struct search *search, int lift) {
    const tc_mover *plan = &search->game->info->movers[lift];
    for (int i = 0; i < search->lattice.count; i++) {
        struct path_node *node = &search->lattice.nodes[i];
        tc_vec3 at = node->position;
        if (node->waits_for == TC_NONE && at.x > plan->low.x - LONG_LEAP &&
            at.x < plan->high.x + LONG_LEAP && at.y > plan->low.y - LONG_LEAP &&
            at.y < plan->high.y + LONG_LEAP) {
            node->waits_for = lift;
        }
    }
}

/* The search moves one lift at a time, which misses a way that needs several that have moved for
 * good. So, last of all, each is left at its end. Returns whether any was. */
static bool leave_lifts_moved(struct playthrough *play) {
    struct search *search = &play->search;
    const tc_level_info *info = play->game->info;
    double most = 0;
    bool moved = false;
    for (int i = 0; i < info->mover_count; i++) {
        if (info->movers[i].stays && can_work(play->game, i) &&
            tc_mover_position(search->level, i) == 0) {
            tc_mover_set_position(search->level, i, 1);
            look_again_round(search, i);
            moved = true;
        }
        most = tc_max(most, info->movers[i].travel.z + info->body.step);
    }
    for (int i = 0, count = search->lattice.count; moved && i < count; i++) {
        struct path_node *node = &search->lattice.nodes[i];
        if (node->lift != TC_NONE && info->movers[node->lift].stays) {
            search_rise(search, i, most);
        }
    }
    return moved;
}

/* Running off a ledge in eight directions misses a leap that has to be aimed. Aimed ones cost much,
 * so they wait until walking leads no further. `tried` counts the places that have had them. */
static bool leap(struct playthrough *play, int *tried, double deadline) {
    struct search *search = &play->search;
    int count = search->lattice.count;
    if (search->walker.jump > 0 || !has_aim_left(play)) {
        return false;
    }
    for (; *tried < count && !play->gave_up; ++*tried) {
        search_leap(search, *tried);
        play->gave_up = *tried % PLACES_BETWEEN_CLOCKS == 0 && tc_processor_seconds() > deadline;
    }
    return search->lattice.count > count;
}

/* They are taken to set off every tag that they name, and to give every key. */
static void trust_scripts(struct game *game) {
    for (int i = 0; game->scripts && i < game->tags.count; i++) {
        if (scripts_mention(game, game->tags.list[i].name)) {
            tags_raise(&game->tags, i);
        }
    }
    for (int i = 0; i < game->data->key_count; i++) {
        game->player.keys |= scripts_mention(game, game->data->kinds[game->data->keys[i]].name)
                             << i;
    }
}

static void play_to_the_end(struct playthrough *play) {
    trust_scripts(play->game);
    double deadline = tc_processor_seconds() + MAX_SECONDS_SPENT;
    search_begin_sweep(&play->search);
    if (!arrive(&play->search, play->game->player.body.position)) {
        search_drop(&play->search, play->game->player.body.position);
    }
    bool progress = true;
    int leapt = 0;
    for (int round = 0; progress && !is_over(play); round++) {
        progress = walk(play, deadline);
        progress |= use_things(play);
        tags_hurry(&play->game->tags);
        progress = progress || land_everywhere(play) || leap(play, &leapt, deadline) ||
                   leave_lifts_moved(play);
        play->gave_up |= round == MAX_ROUNDS;
    }
}

static struct lattice lattice_over(tc_vec2 size, const tc_body_size *body) {
    double spacing = FINEST_SPACING;
    while (spacing < COARSEST_SPACING && size.x * size.y > AMPLE_POINTS * spacing * spacing) {
        spacing *= 2;
    }
    return (struct lattice){.spacing = spacing,
                            .offset = spacing / 2,
                            .storey = tc_max(body->step / 2, LEAST_STOREY),
                            .columns = (int)(size.x / spacing),
                            .rows = (int)(size.y / spacing),
                            .capacity = MAX_PLACES};
}

bool playthrough_run(struct playthrough *play, struct game *game, enum playthrough_extent extent) {
    *play = (struct playthrough){.game = game, .search.game = game, .extent = extent};
    if (!game) {
        return false;
    }
    struct search *search = &play->search;
    search_bound_level(search);
    tc_vec2 size = tc_vec2_between(search->low, search->high);
    play->gave_up = size.x * size.y > MAX_POINTS;
    if (play->gave_up) {
        return true;
    }
    search->lattice = lattice_over(size, &game->info->body);
    search->walker = (struct walker){
        .size = stance_size(game, 1), /* crouched, it goes wherever it would upright */
        .jump = game->data->jump_height,
        .speed = game->data->player_speed * game->info->pace * RUN_FACTOR,
        .goes_diagonally = true,
        .leaves_doors_open = true,
        .lift_stops = LIFT_STOPS,
        .can_work = can_work};
    play->used = calloc((size_t)game->actor_count + 1, sizeof *play->used);
    if (!play->used || !search_create(search)) {
        return false;
    }
    play_to_the_end(play);
    return true;
}

void playthrough_end(struct playthrough *play) {
    free(play->used);
    search_destroy(&play->search);
    game_destroy(play->game);
}
