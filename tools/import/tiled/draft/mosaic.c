#include "import/tiled/draft/mosaic.h"

#include <stdlib.h>
#include <string.h>

enum {
    MAX_ENTRIES = 50000,
    MAX_STOREYS = 64,
    MAX_STOREY_CELLS = 32 << 20,
    MAX_STAMPED_CELLS = 64 << 20, /* by objects */
    SYMBOL_SIZE = 4,              /* bytes of UTF-8, and a zero */
};

static struct mosaic_entry entry_of(struct conversion *conversion, const struct properties *keys) {
    const struct property_value *values = keys->values;
    return (struct mosaic_entry){
        .keys = keys_share(conversion, keys),
        .floor = values[PROPERTY_FLOOR].text,
        .is_bare = !values[PROPERTY_FLOOR].is_set && !values[PROPERTY_WALL].is_set,
        .is_wall = values[PROPERTY_WALL].is_set && !values[PROPERTY_DOOR].is_set &&
                   !values[PROPERTY_PUSH].is_set};
}

bool mosaic_open(struct mosaic *mosaic, struct conversion *conversion, struct cell_box box,
                 int storey_count) {
    int64_t width = (int64_t)box.high[0] - box.low[0];
    int64_t height = (int64_t)box.high[1] - box.low[1];
    if (width > MAX_MAP_SIDE || height > MAX_MAP_SIDE) {
        tc_json_error(&conversion->map,
                      "too large: it spans %lld by %lld cells, and the limit is %d each way",
                      (long long)width, (long long)height, MAX_MAP_SIDE);
        return false;
    }
    if (storey_count > MAX_STOREYS || width * height * storey_count > MAX_STOREY_CELLS) {
        tc_json_error(&conversion->map, "too many storeys: the limits are %d, and %d cells in all",
                      MAX_STOREYS, MAX_STOREY_CELLS);
        return false;
    }
    *mosaic = (struct mosaic){.conversion = conversion,
                              .origin = {box.low[0], box.low[1]},
                              .width = (int)width,
                              .height = (int)height,
                              .storey_count = storey_count};
    mosaic->cells = conversion_keep(
        conversion, calloc((size_t)(width * height * storey_count) + 1, sizeof *mosaic->cells));
    arrput(mosaic->entries, entry_of(conversion, &(struct properties){0}));
    return mosaic->cells != NULL;
}

void mosaic_release(struct mosaic *mosaic) {
    arrfree(mosaic->entries);
    hmfree(mosaic->results);
}

static uint16_t add_entry(struct mosaic *mosaic, uint16_t under, const struct properties *stamp) {
    if (arrlen(mosaic->entries) == MAX_ENTRIES) {
        tc_json_error(&mosaic->conversion->map, "too many different cells: the limit is %d",
                      MAX_ENTRIES);
        return under;
    }
    struct properties keys = *mosaic->entries[under].keys;
    keys_overlay(mosaic->conversion, &keys, stamp);
    arrput(mosaic->entries, entry_of(mosaic->conversion, &keys));
    return (uint16_t)(arrlen(mosaic->entries) - 1);
}

static bool is_inside(const struct mosaic *mosaic, int x, int y) {
    return x >= 0 && y >= 0 && x < mosaic->width && y < mosaic->height;
}

static uint16_t *cell_at(const struct mosaic *mosaic, int storey, int x, int y) {
    return &mosaic->cells[(storey * mosaic->height + y) * mosaic->width + x];
}

void mosaic_stamp(struct mosaic *mosaic, const struct properties *stamp, int x, int y) {
    if (!is_inside(mosaic, x, y) || conversion_has_failed(mosaic->conversion)) {
        return;
    }
    uint16_t *cell = cell_at(mosaic, mosaic->storey, x, y);
    struct impression key = {stamp, *cell};
    if (stamp != mosaic->last_result.key.stamp || *cell != mosaic->last_result.key.under) {
        if (hmgeti(mosaic->results, key) < 0) {
            uint16_t entry = add_entry(mosaic, *cell, stamp);
            hmput(mosaic->results, key, entry);
        }
        mosaic->last_result = hmgets(mosaic->results, key);
    }
    *cell = mosaic->last_result.value;
}

