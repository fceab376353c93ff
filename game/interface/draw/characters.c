#include "interface/draw/characters.h"

#include <utf8proc.h>

enum {
    LAST_ASCII = 0x7F,
    CONTINUATION_MASK = 0xC0,
    CONTINUATION = 0x80,
    EN_DASH = 0x2013,
    EM_DASH
};

/* Returns the bytes that it takes. The code is 0 for a stump at the end of the text. */
static int decode(const uint8_t *bytes, int32_t *code) {
    int size = (int)utf8proc_iterate(bytes, -1, code);
    if (size > 0) {
        return size;
    }
    size = 1;
    while ((bytes[size] & CONTINUATION_MASK) == CONTINUATION) {
        size++;
    }
    *code = bytes[size] ? CODE_NOT_UTF8 : 0;
    return size;
}

static void add_code(character *taken, int32_t code) {
    const utf8proc_property_t *property = utf8proc_get_property(code);
    if ((code >= '\t' && code <= '\r') || property->category == UTF8PROC_CATEGORY_ZS) {
        taken->codes[taken->count++] = ' ';
    } else if (code != 0 && !property->ignorable) {
        taken->codes[taken->count++] = code;
    }
}

character character_take(const char **text) {
    const uint8_t *bytes = (const uint8_t *)*text;
    character taken = {0};
    int32_t code = 0;
    int32_t state = 0;
    bytes += decode(bytes, &code);
    add_code(&taken, code);
    for (int count = 1; count<CHARACTER_MAX_CODES && * bytes> LAST_ASCII; count++) {
        int32_t before = code;
        int size = decode(bytes, &code);
        if (utf8proc_grapheme_break_stateful(before, code, &state)) {
            break;
        }
        add_code(&taken, code);
        bytes += size;
    }
    if (taken.count > 1) {
        taken.count = (int)utf8proc_normalize_utf32(taken.codes, taken.count,
                                                    UTF8PROC_COMPOSE | UTF8PROC_STABLE);
    }
    *text = (const char *)bytes;
    return taken;
}

bool characters_may_part(const character *before, const character *after) {
    int32_t first = before->codes[0];
    int32_t second = after->codes[0];
    utf8proc_category_t follows = utf8proc_category(second);
    bool clings = follows == UTF8PROC_CATEGORY_PO || follows == UTF8PROC_CATEGORY_PE ||
                  follows == UTF8PROC_CATEGORY_PF ||
                  utf8proc_category(first) == UTF8PROC_CATEGORY_PS;
    return !clings && (first == EN_DASH || first == EM_DASH || utf8proc_charwidth(first) == 2 ||
                       utf8proc_charwidth(second) == 2);
}
