/* The player's belongings are numbered in the order of game.json. Files keep the names too, so that
 * the order may change. A name is kept as its hash. */
#ifndef RULES_SAVES_NAMES_H
#define RULES_SAVES_NAMES_H

#include "rules/progress.h"
#include "rules/saves/codec.h"

struct name_order {
    uint64_t names[MAX_KEYS]; /* the longest of the three lists */
    int count;
};

struct numbering {
    struct name_order weapons, ammunition, keys;
};

/* 0 for null. */
uint64_t name_hash(const char *name);
void name_order_add(struct name_order *order, const char *name);

struct numbering names_of(const struct game_data *data);
void names_code(struct codec *codec, struct numbering *names);

/* The number that a name has in another order, or TC_NONE; and the same for a set, a bit a name. */
int names_translate(const struct name_order *from, int number, const struct name_order *to);
int names_translate_set(const struct name_order *from, int set, const struct name_order *to);

/* What `to` lacks is lost, and what `from` lacks is 0. */
struct inventory inventory_translate(const struct inventory *inventory,
                                     const struct numbering *from, const struct numbering *to);
/* The same, within a game's limits, and with what it gives at the start of anything that is new. */
struct inventory inventory_for(const struct game_data *data, const struct inventory *inventory,
                               const struct numbering *from);

/* Renumbers a game's weapons. Those that `order` lacks come last. */
void weapons_put_in_order(struct game_data *data, const struct name_order *order);

/* Puts the weapons and the ammunition in their nth order, of which the 0th is as they are. False
 * past the last. */
bool names_rearrange(struct numbering *names, int nth);

#endif
