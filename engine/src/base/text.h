/* UTF-8 text from users' files. */
#ifndef BASE_TEXT_H
#define BASE_TEXT_H

#include <stddef.h>

/* The bytes in the character that starts `text`, or 0 if they are not UTF-8. `size` is above 0. */
int text_character_size(const char *text, size_t size);

/* Overwrites control characters and invalid bytes with '?'. */
void text_make_printable(char *text);

#endif
