#include "map/catalogue.h"

/* Each suggestion compares every name, so they stop once a map is past saving. */
enum { MAX_SUGGESTIONS = 100 };

static void add_section(struct loader *loader, struct catalogue *catalogue,
                        const tc_json *section) {
    int count = tc_json_names(section, MAX_NAMES);
    tc_json *definitions = count ? SCRATCH_NEW(loader, tc_json, count) : NULL;
    for (tc_json item = tc_json_first(section); definitions && item.value; tc_json_next(&item)) {
        definitions[item.index] = item;
        if (!cJSON_IsNull(item.value) && !name_table_find(&catalogue->definitions, item.key)) {
            loader_add_name(loader, &catalogue->definitions, item.key, &definitions[item.index]);
        }
    }
}

void catalogue_open(struct loader *loader, struct catalogue *catalogue, const char *key) {
    catalogue->key = key;
    catalogue->sections[0] = tc_json_member(&loader->root, key);
    catalogue->sections[1] = tc_json_member(&loader->game_art, key);
    add_section(loader, catalogue, &catalogue->sections[0]);
    catalogue->own_count = catalogue->definitions.count;
    add_section(loader, catalogue, &catalogue->sections[1]);
}

void catalogue_refuse(const struct catalogue *catalogue, const tc_json *use, const char *name) {
    bool suggests = catalogue->definitions.count && use->report->error_count < MAX_SUGGESTIONS;
    const char *meant = suggests ? tc_nearest_name(name, catalogue->definitions.names) : NULL;
    if (meant) {
        tc_json_error(use, "\"%.60s\" is not among the %s; did you mean \"%s\"?", name,
                      catalogue->key, meant);
    } else {
        tc_json_error(use, "\"%.60s\" is not among the %s; add it to \"%s\"", name, catalogue->key,
                      catalogue->key);
    }
}
