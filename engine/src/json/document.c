/* Whole documents, from and to text. */
#include <tiltcast/json.h>

#include <stdlib.h>
#include <string.h>

#include <tiltcast/files.h>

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

static cJSON *parse(const char *text, size_t size, const char *file, tc_report *report) {
    size_t offset = 0;
    const char *fault = syntax_find_fault(text, size, &offset);
    if (!fault) {
        const char *end = text;
        cJSON *document = cJSON_ParseWithLengthOpts(text, size, &end, false);
        offset = skip_blanks(text, (size_t)(end - text), size);
        if (document && offset == size) {
            return document;
        }
        cJSON_Delete(document);
        fault = "not valid JSON; check the number, colon or comma here";
    }
    report_fault(text, offset, fault, file, report);
    return NULL;
}

cJSON *tc_json_parse(const char *text, size_t size, const char *file, tc_report *report) {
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

cJSON *tc_json_load(const char *path, tc_report *report) {
    size_t size = 0;
    char *text = tc_file_read(path, TC_JSON_MAX_BYTES, &size, report);
    cJSON *document = text ? tc_json_parse(text, size, path, report) : NULL;
    free(text);
    return document;
}

bool tc_json_save(const char *path, const cJSON *document, tc_report *report) {
    char *text = cJSON_Print(document);
    if (!text) {
        tc_report_add(report, TC_ERROR, "%s: cannot write: out of memory", path);
        return false;
    }
    size_t length = strlen(text);
    text[length] = '\n';
    bool saved = tc_file_write(path, text, length + 1, report);
    cJSON_free(text);
    return saved;
}
