/* Strict JSON, and reading its values with messages of the form "FILE: PLACE: fault; cure". */
#ifndef TILTCAST_JSON_H
#define TILTCAST_JSON_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include <tiltcast/report.h>

#ifdef __cplusplus
extern "C" {
#endif

enum {
    TC_JSON_MAX_BYTES = 128 << 20,
    TC_JSON_MAX_VALUES = 9000000,
    TC_JSON_MAX_DEPTH = 64,
};

/* A document, or a value in one. */
typedef struct tc_json_value tc_json_value;

/* Each returns a document to give to tc_json_free, or null after adding an error with the line,
 * column and cause. The text is UTF-8, may start with a byte order mark, and needs no zero at its
 * end. */
tc_json_value *tc_json_parse(const char *text, size_t size, const char *file, tc_report *report);
tc_json_value *tc_json_load(const char *path, tc_report *report);
void tc_json_free(tc_json_value *document);

/* A value and the way to it. It points to its parent, which must outlive it. */
typedef struct tc_json {
    const tc_json_value *value; /* null when it is absent */
    const struct tc_json *parent;
    const char *key; /* within an object, else null */
    int index;       /* within its parent */
    const char *file;
    tc_report *report;
} tc_json;

tc_json tc_json_root(const tc_json_value *document, const char *file, tc_report *report);

typedef enum tc_json_type {
    TC_JSON_NULL, /* or absent */
    TC_JSON_FALSE,
    TC_JSON_TRUE,
    TC_JSON_NUMBER,
    TC_JSON_TEXT,
    TC_JSON_LIST,
    TC_JSON_OBJECT,
} tc_json_type;

tc_json_type tc_json_type_of(const tc_json *json);

/* The member with this key in any letter case. A member that is `null` counts as absent. */
tc_json tc_json_member(const tc_json *object, const char *key);

/* The same for one of the user's own names, whose letter case counts. */
tc_json tc_json_named(const tc_json *object, const char *name);

/* for (tc_json item = tc_json_first(&list); item.value; tc_json_next(&item)), also for objects. */
tc_json tc_json_first(const tc_json *parent);
void tc_json_next(tc_json *item);

void tc_json_error(const tc_json *json, const char *format, ...)
    __attribute__((format(printf, 2, 3)));
void tc_json_warn(const tc_json *json, const char *format, ...)
    __attribute__((format(printf, 2, 3)));

/* Whether the value is present. If it is not, adds an error that asks for `what`. */
bool tc_json_require(const tc_json *json, const char *what);

/* The readers below give the fallback (or false, or null) for an absent value, and also, after
 * adding an error, for one of the wrong type or out of range. Compare the report's error_count
 * before and after to learn whether all was well. */
double tc_json_number(const tc_json *json, double low, double high, double fallback);
int tc_json_integer(const tc_json *json, int low, int high, int fallback);
bool tc_json_bool(const tc_json *json, bool fallback);
const char *tc_json_text(const tc_json *json, const char *fallback);
uint32_t tc_json_colour(const tc_json *json, uint32_t fallback); /* "#rrggbb" or "#rgb" */
/* The place of a text in a list that ends in null, in any letter case. */
int tc_json_choice(const tc_json *json, const char *const *choices, int fallback);
/* A list of exactly `count` numbers. `numbers` is left alone where it fails. */
bool tc_json_numbers(const tc_json *json, double low, double high, double *numbers, int count);
/* The length of a list of at most `limit` items; 0 for anything else. */
int tc_json_list(const tc_json *json, int limit);
/* The size of an object whose keys are the user's own names, all different; 0 for anything else. */
int tc_json_names(const tc_json *json, int limit);
/* Whether it is an object. `keys` ends in null. A key given twice is an error; any other key but
 * "comment" and "$schema" gets a warning that suggests the one meant. */
bool tc_json_object(const tc_json *json, const char *const *keys);

/* The first five of those, for a member of an object. */
double tc_json_get_number(const tc_json *object, const char *key, double low, double high,
                          double fallback);
int tc_json_get_integer(const tc_json *object, const char *key, int low, int high, int fallback);
bool tc_json_get_bool(const tc_json *object, const char *key, bool fallback);
const char *tc_json_get_text(const tc_json *object, const char *key, const char *fallback);
uint32_t tc_json_get_colour(const tc_json *object, const char *key, uint32_t fallback);

/* Building a document, so that data from another format can be read as above. A new one is an empty
 * object. The others add a value to the end of an object, or with no key to that of a list, and
 * give it. Each gives null when memory runs out, or if `parent` is null. */
tc_json_value *tc_json_create(void);
tc_json_value *tc_json_add_object(tc_json_value *parent, const char *key);
tc_json_value *tc_json_add_text(tc_json_value *parent, const char *key, const char *text);
tc_json_value *tc_json_add_number(tc_json_value *parent, const char *key, double number);
tc_json_value *tc_json_add_bool(tc_json_value *parent, const char *key, bool value);
/* An object's list with this key, which is added if there is none. */
tc_json_value *tc_json_open_list(tc_json_value *object, const char *key);

/* The name, of a list that ends in null, for which `word` is a likely slip; else null. */
const char *tc_nearest_name(const char *word, const char *const *names);

#ifdef __cplusplus
}
#endif

#endif