static int clamp(int value, int limit) {
    return value < 0 ? 0 : value > limit ? limit : value;
}

void mosaic_stamp_box(struct mosaic *mosaic, const struct properties *stamp, struct cell_box box) {
    int left = clamp(box.low[0], mosaic->width);
    int right = clamp(box.high[0], mosaic->width);
    for (int y = clamp(box.low[1], mosaic->height); y < clamp(box.high[1], mosaic->height); y++) {
        for (int x = left; x < right; x++) {
            mosaic_stamp(mosaic, stamp, x, y);
        }
        mosaic->stamped_cells += 1 + right - left;
    }
    mosaic_spend(mosaic, 0);
}

bool mosaic_spend(struct mosaic *mosaic, int64_t cells) {
    mosaic->stamped_cells += cells;
    if (mosaic->stamped_cells > MAX_STAMPED_CELLS && !conversion_has_failed(mosaic->conversion)) {
        tc_json_error(&mosaic->conversion->map,
                      "its shapes cover more than %d cells or points of others, which is the limit",
                      MAX_STAMPED_CELLS);
    }
    return !conversion_has_failed(mosaic->conversion);
}

const struct mosaic_entry *mosaic_on_storey(const struct mosaic *mosaic, int storey, int x, int y) {
    return &mosaic->entries[is_inside(mosaic, x, y) ? *cell_at(mosaic, storey, x, y) : 0];
}

const struct mosaic_entry *mosaic_at(const struct mosaic *mosaic, int x, int y) {
    return mosaic_on_storey(mosaic, mosaic->storey, x, y);
}

/* The legend's characters: those that are easy to type, and then any of three bytes. */
static void make_symbol(int number, char symbol[SYMBOL_SIZE]) {
    static const char typed[] = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ123456789";
    enum { FIRST_WIDE = 0x1000 }; /* MAX_ENTRIES from here stay below the surrogates */
    if (number < (int)strlen(typed)) {
        symbol[0] = typed[number];
        return;
    }
    int code = FIRST_WIDE + number;
    symbol[0] = (char)(0xE0 | code >> 12);
    symbol[1] = (char)(0x80 | (code >> 6 & 0x3F));
    symbol[2] = (char)(0x80 | (code & 0x3F));
}

/* Gives what a cell of the new entry holds. */
static int32_t add_to_legend(struct mosaic *mosaic, uint16_t number) {
    tc_map *map = mosaic->conversion->native;
    tc_map_entry entry = keys_entry(mosaic->conversion, mosaic->entries[number].keys);
    char symbol[SYMBOL_SIZE] = "";
    make_symbol(map->legend.count, symbol);
    entry.symbol = tc_map_text(map, symbol);
    TC_MAP_ADD(map, map->legend, entry);
    return map->legend.count;
}

/* Entries go into the legend in the order in which they are met. */
static tc_map_grid write_grid(struct mosaic *mosaic, int storey) {
    size_t count = (size_t)mosaic->width * (size_t)mosaic->height;
    const uint16_t *numbers = cell_at(mosaic, storey, 0, 0);
    int32_t *cells = tc_map_keep(mosaic->conversion->native, NULL, count * sizeof *cells);
    for (size_t i = 0; cells && i < count; i++) {
        struct mosaic_entry *entry = &mosaic->entries[numbers[i]];
        if (numbers[i] != 0 && entry->native_cell == 0) {
            entry->native_cell = add_to_legend(mosaic, numbers[i]);
        }
        cells[i] = entry->native_cell;
    }
    return (tc_map_grid){mosaic->width, mosaic->height, cells};
}

void mosaic_write(struct mosaic *mosaic) {
    tc_map *map = mosaic->conversion->native;
    if (mosaic->storey_count > 1) {
        for (int storey = 0; storey < mosaic->storey_count; storey++) {
            TC_MAP_ADD(map, map->storeys, (tc_map_storey){.grid = write_grid(mosaic, storey)});
        }
    } else if (arrlen(mosaic->entries) > 1) {
        map->grid = write_grid(mosaic, 0);
    }
}
