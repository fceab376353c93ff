/* Finds the slips that people make in JSON, which cJSON either lets by or refuses with no cause,
 * and holds the text to its limits before anything is allocated. */
#ifndef JSON_SYNTAX_H
#define JSON_SYNTAX_H

#include <stddef.h>

/* The first fault and its cure, or null. `offset` is set to its place. */
const char *syntax_find_fault(const char *text, size_t size, size_t *offset);

#endif
