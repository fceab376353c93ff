#include "models/statements.h"

#include <locale.h>
#include <math.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

enum { MAX_NUMBER = 100000, MAX_MESSAGE = 256 };

static const char spaces[] = " \t";
static const char byte_order_mark[] = "\xEF\xBB\xBF";

bool statements_open(struct statements *file, const char *name, const char *text, size_t size,
                     struct arena *scratch, tc_report *report) {
    if (memchr(text, 0, size)) {
        tc_report_add(report, TC_ERROR, "%s: the file is binary or UTF-16; save it as UTF-8 text",
                      name);
        return false;
    }
    char *copy = ARENA_NEW(scratch, char, size + 1);
    if (!copy) {
        tc_report_add(report, TC_ERROR, "%s: not enough memory to read the file", name);
        return false;
    }
    memcpy(copy, text, size);
    size_t mark = strlen(byte_order_mark);
    copy += strncmp(copy, byte_order_mark, mark) == 0 ? mark : 0;
    *file = (struct statements){.name = name, .report = report, .unread = copy};
    return true;
}

/* Cuts off the next line, with those that a backslash joins to it. */
static char *take_line(struct statements *file) {
    char *line = file->unread;
    for (;;) {
        char *end = file->unread + strcspn(file->unread, "\r\n");
        file->unread = end + (*end != '\0') + (end[0] == '\r' && end[1] == '\n');
        file->line++;
        if (end == line || end[-1] != '\\' || line[0] == '#') {
            *end = '\0';
            return line;
        }
        memset(end - 1, ' ', (size_t)(file->unread - end) + 1);
    }
}

size_t statement_length(const char *text) {
    size_t length = 0;
    for (size_t at = 0; text[at] && !(text[at] == '#' && (at == 0 || length < at)); at++) {
        length = strchr(spaces, text[at]) ? length : at + 1;
    }
    return length;
}

/* A file's name has a suffix, so "Map #3.png" goes on where "map.png #3" has a comment. */
static size_t length_of_file_names(const char *text) {
    bool has_suffix = false;
    size_t length = 0;
    for (size_t at = 0; text[at]; at++) {
        bool starts_word = length < at;
        if (strchr(spaces, text[at])) {
            continue;
        }
        if (starts_word && text[at] == '#' && has_suffix) {
            break;
        }
        has_suffix = text[at] == '.' || (has_suffix && !starts_word);
        length = at + 1;
    }
    return length;
}

/* A material's name keeps what may be a comment: see mtl_find. */
static size_t length_of_rest(const struct statements *file) {
    if (statement_is(file, "mtllib") || strncasecmp(file->keyword, "map_", strlen("map_")) == 0) {
        return length_of_file_names(file->rest);
    }
    if (!statement_is(file, "newmtl") && !statement_is(file, "usemtl")) {
        return statement_length(file->rest);
    }
    size_t length = strlen(file->rest);
    while (length > 0 && strchr(spaces, file->rest[length - 1])) {
        length--;
    }
    return length;
}

bool statements_next(struct statements *file) {
    file->keyword = NULL;
    while (!file->keyword && *file->unread) {
        char *line = take_line(file);
        file->rest = line + strspn(line, spaces);
        file->keyword = *file->rest == '#' ? NULL : statement_word(file);
    }
    if (file->keyword) {
        file->rest[length_of_rest(file)] = '\0';
    }
    return file->keyword != NULL;
}

char *statement_unquoted(char *name) {
    size_t length = strlen(name);
    if (length > 1 && name[0] == '"' && name[length - 1] == '"') {
        name[length - 1] = '\0';
        name++;
    }
    return name;
}

bool statement_is(const struct statements *file, const char *keyword) {
    return strcasecmp(file->keyword, keyword) == 0;
}

char *statement_word(struct statements *file) {
    char *word = file->rest;
    char *end = word + strcspn(word, spaces);
    file->rest = end + strspn(end, spaces);
    *end = '\0';
    return *word ? word : NULL;
}

/* Swaps each full stop of the first word with the locale's decimal point, and the reverse. */
static void swap_points(char *text) {
    char point = *localeconv()->decimal_point;
    for (; !strchr(spaces, *text); text++) {
        if (*text == '.' || *text == point) {
            *text = (char)('.' + point - *text);
        }
    }
}

/* Of the first word, whatever locale the program that embeds us has chosen. */
static bool parse_number(char *text, float *number) {
    char *end = NULL;
    swap_points(text);
    *number = strtof(text, &end);
    swap_points(text);
    return end > text && strchr(spaces, *end) && fabsf(*number) <= MAX_NUMBER;
}

int statement_optional_numbers(struct statements *file, float *numbers, int most,
                               bool keeps_last_word) {
    int count = 0;
    float number = 0;
    while (count < most && (!keeps_last_word || strpbrk(file->rest, spaces)) &&
           parse_number(file->rest, &number)) {
        statement_word(file);
        numbers[count++] = number;
    }
    return count;
}

bool statement_numbers(struct statements *file, float *numbers, int count) {
    for (int i = 0; i < count; i++) {
        char *word = statement_word(file);
        if (!word) {
            return statement_fail(file, "\"%s\" needs %d numbers", file->keyword, count);
        }
        if (!parse_number(word, &numbers[i])) {
            return statement_fail(file, "\"%.40s\" is not a number such as 0.5, within %d of 0",
                                  word, MAX_NUMBER);
        }
    }
    return true;
}

bool statement_fail(const struct statements *file, const char *format, ...) {
    char cause[MAX_MESSAGE];
    va_list arguments;
    va_start(arguments, format);
    (void)vsnprintf(cause, sizeof cause, format, arguments);
    va_end(arguments);
    tc_report_add(file->report, TC_ERROR, "%s: line %d: %s", file->name, file->line, cause);
    return false;
}
