/* JSON in a test is easier to read with ' for ". */
#ifndef SUPPORT_QUOTES_H
#define SUPPORT_QUOTES_H

#include <string.h>

#include "support/scratch.h"

/* The copy lasts until the program ends. */
static inline const char *double_quoted(const char *text) {
    char *copy = (char *)text_of("%s", text);
    for (char *quote = strchr(copy, '\''); quote; quote = strchr(quote, '\'')) {
        *quote = '"';
    }
    return copy;
}

#endif
