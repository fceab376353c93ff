/* Reading values of a known type. */
#include <tiltcast/json.h>

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "base/colour.h"
#include "base/report_room.h"
#include "json/nodes.h"
#include "json/places.h"

enum { MAX_NAME_LIST = 400 };

static const char *type_name(const cJSON *value) {
    if (cJSON_IsString(value)) {
        return "text in quotes";
    }
    if (cJSON_IsNumber(value)) {
        return "a number";
    }
    if (cJSON_IsBool(value)) {
        return cJSON_IsTrue(value) ? "true" : "false";
    }
    if (cJSON_IsArray(value)) {
        return "a list";
    }
    return cJSON_IsObject(value) ? "an object" : "null";
}

static bool has_type(const tc_json *json, cJSON_bool (*is_type)(const cJSON *), const char *what) {
    if (json->value && !is_type(node_of(json))) {
        tc_json_error(json, "found %s; give %s", type_name(node_of(json)), what);
        return false;
    }
    return json->value != NULL;
}

bool tc_json_require(const tc_json *json, const char *what) {
    if (!json->value) {
        tc_json_error(json, "missing; give %s", what);
    }
    return json->value != NULL;
}

double tc_json_number(const tc_json *json, double low, double high, double fallback) {
    if (!has_type(json, cJSON_IsNumber, "a number")) {
        return fallback;
    }
    double number = node_of(json)->valuedouble;
    if (!isfinite(number) || number < low || number > high) {
        tc_json_error(json, "%.10g is out of range; give a number from %.10g to %.10g", number, low,
                      high);
        return fallback;
    }
    return number;
}

int tc_json_integer(const tc_json *json, int low, int high, int fallback) {
    double number = tc_json_number(json, low, high, fallback);
    if (number != floor(number)) {
        tc_json_error(json, "%.10g has a fraction; give a whole number", number);
        return fallback;
    }
    return (int)number;
}

bool tc_json_bool(const tc_json *json, bool fallback) {
    return has_type(json, cJSON_IsBool, "true or false") ? cJSON_IsTrue(node_of(json)) : fallback;
}

const char *tc_json_text(const tc_json *json, const char *fallback) {
    return has_type(json, cJSON_IsString, "text in quotes") ? node_of(json)->valuestring : fallback;
}

uint32_t place_read_colour(const tc_json *place, const char *text) {
    size_t digits = text[0] == '#' ? strspn(text + 1, "0123456789abcdefABCDEF") : 0;
    if ((digits != 3 && digits != 6) || text[1 + digits] != '\0') {
        tc_json_error(place, "\"%.60s\" is not a colour; write \"#rrggbb\", such as \"#3a6b35\"",
                      text);
        return 0;
    }
    uint32_t number = (uint32_t)strtoul(text + 1, NULL, 16);
    if (digits == 3) {
        number = ((number & 0xF00) << 8 | (number & 0xF0) << 4 | (number & 0xF)) * 0x11;
    }
    return number | OPAQUE_ALPHA;
}

uint32_t tc_json_colour(const tc_json *json, uint32_t fallback) {
    if (!has_type(json, cJSON_IsString, "a colour such as \"#3a6b35\"")) {
        return fallback;
    }
    uint32_t colour = place_read_colour(json, node_of(json)->valuestring);
    return colour ? colour & RGB_MASK : fallback;
}

static int find_name(const char *word, const char *const *names) {
    for (int i = 0; names[i]; i++) {
        if (strcasecmp(word, names[i]) == 0) {
            return i;
        }
    }
    return -1;
}

/* The cure for a word that is not one of the names. */
static const char *advise(const char *word, const char *const *names, char cure[MAX_NAME_LIST]) {
    const char *meant = tc_nearest_name(word, names);
    if (meant) {
        (void)snprintf(cure, MAX_NAME_LIST, "did you mean \"%s\"?", meant);
        return cure;
    }
    int length = 0;
    for (int i = 0; names[i] && length < MAX_NAME_LIST; i++) {
        length += snprintf(cure + length, (size_t)(MAX_NAME_LIST - length), "%s %s",
                           i ? "," : "use one of", names[i]);
    }
    return length ? cure : "remove it";
}

int tc_json_choice(const tc_json *json, const char *const *choices, int fallback) {
    const char *text = tc_json_text(json, NULL);
    int choice = text ? find_name(text, choices) : -1;
    if (text && choice < 0) {
        char cure[MAX_NAME_LIST];
        tc_json_error(json, "\"%.60s\" is not known; %s", text, advise(text, choices, cure));
    }
    return choice < 0 ? fallback : choice;
}

bool tc_json_numbers(const tc_json *json, double low, double high, double *numbers, int count) {
    if (!has_type(json, cJSON_IsArray, "a list of numbers")) {
        return false;
    }
    int length = cJSON_GetArraySize(node_of(json));
    if (length != count) {
        tc_json_error(json, "the list's length is %d; give %d numbers", length, count);
        return false;
    }
    bool valid = true;
    for (tc_json item = tc_json_first(json); item.value; tc_json_next(&item)) {
        valid &= !isnan(tc_json_number(&item, low, high, NAN));
    }
    for (tc_json item = tc_json_first(json); valid && item.value; tc_json_next(&item)) {
        numbers[item.index] = node_of(&item)->valuedouble;
    }
    return valid;
}

static int size_within(const tc_json *json, int limit) {
    int size = cJSON_GetArraySize(node_of(json));
    if (size > limit) {
        tc_json_error(json, "too many: it has %d items, and the limit is %d", size, limit);
        return 0;
    }
    return size;
}

int tc_json_list(const tc_json *json, int limit) {
    return has_type(json, cJSON_IsArray, "a list in [ ]") ? size_within(json, limit) : 0;
}

static int compare_keys(const void *a, const void *b) {
    const tc_json *first = a;
    const tc_json *second = b;
    return strcmp(first->key, second->key);
}

static void refuse_repeat(const tc_json *member) {
    tc_json_error(member, "this key is given twice; keep one");
}

int tc_json_names(const tc_json *json, int limit) {
    int size = has_type(json, cJSON_IsObject, "an object in { }") ? size_within(json, limit) : 0;
    if (size == 0) {
        return 0;
    }
    tc_json *members = calloc((size_t)size, sizeof *members);
    if (!members) {
        tc_json_error(json, "out of memory");
        return 0;
    }
    for (tc_json item = tc_json_first(json); item.value; tc_json_next(&item)) {
        members[item.index] = item;
    }
    qsort(members, (size_t)size, sizeof *members, compare_keys);
    for (int i = 1; i < size; i++) {
        if (compare_keys(&members[i - 1], &members[i]) == 0) {
            refuse_repeat(&members[i]);
        }
    }
    free(members);
    return size;
}

bool tc_json_object(const tc_json *json, const char *const *keys) {
    static const char *const free_keys[] = {"comment", "$schema", NULL};
    if (!has_type(json, cJSON_IsObject, "an object in { }")) {
        return false;
    }
    for (tc_json item = tc_json_first(json); item.value; tc_json_next(&item)) {
        bool known = find_name(item.key, keys) >= 0;
        if (known && cJSON_GetObjectItem(node_of(json), item.key) != node_of(&item)) {
            refuse_repeat(&item);
            break; /* each search may pass every member, so many repeats would be slow */
        }
        if (!known && find_name(item.key, free_keys) < 0) {
            char cure[MAX_NAME_LIST];
            bool is_listed = report_has_room(json->report, TC_WARNING);
            tc_json_warn(&item, "unknown key, so it is ignored; %s",
                         is_listed ? advise(item.key, keys, cure) : "");
        }
    }
    return true;
}
