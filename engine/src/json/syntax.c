#include "json/syntax.h"

#include <ctype.h>
#include <string.h>

#include <tiltcast/json.h>

#include "base/text.h"

enum token { TOKEN_NONE, TOKEN_OPEN, TOKEN_COMMA, TOKEN_COLON, TOKEN_VALUE };

/* Each scan function passes one token, or returns a fault with `at` on its place. */
struct scanner {
    const char *at, *end;
    enum token previous;
    const char *last_comma;
    const char *open_brackets[TC_JSON_MAX_DEPTH];
    int depth;
    int value_count;
};

static bool comes_next(const struct scanner *scanner, const char *text) {
    size_t length = strlen(text);
    return (size_t)(scanner->end - scanner->at) >= length && memcmp(scanner->at, text, length) == 0;
}

static int escape_size(const struct scanner *scanner) {
    enum { UNICODE_ESCAPE_SIZE = 6 };
    const char *at = scanner->at;
    if (scanner->end - at > 1 && at[1] && strchr("\"\\/bfnrt", at[1])) {
        return 2;
    }
    if (!comes_next(scanner, "\\u") || scanner->end - at < UNICODE_ESCAPE_SIZE) {
        return 0;
    }
    for (int i = 2; i < UNICODE_ESCAPE_SIZE; i++) {
        if (!isxdigit((unsigned char)at[i])) {
            return 0;
        }
    }
    return UNICODE_ESCAPE_SIZE;
}

static const char *scan_escape(struct scanner *scanner) {
    if (comes_next(scanner, "\\u0000")) {
        return "text cannot hold the character \\u0000; remove it";
    }
    int size = escape_size(scanner);
    scanner->at += size;
    return size ? NULL : "a backslash starts an escape; write \\\\ for a backslash, or / in a path";
}

static const char *scan_character(struct scanner *scanner) {
    if (*scanner->at == '\n' || *scanner->at == '\r') {
        return "the line ends inside text; add the closing quote";
    }
    if ((unsigned char)*scanner->at < ' ') {
        return "a tab or control character inside text; remove it, or write an escape such as \\t";
    }
    int size = text_character_size(scanner->at, (size_t)(scanner->end - scanner->at));
    scanner->at += size;
    return size ? NULL : "this is not UTF-8; save the file with the encoding UTF-8";
}

static const char *scan_string(struct scanner *scanner) {
    scanner->at++;
    while (scanner->at < scanner->end && *scanner->at != '"') {
        const char *fault = *scanner->at == '\\' ? scan_escape(scanner) : scan_character(scanner);
        if (fault) {
            return fault;
        }
    }
    if (scanner->at == scanner->end) {
        return "the file ends inside text; add the closing quote";
    }
    scanner->at++;
    return NULL;
}

static bool is_number_character(char character) {
    return (character >= '0' && character <= '9') || character == '.' || character == '-' ||
           character == '+' || character == 'e' || character == 'E';
}

static const char *scan_number(struct scanner *scanner) {
    while (scanner->at < scanner->end && is_number_character(*scanner->at)) {
        scanner->at++;
    }
    return NULL;
}

static const char *name_stray(const struct scanner *scanner) {
    static const struct {
        const char *start, *fault;
    } strays[] = {
        {"/", "JSON has no comments; remove it, or use a \"comment\" key"},
        {"#", "JSON has no comments, and a colour needs double quotes round it"},
        {"`", "a Markdown code fence; remove the lines of backticks"},
        {"'", "single quotes; use double quotes"},
        {"\xE2\x80\x9C", "curly quotes; use straight double quotes"},
        {"\xE2\x80\x9D", "curly quotes; use straight double quotes"},
        {"\xC2\xA0", "a no-break space; use an ordinary space"},
        {"NaN", "NaN is not a number in JSON; give a finite one"},
        {"Inf", "infinity is not a number in JSON; give a finite one"},
        {".", "a number must start with a digit; write 0.5, not .5"},
        {"+", "a number cannot start with +; remove it"},
    };
    for (size_t i = 0; i < sizeof strays / sizeof *strays; i++) {
        if (comes_next(scanner, strays[i].start)) {
            return strays[i].fault;
        }
    }
    return isalpha((unsigned char)*scanner->at)
               ? "a word without quotes; put keys and text in double quotes, and write true, "
                 "false and null in lower case"
               : "a character that has no place in JSON; check that this is the right file";
}

