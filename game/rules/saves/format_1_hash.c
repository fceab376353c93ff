#include <stdlib.h>

#include "rules/saves/format_1.h"

enum {
    MOST_WORK = 1 << 20,    /* things and shots to hash in one search */
    MOST_KINDS_REMOVED = 8, /* since the recording was made */
};

/* The first release's maps/game.json, in a level with no craft and in one with one. */
static const uint64_t SHIPPED_FINGERPRINTS[] = {0x4bf486b0a45c5770, 0xa13b84eb143ec720};

static struct name_order order_of(const char *const *names) {
    struct name_order order = {0};
    for (; *names; names++) {
        name_order_add(&order, *names);
    }
    return order;
}

bool format_1_names(uint64_t data_fingerprint, struct numbering *names) {
    if (data_fingerprint != SHIPPED_FINGERPRINTS[0] &&
        data_fingerprint != SHIPPED_FINGERPRINTS[1]) {
        return false;
    }
    names->weapons = order_of((const char *[]){"riveter", "foghorn", "flare_gun", NULL});
    names->ammunition = order_of((const char *[]){"shells", "flares", NULL});
    names->keys = order_of((const char *[]){"yellow_key", "blue_key", "red_key", NULL});
    return true;
}

struct trial {
    const struct game *game;
    uint64_t goal;        /* the hash that the shots must leave */
    int kinds[MAX_KINDS]; /* the number that each is tried with */
    int flying[MAX_KINDS];
    int flying_count; /* of the kinds that some shot has */
    int work;
};

static uint64_t hash_before_shots(const struct game *game, struct player player) {
    struct codec codec = {.mode = CODEC_HASH, .hash = HASH_START};
    state_write_before_shots(&codec, game, player);
    return codec.hash;
}

/* With null `kinds`, by their present numbers. */
static uint64_t hash_shots(uint64_t hash, const struct game *game, const int *kinds) {
    struct codec codec = {.mode = CODEC_HASH, .hash = hash};
    for (int i = 0; i < game->projectile_count; i++) {
        struct projectile shot = game->projectiles[i];
        shot.kind = kinds ? kinds[shot.kind] : shot.kind;
        projectile_code(&codec, &shot);
    }
    return codec.hash;
}

/* A step of FNV-1a is h' = (h ^ byte) * prime, and an odd number has an inverse modulo 2^64. So the
 * long part after the shots can be taken off the final hash once, and not hashed in every try. */
static uint64_t hash_until_after_shots(const struct game *game, uint64_t hash) {
    static const uint64_t INVERSE_OF_PRIME = 0xce965057aff6957b;
    struct codec codec = {.mode = CODEC_WRITE};
    state_write_after_shots(&codec, game);
    for (size_t i = codec.at; i > 0; i--) {
        hash = (hash * INVERSE_OF_PRIME) ^ codec.written[i - 1];
    }
    free(codec.written);
    return hash;
}

/* Counts through every numbering of the kinds that are flying. False after the last. */
static bool next_kinds(struct trial *trial) {
    for (int i = 0; i < trial->flying_count; i++) {
        int *number = &trial->kinds[trial->flying[i]];
        *number = (*number + 1) % (trial->game->data->kind_count + MOST_KINDS_REMOVED);
        if (*number != trial->flying[i]) {
            return true;
        }
    }
    return false;
}

static bool try_kinds(struct trial *trial, struct player player) {
    const struct game *game = trial->game;
    uint64_t hash = hash_before_shots(game, player);
    trial->work += game->actor_count + 1;
    do {
        if (hash_shots(hash, game, trial->kinds) == trial->goal) {
            return true;
        }
        trial->work += game->projectile_count;
    } while (next_kinds(trial) && trial->work < MOST_WORK);
    return false;
}

static bool can_be_renumbered(const struct game *game, struct player player, uint64_t sought) {
    struct trial trial = {.game = game, .goal = hash_until_after_shots(game, sought)};
    bool is_flying[MAX_KINDS] = {false};
    for (int i = 0; i < game->projectile_count; i++) {
        int kind = game->projectiles[i].kind;
        if (!is_flying[kind]) {
            trial.flying[trial.flying_count++] = trial.kinds[kind] = kind;
        }
        is_flying[kind] = true;
    }
    int held = player.keys;
    for (int change = 0; change < 1 << game->data->key_count && trial.work < MOST_WORK; change++) {
        player.keys = held ^ change;
        if (__builtin_popcount((unsigned)player.keys) == __builtin_popcount((unsigned)held) &&
            try_kinds(&trial, player)) {
            return true;
        }
    }
    return false;
}

uint64_t format_1_hash(const struct game *game, const struct numbering *names,
                       const uint64_t *sought) {
    struct numbering present = names_of(game->data);
    struct player player = game->player;
    player.inventory = inventory_translate(&player.inventory, &present, names);
    player.keys = names_translate_set(&present.keys, player.keys, &names->keys);
    if (sought && can_be_renumbered(game, player, *sought)) {
        return *sought;
    }
    struct codec codec = {.mode = CODEC_HASH,
                          .hash = hash_shots(hash_before_shots(game, player), game, NULL)};
    state_write_after_shots(&codec, game);
    return codec.hash;
}
