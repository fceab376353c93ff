/* The words of Doom's text lumps, which share C's comments and quotes. */
#ifndef IMPORT_DOOM_FILES_SCANNER_H
#define IMPORT_DOOM_FILES_SCANNER_H

#include "import/doom/files/wad.h"

struct scanner {
    const char *at, *end;
    bool semicolon_comments;
    int line;
    /* The token in hand: a word, a number, what was between quotes, or one mark. */
    const char *text;
    size_t length;
    bool is_quoted, is_over;
};

/* With the first token in hand. */
struct scanner scanner_open(const struct lump *lump, bool semicolon_comments);
void scanner_next(struct scanner *scanner);

/* Whether the token is this word, in any letter case; and the same, moving on if it is. */
bool scanner_is(const struct scanner *scanner, const char *word);
bool scanner_take(struct scanner *scanner, const char *word);

/* The token's value, held to a billion either way; `true` is 1. NAN if it is no number. */
double scanner_number(const struct scanner *scanner);
/* These move on, over a comma too. What is no number is left in hand, and gives 0. */
double scanner_take_number(struct scanner *scanner);
struct wad_name scanner_take_name(struct scanner *scanner);

#endif
