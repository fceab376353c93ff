/* The chunks of a PNG file. */
#ifndef PICTURES_PNG_H
#define PICTURES_PNG_H

#include <stddef.h>
#include <stdint.h>

/* Where the data of the first chunk of a type begins, or 0 if there is none. */
size_t png_find_chunk(const uint8_t *bytes, size_t size, const char *type);

/* A PNG's pixels may begin with empty chunks, which stb_image 2.27 copies to a null pointer. For
 * such a file this gives a copy, to be freed, in which they have a type that it skips. Else null.
 */
uint8_t *png_hide_empty_start(const uint8_t *bytes, size_t size);

#endif