static const char *scan_word(struct scanner *scanner) {
    static const char *const words[] = {"true", "false", "null"};
    for (size_t i = 0; i < sizeof words / sizeof *words; i++) {
        if (comes_next(scanner, words[i])) {
            scanner->at += strlen(words[i]);
            return NULL;
        }
    }
    return name_stray(scanner);
}

static const char *scan_open(struct scanner *scanner) {
    if (scanner->depth == TC_JSON_MAX_DEPTH) {
        return "nested more than 64 deep, which is the limit";
    }
    scanner->open_brackets[scanner->depth++] = scanner->at++;
    scanner->previous = TOKEN_OPEN;
    scanner->value_count++;
    return NULL;
}

static const char *scan_value(struct scanner *scanner) {
    char first = *scanner->at;
    bool opens = first == '[' || first == '{';
    bool is_number = first == '-' || (first >= '0' && first <= '9');
    if (scanner->previous == TOKEN_VALUE && (opens || is_number || first == '"')) {
        return scanner->depth ? "a comma or colon is missing before this"
                              : "more text after the end of the document; remove it";
    }
    scanner->previous = TOKEN_VALUE;
    if (opens) {
        return scan_open(scanner);
    }
    if (is_number) {
        return scan_number(scanner);
    }
    return first == '"' ? scan_string(scanner) : scan_word(scanner);
}

static const char *scan_close(struct scanner *scanner) {
    if (scanner->previous == TOKEN_COMMA) {
        scanner->at = scanner->last_comma;
        return "a trailing comma, which JSON does not allow; remove it";
    }
    if (scanner->depth == 0) {
        return "this bracket closes nothing; remove it";
    }
    bool in_list = *scanner->open_brackets[--scanner->depth] == '[';
    if (*scanner->at != (in_list ? ']' : '}')) {
        return in_list ? "a list is still open; close it with ]"
                       : "an object is still open; close it with }";
    }
    scanner->at++;
    scanner->previous = TOKEN_VALUE;
    return NULL;
}

static const char *scan_comma(struct scanner *scanner) {
    if (scanner->previous != TOKEN_VALUE) {
        return "a value is missing before this comma";
    }
    if (++scanner->value_count > TC_JSON_MAX_VALUES) {
        return "more than 9,000,000 values, which is the limit; write a large grid as rows of text";
    }
    scanner->last_comma = scanner->at++;
    scanner->previous = TOKEN_COMMA;
    return NULL;
}

static const char *scan_token(struct scanner *scanner) {
    switch (*scanner->at) {
    case ' ':
    case '\t':
    case '\r':
    case '\n':
        scanner->at++;
        return NULL;
    case ':':
        scanner->at++;
        scanner->previous = TOKEN_COLON;
        return NULL;
    case ',':
        return scan_comma(scanner);
    case ']':
    case '}':
        return scan_close(scanner);
    default:
        return scan_value(scanner);
    }
}

static bool is_utf16(const struct scanner *scanner) {
    return comes_next(scanner, "\xFF\xFE") || comes_next(scanner, "\xFE\xFF") ||
           (scanner->end - scanner->at > 1 && !scanner->at[0] != !scanner->at[1]);
}

static const char *scan_document(struct scanner *scanner) {
    if (is_utf16(scanner)) {
        return "the file is UTF-16; save it with the encoding UTF-8";
    }
    while (scanner->at < scanner->end) {
        const char *fault = scan_token(scanner);
        if (fault) {
            return fault;
        }
    }
    if (scanner->depth > 0) {
        scanner->at = scanner->open_brackets[scanner->depth - 1];
        return "this bracket is never closed; close it, or check that the file is not cut short";
    }
    return scanner->previous == TOKEN_NONE ? "the file is empty; it should hold JSON" : NULL;
}

const char *syntax_find_fault(const char *text, size_t size, size_t *offset) {
    struct scanner scanner = {.at = text, .end = text + size};
    const char *fault = scan_document(&scanner);
    *offset = (size_t)(scanner.at - text);
    return fault;
}
