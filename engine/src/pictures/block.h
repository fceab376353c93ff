/* Reading part of a file, never past its end. */
#ifndef PICTURES_BLOCK_H
#define PICTURES_BLOCK_H

#include <stdbool.h>
#include <stdint.h>
#include <string.h>

struct block {
    const uint8_t *bytes;
    size_t size;
    bool is_little_endian;
};

/* Zero for a number that lies outside the block. */
static inline size_t number_at(struct block block, size_t offset, size_t length) {
    size_t number = 0;
    if (offset > block.size || length > block.size - offset) {
        return 0;
    }
    for (size_t i = 0; i < length; i++) {
        number = number << 8 | block.bytes[offset + (block.is_little_endian ? length - 1 - i : i)];
    }
    return number;
}

static inline bool has_at(struct block block, size_t offset, const char *text, size_t length) {
    return offset + length <= block.size && memcmp(block.bytes + offset, text, length) == 0;
}

static inline struct block rest_of(struct block block, size_t offset) {
    return (struct block){.bytes = block.bytes + offset, .size = block.size - offset};
}

#endif
