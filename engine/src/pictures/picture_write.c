#include <tiltcast/picture.h>

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#include <tiltcast/files.h>
#include <tiltcast/planar.h>

#include "base/colour.h"

#define STB_IMAGE_WRITE_IMPLEMENTATION
#define STB_IMAGE_WRITE_STATIC
#define STBI_WRITE_NO_STDIO
#pragma GCC diagnostic ignored "-Wunused-function"
#include <stb_image_write.h>

enum {
    JPEG_QUALITY = 92, /* above 90 colour keeps its full resolution */
    MAX_SIDE = 65535,  /* of a JPEG or a TGA */
    MAX_SUFFIX = 5,    /* a longer one, as in tmp.Xk3fPq, names no format */
};

typedef enum picture_format { AS_PNG, AS_JPEG, AS_BMP, AS_TGA, AS_ILBM, AS_UNKNOWN } picture_format;

static bool all_opaque(const uint32_t *pixels, size_t count) {
    uint32_t common = OPAQUE_ALPHA;
    for (size_t i = 0; i < count; i++) {
        common &= pixels[i];
    }
    return common == OPAQUE_ALPHA;
}

/* Red, green and blue, and alpha too if some pixel is not opaque. */
static uint8_t *samples_of(const tc_picture *picture, int *channels) {
    static const int shifts[] = {16, 8, 0, ALPHA_SHIFT};
    size_t count = (size_t)picture->width * (size_t)picture->height;
    int each = all_opaque(picture->pixels, count) ? CHANNELS : CHANNELS + 1;
    uint8_t *samples = calloc(count, (size_t)each);
    for (size_t i = 0; samples && i < count; i++) {
        for (int c = 0; c < each; c++) {
            samples[i * each + c] = (uint8_t)(picture->pixels[i] >> shifts[c]);
        }
    }
    *channels = each;
    return samples;
}

struct encoding {
    uint8_t *bytes;
    size_t size, room;
    bool failed;
};

static void append(void *context, void *bytes, int count) {
    struct encoding *file = context;
    if (!file->failed && file->size + (size_t)count > file->room) {
        file->room = 2 * file->size + (size_t)count;
        uint8_t *grown = realloc(file->bytes, file->room);
        file->failed = !grown;
        file->bytes = grown ? grown : file->bytes;
    }
    if (!file->failed && count > 0) {
        memcpy(file->bytes + file->size, bytes, (size_t)count);
        file->size += (size_t)count;
    }
}

static bool encode_samples(struct encoding *file, picture_format format, int width, int height,
                           int channels, const uint8_t *samples) {
    bool fits = width <= MAX_SIDE && height <= MAX_SIDE;
    switch (format) {
    case AS_JPEG:
        return fits &&
               stbi_write_jpg_to_func(append, file, width, height, channels, samples, JPEG_QUALITY);
    case AS_BMP:
        return stbi_write_bmp_to_func(append, file, width, height, channels, samples);
    case AS_TGA:
        return fits && stbi_write_tga_to_func(append, file, width, height, channels, samples);
    default:
        return stbi_write_png_to_func(append, file, width, height, channels, samples, 0);
    }
}

static void *encode(const tc_picture *picture, picture_format format, size_t *size) {
    int channels = 0;
    uint8_t *samples = samples_of(picture, &channels);
    struct encoding file = {0};
    bool done = samples &&
                encode_samples(&file, format, picture->width, picture->height, channels, samples);
    free(samples);
    if (!done || file.failed) {
        free(file.bytes);
        file = (struct encoding){0};
    }
    *size = file.size;
    return file.bytes;
}

void *tc_picture_encode_png(const tc_picture *picture, size_t *size) {
    return encode(picture, AS_PNG, size);
}

static bool save_as(const tc_picture *picture, picture_format format, const char *path,
                    tc_report *report) {
    size_t size = 0;
    void *bytes = encode(picture, format, &size);
    if (!bytes) {
        tc_report_add(report, TC_ERROR, "%s: the picture is too large to encode", path);
        return false;
    }
    bool saved = tc_file_write(path, bytes, size, report);
    free(bytes);
    return saved;
}

bool tc_picture_save_png(const tc_picture *picture, const char *path, tc_report *report) {
    return save_as(picture, AS_PNG, path, report);
}

static bool names_a_format(const char *path) {
    const char *dot = strrchr(tc_path_file_name(path), '.');
    return dot && strlen(dot + 1) <= MAX_SUFFIX && isalpha((unsigned char)dot[1]);
}

static picture_format format_named_by(const char *path) {
    static const struct {
        const char *suffix;
        picture_format format;
    } names[] = {{".png", AS_PNG}, {".jpg", AS_JPEG}, {".jpeg", AS_JPEG}, {".bmp", AS_BMP},
                 {".tga", AS_TGA}, {".iff", AS_ILBM}, {".ilbm", AS_ILBM}, {".lbm", AS_ILBM}};
    for (size_t i = 0; i < sizeof names / sizeof *names; i++) {
        if (tc_path_has_suffix(path, names[i].suffix)) {
            return names[i].format;
        }
    }
    return names_a_format(path) ? AS_UNKNOWN : AS_PNG;
}

/* A TGA has no signature, so this goes by a header of true colour with no palette. */
static bool starts_tga(const unsigned char *start) {
    enum { HAS_PALETTE = 1, TYPE = 2, DEPTH = 16, PLAIN = 2, PACKED = 10 };
    return !start[HAS_PALETTE] && (start[TYPE] == PLAIN || start[TYPE] == PACKED) &&
           (start[DEPTH] == 24 || start[DEPTH] == 32);
}

static bool starts_picture(const unsigned char *start) {
    return memcmp(start, "\x89PNG", 4) == 0 || memcmp(start, "\xFF\xD8\xFF", 3) == 0 ||
           (memcmp(start, "BM", 2) == 0 && memcmp(start + 6, "\0\0\0\0", 4) == 0) ||
           (memcmp(start, "FORM", 4) == 0 && memcmp(start + 8, "ILBM", 4) == 0) ||
           starts_tga(start);
}

bool tc_picture_prepare_save(const char *path, tc_report *report) {
    static const tc_file_kind kind = {"PNG, JPEG, BMP, TGA or ILBM picture", starts_picture};
    if (format_named_by(path) == AS_UNKNOWN) {
        tc_report_add(report, TC_ERROR,
                      "%s: a picture cannot be written as %s; end its name in .png, .jpg, .bmp, "
                      ".tga or .iff",
                      path, strrchr(path, '.'));
        return false;
    }
    return tc_file_prepare(path, &kind, report);
}

bool tc_picture_save(const tc_picture *picture, const char *path, tc_report *report) {
    picture_format format = format_named_by(path);
    return tc_picture_prepare_save(path, report) &&
           (format == AS_ILBM ? tc_picture_save_ilbm(picture, path, report)
                              : save_as(picture, format, path, report));
}
