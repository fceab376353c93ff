#include "import/tiled/conversion.h"

#include <limits.h>
#include <math.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MAX_FORMATTED = 256 };

void *conversion_keep(struct conversion *conversion, void *block) {
    if (block) {
        arrput(conversion->blocks, block);
    } else {
        tc_json_error(&conversion->map, "out of memory");
    }
    return block;
}

tc_json_value *conversion_keep_document(struct conversion *conversion, tc_json_value *document) {
    arrput(conversion->documents, document);
    return document;
}

void conversion_release(struct conversion *conversion) {
    for (ptrdiff_t i = 0; i < arrlen(conversion->blocks); i++) {
        free(conversion->blocks[i]);
    }
    for (ptrdiff_t i = 0; i < arrlen(conversion->documents); i++) {
        tc_json_free(conversion->documents[i]);
    }
    shfree(conversion->classes);
    shfree(conversion->shared_keys);
    arrfree(conversion->locks);
    arrfree(conversion->blocks);
    arrfree(conversion->documents);
}

const char *conversion_format(struct conversion *conversion, const char *format, ...) {
    char text[MAX_FORMATTED];
    va_list arguments;
    va_start(arguments, format);
    (void)vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    const char *copy = conversion_keep(conversion, strdup(text));
    return copy ? copy : "";
}

bool conversion_has_failed(const struct conversion *conversion) {
    return conversion->map.report->error_count > conversion->earlier_errors;
}

bool conversion_game_has(const struct conversion *conversion, const char *section,
                         const char *name) {
    tc_json names = tc_json_member(&conversion->game, section);
    return tc_json_named(&names, name).value != NULL;
}

const char *text_in(const tc_json *object, const char *key) {
    return tc_json_get_text(object, key, "");
}

int integer_in(const tc_json *object, const char *key, int low, int fallback) {
    return tc_json_get_integer(object, key, low, INT_MAX, fallback);
}

double pixels_in(const tc_json *object, const char *key, double fallback) {
    return tc_json_get_number(object, key, -MAX_PIXELS, MAX_PIXELS, fallback);
}

bool flag_in(const tc_json *object, const char *key, bool fallback) {
    tc_json flag = tc_json_member(object, key);
    if (tc_json_type_of(&flag) == TC_JSON_NUMBER) {
        return tc_json_number(&flag, -INFINITY, INFINITY, 0) == 1;
    }
    return flag.value ? tc_json_type_of(&flag) == TC_JSON_TRUE : fallback;
}

const char *class_of(const tc_json *object) {
    const char *label = text_in(object, "class");
    return label[0] ? label : text_in(object, "type");
}
