#include "import/doom/files/scanner.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

static const double LARGEST = 1e9;

static bool comes_next(const struct scanner *scanner, const char *text) {
    return scanner->at < scanner->end && *scanner->at == *text &&
           (size_t)(scanner->end - scanner->at) >= strlen(text) &&
           memcmp(scanner->at, text, strlen(text)) == 0;
}

static void skip_to(struct scanner *scanner, const char *text) {
    while (scanner->at < scanner->end && !comes_next(scanner, text)) {
        scanner->line += *scanner->at++ == '\n';
    }
}

static void skip_blanks(struct scanner *scanner) {
    while (scanner->at < scanner->end) {
        if ((unsigned char)*scanner->at <= ' ') {
            scanner->line += *scanner->at++ == '\n';
        } else if (comes_next(scanner, "//") ||
                   (scanner->semicolon_comments && *scanner->at == ';')) {
            skip_to(scanner, "\n");
        } else if (comes_next(scanner, "/*")) {
            scanner->at += 2;
            skip_to(scanner, "*/");
            scanner->at += scanner->at < scanner->end ? 2 : 0;
        } else {
            return;
        }
    }
}

static bool is_in_word(const struct scanner *scanner) {
    char letter = *scanner->at;
    return (unsigned char)letter > ' ' && !strchr("{}=;,\"", letter) &&
           !comes_next(scanner, "//") && !comes_next(scanner, "/*");
}

static void read_quoted(struct scanner *scanner) {
    scanner->text = ++scanner->at;
    while (scanner->at < scanner->end && *scanner->at != '"') {
        scanner->line += *scanner->at == '\n';
        scanner->at += *scanner->at == '\\' && scanner->at + 1 < scanner->end ? 2 : 1;
    }
    scanner->length = scanner->at - scanner->text;
    scanner->at += scanner->at < scanner->end;
}

void scanner_next(struct scanner *scanner) {
    skip_blanks(scanner);
    scanner->is_over = scanner->at == scanner->end;
    scanner->is_quoted = comes_next(scanner, "\"");
    if (scanner->is_quoted) {
        read_quoted(scanner);
        return;
    }
    scanner->text = scanner->at;
    while (scanner->at < scanner->end && is_in_word(scanner)) {
        scanner->at++;
    }
    scanner->at += scanner->at == scanner->text && !scanner->is_over;
    scanner->length = scanner->at - scanner->text;
}

struct scanner scanner_open(const struct lump *lump, bool semicolon_comments) {
    static const char BYTE_ORDER_MARK[] = "\xEF\xBB\xBF";
    const char *text = (const char *)lump->bytes;
    struct scanner scanner = {
        .at = text, .end = text + lump->size, .semicolon_comments = semicolon_comments, .line = 1};
    scanner.at += comes_next(&scanner, BYTE_ORDER_MARK) ? strlen(BYTE_ORDER_MARK) : 0;
    scanner_next(&scanner);
    return scanner;
}

bool scanner_is(const struct scanner *scanner, const char *word) {
    return !scanner->is_quoted && scanner->length == strlen(word) &&
           strncasecmp(scanner->text, word, scanner->length) == 0;
}

bool scanner_take(struct scanner *scanner, const char *word) {
    bool is_there = scanner_is(scanner, word);
    if (is_there) {
        scanner_next(scanner);
    }
    return is_there;
}

double scanner_number(const struct scanner *scanner) {
    enum { NUMBER_SIZE = 64 };
    char text[NUMBER_SIZE] = "";
    if (scanner_is(scanner, "true") || scanner_is(scanner, "false")) {
        return scanner_is(scanner, "true");
    }
    if (scanner->is_quoted || scanner->length == 0 || scanner->length >= sizeof text) {
        return NAN;
    }
    memcpy(text, scanner->text, scanner->length);
    char *end = NULL;
    double number = strtod(text, &end);
    return *end || isnan(number) ? NAN : fmin(fmax(number, -LARGEST), LARGEST);
}

double scanner_take_number(struct scanner *scanner) {
    double number = scanner_number(scanner);
    if (isnan(number)) {
        return 0;
    }
    scanner_next(scanner);
    scanner_take(scanner, ",");
    return number;
}

struct wad_name scanner_take_name(struct scanner *scanner) {
    struct wad_name name = wad_long_name(scanner->text, scanner->length);
    scanner_next(scanner);
    scanner_take(scanner, ",");
    return name;
}
