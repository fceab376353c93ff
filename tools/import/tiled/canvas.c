#include "import/tiled/canvas.h"

#include <stdlib.h>
#include <string.h>

enum {
    MAX_ENTRIES = 50000,
    MAX_STAMPED_CELLS = 64 << 20, /* by objects */
    SYMBOL_SIZE = 4,              /* bytes of UTF-8, and a zero */
};

static struct canvas_entry entry_of(cJSON *keys) {
    return (struct canvas_entry){
        .keys = keys,
        .floor = cJSON_GetStringValue(cJSON_GetObjectItem(keys, "floor")),
        .is_bare = !cJSON_HasObjectItem(keys, "floor") && !cJSON_HasObjectItem(keys, "wall"),
        .is_wall = cJSON_HasObjectItem(keys, "wall") && !cJSON_HasObjectItem(keys, "door") &&
                   !cJSON_HasObjectItem(keys, "push")};
}

bool canvas_open(struct canvas *canvas, struct conversion *conversion, struct cell_box box) {
    int64_t width = (int64_t)box.high[0] - box.low[0];
    int64_t height = (int64_t)box.high[1] - box.low[1];
    if (width > MAX_MAP_SIDE || height > MAX_MAP_SIDE) {
        tc_json_error(&conversion->map,
                      "too large: it spans %lld by %lld cells, and the limit is %d each way",
                      (long long)width, (long long)height, MAX_MAP_SIDE);
        return false;
    }
    *canvas = (struct canvas){.conversion = conversion,
                              .origin = {box.low[0], box.low[1]},
                              .width = (int)width,
                              .height = (int)height,
                              .last_result = {.key = UINT64_MAX}};
    canvas->cells =
        conversion_keep(conversion, calloc((size_t)(width * height) + 1, sizeof *canvas->cells));
    arrput(canvas->entries, entry_of(conversion_keep_document(conversion, cJSON_CreateObject())));
    return canvas->cells != NULL;
}

void canvas_release(struct canvas *canvas) {
    arrfree(canvas->entries);
    arrfree(canvas->stamps);
    hmfree(canvas->results);
    shfree(canvas->stamp_numbers);
}

int canvas_add_stamp(struct canvas *canvas, cJSON *keys) {
    char *text = conversion_keep(canvas->conversion, cJSON_PrintUnformatted(keys));
    if (text && shgeti(canvas->stamp_numbers, text) >= 0) {
        cJSON_Delete(keys);
        return shget(canvas->stamp_numbers, text);
    }
    int number = (int)arrlen(canvas->stamps);
    arrput(canvas->stamps, conversion_keep_document(canvas->conversion, keys));
    if (text) {
        shput(canvas->stamp_numbers, text, number);
    }
    return number;
}

static uint16_t add_entry(struct canvas *canvas, uint16_t under, const cJSON *stamp) {
    if (arrlen(canvas->entries) == MAX_ENTRIES) {
        tc_json_error(&canvas->conversion->map, "too many different cells: the limit is %d",
                      MAX_ENTRIES);
        return under;
    }
    cJSON *keys = cJSON_Duplicate(canvas->entries[under].keys, true);
    for (const cJSON *key = stamp ? stamp->child : NULL; key; key = key->next) {
        cJSON_DeleteItemFromObject(keys, key->string);
        cJSON_AddItemToObject(keys, key->string, cJSON_Duplicate(key, true));
    }
    arrput(canvas->entries, entry_of(conversion_keep_document(canvas->conversion, keys)));
    return (uint16_t)(arrlen(canvas->entries) - 1);
}

static bool is_inside(const struct canvas *canvas, int x, int y) {
    return x >= 0 && y >= 0 && x < canvas->width && y < canvas->height;
}

void canvas_stamp(struct canvas *canvas, int stamp, int x, int y) {
    if (!is_inside(canvas, x, y) || conversion_has_failed(canvas->conversion)) {
        return;
    }
    uint16_t *cell = &canvas->cells[y * canvas->width + x];
    uint64_t key = (uint64_t)stamp << 16 | *cell;
    if (key != canvas->last_result.key) {
        if (hmgeti(canvas->results, key) < 0) {
            uint16_t entry = add_entry(canvas, *cell, canvas->stamps[stamp]);
            hmput(canvas->results, key, entry);
        }
        canvas->last_result = hmgets(canvas->results, key);
    }
    *cell = canvas->last_result.value;
}

static int clamp(int value, int limit) {
    return value < 0 ? 0 : value > limit ? limit : value;
}

void canvas_stamp_box(struct canvas *canvas, int stamp, struct cell_box box) {
    int left = clamp(box.low[0], canvas->width);
    int right = clamp(box.high[0], canvas->width);
    for (int y = clamp(box.low[1], canvas->height); y < clamp(box.high[1], canvas->height); y++) {
        for (int x = left; x < right; x++) {
            canvas_stamp(canvas, stamp, x, y);
        }
        canvas->stamped_cells += 1 + right - left;
    }
    if (canvas->stamped_cells > MAX_STAMPED_CELLS) {
        tc_json_error(&canvas->conversion->map,
                      "its rectangles cover more than %d cells, which is the limit",
                      MAX_STAMPED_CELLS);
    }
}

const struct canvas_entry *canvas_at(const struct canvas *canvas, int x, int y) {
    return &canvas->entries[is_inside(canvas, x, y) ? canvas->cells[y * canvas->width + x] : 0];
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

static const char *symbol_of(struct canvas *canvas, struct symbols *symbols, uint16_t entry) {
    char *symbol = symbols->texts[entry];
    if (entry != 0 && !symbol[0]) {
        make_symbol(symbols->count++, symbol);
        cJSON_AddItemToObject(conversion_section(canvas->conversion, "legend"), symbol,
                              cJSON_Duplicate(canvas->entries[entry].keys, true));
    }
    return entry ? symbol : " ";
}

void canvas_write(struct canvas *canvas) {
    struct conversion *conversion = canvas->conversion;
    struct symbols *symbols = conversion_keep(conversion, calloc(1, sizeof *symbols));
    char *row = conversion_keep(conversion, calloc((size_t)canvas->width + 1, SYMBOL_SIZE));
    if (!symbols || !row || arrlen(canvas->entries) == 1) {
        return;
    }
    for (int y = 0; y < canvas->height; y++) {
        char *end = row;
        for (int x = 0; x < canvas->width; x++) {
            end = stpcpy(end, symbol_of(canvas, symbols, canvas->cells[y * canvas->width + x]));
        }
        cJSON_AddItemToArray(conversion_list(conversion, "grid"), cJSON_CreateString(row));
    }
}
