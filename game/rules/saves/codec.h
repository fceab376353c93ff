/* Portable binary files. One function names the fields of a thing, and serves to write it, to read
 * it and to hash it, so the three cannot drift apart. Numbers are little-endian; reals are IEEE 754
 * doubles. */
#ifndef RULES_SAVES_CODEC_H
#define RULES_SAVES_CODEC_H

#include "rules/progress.h"

enum codec_mode { CODEC_WRITE, CODEC_READ, CODEC_HASH };

struct codec {
    enum codec_mode mode;
    int version; /* of the file's format */
    uint8_t *written;
    const uint8_t *source;
    size_t size, at; /* the room or the length, and the place in it */
    uint64_t hash;
    const char *fault; /* the first field that was missing or out of range, or that had no room */
};

/* When reading, a value that is out of range is a fault, and is not stored. */
void codec_word(struct codec *codec, const char *name, uint64_t *value);
void codec_int(struct codec *codec, const char *name, int *value, int low, int high);
void codec_bool(struct codec *codec, const char *name, bool *value);
void codec_real(struct codec *codec, const char *name, double *value, double low, double high);
void codec_vector(struct codec *codec, const char *name, tc_vec3 *value, double most);
void codec_text(struct codec *codec, const char *name, char *text, size_t capacity);
/* What is read points into the source. */
void codec_span(struct codec *codec, const char *name, struct span *span);
/* For values that may be anything, of up to 8 bytes, and for enums: these return what is read. */
uint64_t codec_bits(struct codec *codec, const char *name, uint64_t value, int bytes);
int codec_choice(struct codec *codec, const char *name, int value, int last);

/* A reader of what has been written so far, and a copy of bytes from a reader to a writer. */
struct codec codec_read_back(const struct codec *writer);
void codec_copy(struct codec *reader, struct codec *writer, size_t size);

/* From format 2, a record is fields after their length in bytes. A later release may add fields at
 * the end of any record, each under `if (codec_has_more(codec))`: older files leave those at their
 * defaults, and older readers pass over them. Give the end what the beginning returned. */
size_t codec_begin_record(struct codec *codec);
void codec_end_record(struct codec *codec, size_t begun);
bool codec_has_more(const struct codec *codec);

/* The length of a list whose items take at least `least_bytes` each, so that a false one cannot ask
 * for much memory. It is 0 after a fault in reading. */
void codec_count(struct codec *codec, const char *name, int *count, size_t least_bytes);

/* A file is a signature, a version, the fields, and a hash of all that. */
struct file_format {
    char signature[8];
    int version;      /* the one that is written */
    const char *noun; /* for messages */
};

struct codec codec_begin_file(const struct file_format *format);
/* Writes it whole or not at all, and frees the bytes. False after adding an error. */
bool codec_write_file(struct codec *codec, const char *path, tc_report *report);

enum { CODEC_MAX_FILE = 128 << 20 };

/* Each returns false after adding an error: for a file that is another sort, newer or damaged, and
 * for a fault in the fields that have been read. */
bool codec_open_file(struct codec *codec, const struct file_format *format, const void *bytes,
                     size_t size, const char *path, tc_report *report);
bool codec_check(const struct codec *codec, const struct file_format *format, const char *path,
                 tc_report *report);
/* When reading, these make a fault of a false condition, and of bytes that are left over. */
void codec_require(struct codec *codec, const char *name, bool condition);
void codec_expect_end(struct codec *codec);

#endif
