#include "import/tiled/files/layer_data.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#define ZLIB_CONST
#include <zlib.h>
#include <zstd.h>

/* Each decoder gives how many cells or bytes there are, having stored those that fit. */
static const size_t undecodable = SIZE_MAX;

static size_t decode_list(const tc_json *data, uint32_t *gids, size_t count) {
    size_t found = 0;
    for (tc_json item = tc_json_first(data); item.value; tc_json_next(&item), found++) {
        uint32_t gid = (uint32_t)tc_json_number(&item, 0, UINT32_MAX, 0);
        if (found < count) {
            gids[found] = gid;
        }
    }
    return found;
}

static size_t decode_csv(const char *text, uint32_t *gids, size_t count) {
    size_t found = 0;
    for (; *(text += strspn(text, ", \t\r\n")); found++) {
        char *end = NULL;
        unsigned long long gid = strtoull(text, &end, 10);
        if (!isdigit((unsigned char)*text) || gid > UINT32_MAX) {
            return undecodable;
        }
        if (found < count) {
            gids[found] = (uint32_t)gid;
        }
        text = end;
    }
    return found;
}

/* `bytes` has room for as many as the text has characters. */
static size_t decode_base64(const char *text, unsigned char *bytes) {
    static const char digits[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    enum { DIGIT_BITS = 6, BYTE_BITS = 8 };
    size_t size = 0;
    uint32_t bits = 0;
    int bit_count = 0;
    for (; *text; text++) {
        const char *digit = strchr(digits, *text);
        if (digit) {
            bits = bits << DIGIT_BITS | (uint32_t)(digit - digits);
            bit_count += DIGIT_BITS;
        } else if (*text != '=' && !isspace((unsigned char)*text)) {
            return undecodable;
        }
        if (bit_count >= BYTE_BITS) {
            bit_count -= BYTE_BITS;
            bytes[size++] = (unsigned char)(bits >> bit_count);
        }
    }
    return size;
}

static size_t inflate_into(const unsigned char *packed, size_t size, void *out, size_t room) {
    enum { ZLIB_OR_GZIP = MAX_WBITS + 32 };
    z_stream stream = {
        .next_in = packed, .avail_in = (uInt)size, .next_out = out, .avail_out = (uInt)room};
    bool ended =
        inflateInit2(&stream, ZLIB_OR_GZIP) == Z_OK && inflate(&stream, Z_FINISH) == Z_STREAM_END;
    inflateEnd(&stream);
    return ended ? stream.total_out : undecodable;
}

static size_t unpack(const tc_json *layer, const unsigned char *packed, size_t size, void *out,
                     size_t room) {
    enum { NONE, ZLIB, GZIP, ZSTD };
    static const char *const methods[] = {"", "zlib", "gzip", "zstd", NULL};
    tc_json compression = tc_json_member(layer, "compression");
    int method = tc_json_choice(&compression, methods, NONE);
    if (method == NONE) {
        memcpy(out, packed, size < room ? size : room);
        return size;
    }
    if (method == ZSTD) {
        size_t unpacked = ZSTD_decompress(out, room, packed, size);
        return ZSTD_isError(unpacked) ? undecodable : unpacked;
    }
    return inflate_into(packed, size, out, room);
}

static size_t decode_words(const tc_json *layer, const char *text, uint32_t *gids, size_t count) {
    unsigned char *packed = malloc(strlen(text) + 1);
    size_t size = packed ? decode_base64(text, packed) : undecodable;
    if (size != undecodable) {
        size = unpack(layer, packed, size, gids, count * sizeof *gids);
    }
    free(packed);
    for (size_t i = 0; size == count * sizeof *gids && i < count; i++) {
        const unsigned char *bytes = (const unsigned char *)&gids[i]; /* lowest first */
        gids[i] = bytes[0] | bytes[1] << 8 | bytes[2] << 16 | (uint32_t)bytes[3] << 24;
    }
    return size % sizeof *gids ? undecodable : size / sizeof *gids;
}

static size_t decode(const tc_json *layer, const tc_json *data, uint32_t *gids, size_t count) {
    if (tc_json_type_of(data) != TC_JSON_TEXT) {
        return decode_list(data, gids, count);
    }
    const char *text = tc_json_text(data, "");
    return strcmp(text_in(layer, "encoding"), "base64") == 0
               ? decode_words(layer, text, gids, count)
               : decode_csv(text, gids, count);
}

bool layer_data_decode(const tc_json *layer, const tc_json *data, uint32_t *gids, size_t count) {
    size_t found = decode(layer, data, gids, count);
    if (found == undecodable) {
        tc_json_error(
            data, "the data is damaged, or is not %zu cells; save the map again from Tiled", count);
    } else if (found != count) {
        tc_json_error(data,
                      "it has %zu cells, but width times height is %zu; save the map again from "
                      "Tiled",
                      found, count);
    }
    return found == count;
}
