/* Reading an object's members by key. */
#include <tiltcast/json.h>

double tc_json_get_number(const tc_json *object, const char *key, double low, double high,
                          double fallback) {
    tc_json member = tc_json_member(object, key);
    return tc_json_number(&member, low, high, fallback);
}

int tc_json_get_integer(const tc_json *object, const char *key, int low, int high, int fallback) {
    tc_json member = tc_json_member(object, key);
    return tc_json_integer(&member, low, high, fallback);
}

bool tc_json_get_bool(const tc_json *object, const char *key, bool fallback) {
    tc_json member = tc_json_member(object, key);
    return tc_json_bool(&member, fallback);
}

const char *tc_json_get_text(const tc_json *object, const char *key, const char *fallback) {
    tc_json member = tc_json_member(object, key);
    return tc_json_text(&member, fallback);
}

uint32_t tc_json_get_colour(const tc_json *object, const char *key, uint32_t fallback) {
    tc_json member = tc_json_member(object, key);
    return tc_json_colour(&member, fallback);
}
