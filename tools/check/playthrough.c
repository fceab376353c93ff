#include "check/playthrough.h"

#include <math.h>
#include <stdlib.h>

#include "check/explorer.h"
#include "rules/places/teleporters.h"

enum { MAX_ROUNDS = 1000 }; /* of walking and then using what was found */

#define ARM_LENGTH 1.0 /* units beyond the body */

struct player {
    struct playthrough *play;
    const tc_level_info *info;
    struct explorer explorer;
    int stands_entered;
};

const struct kind *playthrough_kind_of(const struct game_data *game, const tc_thing *thing) {
    int number = game_data_find_kind(game, thing->kind);
    return number == TC_NONE ? NULL : &game->kinds[number];
}

static const char *dropped_by(const struct game_data *game, const struct kind *sort) {
    return sort && sort->drops != TC_NONE ? game->kinds[sort->drops].name : NULL;
}

static void list_names(struct playthrough *play, const tc_level_info *info) {
    for (int i = 0; i < info->thing_count; i++) {
        const tc_thing *thing = &info->things[i];
        names_add(&play->tags, thing->tag);
        names_add(&play->keys, thing->kind);
        names_add(&play->keys, dropped_by(play->game, playthrough_kind_of(play->game, thing)));
    }
    for (int i = 0; i < info->mover_count; i++) {
        names_add(&play->tags, info->movers[i].tag);
    }
    names_sort(&play->tags);
    names_sort(&play->keys);
}

/* A thing on a lift goes with it. */
static bool can_touch(const struct playthrough *play, tc_vec3 foot, double height, double reach) {
    tc_level *level = play->level;
    int mover = tc_region_at(level, foot.x, foot.y).mover;
    if (territory_reaches(&play->territory, foot, height, reach)) {
        return true;
    }
    if (mover == TC_NONE || !play->workable[mover] ||
        tc_level_describe(level)->movers[mover].type != TC_MOVER_LIFT) {
        return false;
    }
    foot.z += tc_level_describe(level)->movers[mover].travel.z;
    tc_mover_set_position(level, mover, 1);
    bool touched = territory_reaches(&play->territory, foot, height, reach);
    tc_mover_set_position(level, mover, 0);
    return touched;
}

static bool can_use(const struct playthrough *play, const tc_thing *thing,
                    const struct kind *sort) {
    const struct territory *territory = &play->territory;
    bool by_hand = sort->type == KIND_SWITCH || sort->type == KIND_CRAFT;
    if (sort->type == KIND_GOAL) {
        return play->flies;
    }
    if (sort->type == KIND_ENEMY || sort->type == KIND_DECORATION) {
        return sort->health > 0;
    }
    if (play->flies && !by_hand &&
        isinf(tc_point_room(territory->level, thing->position).ceiling_z)) {
        return true;
    }
    return can_touch(play, thing->position, sort->height * thing->scale,
                     sort->radius * thing->scale + (by_hand ? ARM_LENGTH : 0));
}

static void teleport(struct player *player, const tc_thing *teleporter) {
    const tc_thing *destination = teleporter_destination(player->info, teleporter);
    tc_vec3 feet = destination ? destination->position : (tc_vec3){0};
    if (destination && tc_body_push_out(player->play->level, &player->info->body, &feet)) {
        explorer_drop(&player->explorer, feet);
    }
}

/* A teleporter's tag only names it as a destination. */
static bool is_unlocked(const struct playthrough *play, const tc_thing *thing,
                        const struct kind *sort) {
    return sort->type == KIND_TELEPORTER || names_are_met(&play->tags, thing->tag);
}

static void use_thing(struct player *player, const tc_thing *thing, const struct kind *sort) {
    struct playthrough *play = player->play;
    if (sort->type == KIND_TELEPORTER) {
        teleport(player, thing);
        return;
    }
    names_earn(&play->tags, thing->target);
    names_earn(&play->keys, thing->kind);
    names_earn(&play->keys, dropped_by(play->game, sort));
    if (sort->type == KIND_CRAFT && !play->flies) {
        play->flies = true;
        explorer_fly(&player->explorer);
    }
}

static bool use_things(struct player *player) {
    struct playthrough *play = player->play;
    bool progress = false;
    for (int i = 0; i < player->info->thing_count; i++) {
        const tc_thing *thing = &player->info->things[i];
        const struct kind *sort = play->used[i] ? NULL : playthrough_kind_of(play->game, thing);
        if (sort && is_unlocked(play, thing, sort) && can_use(play, thing, sort)) {
            use_thing(player, thing, sort);
            play->used[i] = true;
            progress = true;
        }
    }
    return progress;
}

static void enter_regions(struct player *player) {
    struct playthrough *play = player->play;
    while (player->stands_entered < play->territory.stand_count) {
        tc_vec3 feet = play->territory.stands[player->stands_entered++].feet;
        tc_region region = tc_region_at(play->level, feet.x, feet.y);
        names_earn(&play->tags, region.target);
        play->entered_exit |= region.exit;
    }
}

static void unlock_movers(const struct player *player) {
    struct playthrough *play = player->play;
    for (int i = 0; i < player->info->mover_count; i++) {
        const tc_mover *mover = &player->info->movers[i];
        play->workable[i] = mover->tag ? names_are_met(&play->tags, mover->tag)
                                       : names_are_met(&play->keys, mover->key);
    }
}

/* Returns whether it got any further. */
static bool play_round(struct player *player) {
    unlock_movers(player);
    bool walked = explorer_walk(&player->explorer);
    enter_regions(player);
    return use_things(player) || walked;
}

static void play_to_the_end(struct playthrough *play) {
    tc_level *level = play->level;
    struct player player = {
        play, tc_level_describe(level), {level, &play->territory, play->workable, 0}, 0};
    list_names(play, player.info);
    explorer_drop(&player.explorer, player.info->start);
    for (int round = 1; !play->territory.overflowed && play_round(&player); round++) {
        play->territory.overflowed |= round == MAX_ROUNDS;
    }
    tc_level_reset(level);
}

struct playthrough playthrough_run(tc_level *level, const struct game_data *game) {
    const tc_level_info *info = tc_level_describe(level);
    size_t things = (size_t)info->thing_count + 1;
    size_t movers = (size_t)info->mover_count + 1;
    struct playthrough play = {
        .level = level,
        .game = game,
        .territory = territory_begin(level),
        .tags.items = calloc(things + movers, sizeof(struct name)),
        .keys.items = calloc(2 * things, sizeof(struct name)),
        .used = calloc(things, sizeof(bool)),
        .workable = calloc(movers, sizeof(bool)),
    };
    if (play.tags.items && play.keys.items && play.used && play.workable) {
        play_to_the_end(&play);
    } else {
        play.territory.overflowed = true;
    }
    return play;
}

void playthrough_end(struct playthrough *play) {
    territory_end(&play->territory);
    free(play->tags.items);
    free(play->keys.items);
    free(play->used);
    free(play->workable);
}
