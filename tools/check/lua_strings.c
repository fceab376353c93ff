#include "check/lua_strings.h"

#include <stdbool.h>
#include <stdlib.h>
#include <string.h>

#include <stb_ds.h>
#include <utf8proc.h>

enum { NOT_LONG = -1, LAST_CODE = 0x10FFFF, LONGEST_CODE = 4 };

struct scanner {
    const char *at;
    int line;
    char *text; /* of the literal so far, as a list of stb_ds */
    lua_string_visitor *visit;
    void *context;
};

/* The space at its end shows up a last character that is cut short. */
static void pass_on(struct scanner *scan) {
    if (arrlen(scan->text) > 0) {
        arrput(scan->text, ' ');
        arrput(scan->text, '\0');
        scan->visit(scan->text, scan->line, scan->context);
        arrfree(scan->text);
    }
}

static void advance(struct scanner *scan, bool is_kept) {
    char letter = *scan->at++;
    if (letter == '\n') {
        pass_on(scan);
        scan->line++;
    } else if (is_kept) {
        arrput(scan->text, letter);
    }
}

/* How many signs stand between the two brackets of [==[ or ]==]. */
static int level_at(const char *at, char bracket) {
    int level = *at == bracket ? (int)strspn(at + 1, "=") : 0;
    return *at == bracket && at[level + 1] == bracket ? level : NOT_LONG;
}

static void scan_long(struct scanner *scan, bool is_kept) {
    int level = level_at(scan->at, '[');
    scan->at += level + 2;
    while (*scan->at && level_at(scan->at, ']') != level) {
        advance(scan, is_kept);
    }
}

static void scan_escape(struct scanner *scan) {
    long code = strncmp(scan->at, "\\u{", 3) == 0 ? strtol(scan->at + 3, NULL, 16) : ' ';
    uint8_t bytes[LONGEST_CODE];
    int size =
        (int)utf8proc_encode_char(code > ' ' && code <= LAST_CODE ? (int32_t)code : ' ', bytes);
    memcpy(arraddnptr(scan->text, size), bytes, (size_t)size);
    scan->at++;
    if (*scan->at) {
        advance(scan, false);
    }
}

static void scan_quoted(struct scanner *scan) {
    char quote = *scan->at++;
    while (*scan->at && *scan->at != quote) {
        if (*scan->at == '\\') {
            scan_escape(scan);
        } else {
            advance(scan, true);
        }
    }
    scan->at += *scan->at != '\0';
}

static void scan_comment(struct scanner *scan) {
    scan->at += 2;
    if (level_at(scan->at, '[') != NOT_LONG) {
        scan_long(scan, false);
    } else {
        scan->at += strcspn(scan->at, "\n");
    }
}

void lua_strings_visit(const char *source, lua_string_visitor *visit, void *context) {
    struct scanner scan = {.at = source, .line = 1, .visit = visit, .context = context};
    while (*scan.at) {
        if (strncmp(scan.at, "--", 2) == 0) {
            scan_comment(&scan);
        } else if (*scan.at == '"' || *scan.at == '\'') {
            scan_quoted(&scan);
        } else if (level_at(scan.at, '[') != NOT_LONG) {
            scan_long(&scan, true);
        } else {
            advance(&scan, false);
        }
        pass_on(&scan);
    }
}
