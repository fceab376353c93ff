#include "rules/saves/state_codec.h"

#include <limits.h>

#include "rules/combat/weapons.h"
#include "rules/game.h"
#include "rules/navigation/paths.h"
#include "rules/player/walking.h"
#include "rules/player/wings.h"
#include "rules/saves/scripted.h"
#include "rules/saves/signals.h"

static const double FASTEST = 10000;
static const double HALF_TURN = 181; /* with room for rounding */

static void code_ticks(struct codec *codec, const char *name, int *ticks) {
    codec_int(codec, name, ticks, 0, MAX_AGE);
}

/* A place in some list, or TC_NONE. It is checked when it is looked up. */
static void code_number(struct codec *codec, const char *name, int *number) {
    codec_int(codec, name, number, TC_NONE, INT_MAX);
}

static void code_angle(struct codec *codec, const char *name, double *angle) {
    codec_real(codec, name, angle, -HALF_TURN, HALF_TURN);
}

void inventory_code(struct codec *codec, struct inventory *inventory) {
    codec_int(codec, "health", &inventory->health, 0, MAX_AMOUNT);
    for (int i = 0; i < MAX_AMMUNITION; i++) {
        codec_int(codec, "ammunition", &inventory->ammunition[i], 0, MAX_AMOUNT);
    }
    codec_int(codec, "set of weapons", &inventory->weapons, 0, (1 << MAX_WEAPONS) - 1);
}

struct course course_of(const struct game *game) {
    return (struct course){game->phase, game->phase_age, game->noise, game->random, game->tally};
}

void course_code(struct codec *codec, struct course *course) {
    course->phase =
        (enum game_phase)codec_choice(codec, "phase", (int)course->phase, PHASE_FINISHED);
    code_ticks(codec, "time in the phase", &course->phase_age);
    code_ticks(codec, "time", &course->tally.ticks);
    code_ticks(codec, "noise", &course->noise);
    codec_word(codec, "random seed", &course->random);
    codec_int(codec, "count of kills", &course->tally.kills, 0, INT_MAX);
    codec_int(codec, "count of items", &course->tally.items, 0, INT_MAX);
    codec_int(codec, "count of secrets", &course->tally.secrets, 0, INT_MAX);
}

void player_code(struct codec *codec, struct player *player, struct flight *flight) {
    codec_vector(codec, "player's position", &player->body.position, FARTHEST);
    codec_vector(codec, "player's velocity", &player->body.velocity, FASTEST);
    codec_bool(codec, "player's footing", &player->body.on_ground);
    code_angle(codec, "player's yaw", &player->yaw);
    codec_real(codec, "player's pitch", &player->pitch, -STRAIGHT_UP, STRAIGHT_UP);
    codec_real(codec, "player's lean", &player->lean, -LEAN_REACH, LEAN_REACH);
    inventory_code(codec, &player->inventory);
    code_number(codec, "weapon", &player->inventory.weapon);
    codec_int(codec, "set of keys", &player->keys, 0, (1 << MAX_KEYS) - 1);
    codec_int(codec, "set of buttons", &player->buttons, 0, UINT8_MAX);
    code_ticks(codec, "weapon's cooldown", &player->cooldown);
    codec_int(codec, "weapon's height", &player->raising, 0, RAISING_TICKS);
    codec_real(codec, "harm from the ground", &player->harm, 0, MAX_AMOUNT);
    code_number(codec, "player's region", &player->region_target);
    code_number(codec, "player's lift", &player->region_mover);
    code_number(codec, "craft", &player->craft);
    code_angle(codec, "craft's pitch", &flight->nose);
    code_angle(codec, "craft's bank", &flight->bank);
    codec_bool(codec, "craft's footing", &flight->landed);
}

void wings_code(struct codec *codec, struct flight *flight) {
    codec_real(codec, "craft's speed", &flight->speed, 0, MAX_SPEED);
    codec_real(codec, "craft's steering", &flight->steering, -1, 1);
    codec_real(codec, "craft's roll", &flight->spin, -3 * HALF_TURN, 3 * HALF_TURN);
    codec_int(codec, "craft's roll", &flight->lean_ticks, -LONGEST_TAP, LONGEST_TAP);
    codec_real(codec, "craft's boost", &flight->boost_spent, 0, 1);
    codec_bool(codec, "craft's boost", &flight->is_boosting);
}

static void code_mind(struct codec *codec, struct actor *enemy) {
    codec_bool(codec, "enemy's sight", &enemy->sees_player);
    codec_vector(codec, "enemy's aim", &enemy->aim, FARTHEST);
    codec_vector(codec, "enemy's heading", &enemy->wish, FASTEST);
    codec_int(codec, "enemy's side", &enemy->side, -1, 1);
    code_ticks(codec, "enemy's cooldown", &enemy->cooldown);
    code_ticks(codec, "enemy's detour", &enemy->detour);
}

