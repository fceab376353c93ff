#include "map/loader.h"

#include <string.h>

void loader_run_out_of_memory(struct loader *loader) {
    if (!loader->out_of_memory) {
        tc_json_error(&loader->root, "out of memory");
    }
    loader->out_of_memory = true;
}

void *loader_allocate(struct loader *loader, struct arena *arena, size_t count, size_t item_size) {
    void *block = arena_allocate(arena, count ? count : 1, item_size);
    if (!block) {
        loader_run_out_of_memory(loader);
    }
    return block;
}

bool loader_add_name(struct loader *loader, struct name_table *table, const char *name,
                     void *item) {
    bool added = item && name_table_add(table, loader->scratch, name, item);
    if (!added) {
        loader_run_out_of_memory(loader);
    }
    return added;
}

bool is_object_of(const tc_json *json, enum key_set keys) {
    return tc_json_object(json, key_tables[keys].keys);
}

bool has_member(const tc_json *object, const char *key) {
    return tc_json_member(object, key).value != NULL;
}

double member_coordinate(const tc_json *object, const char *key, double fallback) {
    return tc_json_get_number(object, key, -MAX_COORDINATE, MAX_COORDINATE, fallback);
}

const char *loader_keep_text(struct loader *loader, const tc_json *json) {
    const char *text = tc_json_text(json, NULL);
    if (text && strlen(text) > MAX_TEXT_BYTES) {
        tc_json_error(json, "too long: it has %zu bytes, and the limit is %d", strlen(text),
                      MAX_TEXT_BYTES);
        text = "";
    }
    const char *copy = text ? arena_copy_text(loader->level->arena, text) : NULL;
    if (text && !copy) {
        loader_run_out_of_memory(loader);
    }
    return copy;
}

const char *member_text(struct loader *loader, const tc_json *object, const char *key) {
    tc_json member = tc_json_member(object, key);
    return loader_keep_text(loader, &member);
}

bool require_member(const tc_json *object, const char *key, const char *what) {
    tc_json member = tc_json_member(object, key);
    return tc_json_require(&member, what);
}

tc_json member_or_shorthand(const tc_json *json, const char *key) {
    return cJSON_IsObject(json->value) ? tc_json_member(json, key) : *json;
}

void loader_refuse_more(struct loader *loader, const char *what, int limit) {
    if (!loader->past_limit) {
        tc_json_error(&loader->root, "too many %s: the limit is %d", what, limit);
    }
    loader->past_limit = true;
}

void member_place(const tc_json *object, tc_vec3 *place) {
    require_member(object, "x", "its distance east, in units");
    require_member(object, "y", "its distance south, in units");
    place->x = member_coordinate(object, "x", 0);
    place->y = member_coordinate(object, "y", 0);
}
