/* UTF-8 text as the characters that a reader sees, each of which may be several code points. */
#ifndef INTERFACE_DRAW_CHARACTERS_H
#define INTERFACE_DRAW_CHARACTERS_H

#include <stdbool.h>
#include <stdint.h>

enum { CHARACTER_MAX_CODES = 8, CODE_NOT_UTF8 = 0xFFFD };

/* Accents are joined to their letters where Unicode has a code for the two, every sort of space and
 * line end is ' ', and what is never shown is left out. */
typedef struct character {
    int32_t codes[CHARACTER_MAX_CODES];
    int count;
} character;

/* Takes one from a text that is not empty. The stump of one that was cut short has no codes. */
character character_take(const char **text);

/* Whether a line may end between two characters with no space between them: after a dash, and in
 * Chinese or Japanese, but never so as to part punctuation from its word. */
bool characters_may_part(const character *before, const character *after);

#endif
