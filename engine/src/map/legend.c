#include "map/legend.h"

#include <limits.h>
#include <stdio.h>
#include <string.h>

#include "map/plain.h"
#include "map/things.h"

static struct cell_entry *add_entry(struct legend *legend, const tc_json *json) {
    struct loader *loader = legend->loader;
    struct cell_entry *item = cell_entries_add(loader, &legend->entries, json, KEYS_LEGEND_ENTRY);
    tc_json thing = tc_json_member(json, "thing");
    item->has_thing = thing.value && things_read_for_cell(loader, &thing, &item->thing);
    tc_json start = tc_json_member(json, "start");
    item->is_start = start.value && !cJSON_IsFalse(start.value);
    if (!cJSON_IsBool(start.value)) {
        item->start_yaw = tc_json_number(&start, -MAX_COORDINATE, MAX_COORDINATE, 0);
    }
    return item;
}

static void *make_up_entry(struct legend *legend, const char *symbol, const tc_json *place) {
    if (strcmp(symbol, ",") == 0) {
        tc_json_warn(place, "each character of a row is a cell, so commas are walls; to list "
                            "numbers, write the row as [1, 0, 1] with no quotes");
    }
    cJSON *document = plain_entry(legend->loader, symbol);
    tc_json json = tc_json_root(document, place->file, place->report);
    struct cell_entry *entry = document ? add_entry(legend, &json) : NULL;
    cJSON_Delete(document);
    return entry;
}

/* A number or a word in place of an entry means what it would in a grid with no legend. */
static void *read_meaning(struct legend *legend, const tc_json *item) {
    const char *word = cJSON_GetStringValue(item->value);
    if (cJSON_IsNumber(item->value)) {
        char symbol[sizeof "-2147483648"];
        (void)snprintf(symbol, sizeof symbol, "%d", tc_json_integer(item, INT_MIN, INT_MAX, 0));
        return make_up_entry(legend, symbol, item);
    }
    if (word && plain_is_word(word)) {
        return make_up_entry(legend, word, item);
    }
    return cJSON_IsNull(item->value) ? legend : (void *)add_entry(legend, item);
}

struct legend *legend_read(struct loader *loader) {
    tc_json json = tc_json_member(&loader->root, "legend");
    int count = tc_json_names(&json, MAX_NAMES);
    struct legend *legend = SCRATCH_NEW(loader, struct legend, 1);
    if (!legend || !cell_entries_open(loader, &legend->entries, count ? count : MAX_NAMES)) {
        return NULL;
    }
    legend->loader = loader;
    legend->is_plain = count == 0;
    for (tc_json item = tc_json_first(&json); count && item.value; tc_json_next(&item)) {
        if (!name_table_find(&legend->symbols, item.key)) {
            loader_add_name(loader, &legend->symbols, item.key, read_meaning(legend, &item));
        }
    }
    return legend;
}

static void *meet_symbol(struct legend *legend, const char *symbol, const tc_json *place) {
    if (legend->is_plain) {
        return make_up_entry(legend, symbol, place);
    }
    if (strcmp(symbol, " ") != 0 && strcmp(symbol, "0") != 0 && symbol[0] != '\0') {
        tc_json_error(place, "\"%.60s\" is not in the legend; add an entry for it to \"legend\"",
                      symbol);
    }
    return legend;
}

static int32_t find_symbol(struct legend *legend, const char *symbol, const tc_json *place) {
    void *meaning = name_table_find(&legend->symbols, symbol);
    if (!meaning && legend->symbols.count >= MAX_NAMES) {
        loader_refuse_more(legend->loader, "different symbols in the grid", MAX_NAMES);
    } else if (!meaning) {
        meaning = meet_symbol(legend, symbol, place);
        loader_add_name(legend->loader, &legend->symbols, symbol, meaning);
    }
    return meaning && meaning != legend ? ((const struct cell_entry *)meaning)->space : EMPTY_SPACE;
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
    if (cJSON_IsString(item->value)) {
        return find_symbol(legend, item->value->valuestring, item);
    }
    int number = cJSON_IsNull(item->value) ? 0 : tc_json_integer(item, INT_MIN, INT_MAX, 0);
    int32_t unused = 0;
    int32_t *known = number >= 0 && number < LEGEND_NUMBERS ? &legend->numbers[number] : &unused;
    if (!*known) {
        char symbol[sizeof "-2147483648"];
        (void)snprintf(symbol, sizeof symbol, "%d", number);
        *known = 1 + find_symbol(legend, symbol, item);
    }
    return *known - 1;
}
