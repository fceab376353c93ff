/* Splits the text of an OBJ or MTL file into statements: a keyword and its words. */
#ifndef MODELS_STATEMENTS_H
#define MODELS_STATEMENTS_H

#include <stddef.h>

#include <tiltcast/report.h>

#include "base/arena.h"

struct statements {
    const char *name; /* of the file */
    tc_report *report;
    int line;
    const char *keyword;
    char *rest;   /* of this statement, with no space at either end */
    char *unread; /* the lines after it */
};

/* Works on a copy of the text in `scratch`. Returns false after adding an error. */
bool statements_open(struct statements *file, const char *name, const char *text, size_t size,
                     struct arena *scratch, tc_report *report);

/* Moves to the next statement; false at the end. */
bool statements_next(struct statements *file);
bool statement_is(const struct statements *file, const char *keyword);

/* The length of a text without its comment, which a '#' starts only at the start of a word, and
 * without the spaces before that. */
size_t statement_length(const char *text);

/* A file's name without the quotes that may be round it. */
char *statement_unquoted(char *name);

/* Takes the next word; null when there is none. */
char *statement_word(struct statements *file);

/* Takes `count` numbers. Returns false after adding an error. */
bool statement_numbers(struct statements *file, float *numbers, int count);

/* Takes the numbers that come next, up to `most`, and returns how many. */
int statement_optional_numbers(struct statements *file, float *numbers, int most,
                               bool keeps_last_word);

/* Adds an error about this line, and returns false. */
bool statement_fail(const struct statements *file, const char *format, ...)
    __attribute__((format(printf, 2, 3)));

#endif
