#include "rules/saves/codec.h"

#include <stdlib.h>
#include <string.h>

#include <tiltcast/files.h>

#include "rules/maths.h"

enum { WORD_BYTES = 8, INT_BYTES = 4, HEADER_BYTES = 12, FIRST_ROOM = 4096 };

static void fail(struct codec *codec, const char *name) {
    codec->fault = codec->fault ? codec->fault : name;
}

static bool make_room(struct codec *codec, size_t count) {
    if (codec->at + count <= codec->size) {
        return true;
    }
    size_t size = 2 * codec->size + FIRST_ROOM;
    uint8_t *grown = codec->mode == CODEC_WRITE ? realloc(codec->written, size) : NULL;
    if (grown) {
        codec->written = grown;
        codec->size = size;
    }
    return grown != NULL;
}

uint64_t codec_bits(struct codec *codec, const char *name, uint64_t value, int bytes) {
    if (codec->fault || (codec->mode != CODEC_HASH && !make_room(codec, (size_t)bytes))) {
        fail(codec, name);
        return value;
    }
    uint64_t result = 0;
    for (int i = 0; i < bytes; i++, codec->at++) {
        uint8_t byte =
            codec->mode == CODEC_READ ? codec->source[codec->at] : (uint8_t)(value >> 8 * i);
        if (codec->mode == CODEC_WRITE) {
            codec->written[codec->at] = byte;
        } else if (codec->mode == CODEC_HASH) {
            codec->hash = hash_bytes(codec->hash, &byte, 1);
        }
        result |= (uint64_t)byte << 8 * i;
    }
    return result;
}

/* Whether a value that has been read is to be stored. */
static bool accept(struct codec *codec, const char *name, bool in_range) {
    if (codec->mode == CODEC_READ && !in_range) {
        fail(codec, name);
    }
    return codec->mode == CODEC_READ && !codec->fault;
}

void codec_word(struct codec *codec, const char *name, uint64_t *value) {
    uint64_t read = codec_bits(codec, name, *value, WORD_BYTES);
    if (accept(codec, name, true)) {
        *value = read;
    }
}

void codec_int(struct codec *codec, const char *name, int *value, int low, int high) {
    int32_t read = (int32_t)(uint32_t)codec_bits(codec, name, (uint32_t)*value, INT_BYTES);
    if (accept(codec, name, read >= low && read <= high)) {
        *value = read;
    }
}

int codec_choice(struct codec *codec, const char *name, int value, int last) {
    int read = (int)codec_bits(codec, name, (uint64_t)value, 1);
    return accept(codec, name, read <= last) ? read : value;
}

void codec_bool(struct codec *codec, const char *name, bool *value) {
    bool read = codec_choice(codec, name, *value, 1);
    if (accept(codec, name, true)) {
        *value = read;
    }
}

void codec_real(struct codec *codec, const char *name, double *value, double low, double high) {
    uint64_t bits;
    memcpy(&bits, value, sizeof bits);
    bits = codec_bits(codec, name, bits, WORD_BYTES);
    double read;
    memcpy(&read, &bits, sizeof read);
    if (accept(codec, name, read >= low && read <= high)) {
        *value = read;
    }
}

void codec_vector(struct codec *codec, const char *name, tc_vec3 *value, double most) {
    codec_real(codec, name, &value->x, -most, most);
    codec_real(codec, name, &value->y, -most, most);
    codec_real(codec, name, &value->z, -most, most);
}

void codec_text(struct codec *codec, const char *name, char *text, size_t capacity) {
    int length = (int)strlen(text);
    codec_int(codec, name, &length, 0, (int)capacity - 1);
    for (int i = 0; i < length; i++) {
        text[i] = (char)codec_bits(codec, name, (uint8_t)text[i], 1);
    }
    text[length] = '\0';
}

void codec_count(struct codec *codec, const char *name, int *count, size_t least_bytes) {
    codec_int(codec, name, count, 0, (int)((codec->size - codec->at) / least_bytes));
    if (codec->mode == CODEC_READ && codec->fault) {
        *count = 0;
    }
}

void codec_span(struct codec *codec, const char *name, struct span *span) {
    int size = (int)span->size;
    codec_count(codec, name, &size, 1);
    if (codec->mode != CODEC_READ) {
        codec_copy(&(struct codec){.mode = CODEC_READ, .source = span->bytes, .size = span->size},
                   codec, span->size);
    } else if (accept(codec, name, (size_t)size <= codec->size - codec->at)) {
        *span = (struct span){codec->source + codec->at, (size_t)size};
        codec->at += span->size;
    }
}

