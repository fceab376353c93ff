/* Whole documents, read from text or built. */
#include <tiltcast/json.h>

#include <stdlib.h>
#include <string.h>

#include <tiltcast/files.h>

#include "json/nodes.h"
#include "json/syntax.h"

static void report_fault(const char *text, size_t offset, const char *fault, const char *file,
                         tc_report *report) {
    int line = 1;
    int column = 1;
    for (size_t i = 0; i < offset; i++) {
        bool continues_character = ((unsigned char)text[i] & 0xC0) == 0x80;
        line += text[i] == '\n';
        column = text[i] == '\n' ? 1 : column + !continues_character;
    }
    tc_report_add(report, TC_ERROR, "%s: line %d, column %d: %s", file, line, column, fault);
}

static size_t skip_blanks(const char *text, size_t offset, size_t size) {
    while (offset < size && (unsigned char)text[offset] <= ' ') {
        offset++;
    }
    return offset;
}

static tc_json_value *parse(const char *text, size_t size, const char *file, tc_report *report) {
    size_t offset = 0;
    const char *fault = syntax_find_fault(text, size, &offset);
    if (!fault) {
        const char *end = text;
        cJSON *document = cJSON_ParseWithLengthOpts(text, size, &end, false);
        offset = skip_blanks(text, (size_t)(end - text), size);
        if (document && offset == size) {
            return (tc_json_value *)document;
        }
        cJSON_Delete(document);
        fault = "not valid JSON; check the number, colon or comma here";
    }
    report_fault(text, offset, fault, file, report);
    return NULL;
}

tc_json_value *tc_json_parse(const char *text, size_t size, const char *file, tc_report *report) {
    static const char byte_order_mark[] = {'\xEF', '\xBB', '\xBF'};
    if (size > TC_JSON_MAX_BYTES) {
        tc_report_add(report, TC_ERROR, "%s: too large: it has %zu bytes, and the limit is %d",
                      file, size, TC_JSON_MAX_BYTES);
        return NULL;
    }
    size_t mark = sizeof byte_order_mark;
    size_t start = size >= mark && memcmp(text, byte_order_mark, mark) == 0 ? mark : 0;
    return parse(text + start, size - start, file, report);
}

tc_json_value *tc_json_load(const char *path, tc_report *report) {
    size_t size = 0;
    char *text = tc_file_read(path, TC_JSON_MAX_BYTES, &size, report);
    tc_json_value *document = text ? tc_json_parse(text, size, path, report) : NULL;
    free(text);
    return document;
}

void tc_json_free(tc_json_value *document) {
    cJSON_Delete((cJSON *)document);
}

tc_json_value *tc_json_create(void) {
    return (tc_json_value *)cJSON_CreateObject();
}

static tc_json_value *add(tc_json_value *parent, const char *key, cJSON *node) {
    if (key ? cJSON_AddItemToObject((cJSON *)parent, key, node)
            : cJSON_AddItemToArray((cJSON *)parent, node)) {
        return (tc_json_value *)node;
    }
    cJSON_Delete(node);
    return NULL;
}

tc_json_value *tc_json_add_object(tc_json_value *parent, const char *key) {
    return add(parent, key, cJSON_CreateObject());
}

tc_json_value *tc_json_add_text(tc_json_value *parent, const char *key, const char *text) {
    return add(parent, key, cJSON_CreateString(text));
}

tc_json_value *tc_json_add_number(tc_json_value *parent, const char *key, double number) {
    return add(parent, key, cJSON_CreateNumber(number));
}

tc_json_value *tc_json_add_bool(tc_json_value *parent, const char *key, bool value) {
    return add(parent, key, cJSON_CreateBool(value));
}

/* Lists go first in their object, where they are found at once however many members it has. */
tc_json_value *tc_json_open_list(tc_json_value *object, const char *key) {
    cJSON *node = (cJSON *)object;
    cJSON *list = cJSON_GetObjectItemCaseSensitive(node, key);
    if (!cJSON_IsArray(list)) {
        list = cJSON_DetachItemViaPointer(node, cJSON_AddArrayToObject(node, key));
        cJSON_InsertItemInArray(node, 0, list);
    }
    return (tc_json_value *)list;
}
