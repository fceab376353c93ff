#include "pictures/jpeg.h"

#include "pictures/block.h"

/* A marker is one or more bytes of FILL and then its code. */
enum {
    FILL = 0xFF,
    HUFFMAN_TABLES = 0xC4,
    FIRST_RESTART = 0xD0,
    START_OF_IMAGE = 0xD8,
    END_OF_IMAGE = 0xD9,
};
enum { LENGTH_BYTES = 2, LONGEST_CODE = 16, MAX_CODES = 256 };

/* Past the end the decoder reads zeros. */
static size_t byte_at(struct block source, size_t place) {
    return number_at(source, place, 1);
}

/* A table is its number, a count for each length of code, and a byte for each code. */
static bool any_is_overfull(struct block source, size_t place, size_t end) {
    while (place < end) {
        size_t codes = 0;
        for (size_t bits = 1; bits <= LONGEST_CODE; bits++) {
            codes += byte_at(source, place + bits);
        }
        if (codes > MAX_CODES) {
            return true;
        }
        place += 1 + LONGEST_CODE + codes;
    }
    return false;
}

/* In coded data, a 0 after FILL stands for the byte 0xFF itself. */
static bool starts_segment(size_t code) {
    return code != 0 && code != FILL && (code < FIRST_RESTART || code > END_OF_IMAGE);
}

bool jpeg_has_overfull_table(const uint8_t *bytes, size_t size) {
    const struct block source = {.bytes = bytes, .size = size};
    size_t place = 0;
    while (byte_at(source, place) == FILL) {
        place++;
    }
    if (place == 0 || byte_at(source, place) != START_OF_IMAGE) {
        return false;
    }
    while (place < size) {
        size_t code = bytes[place] == FILL ? byte_at(source, place + 1) : 0;
        place++;
        if (code == END_OF_IMAGE) {
            return false;
        }
        if (starts_segment(code)) {
            size_t start = place + 1;
            place = start + (byte_at(source, start) << 8 | byte_at(source, start + 1));
            if (code == HUFFMAN_TABLES && any_is_overfull(source, start + LENGTH_BYTES, place)) {
                return true;
            }
        }
    }
    return false;
}
