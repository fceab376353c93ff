/* The items of a list are hashed one by one and summed, so that their order does not count. */
#include "rules/saves/outcome.h"

#include "rules/saves/names.h"

#define HASH_OF(hash, ...)                                                                         \
    hash_reals(hash, (const double[]){__VA_ARGS__}, sizeof(double[]){__VA_ARGS__} / sizeof(double))

static uint64_t hash_reals(uint64_t hash, const double *values, size_t count) {
    for (size_t i = 0; i < count; i++) {
        hash = hash_real(hash, values[i]);
    }
    return hash;
}

static uint64_t hash_motion(uint64_t hash, tc_vec3 position, tc_vec3 velocity) {
    return HASH_OF(hash, position.x, position.y, position.z, velocity.x, velocity.y, velocity.z);
}

static uint64_t hash_belongings(const struct game *game) {
    const struct game_data *data = game->data;
    const struct inventory *held = &game->player.inventory;
    struct numbering names = names_of(data);
    uint64_t sum = 0;
    for (int i = 0; i < data->weapon_count; i++) {
        bool was_found = held->weapons >> i & 1 && !data->weapons[i].at_start;
        sum +=
            was_found || i == held->weapon ? HASH_OF(names.weapons.names[i], i == held->weapon) : 0;
    }
    for (int i = 0; i < data->ammunition_count; i++) {
        bool has_changed = held->ammunition[i] != data->ammunition[i].start;
        sum += has_changed ? HASH_OF(names.ammunition.names[i], held->ammunition[i]) : 0;
    }
    for (int i = 0; i < data->key_count; i++) {
        sum += game->player.keys >> i & 1 ? names.keys.names[i] : 0;
    }
    return sum;
}

static uint64_t hash_player(const struct game *game) {
    const struct player *player = &game->player;
    const struct actor *craft = player_craft(game);
    uint64_t hash =
        hash_motion(hash_belongings(game), player->body.position, player->body.velocity);
    if (craft) {
        hash = HASH_OF(hash, game->flight.nose, game->flight.bank, craft->fuel);
    }
    hash = player->crouch > 0 ? HASH_OF(hash, player->crouch) : hash;
    return HASH_OF(hash, player->yaw, player->pitch, player->lean, player->inventory.health);
}

static uint64_t hash_actor(const struct actor *actor) {
    bool is_waiting = actor->state == ACTOR_ABSENT || actor->state == ACTOR_IDLE;
    int wounds = actor->state < ACTOR_DEAD ? actor->kind->health - actor->health : 0;
    if (is_waiting && wounds == 0) {
        return 0;
    }
    uint64_t hash = HASH_OF(HASH_START, actor->kind->type, actor->state, wounds);
    return actor->kind->type == KIND_ENEMY ? hash_motion(hash, actor->position, actor->velocity)
                                           : hash;
}

static uint64_t hash_level(const struct game *game) {
    uint64_t sum = 0;
    for (int i = 0; i < game->actor_count; i++) {
        sum += hash_actor(&game->actors[i]);
    }
    for (int i = 0; i < game->projectile_count; i++) {
        const struct projectile *shot = &game->projectiles[i];
        sum += hash_motion(HASH_START, shot->position, shot->velocity);
    }
    for (int i = 0; i < game->info->mover_count; i++) {
        const struct mover_state *mover = &game->movers[i];
        sum += mover->has_moved ? HASH_OF(HASH_START, mover->phase, mover->position) : 0;
    }
    for (int i = 0; i < tc_scenery_count(game->level); i++) {
        tc_scenery_item item = tc_scenery_get(game->level, i, 0, 0);
        sum += item.destroyed ? HASH_OF(HASH_START, item.position.x, item.position.y) : 0;
    }
    return sum;
}

uint64_t outcome_hash(const struct game *game) {
    const struct tally *tally = &game->tally;
    return HASH_OF(hash_player(game) + hash_level(game) + game->random, game->phase, tally->ticks,
                   tally->kills, tally->items, tally->secrets);
}
