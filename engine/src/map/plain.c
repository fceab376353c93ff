#include "map/plain.h"

#include <stdio.h>
#include <stdlib.h>
#include <strings.h>

#include "base/hash.h"
#include "map/masonry.h"

enum { NO_START = -1 };

static const struct open_symbol {
    const char *symbol;
    int start_yaw;
} open_symbols[] = {
    {"0", NO_START}, {" ", NO_START},     {".", NO_START},     {"_", NO_START}, {"-", NO_START},
    {"", NO_START},  {"floor", NO_START}, {"empty", NO_START}, {"p", 0},        {"s", 0},
    {"@", 0},        {"player", 0},       {"start", 0},        {">", 0},        {"v", 90},
    {"<", 180},      {"^", 270},
};

static const struct open_symbol *find_open_symbol(const char *symbol) {
    for (size_t i = 0; i < sizeof open_symbols / sizeof *open_symbols; i++) {
        if (strcasecmp(symbol, open_symbols[i].symbol) == 0) {
            return &open_symbols[i];
        }
    }
    return strtol(symbol, NULL, 10) < 0 ? &open_symbols[0] : NULL;
}

bool plain_is_word(const char *word) {
    return find_open_symbol(word) || strcasecmp(word, "wall") == 0;
}

static int wall_style(const char *symbol) {
    long number =
        symbol[0] == '#' || strcasecmp(symbol, "wall") == 0 ? 1 : strtol(symbol, NULL, 10);
    uint64_t choice = number > 0 ? (uint64_t)number - 1 : hash_text(0, symbol);
    return 1 + (int)(choice % MASONRY_WALLS);
}

cJSON *plain_entry(const struct loader *loader, const char *symbol) {
    const struct open_symbol *open = find_open_symbol(symbol);
    char wall[sizeof "builtin:-2147483648"];
    (void)snprintf(wall, sizeof wall, "builtin:%d", wall_style(symbol));
    const char *material = open ? "builtin:floor" : wall;
    int own = name_table_index(&loader->materials.definitions, symbol);
    if (own >= 0 && own < loader->materials.own_count) {
        material = symbol;
    }
    cJSON *entry = cJSON_CreateObject();
    cJSON_AddStringToObject(entry, open ? "floor" : "wall", material);
    if (open && open->start_yaw != NO_START) {
        cJSON_AddNumberToObject(entry, "start", open->start_yaw);
    }
    return entry;
}
