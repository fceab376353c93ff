#include "rules/saves/state_codec.h"

#include "rules/combat/weapons.h"
#include "rules/game.h"
#include "rules/navigation/paths.h"
#include "rules/places/tags.h"
#include "rules/player/walking.h"
#include "rules/view/pose.h"

static const double FARTHEST = 1e7; /* of any coordinate */
static const double FASTEST = 10000;
static const double HALF_TURN = 181; /* with room for rounding */

static void code_ticks(struct codec *codec, const char *name, int *ticks) {
    codec_int(codec, name, ticks, 0, MAX_AGE);
}

static void code_number(struct codec *codec, const char *name, int *number, int count) {
    codec_int(codec, name, number, TC_NONE, count - 1);
}

static void code_angle(struct codec *codec, const char *name, double *angle) {
    codec_real(codec, name, angle, -HALF_TURN, HALF_TURN);
}

/* A count that the level has already settled. */
static void code_count(struct codec *codec, const char *name, int count) {
    codec_int(codec, name, &(int){count}, count, count);
}

void inventory_code(struct codec *codec, struct inventory *inventory) {
    codec_int(codec, "health", &inventory->health, 0, MAX_AMOUNT);
    for (int i = 0; i < MAX_AMMUNITION; i++) {
        codec_int(codec, "ammunition", &inventory->ammunition[i], 0, MAX_AMOUNT);
    }
    codec_int(codec, "set of weapons", &inventory->weapons, 0, (1 << MAX_WEAPONS) - 1);
}

static void code_progress(struct codec *codec, struct game *game) {
    game->phase = (enum game_phase)codec_choice(codec, "phase", (int)game->phase, PHASE_FINISHED);
    code_ticks(codec, "time in the phase", &game->phase_age);
    code_ticks(codec, "time", &game->tally.ticks);
    code_ticks(codec, "noise", &game->noise);
    codec_word(codec, "random seed", &game->random);
    codec_int(codec, "count of kills", &game->tally.kills, 0, game->tally.enemies);
    codec_int(codec, "count of items", &game->tally.items, 0, game->tally.all_items);
    codec_int(codec, "count of secrets", &game->tally.secrets, 0, game->tally.all_secrets);
    for (int i = 0; i < game->secrets.count; i++) {
        codec_bool(codec, "list of secrets", &game->secrets.found[i]);
    }
}

static void code_player(struct codec *codec, struct game *game) {
    struct player *player = &game->player;
    codec_vector(codec, "player's position", &player->body.position, FARTHEST);
    codec_vector(codec, "player's velocity", &player->body.velocity, FASTEST);
    codec_bool(codec, "player's footing", &player->body.on_ground);
    code_angle(codec, "player's yaw", &player->yaw);
    codec_real(codec, "player's pitch", &player->pitch, -MAX_PITCH, MAX_PITCH);
    codec_real(codec, "player's lean", &player->lean, -LEAN_REACH, LEAN_REACH);
    inventory_code(codec, &player->inventory);
    code_number(codec, "weapon", &player->inventory.weapon, game->data->weapon_count);
    codec_int(codec, "set of keys", &player->keys, 0, (1 << game->data->key_count) - 1);
    codec_int(codec, "set of buttons", &player->buttons, 0, UINT8_MAX);
    code_ticks(codec, "weapon's cooldown", &player->cooldown);
    codec_int(codec, "weapon's height", &player->raising, 0, RAISING_TICKS);
    codec_real(codec, "harm from the ground", &player->harm, 0, MAX_AMOUNT);
    code_number(codec, "player's region", &player->region_target, game->tags.count);
    code_number(codec, "player's lift", &player->region_mover, game->info->mover_count);
    code_number(codec, "craft", &player->craft, game->actor_count);
    codec_require(codec, "craft",
                  !player_is_aboard(game) || player_craft(game)->kind->type == KIND_CRAFT);
    code_angle(codec, "craft's pitch", &game->flight.nose);
    code_angle(codec, "craft's bank", &game->flight.bank);
    codec_bool(codec, "craft's footing", &game->flight.landed);
}

static void code_mind(struct codec *codec, struct actor *enemy) {
    codec_bool(codec, "enemy's sight", &enemy->sees_player);
    codec_vector(codec, "enemy's aim", &enemy->aim, FARTHEST);
    codec_vector(codec, "enemy's heading", &enemy->wish, FASTEST);
    codec_int(codec, "enemy's side", &enemy->side, -1, 1);
    code_ticks(codec, "enemy's cooldown", &enemy->cooldown);
    code_ticks(codec, "enemy's detour", &enemy->detour);
}

static void code_actor(struct codec *codec, const struct game *game, struct actor *actor) {
    actor->state =
        (enum actor_state)codec_choice(codec, "thing's state", (int)actor->state, ACTOR_GONE);
    code_ticks(codec, "thing's age", &actor->age);
    codec_vector(codec, "thing's position", &actor->position, FARTHEST);
    codec_vector(codec, "thing's velocity", &actor->velocity, FASTEST);
    code_angle(codec, "thing's yaw", &actor->yaw);
    codec_int(codec, "thing's health", &actor->health, 0, actor->kind->health);
    codec_bool(codec, "thing's lock", &actor->locked);
    codec_bool(codec, "thing's footing", &actor->on_ground);
    code_number(codec, "thing's lift", &actor->ground_mover, game->info->mover_count);
    codec_real(codec, "thing's ground", &actor->ground_z, -FARTHEST, FARTHEST);
    if (actor->kind->type == KIND_ENEMY) {
        code_mind(codec, actor);
    } else if (actor->kind->type == KIND_CRAFT) {
        codec_real(codec, "fuel", &actor->fuel, 0, FUEL_CAPACITY);
    }
}

