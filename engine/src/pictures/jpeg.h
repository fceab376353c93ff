/* What stb_image 2.27 does not check in a JPEG file. */
#ifndef PICTURES_JPEG_H
#define PICTURES_JPEG_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* Whether it is a JPEG with more than 256 codes in a Huffman table. The decoder would write those
 * past the end of its own, even when asked only for the size. */
bool jpeg_has_overfull_table(const uint8_t *bytes, size_t size);

#endif
