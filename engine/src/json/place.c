/* Walking a document, and saying where in it a fault lies. */
#include <tiltcast/json.h>

#include <ctype.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#include "base/report_room.h"
#include "json/nodes.h"

enum { MAX_PLACE = 512, MAX_FAULT = 1024 };

tc_json tc_json_root(const tc_json_value *document, const char *file, tc_report *report) {
    return (tc_json){.value = document, .file = file, .report = report};
}

static tc_json child(const tc_json *parent, const cJSON *value, const char *key) {
    return (tc_json){.value = (const tc_json_value *)value,
                     .parent = parent,
                     .key = value ? value->string : key,
                     .file = parent->file,
                     .report = parent->report};
}

tc_json_type tc_json_type_of(const tc_json *json) {
    switch (json->value ? node_of(json)->type & UINT8_MAX : cJSON_NULL) {
    case cJSON_False:
        return TC_JSON_FALSE;
    case cJSON_True:
        return TC_JSON_TRUE;
    case cJSON_Number:
        return TC_JSON_NUMBER;
    case cJSON_String:
        return TC_JSON_TEXT;
    case cJSON_Array:
        return TC_JSON_LIST;
    case cJSON_Object:
        return TC_JSON_OBJECT;
    default:
        return TC_JSON_NULL;
    }
}

tc_json tc_json_member(const tc_json *object, const char *key) {
    const cJSON *value =
        cJSON_IsObject(node_of(object)) ? cJSON_GetObjectItem(node_of(object), key) : NULL;
    return child(object, cJSON_IsNull(value) ? NULL : value, key);
}

tc_json tc_json_named(const tc_json *object, const char *name) {
    const cJSON *value = cJSON_GetObjectItemCaseSensitive(node_of(object), name);
    return child(object, cJSON_IsNull(value) ? NULL : value, name);
}

tc_json tc_json_first(const tc_json *parent) {
    return child(parent, parent->value ? node_of(parent)->child : NULL, NULL);
}

void tc_json_next(tc_json *item) {
    const cJSON *next = node_of(item)->next;
    item->value = (const tc_json_value *)next;
    item->key = next ? next->string : NULL;
    item->index++;
}

static bool is_identifier(const char *key) {
    const char *end = key;
    while (isalnum((unsigned char)*end) || *end == '_') {
        end++;
    }
    return *end == '\0' && isalpha((unsigned char)*key);
}

/* Writes a path such as walls[3].material or legend["#"]. */
static void describe_place(const tc_json *json, char place[MAX_PLACE]) {
    place[0] = '\0';
    for (; json->parent; json = json->parent) {
        char rest[MAX_PLACE];
        memcpy(rest, place, MAX_PLACE);
        if (!json->key) {
            (void)snprintf(place, MAX_PLACE, "[%d]%.400s", json->index, rest);
        } else if (is_identifier(json->key)) {
            (void)snprintf(place, MAX_PLACE, "%s%.60s%.400s", json->parent->parent ? "." : "",
                           json->key, rest);
        } else {
            (void)snprintf(place, MAX_PLACE, "[\"%.60s\"]%.400s", json->key, rest);
        }
    }
}

__attribute__((format(printf, 3, 0))) static void add(const tc_json *json, tc_severity severity,
                                                      const char *format, va_list arguments) {
    if (!report_has_room(json->report, severity)) {
        tc_report_add(json->report, severity, "only counted");
        return;
    }
    char place[MAX_PLACE];
    char fault[MAX_FAULT];
    describe_place(json, place);
    (void)vsnprintf(fault, sizeof fault, format, arguments);
    tc_report_add(json->report, severity, "%s: %s%s%s", json->file, place, place[0] ? ": " : "",
                  fault);
}

void tc_json_error(const tc_json *json, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    add(json, TC_ERROR, format, arguments);
    va_end(arguments);
}

void tc_json_warn(const tc_json *json, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    add(json, TC_WARNING, format, arguments);
    va_end(arguments);
}
