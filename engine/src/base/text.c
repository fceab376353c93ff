#include "base/text.h"

#include <stdbool.h>
#include <string.h>

/* The well-formed sequences, by their first two bytes. Later bytes are 0x80 to 0xBF. */
static const struct sequence {
    unsigned char first_low, first_high, second_low, second_high;
    int size;
} sequences[] = {
    {0xC2, 0xDF, 0x80, 0xBF, 2}, {0xE0, 0xE0, 0xA0, 0xBF, 3}, {0xE1, 0xEC, 0x80, 0xBF, 3},
    {0xED, 0xED, 0x80, 0x9F, 3}, {0xEE, 0xEF, 0x80, 0xBF, 3}, {0xF0, 0xF0, 0x90, 0xBF, 4},
    {0xF1, 0xF3, 0x80, 0xBF, 4}, {0xF4, 0xF4, 0x80, 0x8F, 4},
};

static bool matches(const struct sequence *sequence, const unsigned char *bytes, size_t size) {
    if (size < (size_t)sequence->size || bytes[0] < sequence->first_low ||
        bytes[0] > sequence->first_high || bytes[1] < sequence->second_low ||
        bytes[1] > sequence->second_high) {
        return false;
    }
    for (int i = 2; i < sequence->size; i++) {
        if ((bytes[i] & 0xC0) != 0x80) {
            return false;
        }
    }
    return true;
}

int text_character_size(const char *text, size_t size) {
    const unsigned char *bytes = (const unsigned char *)text;
    if (bytes[0] < 0x80) {
        return 1;
    }
    for (size_t i = 0; i < sizeof sequences / sizeof *sequences; i++) {
        if (matches(&sequences[i], bytes, size)) {
            return sequences[i].size;
        }
    }
    return 0;
}

/* U+0080 to U+009F count too: terminals obey them. */
static bool is_control(const char *character) {
    const unsigned char *bytes = (const unsigned char *)character;
    return bytes[0] < ' ' || bytes[0] == 0x7F || (bytes[0] == 0xC2 && bytes[1] < 0xA0);
}

void text_make_printable(char *text) {
    const char *end = text + strlen(text);
    while (text < end) {
        int size = text_character_size(text, (size_t)(end - text));
        if (size == 0 || is_control(text)) {
            *text++ = '?';
        } else {
            text += size;
        }
    }
}
