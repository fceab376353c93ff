#include "rules/saves/names.h"

#include <string.h>

#include "rules/maths.h"

uint64_t name_hash(const char *name) {
    return name ? hash_bytes(HASH_START, name, strlen(name)) : 0;
}

void name_order_add(struct name_order *order, const char *name) {
    order->names[order->count++] = name_hash(name);
}

struct numbering names_of(const struct game_data *data) {
    struct numbering names = {0};
    for (int i = 0; i < data->weapon_count; i++) {
        name_order_add(&names.weapons, data->weapons[i].name);
    }
    for (int i = 0; i < data->ammunition_count; i++) {
        name_order_add(&names.ammunition, data->ammunition[i].name);
    }
    for (int i = 0; i < data->key_count; i++) {
        name_order_add(&names.keys, data->kinds[data->keys[i]].name);
    }
    return names;
}

static void code_order(struct codec *codec, const char *name, struct name_order *order, int most) {
    codec_int(codec, name, &order->count, 0, most);
    for (int i = 0; i < order->count; i++) {
        codec_word(codec, name, &order->names[i]);
    }
}

void names_code(struct codec *codec, struct numbering *names) {
    code_order(codec, "list of weapons", &names->weapons, MAX_WEAPONS);
    code_order(codec, "list of ammunition", &names->ammunition, MAX_AMMUNITION);
    code_order(codec, "list of keys", &names->keys, MAX_KEYS);
}

int names_translate(const struct name_order *from, int number, const struct name_order *to) {
    for (int i = 0; number >= 0 && number < from->count && i < to->count; i++) {
        if (to->names[i] == from->names[number]) {
            return i;
        }
    }
    return TC_NONE;
}

int names_translate_set(const struct name_order *from, int set, const struct name_order *to) {
    int translated = 0;
    for (int i = 0; i < from->count; i++) {
        int number = set >> i & 1 ? names_translate(from, i, to) : TC_NONE;
        translated |= number == TC_NONE ? 0 : 1 << number;
    }
    return translated;
}

struct inventory inventory_translate(const struct inventory *inventory,
                                     const struct numbering *from, const struct numbering *to) {
    struct inventory translated = {
        .health = inventory->health,
        .weapons = names_translate_set(&from->weapons, inventory->weapons, &to->weapons),
        .weapon = names_translate(&from->weapons, inventory->weapon, &to->weapons),
    };
    for (int i = 0; i < to->ammunition.count; i++) {
        int old = names_translate(&to->ammunition, i, &from->ammunition);
        translated.ammunition[i] = old == TC_NONE ? 0 : inventory->ammunition[old];
    }
    return translated;
}

struct inventory inventory_for(const struct game_data *data, const struct inventory *inventory,
                               const struct numbering *from) {
    struct numbering names = names_of(data);
    struct inventory held = inventory_translate(inventory, from, &names);
    held.health = (int)tc_min(held.health, data->player_health);
    for (int i = 0; i < data->ammunition_count; i++) {
        const struct ammunition *sort = &data->ammunition[i];
        bool is_new = names_translate(&names.ammunition, i, &from->ammunition) == TC_NONE;
        held.ammunition[i] = is_new ? sort->start : (int)tc_min(held.ammunition[i], sort->most);
    }
    for (int i = 0; i < data->weapon_count; i++) {
        held.weapons |= data->weapons[i].at_start << i;
        if (held.weapon == TC_NONE && held.weapons >> i & 1) {
            held.weapon = i;
        }
    }
    return held;
}

static void swap_weapons(struct game_data *data, int first, int second) {
    struct weapon kept = data->weapons[first];
    data->weapons[first] = data->weapons[second];
    data->weapons[second] = kept;
    for (int i = 0; i < data->kind_count; i++) {
        int *given = &data->kinds[i].gives_weapon;
        if (*given == first || *given == second) {
            *given = first + second - *given;
        }
    }
}

void weapons_put_in_order(struct game_data *data, const struct name_order *order) {
    for (int placed = 0, i = 0; i < order->count; i++) {
        struct numbering names = names_of(data);
        int weapon = names_translate(order, i, &names.weapons);
        if (weapon >= placed) {
            swap_weapons(data, placed++, weapon);
        }
    }
}

/* A shuffle that takes its choices from the digits of `nth`. Returns the digits that are left. */
static int rearrange(struct name_order *order, int nth) {
    for (int i = 0; i < order->count; i++) {
        int choices = order->count - i;
        uint64_t chosen = order->names[i + nth % choices];
        order->names[i + nth % choices] = order->names[i];
        order->names[i] = chosen;
        nth /= choices;
    }
    return nth;
}

bool names_rearrange(struct numbering *names, int nth) {
    return rearrange(&names->weapons, rearrange(&names->ammunition, nth)) == 0;
}
