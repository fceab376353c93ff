/* Places for messages about data that no longer has its JSON, or never had any. */
#ifndef JSON_PLACES_H
#define JSON_PLACES_H

#include <tiltcast/json.h>

static inline tc_json place_of_key(const tc_json *parent, const char *key) {
    return (tc_json){.parent = parent, .key = key, .file = parent->file, .report = parent->report};
}

static inline tc_json place_of_item(const tc_json *list, int index) {
    return (tc_json){.parent = list, .index = index, .file = list->file, .report = list->report};
}

/* The colour that a text spells, as 0xFFRRGGBB; 0 after adding an error. */
uint32_t place_read_colour(const tc_json *place, const char *text);

#endif
