#include "import/tiled/mosaic.h"

#include <stdlib.h>
#include <string.h>

enum {
    MAX_ENTRIES = 50000,
    MAX_STAMPED_CELLS = 64 << 20, /* by objects */
    SYMBOL_SIZE = 4,              /* bytes of UTF-8, and a zero */
};

static struct mosaic_entry entry_of(cJSON *keys) {
    return (struct mosaic_entry){
        .keys = keys,
        .floor = cJSON_GetStringValue(cJSON_GetObjectItem(keys, "floor")),
        .is_bare = !cJSON_HasObjectItem(keys, "floor") && !cJSON_HasObjectItem(keys, "wall"),
        .is_wall = cJSON_HasObjectItem(keys, "wall") && !cJSON_HasObjectItem(keys, "door") &&
                   !cJSON_HasObjectItem(keys, "push")};
}

bool mosaic_open(struct mosaic *mosaic, struct conversion *conversion, struct cell_box box) {
    int64_t width = (int64_t)box.high[0] - box.low[0];
    int64_t height = (int64_t)box.high[1] - box.low[1];
    if (width > MAX_MAP_SIDE || height > MAX_MAP_SIDE) {
        tc_json_error(&conversion->map,
                      "too large: it spans %lld by %lld cells, and the limit is %d each way",
                      (long long)width, (long long)height, MAX_MAP_SIDE);
        return false;
    }
    *mosaic = (struct mosaic){.conversion = conversion,
                              .origin = {box.low[0], box.low[1]},
                              .width = (int)width,
                              .height = (int)height,
                              .last_result = {.key = UINT64_MAX}};
    mosaic->cells =
        conversion_keep(conversion, calloc((size_t)(width * height) + 1, sizeof *mosaic->cells));
    arrput(mosaic->entries, entry_of(conversion_keep_document(conversion, cJSON_CreateObject())));
    return mosaic->cells != NULL;
}

void mosaic_release(struct mosaic *mosaic) {
    arrfree(mosaic->entries);
    arrfree(mosaic->stamps);
    hmfree(mosaic->results);
    shfree(mosaic->stamp_numbers);
}

int mosaic_add_stamp(struct mosaic *mosaic, cJSON *keys) {
    char *text = conversion_keep(mosaic->conversion, cJSON_PrintUnformatted(keys));
    if (text && shgeti(mosaic->stamp_numbers, text) >= 0) {
        cJSON_Delete(keys);
        return shget(mosaic->stamp_numbers, text);
    }
    int number = (int)arrlen(mosaic->stamps);
    arrput(mosaic->stamps, conversion_keep_document(mosaic->conversion, keys));
    if (text) {
        shput(mosaic->stamp_numbers, text, number);
    }
    return number;
}

static uint16_t add_entry(struct mosaic *mosaic, uint16_t under, const cJSON *stamp) {
    if (arrlen(mosaic->entries) == MAX_ENTRIES) {
        tc_json_error(&mosaic->conversion->map, "too many different cells: the limit is %d",
                      MAX_ENTRIES);
        return under;
    }
    cJSON *keys = cJSON_Duplicate(mosaic->entries[under].keys, true);
    for (const cJSON *key = stamp ? stamp->child : NULL; key; key = key->next) {
        cJSON_DeleteItemFromObject(keys, key->string);
        cJSON_AddItemToObject(keys, key->string, cJSON_Duplicate(key, true));
    }
    arrput(mosaic->entries, entry_of(conversion_keep_document(mosaic->conversion, keys)));
    return (uint16_t)(arrlen(mosaic->entries) - 1);
}

static bool is_inside(const struct mosaic *mosaic, int x, int y) {
    return x >= 0 && y >= 0 && x < mosaic->width && y < mosaic->height;
}

void mosaic_stamp(struct mosaic *mosaic, int stamp, int x, int y) {
    if (!is_inside(mosaic, x, y) || conversion_has_failed(mosaic->conversion)) {
        return;
    }
    uint16_t *cell = &mosaic->cells[y * mosaic->width + x];
    uint64_t key = (uint64_t)stamp << 16 | *cell;
    if (key != mosaic->last_result.key) {
        if (hmgeti(mosaic->results, key) < 0) {
            uint16_t entry = add_entry(mosaic, *cell, mosaic->stamps[stamp]);
            hmput(mosaic->results, key, entry);
        }
        mosaic->last_result = hmgets(mosaic->results, key);
    }
    *cell = mosaic->last_result.value;
}

static int clamp(int value, int limit) {
    return value < 0 ? 0 : value > limit ? limit : value;
}

void mosaic_stamp_box(struct mosaic *mosaic, int stamp, struct cell_box box) {
    int left = clamp(box.low[0], mosaic->width);
    int right = clamp(box.high[0], mosaic->width);
    for (int y = clamp(box.low[1], mosaic->height); y < clamp(box.high[1], mosaic->height); y++) {
        for (int x = left; x < right; x++) {
            mosaic_stamp(mosaic, stamp, x, y);
        }
        mosaic->stamped_cells += 1 + right - left;
    }
    if (mosaic->stamped_cells > MAX_STAMPED_CELLS) {
        tc_json_error(&mosaic->conversion->map,
                      "its rectangles cover more than %d cells, which is the limit",
                      MAX_STAMPED_CELLS);
    }
}

const struct mosaic_entry *mosaic_at(const struct mosaic *mosaic, int x, int y) {
    return &mosaic->entries[is_inside(mosaic, x, y) ? mosaic->cells[y * mosaic->width + x] : 0];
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

struct symbols {
    char texts[MAX_ENTRIES][SYMBOL_SIZE]; /* by entry; "" until it is met */
    int count;
};

static const char *symbol_of(struct mosaic *mosaic, struct symbols *symbols, uint16_t entry) {
    char *symbol = symbols->texts[entry];
    if (entry != 0 && !symbol[0]) {
        make_symbol(symbols->count++, symbol);
        cJSON_AddItemToObject(conversion_section(mosaic->conversion, "legend"), symbol,
                              cJSON_Duplicate(mosaic->entries[entry].keys, true));
    }
    return entry ? symbol : " ";
}

void mosaic_write(struct mosaic *mosaic) {
    struct conversion *conversion = mosaic->conversion;
    struct symbols *symbols = conversion_keep(conversion, calloc(1, sizeof *symbols));
    char *row = conversion_keep(conversion, calloc((size_t)mosaic->width + 1, SYMBOL_SIZE));
    if (!symbols || !row || arrlen(mosaic->entries) == 1) {
        return;
    }
    for (int y = 0; y < mosaic->height; y++) {
        char *end = row;
        for (int x = 0; x < mosaic->width; x++) {
            end = stpcpy(end, symbol_of(mosaic, symbols, mosaic->cells[y * mosaic->width + x]));
        }
        cJSON_AddItemToArray(conversion_list(conversion, "grid"), cJSON_CreateString(row));
    }
}
