#include "map/json/legend.h"

#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <strings.h>

#include "art/masonry.h"
#include "base/arena.h"
#include "base/hash.h"

enum { NO_START = -1, NUMBER_SIZE = sizeof "-2147483648" };

/* What is not a wall in a grid with no legend. */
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

static const char *wall_material(const char *symbol) {
    long number =
        symbol[0] == '#' || strcasecmp(symbol, "wall") == 0 ? 1 : strtol(symbol, NULL, 10);
    uint64_t choice = number > 0 ? (uint64_t)number - 1 : hash_text(0, symbol);
    return masonry_wall_name((int)(choice % MASONRY_WALLS));
}

/* What a word means in a grid with no legend. */
static tc_map_entry plain_entry(const struct legend *legend, const char *word,
                                const tc_json *place) {
    if (strcmp(word, ",") == 0) {
        tc_json_warn(place, "each character of a row is a cell, so commas are walls; to list "
                            "numbers, write the row as [1, 0, 1] with no quotes");
    }
    const struct open_symbol *open = find_open_symbol(word);
    const char *own = name_table_find(&legend->materials, word);
    tc_map_entry entry = {0};
    if (!open) {
        entry.space.wall = own ? own : wall_material(word);
        return entry;
    }
    entry.space.floor = own ? own : "builtin:floor";
    if (open->start_yaw != NO_START) {
        entry.start = tc_given(open->start_yaw);
    }
    return entry;
}

/* A number or a word in place of an entry means what it would in a grid with no legend. */
static tc_map_entry read_entry(const struct legend *legend, const tc_json *item) {
    if (tc_json_type_of(item) == TC_JSON_NUMBER) {
        char word[NUMBER_SIZE];
        (void)snprintf(word, sizeof word, "%d", tc_json_integer(item, INT_MIN, INT_MAX, 0));
        return plain_entry(legend, word, item);
    }
    const char *word = tc_json_type_of(item) == TC_JSON_TEXT ? tc_json_text(item, NULL) : NULL;
    if (word && (find_open_symbol(word) || strcasecmp(word, "wall") == 0)) {
        return plain_entry(legend, word, item);
    }
    tc_map_entry entry = {0};
    reader_read_record(legend->reader, item, &entry_record, &entry);
    return entry;
}

/* Gives a symbol an entry, or with none an empty cell. Returns what such a cell holds. */
static int32_t add_symbol(struct legend *legend, const char *symbol, const tc_map_entry *entry) {
    tc_map *map = legend->reader->map;
    int32_t *cell = ARENA_NEW(legend->scratch, int32_t, 1);
    if (!cell || !name_table_add(&legend->symbols, legend->scratch, symbol, cell)) {
        return 0;
    }
    if (entry && tc_map_reserve(map, &map->legend, sizeof *entry)) {
        map->legend.items[map->legend.count] = *entry;
        map->legend.items[map->legend.count].symbol = tc_map_text(map, symbol);
        *cell = ++map->legend.count;
    }
    return *cell;
}

void legend_read(struct legend *legend, const tc_json *root) {
    const tc_map_art *art = &legend->reader->map->art;
    for (int i = 0; i < art->materials.count; i++) {
        const char *name = art->materials.items[i].name;
        if (name && !name_table_find(&legend->materials, name)) {
            name_table_add(&legend->materials, legend->scratch, name, (void *)name);
        }
    }
    tc_json json = tc_json_member(root, "legend");
    int count = tc_json_names(&json, MAX_NAMES);
    legend->is_plain = count == 0;
    for (tc_json item = tc_json_first(&json); count && item.value; tc_json_next(&item)) {
        if (name_table_find(&legend->symbols, item.key)) {
            continue;
        }
        bool is_empty = tc_json_type_of(&item) == TC_JSON_NULL;
        tc_map_entry entry = is_empty ? (tc_map_entry){0} : read_entry(legend, &item);
        add_symbol(legend, item.key, is_empty ? NULL : &entry);
    }
}

static int32_t find_symbol(struct legend *legend, const char *symbol, const tc_json *place) {
    const int32_t *cell = name_table_find(&legend->symbols, symbol);
    if (cell) {
        return *cell;
    }
    if (legend->symbols.count >= MAX_NAMES) {
        if (!legend->is_full) {
            tc_json_error(place, "too many different symbols in the grid: the limit is %d",
                          MAX_NAMES);
        }
        legend->is_full = true;
        return 0;
    }
    if (legend->is_plain) {
        tc_map_entry entry = plain_entry(legend, symbol, place);
        return add_symbol(legend, symbol, &entry);
    }
    if (strcmp(symbol, " ") != 0 && strcmp(symbol, "0") != 0 && symbol[0] != '\0') {
        tc_json_error(place, "\"%.60s\" is not in the legend; add an entry for it to \"legend\"",
                      symbol);
    }
    return add_symbol(legend, symbol, NULL);
}

int32_t legend_find_character(struct legend *legend, const char *character, int size,
                              const tc_json *place) {
    int32_t unused = 0;
    int32_t *known = size == 1 ? &legend->ascii[(unsigned char)*character] : &unused;
    if (!*known) {
        char symbol[sizeof "\U0010FFFF"] = {0};
        memcpy(symbol, character, (size_t)size);
        *known = 1 + find_symbol(legend, symbol, place);
    }
    return *known - 1;
}

int32_t legend_find_item(struct legend *legend, const tc_json *item) {
    if (tc_json_type_of(item) == TC_JSON_TEXT) {
        return find_symbol(legend, tc_json_text(item, ""), item);
    }
    int number =
        tc_json_type_of(item) == TC_JSON_NULL ? 0 : tc_json_integer(item, INT_MIN, INT_MAX, 0);
    int32_t unused = 0;
    int32_t *known = number >= 0 && number < LEGEND_NUMBERS ? &legend->numbers[number] : &unused;
    if (!*known) {
        char symbol[NUMBER_SIZE];
        (void)snprintf(symbol, sizeof symbol, "%d", number);
        *known = 1 + find_symbol(legend, symbol, item);
    }
    return *known - 1;
}