void actor_code(struct codec *codec, struct actor *actor, enum kind_type type) {
    actor->state =
        (enum actor_state)codec_choice(codec, "thing's state", (int)actor->state, ACTOR_GONE);
    code_ticks(codec, "thing's age", &actor->age);
    codec_vector(codec, "thing's position", &actor->position, FARTHEST);
    codec_vector(codec, "thing's velocity", &actor->velocity, FASTEST);
    code_angle(codec, "thing's yaw", &actor->yaw);
    codec_int(codec, "thing's health", &actor->health, 0, MAX_AMOUNT);
    codec_bool(codec, "thing's lock", &actor->locked);
    codec_bool(codec, "thing's footing", &actor->on_ground);
    code_number(codec, "thing's lift", &actor->ground_mover);
    codec_real(codec, "thing's ground", &actor->ground_z, -FARTHEST, FARTHEST);
    if (type == KIND_ENEMY) {
        code_mind(codec, actor);
    } else if (type == KIND_CRAFT) {
        codec_real(codec, "fuel", &actor->fuel, 0, FUEL_CAPACITY);
    }
}

void projectile_code(struct codec *codec, struct projectile *projectile) {
    codec_int(codec, "shot's kind", &projectile->kind, 0, MAX_KINDS - 1);
    codec_vector(codec, "shot's position", &projectile->position, FARTHEST);
    codec_vector(codec, "shot's velocity", &projectile->velocity, FASTEST);
    codec_int(codec, "shot's damage", &projectile->damage, 0, MAX_AMOUNT);
    code_ticks(codec, "shot's life", &projectile->ticks_left);
    codec_bool(codec, "shot's side", &projectile->hostile);
    code_number(codec, "shot's quarry", &projectile->quarry);
}

void mover_code(struct codec *codec, struct mover_state *mover) {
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

void paths_code(struct codec *codec, struct search *paths, int mover_count) {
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
        codec_int(codec, "path", &node->door, TC_NONE, mover_count - 1);
    }
    codec_require(codec, "path", codec->mode != CODEC_READ || paths_restore(paths));
}

static void write_count(struct codec *codec, int count) {
    codec_int(codec, "count", &count, 0, count);
}

/* The codec only writes or hashes, so the game stays as it is. */
void state_write_before_shots(struct codec *codec, const struct game *game, struct player player) {
    if (player.region_target >= game->tags.played_count) { /* lamps are no part of play */
        player.region_target = TC_NONE;
    }
    struct course course = course_of(game);
    struct flight flight = game->flight;
    course_code(codec, &course);
    for (int i = 0; i < game->secrets.count; i++) {
        codec_bool(codec, "list of secrets", &game->secrets.found[i]);
    }
    player_code(codec, &player, &flight);
    write_count(codec, game->actor_count);
    for (int i = 0; i < game->actor_count; i++) {
        actor_code(codec, &game->actors[i], game->actors[i].kind->type);
    }
    write_count(codec, game->projectile_count);
}

void state_write_after_shots(struct codec *codec, const struct game *game) {
    write_count(codec, game->info->mover_count);
    for (int i = 0; i < game->info->mover_count; i++) {
        mover_code(codec, &game->movers[i]);
    }
    paths_code(codec, (struct search *)&game->paths, game->info->mover_count);
    write_count(codec, tc_scenery_count(game->level));
    for (int i = 0; i < tc_scenery_count(game->level); i++) {
        codec_bool(codec, "scenery", &(bool){tc_scenery_get(game->level, i, 0, 0).destroyed});
    }
}

static void hash_unless_zero(struct codec *codec, int place, int value) {
    if (value != 0) {
        write_count(codec, place);
        write_count(codec, value);
    }
}

/* A game without the keys that lead to these has the hash that it had before there were any. */
static void hash_fights(struct codec *codec, const struct game *game) {
    hash_unless_zero(codec, 0, game->player.peek);
    for (int i = 0; i < game->actor_count; i++) {
        hash_unless_zero(codec, i, game->actors[i].stagger);
    }
    for (int i = 0; i < game->projectile_count; i++) {
        hash_unless_zero(codec, i, game->projectiles[i].is_spent);
    }
}

uint64_t game_hash(const struct game *game) {
    struct codec codec = {.mode = CODEC_HASH, .hash = HASH_START};
    state_write_before_shots(&codec, game, game->player);
    for (int i = 0; i < game->projectile_count; i++) {
        struct projectile shot = game->projectiles[i];
        projectile_code(&codec, &shot);
    }
    state_write_after_shots(&codec, game);
    if (game->player.crouch > 0) {
        codec_real(&codec, "player's crouch", &(double){game->player.crouch}, 0, 1);
    }
    hash_fights(&codec, game);
    if (player_has_wings(game)) {
        struct flight flight = game->flight;
        wings_code(&codec, &flight);
    }
    signals_hash(&codec, &game->tags);
    soundscape_hash(&codec, &game->soundscape);
    story_hash(&codec, &game->story);
    scripted_hash(&codec, game);
    return codec.hash;
}
