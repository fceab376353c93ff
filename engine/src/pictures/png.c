#include "pictures/png.h"

#include <stdlib.h>

#include "pictures/block.h"

/* In bytes. A chunk is a field each for its length and type, its data, and a field of checksum. */
enum { SIGNATURE = 8, FIELD = 4, HEADER = 2 * FIELD };

/* Where the next chunk of a type begins, or the file's size. */
static size_t next_chunk(struct block file, size_t at, const char *type) {
    while (at < file.size && !has_at(file, at + FIELD, type, FIELD)) {
        size_t length = number_at(file, at, FIELD);
        at += length < file.size ? HEADER + length + FIELD : file.size;
    }
    return at < file.size ? at : file.size;
}

static bool is_empty(struct block file, size_t chunk) {
    return chunk < file.size && number_at(file, chunk, FIELD) == 0;
}

size_t png_find_chunk(const uint8_t *bytes, size_t size, const char *type) {
    size_t chunk = next_chunk((struct block){.bytes = bytes, .size = size}, SIGNATURE, type);
    return chunk < size ? chunk + HEADER : 0;
}

uint8_t *png_hide_empty_start(const uint8_t *bytes, size_t size) {
    const struct block file = {.bytes = bytes, .size = size};
    size_t chunk = has_at(file, 0, "\x89PNG", FIELD) ? next_chunk(file, SIGNATURE, "IDAT") : size;
    uint8_t *copy = is_empty(file, chunk) ? malloc(size) : NULL;
    if (!copy) {
        return NULL;
    }
    memcpy(copy, bytes, size);
    while (is_empty(file, chunk)) {
        copy[chunk + FIELD] = 'i'; /* a small first letter marks a chunk as optional */
        chunk = next_chunk(file, chunk + HEADER + FIELD, "IDAT");
    }
    return copy;
}