struct codec codec_read_back(const struct codec *writer) {
    return (struct codec){.mode = CODEC_READ, .source = writer->written, .size = writer->at};
}

void codec_copy(struct codec *reader, struct codec *writer, size_t size) {
    for (size_t i = 0; i < size; i++) {
        codec_bits(writer, "length", codec_bits(reader, "length", 0, 1), 1);
    }
}

static bool has_records(const struct codec *codec) {
    return codec->version > 1;
}

/* A writer gets the place of the length, to fill in. A reader gets the end of the outer record. */
size_t codec_begin_record(struct codec *codec) {
    size_t begun = codec->mode == CODEC_READ ? codec->size : codec->at;
    if (has_records(codec)) {
        uint64_t length = codec_bits(codec, "length", 0, INT_BYTES);
        if (accept(codec, "length", length <= codec->size - codec->at)) {
            codec->size = codec->at + length;
        }
    }
    return begun;
}

void codec_end_record(struct codec *codec, size_t begun) {
    if (!has_records(codec) || codec->fault) {
        return;
    }
    if (codec->mode == CODEC_READ) {
        codec->at = codec->size;
        codec->size = begun;
        return;
    }
    size_t end = codec->at;
    codec->at = begun;
    codec_bits(codec, "length", end - begun - INT_BYTES, INT_BYTES);
    codec->at = end;
}

bool codec_has_more(const struct codec *codec) {
    return codec->mode != CODEC_READ || (has_records(codec) && codec->at < codec->size);
}

struct codec codec_begin_file(const struct file_format *format) {
    struct codec codec = {.mode = CODEC_WRITE, .version = format->version};
    for (size_t i = 0; i < sizeof format->signature; i++) {
        codec_bits(&codec, "signature", (uint8_t)format->signature[i], 1);
    }
    codec_bits(&codec, "version", (uint64_t)format->version, INT_BYTES);
    return codec;
}

bool codec_write_file(struct codec *codec, const char *path, tc_report *report) {
    codec_bits(codec, "checksum", hash_bytes(HASH_START, codec->written, codec->at), WORD_BYTES);
    if (codec->fault) {
        tc_report_add(report, TC_ERROR, "%s: cannot write: out of memory", path);
    }
    bool done = !codec->fault && tc_file_write(path, codec->written, codec->at, report);
    free(codec->written);
    return done;
}

static uint64_t bits_at(const void *bytes, size_t size, size_t at, int count) {
    return codec_bits(&(struct codec){.mode = CODEC_READ, .source = bytes, .size = size, .at = at},
                      "header", 0, count);
}

bool codec_open_file(struct codec *codec, const struct file_format *format, const void *bytes,
                     size_t size, const char *path, tc_report *report) {
    size_t signed_size = size < sizeof format->signature ? size : sizeof format->signature;
    uint64_t version = bits_at(bytes, size, sizeof format->signature, INT_BYTES);
    size_t end = size < HEADER_BYTES + WORD_BYTES ? 0 : size - WORD_BYTES;
    if (size > 0 && memcmp(bytes, format->signature, signed_size) != 0) {
        tc_report_add(report, TC_ERROR, "%s: this is not a Tiltcast %s", path, format->noun);
        return false;
    }
    if (end == 0 || version == 0 ||
        bits_at(bytes, size, end, WORD_BYTES) != hash_bytes(HASH_START, bytes, end)) {
        tc_report_add(report, TC_ERROR, "%s: this %s is damaged or cut short", path, format->noun);
        return false;
    }
    if (version > (uint64_t)format->version) {
        tc_report_add(report, TC_ERROR, "%s: this %s has format %u, and needs a newer Tiltcast",
                      path, format->noun, (unsigned)version);
        return false;
    }
    *codec = (struct codec){.mode = CODEC_READ,
                            .version = (int)version,
                            .source = bytes,
                            .size = end,
                            .at = HEADER_BYTES};
    return true;
}

bool codec_check(const struct codec *codec, const struct file_format *format, const char *path,
                 tc_report *report) {
    if (codec->fault) {
        tc_report_add(report, TC_ERROR, "%s: this %s is damaged: its %s cannot be right", path,
                      format->noun, codec->fault);
    }
    return !codec->fault;
}

void codec_require(struct codec *codec, const char *name, bool condition) {
    accept(codec, name, condition);
}

void codec_expect_end(struct codec *codec) {
    accept(codec, "length", codec->at == codec->size);
}