static void code_projectile(struct codec *codec, const struct game *game,
                            struct projectile *projectile) {
    codec_int(codec, "shot's kind", &projectile->kind, 0, game->data->kind_count - 1);
    codec_vector(codec, "shot's position", &projectile->position, FARTHEST);
    codec_vector(codec, "shot's velocity", &projectile->velocity, FASTEST);
    codec_int(codec, "shot's damage", &projectile->damage, 0, MAX_AMOUNT);
    code_ticks(codec, "shot's life", &projectile->ticks_left);
    codec_bool(codec, "shot's side", &projectile->hostile);
    code_number(codec, "shot's quarry", &projectile->quarry, game->actor_count);
}

static void code_mover(struct codec *codec, struct mover_state *mover) {
    mover->phase =
        (enum mover_phase)codec_choice(codec, "mover's phase", (int)mover->phase, MOVER_RETURNING);
    codec_real(codec, "mover's position", &mover->position, 0, 1);
    code_ticks(codec, "mover's pause", &mover->pause);
    codec_bool(codec, "mover's history", &mover->has_moved);
}

/* Only nodes that are in use are listed, each after its number. */
static int code_next_slot(struct codec *codec, const struct lattice *lattice, int first) {
    int slot = first;
    while (slot < lattice->count && lattice->nodes[slot].sweep == 0) {
        slot++;
    }
    slot = slot < lattice->count ? slot : PATH_LIST_END;
    codec_int(codec, "path", &slot, 0, PATH_NODES - 1);
    codec_require(codec, "path", slot >= first || slot == PATH_LIST_END);
    return codec->fault ? PATH_LIST_END : slot;
}

static void code_paths(struct codec *codec, struct game *game) {
    struct search *paths = &game->paths;
    struct frontier *frontier = &paths->frontier;
    code_ticks(codec, "path search", &paths->sweep);
    codec_int(codec, "path search", &frontier->tail, 0, PATH_NODES);
    codec_int(codec, "path search", &frontier->head, 0, frontier->tail);
    for (int i = 0; i < frontier->tail; i++) {
        codec_int(codec, "path search", &frontier->queue[i], 0, PATH_NODES - 1);
    }
    for (int slot = code_next_slot(codec, &paths->lattice, 0); slot != PATH_LIST_END;
         slot = code_next_slot(codec, &paths->lattice, slot + 1)) {
        struct path_node *node = &paths->lattice.nodes[slot];
        codec_int(codec, "path", &node->sweep, 1, paths->sweep);
        codec_vector(codec, "path", &node->position, FARTHEST);
        codec_int(codec, "path", &node->next, 0, PATH_NODES - 1);
        codec_int(codec, "path", &node->steps, 0, PATH_NODES);
        codec_bool(codec, "path", &node->muffled);
        code_number(codec, "path", &node->door, game->info->mover_count);
    }
    codec_require(codec, "path", codec->mode != CODEC_READ || paths_restore(paths));
}

static void code_scenery(struct codec *codec, struct game *game) {
    int count = tc_scenery_count(game->level);
    code_count(codec, "count of scenery", count);
    for (int i = 0; i < count; i++) {
        bool destroyed = tc_scenery_get(game->level, i, 0, 0).destroyed;
        codec_bool(codec, "scenery", &destroyed);
        if (codec->mode == CODEC_READ && destroyed) {
            tc_scenery_set_destroyed(game->level, i, true);
        }
    }
}

/* Works out again what is not saved. */
static void restore(struct game *game) {
    for (int i = 0; i < game->info->mover_count; i++) {
        tc_mover_set_position(game->level, i, game->movers[i].position);
    }
    if (player_is_aboard(game)) {
        game->player.body.size = actor_size(player_craft(game), game->info);
    }
    tags_count_guards(game);
    pose_snap(game);
}

void state_code(struct codec *codec, struct game *game) {
    code_progress(codec, game);
    code_player(codec, game);
    code_count(codec, "count of things", game->actor_count);
    for (int i = 0; i < game->actor_count; i++) {
        code_actor(codec, game, &game->actors[i]);
    }
    codec_int(codec, "count of shots", &game->projectile_count, 0, MAX_PROJECTILES);
    for (int i = 0; i < game->projectile_count; i++) {
        code_projectile(codec, game, &game->projectiles[i]);
    }
    code_count(codec, "count of movers", game->info->mover_count);
    for (int i = 0; i < game->info->mover_count; i++) {
        code_mover(codec, &game->movers[i]);
    }
    code_paths(codec, game);
    code_scenery(codec, game);
    if (codec->mode == CODEC_READ && !codec->fault) {
        restore(game);
    }
}

uint64_t game_hash(const struct game *game) {
    struct codec codec = {.mode = CODEC_HASH, .hash = HASH_START};
    state_code(&codec, (struct game *)game);
    return codec.hash;
}
