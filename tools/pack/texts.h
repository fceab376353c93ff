/* Texts and lists of them. As with stb_ds, whose lists these are, memory is taken for granted. */
#ifndef PACK_TEXTS_H
#define PACK_TEXTS_H

#include <stdbool.h>
#include <stddef.h>

/* As printf, to free(). */
char *text_format(const char *format, ...) __attribute__((format(printf, 1, 2)));

/* Adds a copy of the first `length` bytes. False if the list has that already. */
bool texts_add(char ***texts, const char *text, size_t length);
void texts_free(char **texts);

/* The names in a folder, in order. */
char **folder_names(const char *folder);

#endif
